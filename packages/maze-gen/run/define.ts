import type { AlgorithmFacts, GeneratorOptions } from "@clew/maze-core";
import {
  checkDefinition,
  checkedBody,
  checkObject,
  checkOptions,
  DEFINITION_OPTIONS,
  withFacts,
} from "@clew/maze-core/internal";
import type { Builder } from "../engine/builder.ts";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { checked, thenCheckingRegions } from "../engine/checked.ts";
import { GeneratorRun, type MazeGenerator, type WithSteps } from "./generator_run.ts";

/** A generator as its author writes it. Only `name` and `steps` are needed. */
export interface GeneratorDefinition<Name extends string> extends AlgorithmFacts<Name> {
  /** What its mazes look like, in a few words. */
  readonly texture?: string;
  /** Whether it supports a mask. */
  readonly masks?: boolean;
  /** Whether it makes every possible maze with the same chance. The default is false. */
  readonly uniform?: boolean;
  /**
   * Whether it connects all cells. The default is true, and `run()` then warns if some are not
   * connected.
   */
  readonly connects?: boolean;
  /** Lines of pseudocode that `run.say` can refer to. */
  readonly pseudocode?: readonly string[];
  /** The algorithm: a generator function that yields whenever a step returns true. */
  steps(run: Builder): Generator<void, void>;
}

/**
 * Defines a custom generator, which can be stepped, saved and resumed like the built-in ones.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { defineGenerator } from "@clew/maze-gen";
 *
 * const earlier = defineGenerator({
 *   name: "earlier",
 *   masks: false,
 *   *steps(run) {
 *     for (let cell = 1; cell < run.maze.cellCount; cell++) {
 *       const choices = run.maze.adjacent(cell).filter((other) => other < cell);
 *       if (run.carve(cell, run.random.pick(choices))) yield;
 *     }
 *   },
 * });
 * assert.equal(earlier({ width: 5, height: 5 }).run().cellCount, 25);
 * ```
 */
export function defineGenerator<Name extends string>(
  definition: GeneratorDefinition<Name>,
): MazeGenerator<Name> {
  checkObject("definition", definition);
  checkOptions("defineGenerator", definition, {
    ...DEFINITION_OPTIONS,
    texture: "string",
    masks: "boolean",
    uniform: "boolean",
    connects: "boolean",
  });
  checkDefinition(definition);
  const { name, connects = true } = definition;
  const steps = (run: GeneratorEngine): Generator<void, void> => {
    const body = checkedBody(definition.steps(checked(run, name)));
    return connects ? thenCheckingRegions(body, run, name) : body;
  };
  return Object.assign(builtIn({ ...definition, steps }), { custom: true });
}

/** As `defineGenerator`, for Clew's own, which work on the engine itself. */
export function builtIn<Name extends string>(
  definition: Omit<GeneratorDefinition<Name>, "steps"> & WithSteps,
): MazeGenerator<Name> {
  const generator: MazeGenerator<Name> = withFacts(
    (options: GeneratorOptions) => new GeneratorRun(generator, options),
    { texture: "", masks: true, uniform: false, ...definition, role: "generator" as const },
  );
  return generator;
}
