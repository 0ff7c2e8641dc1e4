import { checkOptions, oneOf, refuse } from "@clew/maze-core/internal";
import type { MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";
import { checkStepsRatio, examine, type Requirement, REQUIREMENTS } from "./examine/examine.ts";
import { describeAlgorithm, record } from "./examine/recording.ts";
import type { Report } from "./examine/report.ts";

/** Requirements for an algorithm, in addition to those that it declares. */
export interface CheckOptions {
  /** The value of `--algorithm` in the commands that the report suggests. */
  file?: string;
  /**
   * The properties to require: `shortest` or `complete` for a solver, or `perfect` for a generator.
   */
  require?: readonly Requirement[];
  /** The most steps that a solver may take, as a multiple of those of `bfs`, on mazes with loops. */
  maxStepsRatio?: number;
}

/**
 * Tests an algorithm on seeded boards of increasing size, in each shape that it supports, with
 * limits on steps and time. The algorithm runs in this process, with no sandbox.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { checkAlgorithm } from "@clew/maze-check";
 * import { sidewinder } from "@clew/maze-gen";
 *
 * const { passed, text } = checkAlgorithm(sidewinder);
 * assert.ok(passed, text);
 * ```
 *
 * @param algorithm A generator or a single-threaded solver.
 * @param options Requirements in addition to what the algorithm claims.
 */
export function checkAlgorithm(
  algorithm: MazeGenerator | MazeSolver,
  options: CheckOptions = {},
): Report {
  if (typeof algorithm !== "function" || !algorithm.shapes) {
    refuse("algorithm", algorithm, "from defineGenerator or defineSolver");
  }
  checkOptions("checkAlgorithm", options, {
    file: "string",
    require: "checked later",
    maxStepsRatio: "checked later",
  });
  const { name, custom, role } = algorithm;
  const { file = custom ? `./${name}.ts` : name, require: wanted = [], maxStepsRatio } = options;
  if (!Array.isArray(wanted)) refuse("require", wanted, "a list");
  const require = wanted.map((word) => oneOf("require", word, REQUIREMENTS[role]));
  checkStepsRatio(maxStepsRatio);
  if (maxStepsRatio && role !== "solver") {
    refuse("maxStepsRatio", maxStepsRatio, "used with a solver");
  }

  const examination = examine(describeAlgorithm(algorithm), { file, require, maxStepsRatio });
  for (let next = examination.next();; next = examination.next(record(algorithm, next.value))) {
    if (next.done) return next.value.report;
  }
}
