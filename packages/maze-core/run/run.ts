import { checkOptional, stepCount } from "../checks/values.ts";
import type { Engine } from "./engine.ts";
import { writeFile } from "../io/files.ts";
import type { Saved } from "../io/saves.ts";
import type { Step } from "./step.ts";
import type { TerrainOptions } from "../board/terrain.ts";

/** The engine of a run. */
export let engineOf: (run: Run<unknown>) => Engine;

/**
 * An algorithm at work, as an iterator of its steps. A run is a pure function of its maze,
 * algorithm, options and seed: stepped, advanced, or saved and resumed, it does the same things.
 * Leaving a `for…of` loop with `break` leaves it able to go on.
 *
 * @typeParam Result What running to the end gives.
 */
export abstract class Run<Result> implements IterableIterator<Step> {
  readonly #engine: Engine;

  #maxSteps = Infinity;

  static {
    engineOf = (run) => run.#engine;
  }

  /** Runs are made by the generators and solvers. */
  protected constructor(engine: object) {
    this.#engine = engine as Engine;
  }

  /** The run pauses once `steps` reaches this. Raise it to go on. It is not saved. */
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

  /** Whether the run is known to have ended. It may learn that only when asked for one more step. */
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

  /** A new run that will do just what this one did, from before its first step. */
  abstract restarted(): Run<Result>;

  /** The run in its present state, for `JSON.stringify` and `fromJSON`. */
  abstract toJSON(): Saved;

  /** Saves the run to a file. If that fails, a file that was there is left whole. */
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
