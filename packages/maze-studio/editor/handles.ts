// The rings by which a person drags the ends of a maze.

import type { Maze, Point, Shape } from "@clew/maze-core";
import { doorOf, geometryFor } from "@clew/maze-canvas/internal";
import { apart, type Handle } from "@clew/maze-view/internal";

/** In CSS pixels: the smallest ring, and how far from a gap a finger can take hold of its arrow. */
const [LEAST_RADIUS, ARROW_REACH] = [7, 30];

export type End = "entrance" | "exit";

export const ENDS: readonly End[] = ["entrance", "exit"];

/** The ring in an end's cell. It keeps clear of the walls, so that a stroke can start on them. */
export function createHandle(shape: Shape, end: End, cell: number, cellSize: number): Handle {
  return { end, cell, radius: Math.max(LEAST_RADIUS / cellSize, 0.8 * geometryFor(shape).room) };
}

/** The end that a press takes hold of: by its ring, or by its arrow outside the board. */
export function findHeldEnd(maze: Maze, at: Point, cellSize: number): End | undefined {
  const geometry = geometryFor(maze.shape);
  // A stroke along the rim may start a little outside it.
  const slack = Math.min(geometry.room / 2, 4 / cellSize);
  const isOutside = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]].every(([x, y]) => {
    const cell = geometry.cellAt(at.x + x! * slack, at.y + y! * slack);
    return cell < 0 || maze.isSolid(cell);
  });
  return ENDS.find((end) => {
    const { cell, gap } = maze[end];
    return apart(at, geometry.centreOf(cell)) <
        createHandle(maze.shape, end, cell, cellSize).radius ||
      gap !== null && isOutside && apart(at, doorOf(geometry, maze[end])) < ARROW_REACH / cellSize;
  });
}
