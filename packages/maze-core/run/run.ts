import { checkOptional, stepCount } from "../checks/values.ts";
import type { Engine } from "./engine.ts";
import { writeFile } from "../io/files.ts";
import type { Saved } from "../io/saves.ts";
import type { Step } from "./step.ts";
import type { TerrainOptions } from "../board/terrain.ts";

/** The engine of a run. */
export let engineOf: (run: Run<unknown>) => Engine;

/**
 * A running algorithm, as an iterator of its steps. The same maze, algorithm, options and seed
 * always give the same steps, even after saving and resuming. If you leave a `for…of` loop with
 * `break`, you can continue the run later.
 *
 * @typeParam Result What running to the end gives.
 */
export abstract class Run<Result> implements IterableIterator<Step> {
  readonly #engine: Engine;

  #maxSteps = Infinity;

  static {
    engineOf = (run) => run.#engine;
  }

  /** To create a run, call a generator or a solver. */
  protected constructor(engine: object) {
    this.#engine = engine as Engine;
  }

  /** The run pauses when `steps` reaches this number. Raise it to continue. It is not saved. */
  get maxSteps(): number {
    return this.#maxSteps;
  }

  /** Sets where the run pauses. */
  set maxSteps(limit: number) {
    this.#maxSteps = stepCount("maxSteps", limit);
    this.#engine.isBounded = limit < Infinity;
  }

  /** The seed that repeats this run. */
  get seed(): string {
    return this.#engine.seed;
  }

  /** How many steps have been taken. */
  get steps(): number {
    return this.#engine.steps;
  }

  /**
   * Whether the run has ended. It may stay false until you ask for one step more than the run has.
   */
  get done(): boolean {
    return this.#engine.done;
  }

  /** Takes one step. */
  next(): IteratorResult<Step, undefined> {
    const engine = this.#engine;
    let taken = 0;
    while (taken === 0 && !engine.done && engine.steps < this.#maxSteps) taken = engine.resume(1);
    // One object literal, not two, lets the optimiser remove it from a for…of loop.
    const done = taken === 0;
    return { done, value: done ? undefined : engine.last } as IteratorResult<Step, undefined>;
  }

  /** The run itself. */
  [Symbol.iterator](): this {
    return this;
  }

  /**
   * Takes up to `count` steps and returns how many it took. Without `onStep` it makes no step
   * objects, and goes at full speed.
   */
  advance(count: number, onStep?: (step: Step) => void): number {
    checkOptional("onStep", onStep, "function");
    const allowed = Math.min(stepCount("steps", count), this.maxSteps - this.steps);
    return this.#engine.advance(allowed, onStep);
  }

  /** Takes all remaining steps, at full speed. */
  abstract run(): Result;

  /** Returns a new run that takes the same steps, starting from the beginning. */
  abstract restarted(): Run<Result>;

  /** The run in its present state, for `JSON.stringify` and `fromJSON`. */
  abstract toJSON(): Saved;

  /** Saves the run to a file. If saving fails, any existing file is unchanged. */
  async save(path: string): Promise<void> {
    await writeFile(path, `${JSON.stringify(this)}\n`);
  }
}

/** The costs and the diagonals that a solve was given, if it is one and was given any. */
export function terrainOf(run: object): TerrainOptions {
  const engine: object = run instanceof Run ? engineOf(run) : {};
  const { costs, diagonals } = (engine as { terrain?: TerrainOptions }).terrain ?? {};
  return { costs, diagonals };
}

/** Whether a run is a solve that was given costs or diagonals. */
export function hasTerrain(run: object): boolean {
  return Object.values(terrainOf(run)).some(Boolean);
}
