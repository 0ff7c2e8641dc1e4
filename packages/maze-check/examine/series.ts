// The trials of one algorithm: how far they go, what is excused, and how a fault is shrunk.

import type { Board } from "./boards.ts";
import { TIME_LIMIT_MS } from "./recording.ts";
import { type Claim, type Judging, type Trial, wasStopped } from "./trials.ts";

/** A run that does not end takes all its limit, so a few of those are enough. */
const MAX_UNENDED = 20;
/** Any recursion may overflow the stack on this many cells. On fewer, its steps must show that it would end. */
const STACK_CELLS = 1000;
/** On a board of up to this many cells, even a random walk is waited for. */
const SMALL_CELLS = 256;
/** An algorithm wanders, as a random walk does, once it has needed this many steps for each cell. */
const WANDERING_STEPS = 50;
/** The most steps of one run, all of which are recorded. */
export const MAX_STEPS = 4_000_000;
/** An algorithm is slow once it has needed this long. */
const SLOW_MS = TIME_LIMIT_MS / 20;
/** The most cells and steps that the shrinking of one fault may cost. */
const SHRINKING_WORK = 1e6;

/** Runs the algorithm on a board. */
export type Attempt<B> = (board: B, maxSteps: number) => Judging<Trial>;

export class Series<B extends Board> {
  /** What kept it from some boards, and is no fault. */
  readonly notes: string[] = [];
  readonly #attempt: Attempt<B>;
  readonly #trials = new Map<B, Trial>();
  readonly #shrunk: Trial[] = [];
  #unended = 0;
  #wanders = false;
  #isSlow = false;
  #hasOverflowed = false;
  /** Boards of this many cells are left out. */
  #tooLarge = Infinity;

  constructor(attempt: Attempt<B>) {
    this.#attempt = attempt;
  }

  /** The trials that count. */
  get trials(): Trial[] {
    return [...this.#trials.values()];
  }

  /** Tries boards on which every algorithm must end. */
  *trySmall(boards: readonly B[]): Judging<void> {
    for (const board of boards) {
      const trial = yield* this.#attempt(board, this.#stepsFor(board));
      this.#keep(board, trial);
      if (trial.lacked === "time" || this.#unended === MAX_UNENDED) return;
    }
  }

  /** Tries boards that may be too much for a right algorithm, if it is slow or recursive. */
  *tryFurther(boards: readonly B[]): Judging<Trial[]> {
    const before = this.#trials.size;
    for (const board of boards) {
      if (this.#unended > 0) break;
      if (board.cellCount >= this.#tooLarge) continue;
      const trial = yield* this.#attempt(board, this.#stepsFor(board));
      if (!this.#isExcused(trial)) this.#keep(board, trial);
      else this.#note(trial);
    }
    return this.trials.slice(before);
  }

  /** The first trial that failed a claim, on as simple a board as still fails it. */
  *findCounterexample(claim: Claim): Judging<Trial | undefined> {
    let failed = [...this.#trials].find(([, { faults }]) => faults[claim]);
    if (!failed) return undefined;
    // One mistake often fails several claims.
    const { cellCount } = failed[0];
    const known = this.#shrunk.find(({ faults, maze }) =>
      faults[claim] && maze.cellCount <= cellCount
    );
    if (known) return known;
    const budget = { work: SHRINKING_WORK };
    for (
      let next: [B, Trial] | undefined = failed;
      next;
      next = yield* this.#findSimpler(claim, next, budget)
    ) failed = next;
    this.#shrunk.push(failed[1]);
    return failed[1];
  }

  /** A simpler board that fails a claim too, if one is found within the budget. */
  *#findSimpler(
    claim: Claim,
    [board, { lacked }]: [B, Trial],
    budget: { work: number },
  ): Judging<[B, Trial] | undefined> {
    if (lacked === "time") return undefined;
    for (const other of board.simpler?.() ?? []) {
      const trial = yield* this.#attempt(other, this.#stepsFor(other));
      if (trial.faults[claim] && !this.#isExcused(trial)) return [other, trial];
      budget.work -= other.cellCount + trial.steps;
      if (budget.work < 0 || trial.lacked === "time") return undefined;
    }
  }

  #keep(board: B, trial: Trial): void {
    this.#trials.set(board, trial);
    if (wasStopped(trial)) this.#unended++;
    this.#wanders ||= trial.steps > WANDERING_STEPS * board.cellCount && !wasStopped(trial);
    this.#isSlow ||= trial.milliseconds > SLOW_MS && !wasStopped(trial);
  }

  #stepsFor({ cellCount }: Board): number {
    // A random walk needs a few times the square of the cells.
    if (cellCount <= SMALL_CELLS) return 10_000 + 20 * cellCount ** 2;
    // One that wanders is not waited for. Any other gets so many that running out is a fault.
    return Math.min(MAX_STEPS, cellCount * WANDERING_STEPS * (this.#wanders ? 2 : 10));
  }

  #isExcused({ lacked, steps, maze: { cellCount } }: Trial): boolean {
    if (!lacked || cellCount <= SMALL_CELLS) return false;
    const stack = cellCount >= STACK_CELLS || steps > 0 && steps <= 2 * cellCount;
    return { steps: this.#wanders, time: this.#isSlow, stack }[lacked];
  }

  #note({ lacked, maze: { cellCount } }: Trial): void {
    if (lacked !== "stack") {
      this.#tooLarge = cellCount;
      this.notes.push(`It is slow, so boards of ${cellCount} cells or more were left out`);
    } else if (!this.#hasOverflowed) {
      this.#hasOverflowed = true;
      this.notes.push(
        `It ran out of stack on ${cellCount} cells: a large maze needs a stack of your own, not recursion`,
      );
    }
  }
}
