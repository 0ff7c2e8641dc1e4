import type { Maze } from "@clew/maze-core";
import { checkOptions, layoutOf, MarkedText, routeIn } from "@clew/maze-core/internal";

/** Options for the writers that can show a route. */
export interface WriteOptions {
  /** A route to draw, such as a solve's `route`. */
  route?: ArrayLike<number>;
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
export function toText(maze: Maze, options: WriteOptions = {}): string {
  checkOptions("toText", options, { route: "checked later" });
  const layout = layoutOf(maze);
  const picture = new MarkedText(layout);
  picture.drawRoute(routeIn(layout, options.route));
  return picture.toMaze();
}
