import { type AlgorithmInfo, type Maze, OptionError, Run, type Saved } from "@clew/maze-core";
import {
  checkOptions,
  checkShape,
  oneOf,
  openCellOf,
  packBits,
  refuse,
  savedName,
  sealRun,
  Sfc32,
  SOLID,
  unpackBits,
} from "@clew/maze-core/internal";
import { braid } from "./braid.ts";
import { Carver } from "./carver.ts";
import { chooseEnds, type Ends } from "./ends.ts";
import { startingBoard } from "./mask.ts";
import { ENDS_RULES, type GeneratorOptions } from "./options.ts";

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
  steps(run: Carver, options: GeneratorOptions): Generator<void, void>;
}

/** The options that a save's fields stand for. */
export function optionsOf(saved: object): GeneratorOptions {
  const { mask } = saved as { mask?: string };
  const read = unpackBits(mask ?? "");
  return { ...saved, mask: mask === undefined ? mask : () => read() === 0 };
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
  readonly algorithm: MazeGenerator;
  /** The maze as it stands. It changes with each step, and cannot be edited until the run is done. */
  readonly maze: Maze;
  readonly #carver: Carver;
  /** The options, as the JSON that a save holds. */
  readonly #fields: string;

  /** Starts a run, as calling the generator does. */
  constructor(algorithm: MazeGenerator, options: GeneratorOptions = {}) {
    checkOptions(options);
    if (algorithm.masks === undefined) {
      refuse("algorithm", algorithm.name, "a generator, from maze-gen or defineGenerator");
    }
    const { braid: share = 0, ends = "opposite", mask, pick } = options;
    if (typeof share !== "number" || !(share >= 0 && share <= 1)) {
      refuse("braid", share, "from 0 to 1");
    }
    if (pick && algorithm.name !== "growing_tree") refuse("pick", pick, "used with growing_tree");
    if (mask !== undefined && !algorithm.masks) {
      throw new OptionError(`Cannot use ${algorithm.name} with a mask: use dfs, kruskal or prim`);
    }
    const [layout, openCount] = startingBoard(options);
    const { cells, shape: { name: shape, width, height } } = layout;
    checkShape(algorithm, shape, "dfs, kruskal and prim");
    const rule = Array.isArray(ends) && ends.length === 2
      ? ends.map((place) => openCellOf(layout, place, "end"))
      : oneOf("ends", ends, ENDS_RULES);

    const carver = new Carver(layout, openCount, options.seed, (run) => {
      // The ends draw on a stream of their own, so that a seed gives the same walls with any ends.
      const random = new Sfc32(run.seed, 1);
      const early = chooseEnds(run.maze, rule === "farthest" ? "corners" : rule, random);
      [layout.entrance, layout.exit] = early;
      return [
        (algorithm as MazeGenerator & WithSteps).steps(run, options),
        finish(run, () => rule === "farthest" ? chooseEnds(run.maze, rule, random) : early, share),
      ];
    });
    super(carver);
    this.algorithm = algorithm;
    this.maze = carver.maze;
    this.#carver = carver;
    const packed = mask &&
      packBits(cells.length, (write) => cells.forEach((byte) => write(+(byte === SOLID))));
    this.#fields = JSON.stringify({
      shape,
      width,
      height,
      mask: packed,
      braid: share,
      ends: rule,
      pick,
    });
  }

  /** Takes all remaining steps, and returns the maze. If `maxSteps` stops it, `done` is false. */
  run(): Maze {
    this.advance(Infinity);
    return this.maze;
  }

  /** A new run that will build the same maze, from before its first step. */
  restarted(): GeneratorRun {
    return new GeneratorRun(this.algorithm, this.startingOptions());
  }

  /** The options that start this run again. */
  protected startingOptions(): GeneratorOptions {
    return { ...optionsOf(JSON.parse(this.#fields)), seed: this.seed };
  }

  /** The run in its present state, for `JSON.stringify` and `Generation.fromJSON`. */
  toJSON(): Saved {
    const fields = { ...savedName(this.algorithm), ...JSON.parse(this.#fields) };
    return sealRun("clew-generation", fields, this.#carver);
  }
}

/** What follows the carving: the two ends, and then braiding. */
function* finish(run: Carver, ends: () => Ends, share: number): Generator<void, void> {
  const [entrance, exit] = ends();
  if (run.place("entrance", entrance)) yield;
  if (run.place("exit", exit)) yield;
  if (share > 0) yield* braid(run, share);
}
