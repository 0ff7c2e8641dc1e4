// The rings by which a person drags the ends of a maze.

import type { Maze } from "@clew/maze-core";
import { doorOf, geometryFor } from "@clew/maze-canvas/internal";
import { apart, between, type Handle } from "@clew/maze-view/internal";

/** In CSS pixels. A finger needs a target 44 across. */
const RADIUS = 22;
/** How far in from a gap the middle of its handle is, so that a small board's margin holds the rest. */
const INSET = 6;

export type End = "entrance" | "exit";

export const ENDS: readonly End[] = ["entrance", "exit"];

/** The handle round an end's marker, where a cell is `cellSize` CSS pixels wide. */
export function createHandle(maze: Maze, end: End, cellSize: number): Handle {
  const geometry = geometryFor(maze.shape);
  const [door, centre] = [doorOf(geometry, maze[end]), geometry.centreOf(maze[end].cell)];
  if (maze[end].gap === null) {
    return { end, ...centre, radius: Math.max(RADIUS / cellSize, 0.9 * geometry.room) };
  }
  // A large board has the whole margin, and its arrows are longer.
  const inward = (cellSize > 2 * RADIUS ? 0 : INSET) / cellSize / apart(door, centre);
  return { end, ...between(door, centre, inward), radius: RADIUS / cellSize };
}
