import type { Maze } from "@clew/maze-core";
import { checkHolds } from "./limits.ts";

const DIGITS: Record<string, string> = { ".": "0", "#": "1", e: "2", x: "3" };

/**
 * A square maze as comma-separated tiles: 0 floor, 1 wall, 2 entrance, 3 exit.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toCsv } from "@clew/maze-formats";
 *
 * assert.equal(toCsv(Maze.parse("e.#\n#.x")), "2,0,1\n1,0,3\n");
 * ```
 */
export function toCsv(maze: Maze): string {
  checkHolds("csv", maze);
  // Each field is one digit, so there is nothing to quote.
  return `${maze}`.replace(/.+/g, (row) => Array.from(row, (tile) => DIGITS[tile]).join(","));
}
