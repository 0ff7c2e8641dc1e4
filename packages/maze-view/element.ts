/**
 * Defines the element `<clew-maze>`, and exports what a page needs to give it an algorithm of its own.
 * Where there is no page, as on a server, it defines nothing. `deno task build` bundles this module
 * as one file, `dist/clew-maze.js`.
 *
 * @module
 */

import { ClewMaze } from "./element/clew_maze.ts";

export { Direction, Maze } from "@clew/maze-core";
export { defineGenerator } from "@clew/maze-gen";
export { defineSolver } from "@clew/maze-solve";
export { ClewMaze };
export type { ClewMazeAttributes } from "./element/attribute_types.ts";

// A page may load the file twice, under two addresses.
if (globalThis.customElements && !customElements.get("clew-maze")) {
  customElements.define("clew-maze", ClewMaze);
}
