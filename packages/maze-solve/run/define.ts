import type { AlgorithmFacts, Maze } from "@clew/maze-core";
import {
  checkDefinition,
  checkedBody,
  checkObject,
  checkOptions,
  DEFINITION_OPTIONS,
  withFacts,
} from "@clew/maze-core/internal";
import { checked, thenCheckingClaim } from "./checked.ts";
import type { Explorer, Failure } from "./explorer.ts";
import type { SolverOptions } from "./options.ts";
import { type MazeSolver, SolverRun, type WithSteps } from "./solver_run.ts";

/** A solver as its author writes it. Only `name` and `steps` are needed. */
export interface SolverDefinition<Name extends string> extends AlgorithmFacts<Name> {
  /** Whether it finds a route whenever there is one. The default is false. */
  readonly complete?: boolean;
  /** Whether its route is always a shortest one. The default is false. */
  readonly shortest?: boolean;
  /** Lines of pseudocode that `run.say` can refer to. */
  readonly pseudocode?: readonly string[];
  /**
   * The algorithm: a generator function that yields whenever a step returns true. The run stops it
   * when it reaches an exit. If it returns before that, it has given up. It should return
   * `"no-route"` if it has proved that there is no route.
   */
  steps(run: Explorer): Generator<void, Failure | void>;
}

/**
 * Defines a custom solver, which can be stepped, saved and resumed like the built-in ones.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { defineSolver } from "@clew/maze-solve";
 *
 * const drunkard = defineSolver({
 *   name: "drunkard",
 *   *steps(run) {
 *     for (let tries = 0; tries < 1000; tries++) {
 *       if (run.move(run.random.pick(run.maze.neighbours(run.position)))) yield;
 *     }
 *   },
 * });
 * assert.equal(drunkard(Maze.parse("e..x"), { seed: 1 }).run().moves, 3);
 * ```
 */
export function defineSolver<Name extends string>(
  definition: SolverDefinition<Name>,
): MazeSolver<Name> {
  checkObject("definition", definition);
  checkOptions("defineSolver", definition, {
    ...DEFINITION_OPTIONS,
    complete: "boolean",
    shortest: "boolean",
  });
  checkDefinition(definition);
  const { name } = definition;
  const solver = builtIn({
    ...definition,
    steps: (run) => thenCheckingClaim(checkedBody(definition.steps(checked(run, name))), run, name),
  });
  return Object.assign(solver, { custom: true });
}

/** As `defineSolver`, for Clew's own, which work on the engine itself. */
export function builtIn<Name extends string>(
  definition: Omit<SolverDefinition<Name>, "steps"> & WithSteps,
): MazeSolver<Name> {
  const solver: MazeSolver<Name> = withFacts(
    (maze: Maze, options?: SolverOptions) => new SolverRun(solver, maze, options),
    { complete: false, shortest: false, ...definition, threaded: false, role: "solver" as const },
  );
  return solver;
}
