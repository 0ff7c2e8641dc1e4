import { checkType, refuse, stepCount } from "../checks/values.ts";
import type { Step } from "./step.ts";

/** A function that is called with each step. In a race, `lane` is the index of the solver. */
export type StepListener = (step: Step, lane?: number) => void;

/** The methods that a {@linkcode Timeline} needs. All of Clew's runs have them. */
export interface Replayable {
  /** How many steps have been taken. */
  readonly steps: number;
  /** Whether the run is known to have ended. */
  readonly done: boolean;
  /** Takes up to `count` steps. */
  advance(count: number, onStep?: StepListener): number | Promise<number>;
  /** Like `advance`, but synchronous. It is for runs whose `advance` waits for threads. */
  simulate?(count: number, onStep?: StepListener): number;
  /** Returns a new run that takes the same steps, starting from the beginning. */
  restarted(): Replayable;
  /** Releases the run's resources, such as its threads. */
  close?(): void;
}

/** How long a timeline works before it lets the page breathe, in milliseconds. */
const SLICE = 4;
/** The most steps that it takes between two looks at the clock. */
const MAX_BATCH = 512;

/** Takes steps of any run without waiting for threads. Returns how many it took. */
export function advanceAtOnce(run: Replayable, count: number, onStep?: StepListener): number {
  return run.simulate ? run.simulate(count, onStep) : run.advance(count, onStep) as number;
}

function pause(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Takes steps on this thread until `left` says that none are, or the slice is over. */
export function takeSlice(run: Replayable, left: () => number, onStep?: StepListener): void {
  const end = performance.now() + SLICE;
  // One step can be slow, as flood's are, so batches start small.
  for (
    let batch = 1;
    !run.done && left() > 0 && performance.now() < end;
    batch = Math.min(2 * batch, MAX_BATCH)
  ) {
    advanceAtOnce(run, Math.min(batch, left()), onStep);
  }
}

/**
 * Moves a run to any step, backward as well as forward. It keeps no history: going back replays the
 * run from its start, a few milliseconds at a time, so memory stays bounded and a page responsive.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { type Step, Timeline } from "@clew/maze-core";
 * import { dfs } from "@clew/maze-gen";
 *
 * let seen: Step[] = [];
 * const timeline = new Timeline(dfs({ width: 9, height: 9 }), () => {
 *   seen = [];
 *   return (step) => seen.push(step);
 * });
 * await timeline.seek(100);
 * await timeline.seek(40);
 * assert.deepEqual([timeline.position, seen.length, await timeline.measure()], [40, 40, 162]);
 * ```
 *
 * @typeParam R The kind of run.
 */
export class Timeline<R extends Replayable> {
  readonly #watch: (run: R) => StepListener | undefined;
  #run!: R;
  #listener: StepListener | undefined;
  #target = 0;
  /** The steps up to here have been taken before, and need no threads to be taken again. */
  #reached: number;
  #length = 0;
  #measured = false;
  #seeking: Promise<void> | undefined;
  #measuring: Promise<number> | undefined;
  #closed = false;

  /**
   * Creates a timeline at step 0 of a copy of `run`. The original run is not changed.
   *
   * @param run The run to repeat.
   * @param watch Called with each fresh run, now and at every rewind. It should clear the picture,
   * and return what is to see the steps; with nothing, they are taken at full speed.
   */
  constructor(run: R, watch: (run: R) => StepListener | undefined) {
    if (typeof run?.restarted !== "function") refuse("run", run, "a generation, a solve or a race");
    checkType("watch", watch, "function");
    this.#watch = watch;
    this.#reached = run.steps;
    this.#rewind(run);
  }

  /** The run at its present step. A rewind replaces it. */
  get run(): R {
    return this.#run;
  }

  /** The present step. */
  get position(): number {
    return this.#run.steps;
  }

  /** The step that was requested by the last call of `seek`. */
  get target(): number {
    return Math.min(this.#target, this.#measured ? this.#length : Infinity);
  }

  /** Whether a `seek` is under way. */
  get seeking(): boolean {
    return this.#seeking !== undefined;
  }

  /** The number of steps that the run is known to have so far. */
  get length(): number {
    return Math.max(this.#length, this.position);
  }

  /** Whether `length` is the final number of steps. */
  get measured(): boolean {
    return this.#measured;
  }

  /**
   * Goes to a step, or to the end if the run is shorter. A later call redirects a seek that is
   * still under way.
   */
  seek(step: number): Promise<void> {
    this.#target = stepCount("step", step);
    if (this.#seeking) return this.#seeking;
    // The work is done here and now if it fits in one slice.
    const work = this.#work();
    const first = work.next();
    return first.done ? Promise.resolve() : this.#seeking = this.#carryOn(work, first.value);
  }

  /**
   * Finds the run's length by running a copy to its end. `length` grows while this is under way.
   */
  measure(): Promise<number> {
    return this.#measuring ??= (async (): Promise<number> => {
      const scout = this.#run.restarted();
      while (!this.#measured && !this.#closed) {
        try {
          takeSlice(scout, () => Infinity);
        } finally {
          // If the algorithm throws, the steps before that can still be shown.
          this.#learnLength(scout);
        }
        if (!scout.done) await pause();
      }
      return this.length;
    })();
  }

  /** Stops all work, and any threads. */
  close(): void {
    this.#closed = true;
    this.#run.close?.();
  }

  #rewind(like: R): void {
    this.#run = like.restarted() as R;
    this.#listener = this.#watch(this.#run);
  }

  #learnLength({ steps, done }: Replayable): void {
    this.#length = Math.max(this.#length, steps);
    this.#measured ||= done;
  }

  /** Works toward the target, and yields what it must wait for. */
  *#work(): Generator<Promise<unknown>, void> {
    let due = performance.now() + SLICE;
    while (!this.#closed) {
      if (this.#target < this.position) {
        this.#run.close?.();
        this.#rewind(this.#run);
      }
      const run = this.#run;
      // One step more than there are shows a run that it has ended.
      const goal = this.#measured && this.#target >= this.#length ? Infinity : this.#target;
      if (run.done || run.steps === goal) return;
      if (run.simulate && run.steps >= this.#reached) {
        yield Promise.resolve(run.advance(Math.min(goal - run.steps, MAX_BATCH), this.#listener));
        // A batch that needed no thread has not let the page in.
        if (performance.now() > due) {
          yield pause();
          due = performance.now() + SLICE;
        }
      } else {
        const stop = run.simulate ? Math.min(goal, this.#reached) : goal;
        takeSlice(run, () => stop - run.steps, this.#listener);
        if (!run.done && run.steps < stop) yield pause();
      }
      this.#reached = Math.max(this.#reached, run.steps);
      this.#learnLength(run);
    }
  }

  async #carryOn(work: Generator<Promise<unknown>, void>, first: Promise<unknown>): Promise<void> {
    try {
      await first;
      for (const wait of work) await wait;
    } finally {
      this.#seeking = undefined;
    }
  }
}
