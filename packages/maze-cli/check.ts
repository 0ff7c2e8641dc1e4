/**
 * Tries a generator or a solver of your own on many mazes, as `clew check` does.
 *
 * @module
 */

import { checkOptions, oneOf, refuse } from "@clew/maze-core/internal";
import type { MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";
import { examine, REQUIREMENTS } from "./check/examine.ts";
import type { Report } from "./check/report.ts";

export type { Counterexample, Finding, Report } from "./check/report.ts";

/**
 * Tries an algorithm on seeded boards of rising size, of each shape that it claims, under a limit of
 * steps and of time.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { checkAlgorithm } from "@clew/maze-cli/check";
 * import { sidewinder } from "@clew/maze-gen";
 *
 * const { passed, text } = checkAlgorithm(sidewinder);
 * assert.ok(passed, text);
 * ```
 *
 * @param algorithm A generator or a single-threaded solver.
 * @param options `file` is what the commands give as `--algorithm`. `require` lists what must hold
 * whatever the algorithm claims: `shortest` or `complete` of a solver, `perfect` of a generator.
 */
export function checkAlgorithm(
  algorithm: MazeGenerator | MazeSolver,
  options: { file?: string; require?: readonly ("shortest" | "complete" | "perfect")[] } = {},
): Report {
  if (typeof algorithm !== "function" || !algorithm.shapes) {
    refuse("algorithm", algorithm, "from defineGenerator or defineSolver");
  }
  checkOptions("checkAlgorithm", options, { file: "string", require: "checked later" });
  const { name, custom, role } = algorithm;
  const { file = custom ? `./${name}.ts` : name } = options;
  const wanted = options.require ?? [];
  if (!Array.isArray(wanted)) refuse("require", wanted, "a list");
  const require = wanted.map((word) => oneOf("require", word, REQUIREMENTS[role]));
  return examine(algorithm, { file, require }).report;
}
