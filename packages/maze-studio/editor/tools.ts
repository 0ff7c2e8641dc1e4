// What a stroke does to a draft.

import type { Point } from "@clew/maze-core";
import { NONE } from "@clew/maze-core/internal";
import { geometryFor } from "@clew/maze-canvas/internal";
import { between } from "@clew/maze-view/internal";
import type { Draft } from "./draft.ts";
import { edgeAt, GridPen } from "./edges.ts";
import type { End } from "./handles.ts";
import { type Brush, BRUSHES } from "../brushes.ts";

/** The eraser takes a wall whose middle it comes within this fraction of a cell's width of. */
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
  const isTiled = draft.maze.walls === "tiles";
  const setNearest = (at: Point, reach: number, closed?: boolean): void => {
    const edge = isTiled ? undefined : edgeAt(geometry, at, reach);
    if (edge) draft.setWall(edge.cell, edge.side, closed);
  };
  if (brush === "eraser") {
    const reach = 2 * geometry.room * ERASER;
    return {
      tap: (at) => setNearest(at, draft.clear(cellAt(at)) ? reach : geometry.reach, false),
      drag: (at) => (draft.clear(cellAt(at)), setNearest(at, reach, false)),
    };
  }
  // A drag only draws walls. A tap turns what it meets.
  if (isTiled) {
    return {
      tap: (at) => draft.setSolid(cellAt(at)),
      drag: (at) => draft.setSolid(cellAt(at), true),
    };
  }
  const pen = new GridPen(geometry, start);
  return {
    tap: (at) => setNearest(at, geometry.reach),
    drag(at): void {
      const edge = pen.moveTo(at);
      if (edge) draft.setWall(edge.cell, edge.side, true);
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
