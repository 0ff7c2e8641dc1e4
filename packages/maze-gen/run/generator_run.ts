import {
  type AlgorithmInfo,
  type GeneratorOptions,
  type Maze,
  Run,
  type Saved,
} from "@clew/maze-core";
import {
  checkOptions,
  GENERATION_OPTIONS,
  refuse,
  savedName,
  sealRun,
  seedText,
  voiceComplaint,
} from "@clew/maze-core/internal";
import { type Door, findDoors, type RoomWithDoors } from "../board/rooms.ts";
import { restoreOptions, type Settings, startOf } from "../board/start.ts";
import { GeneratorEngine, type Phase } from "../engine/generator_engine.ts";
import { braid } from "../phases/braid.ts";
import { placeEnds } from "../phases/ends.ts";
import { openRoute } from "../phases/reveal.ts";
import { openRooms } from "../phases/rooms.ts";
import { chooseSeed } from "../grading/candidates.ts";

/** What follows the carving, in order. A phase whose option is not used takes no step. */
const FINISHING: readonly Phase[] = [openRooms, openRoute, placeEnds, braid];

/** What a generator takes. `across` has no effect: it comes along when `fitMask`'s result is spread. */
export const GENERATOR_OPTIONS = { ...GENERATION_OPTIONS, across: "checked later" } as const;

/** Replaces the option `difficulty` with a seed that gives a maze of that difficulty. */
function applyDifficulty(algorithm: MazeGenerator, given: GeneratorOptions): GeneratorOptions {
  if (given.difficulty === undefined) return given;
  const { difficulty, ...options } = given;
  const makeMaze = (seed: string): Maze => new GeneratorRun(algorithm, { ...options, seed }).run();
  return { ...options, seed: chooseSeed(makeMaze, seedText(options.seed), difficulty) };
}

/** A generator. Call it to start a run. Its properties describe the algorithm. */
export interface MazeGenerator<Name extends string = string> extends AlgorithmInfo<Name> {
  /** Starts a run. No step is taken until one is asked for. */
  (options: GeneratorOptions): GeneratorRun;
  /** The name that options, configs and saves use. */
  readonly name: Name;
  /** Always `"generator"`. */
  readonly role: "generator";
  /** What its mazes look like, in a few words. */
  readonly texture: string;
  /** Whether it supports a mask. */
  readonly masks: boolean;
  /** Whether it makes every possible maze with the same chance. */
  readonly uniform: boolean;
}

/** The part of a generator that only its run may call. */
export interface WithSteps {
  readonly steps: Phase;
}

/**
 * A maze being generated, a step at a time. It carves, opens any rooms, places the two ends, and
 * then braids.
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
  /** The generator that is running. */
  declare readonly algorithm: MazeGenerator;
  /**
   * The maze in its current state. It changes with each step, and cannot be edited until the run is
   * done.
   */
  declare readonly maze: Maze;
  /** The rooms that the option `rooms` asked for. They are opened after the carving. */
  declare readonly rooms: readonly RoomWithDoors[];
  readonly #engine: GeneratorEngine;
  readonly #settings: Settings;

  /** Starts a run, as calling the generator does. */
  constructor(algorithm: MazeGenerator, options: GeneratorOptions = {}) {
    if (algorithm?.role !== "generator") {
      const wanted = "a generator, from maze-gen or defineGenerator";
      refuse("algorithm", algorithm?.name ?? algorithm, wanted);
    }
    checkOptions(algorithm.name, options, GENERATOR_OPTIONS, { generate: ["algorithm"] });
    const start = startOf(algorithm, applyDifficulty(algorithm, options));
    const rooms = start.rooms.map((room) => Object.freeze({ ...room, doors: [] as Door[] }));
    const { steps } = algorithm as MazeGenerator & WithSteps;
    const engine = new GeneratorEngine(start, [steps, ...FINISHING], (maze) => {
      for (const room of rooms) for (const door of findDoors(maze, room)) room.doors.push(door);
    });
    super(engine);
    this.algorithm = algorithm;
    this.maze = engine.maze;
    this.rooms = Object.freeze(rooms);
    this.#engine = engine;
    this.#settings = start.settings;
  }

  /** Takes all remaining steps, and returns the maze. If `maxSteps` stops it, `done` is false. */
  run(): Maze {
    this.advance(Infinity);
    voiceComplaint(this.#engine);
    return this.maze;
  }

  /** Returns a new run that builds the same maze, starting from the beginning. */
  restarted(): GeneratorRun {
    return new GeneratorRun(this.algorithm, this.startingOptions());
  }

  /** The options that start this run again. */
  protected startingOptions(): GeneratorOptions {
    return { ...restoreOptions(this.#settings), seed: this.seed };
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
