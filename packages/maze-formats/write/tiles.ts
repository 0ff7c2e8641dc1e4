import { LimitError, type Maze } from "@clew/maze-core";
import { cellOf, layoutOf, TextPicture } from "@clew/maze-core/internal";

/** What every writer that can show a route takes. */
export interface WriteOptions {
  /** A route to draw, such as a solve's `route`. */
  route?: ArrayLike<number>;
}

/** Refuses, before any work, an output that would be larger than its format or its reader allows. */
export function checkOutput(format: string, amount: number, limit: number, unit: string): void {
  if (amount <= limit) return;
  throw new LimitError(
    `Cannot write ${format} of ${amount} ${unit}: the limit is ${limit}; use JSON`,
  );
}

/** The width and height of a maze in tiles. */
export function sizeInTiles({ width, height, walls }: Maze): [width: number, height: number] {
  return walls === "thin" ? [2 * width + 1, 2 * height + 1] : [width, height];
}

/**
 * A square maze in Clew's text format, with `*` on a route if one is given.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toText } from "@clew/maze-formats";
 *
 * assert.equal(toText(Maze.parse("e.x."), { route: [0, 1, 2] }), "e*x.\n");
 * ```
 */
export function toText(maze: Maze, { route = [] }: WriteOptions = {}): string {
  const layout = layoutOf(maze);
  const picture = new TextPicture(layout);
  picture.drawRoute(Array.from(route, (cell) => cellOf(layout.shape, cell)));
  return picture.toMaze();
}
