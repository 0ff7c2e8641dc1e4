// What a stroke does to a draft.

import type { Point } from "@clew/maze-core";
import { NONE } from "@clew/maze-core/internal";
import { geometryFor } from "@clew/maze-canvas/internal";
import { between } from "@clew/maze-view/internal";
import type { Draft } from "./draft.ts";
import { edgeAt, GridPen } from "./edges.ts";
import type { End } from "./handles.ts";
import { type Brush, BRUSHES } from "../brushes.ts";

/** The eraser takes a wall whose middle it comes within this share of a cell's width of. */
const ERASER = 0.35;

export interface Tool {
  /** Takes a press that does not move. */
  tap(at: Point): void;
  /** Takes each point of one that does, from its first. */
  drag(at: Point): void;
}

/** The tool of a brush, for a stroke from `start`. */
export function brushTool(draft: Draft, brush: Brush, start: Point): Tool {
  const geometry = geometryFor(draft.maze.shape);
  const cellAt = ({ x, y }: Point): number => geometry.cellAt(x, y);
  const { cost } = BRUSHES[brush];
  if (cost) {
    const paint = (at: Point): void => draft.paint(cellAt(at), cost);
    return { tap: paint, drag: paint };
  }
  // A drag only draws, or only erases. A tap of the walls' brush turns what it meets.
  const draws = brush === "walls";
  const tapped = draws ? undefined : false;
  if (draft.maze.walls === "tiles") {
    return {
      tap: (at) => draft.setSolid(cellAt(at), tapped),
      drag: (at) => draft.setSolid(cellAt(at), draws),
    };
  }
  const pen = new GridPen(geometry, start);
  return {
    tap(at): void {
      const edge = edgeAt(geometry, at, geometry.reach);
      if (edge) draft.setWall(edge.cell, edge.side, tapped);
    },
    drag(at): void {
      const edge = draws ? pen.moveTo(at) : edgeAt(geometry, at, 2 * geometry.room * ERASER);
      if (edge) draft.setWall(edge.cell, edge.side, draws);
    },
  };
}

/** The tool that puts an end where the pointer is or, if that is off the board, at the rim beside it. */
export function endTool(draft: Draft, end: End): Tool {
  const geometry = geometryFor(draft.maze.shape);
  const inside = ({ x, y }: Point): Point => ({
    x: Math.max(0.01, Math.min(geometry.width - 0.01, x)),
    y: Math.max(0.01, Math.min(geometry.height - 0.01, y)),
  });
  const middle = { x: geometry.width / 2, y: geometry.height / 2 };
  const place = (at: Point): void => {
    // A round or ragged board does not fill its box.
    let cell = NONE;
    for (let share = 0; cell === NONE && share < 1; share += 0.01) {
      const { x, y } = between(inside(at), middle, share);
      cell = geometry.cellAt(x, y);
    }
    draft.place(end, cell, at);
  };
  return { tap: place, drag: place };
}
