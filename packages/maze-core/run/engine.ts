import type { Seed } from "../options/generation.ts";
import { seedText, Sfc32 } from "./random.ts";
import type { CellStep, PassageStep, Step } from "./step.ts";

/** The most steps granted at once, so that the budget stays a small integer. */
const MAX_BUDGET = 2 ** 29;

/**
 * Drives an algorithm's generator function. The algorithm reports each step, and yields only when
 * told that the budget is spent. Only that last step is made into an object, so running to the end
 * costs one decrement a step.
 */
export abstract class Engine<Verdict = unknown> {
  declare readonly seed: string;
  declare readonly random: Sfc32;
  /** How many steps have been taken. */
  steps = 0;
  done = false;
  /** The step that spent the last budget. */
  last: Step | undefined;
  /**
   * Set by whoever explains the run. An algorithm tells it what its steps leave out, as
   * `run.note?.(…)`, which counts no step and evaluates nothing while nobody listens.
   */
  note: ((note: object) => void) | undefined;
  /** Whether someone has set a limit to the steps, so that a run which gets nowhere still ends. */
  isBounded = false;
  /** What a user's algorithm got wrong, if that only showed once it had ended. */
  complaint: string | undefined;
  #body!: Iterator<unknown, Verdict>;
  /** The body's `next`. Each generator function has its own prototype, so looking it up is slow. */
  #next!: () => IteratorResult<unknown, Verdict>;
  #budget = 0;
  #granted = 0;
  #failure: { error: unknown } | undefined;

  constructor(seed: Seed | undefined) {
    this.seed = seedText(seed);
    this.random = new Sfc32(this.seed);
  }

  /** How many more steps the algorithm may take before it must yield. */
  get budget(): number {
    return this.#budget;
  }

  /** Sets the algorithm at work. A subclass calls it once it is ready to be called itself. */
  protected start(body: Iterator<unknown, Verdict>): void {
    this.#body = body;
    this.#next = body.next;
  }

  /** Called with what the algorithm returns. It sets `done`, or starts more work. */
  protected abstract finish(verdict: Verdict): void;

  /** A hash of the state reached, which does not depend on how it is stored. */
  abstract fingerprint(): number;

  /** Lets the algorithm go on to its next `yield`, within `limit` steps. Returns how many it took. */
  resume(limit: number): number {
    // A generator function that has thrown would otherwise seem to have finished.
    if (this.#failure) throw this.#failure.error;
    this.#budget = this.#granted = limit < MAX_BUDGET ? limit | 0 : MAX_BUDGET;
    try {
      const result = this.#next.call(this.#body);
      if (result.done && !this.done) this.finish(result.value);
    } catch (error) {
      this.#failure = { error };
      this.steps += this.#granted - this.#budget;
      throw error;
    }
    const taken = this.#granted - this.#budget;
    this.steps += taken;
    return taken;
  }

  /** Takes up to `count` steps, showing each to `onStep` if there is one. Returns how many it took. */
  advance(count: number, onStep?: (step: Step) => void): number {
    let taken = 0;
    while (taken < count && !this.done) {
      const more = this.resume(onStep ? 1 : count - taken);
      if (more > 0) onStep?.(this.last!);
      taken += more;
    }
    return taken;
  }

  /** Counts a step between two cells, and says whether to yield. */
  passageStep(type: PassageStep["type"], cell: number, from: number, agent: number): boolean {
    return this.spend() && this.pause({ type, cell, from, agent });
  }

  /** Counts a step in one cell, and says whether to yield. */
  cellStep(type: CellStep["type"], cell: number, agent: number): boolean {
    return this.spend() && this.pause({ type, cell, agent });
  }

  /** Counts steps, and says whether they were the last of the budget. If so, `pause` must follow. */
  spend(count = 1): boolean {
    return (this.#budget = this.#budget - count | 0) <= 0;
  }

  /** Keeps the step that spent the budget, for the caller to see. */
  pause(step: Step): true {
    this.last = step;
    return true;
  }

  /** Makes the next step the run's last. */
  protected halt(): void {
    if (this.#budget > 0) {
      this.#granted -= this.#budget - 1;
      this.#budget = 1;
    }
    this.done = true;
  }
}
