import { type AlgorithmInfo, type Maze, Run, type Saved } from "@clew/maze-core";
import { savedName, sealRun, voiceComplaint } from "@clew/maze-core/internal";
import { braid } from "../phases/braid.ts";
import { placeEnds } from "../phases/ends.ts";
import { GeneratorEngine, type Phase } from "./generator_engine.ts";
import type { GeneratorOptions } from "./options.ts";
import { optionsOf, resolveOptions, type Settings } from "./settings.ts";

/** A generator: call it to start a run. It also says what it is and what it can do. */
export interface MazeGenerator<Name extends string = string> extends AlgorithmInfo<Name> {
  /** Starts a run. No step is taken until one is asked for. */
  (options: GeneratorOptions): GeneratorRun;
  /** The name that options, configs and saves use. */
  readonly name: Name;
  /** What its mazes look like, in a few words. */
  readonly texture: string;
  /** Whether it can honour a mask. */
  readonly masks: boolean;
  /** Whether it makes every possible maze with the same chance. */
  readonly uniform: boolean;
}

/** The part of a generator that only its run may call. */
export interface WithSteps {
  readonly steps: Phase;
  /** Present if it reads the option `pick`. */
  readonly picks?: true;
}

/**
 * A maze being generated, a step at a time. It carves, places the two ends, and then braids.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { kruskal } from "@clew/maze-gen";
 *
 * const generation = kruskal({ width: 4, height: 3, seed: 7 });
 * const carved = [...generation].filter((step) => step.type === "carve");
 * assert.equal(carved.length, generation.maze.cellCount - 1);
 * ```
 */
export class GeneratorRun extends Run<Maze> {
  /** The generator at work. */
  declare readonly algorithm: MazeGenerator;
  /** The maze as it stands. It changes with each step, and cannot be edited until the run is done. */
  declare readonly maze: Maze;
  readonly #engine: GeneratorEngine;
  readonly #settings: Settings;

  /** Starts a run, as calling the generator does. `extras` is for `Generation`. */
  constructor(algorithm: MazeGenerator, options: GeneratorOptions = {}, extras?: object) {
    const start = resolveOptions(algorithm, options, extras);
    const { steps } = algorithm as MazeGenerator & WithSteps;
    const phases = [steps, ...start.rooms ? [start.rooms.open] : [], placeEnds, braid];
    const engine = new GeneratorEngine(start, phases);
    super(engine);
    this.algorithm = algorithm;
    this.maze = engine.maze;
    this.#engine = engine;
    this.#settings = start.settings;
  }

  /** Takes all remaining steps, and returns the maze. If `maxSteps` stops it, `done` is false. */
  run(): Maze {
    this.advance(Infinity);
    voiceComplaint(this.#engine);
    return this.maze;
  }

  /** A new run that will build the same maze, from before its first step. */
  restarted(): GeneratorRun {
    return new GeneratorRun(this.algorithm, this.startingOptions());
  }

  /** The options that start this run again. */
  protected startingOptions(): GeneratorOptions {
    return { ...optionsOf(this.#settings), seed: this.seed };
  }

  /** The run in its present state, for `JSON.stringify` and `Generation.fromJSON`. */
  toJSON(): Saved {
    const fields = {
      ...savedName(this.algorithm),
      ...structuredClone(this.#settings),
      ...this.#engine.isEdited ? { edited: this.maze.toJSON() } : {},
    };
    return sealRun("clew-generation", fields, this.#engine);
  }
}
