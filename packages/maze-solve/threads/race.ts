import type { Maze, StepListener } from "@clew/maze-core";
import {
  advanceAtOnce,
  checkOptional,
  checkOptions,
  layoutOf,
  type OptionTypes,
  refuse,
  resolveOpenCells,
  seedText,
  stepCount,
  takeSlice,
} from "@clew/maze-core/internal";
import { NOT_FOR_SOLVERS, type SolveResult } from "../run/options.ts";
import type { SolveOptions } from "../run/route_finder.ts";
import type { SolverRun } from "../run/solver_run.ts";
import { isThreaded, startSolver } from "./any_solver.ts";
import { checkSignal } from "./dispatcher.ts";
import { Supervisor, SUPERVISOR_OPTIONS, type SupervisorOptions } from "./supervisor.ts";

/** The options that all solvers in a race share. */
export type RaceOptions = Omit<SupervisorOptions, "algorithm" | "maxSteps">;

const { algorithm: _algorithm, maxSteps: _maxSteps, ...sharedOptions } = SUPERVISOR_OPTIONS;

/** What a race takes. */
export const RACE_OPTIONS: OptionTypes<RaceOptions> = sharedOptions;

/**
 * Runs several solvers on one maze. In each step of the race, every solver that has not ended takes
 * one step. You can seek in a race with a `Timeline`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { Race } from "@clew/maze-solve/threads";
 *
 * const [astar, bfs] = await new Race(Maze.parse("..e..x"), ["astar", "bfs"]).run();
 * assert.ok(astar!.steps < bfs!.steps);
 * ```
 */
export class Race {
  /** Each solver's run, in the order given. */
  readonly lanes: readonly (SolverRun | Supervisor)[];
  readonly #signal: AbortSignal | undefined;
  readonly #again: () => Race;

  /** Prepares the runs, all with one seed. */
  constructor(
    maze: Maze,
    algorithms: readonly SolveOptions["algorithm"][],
    options: RaceOptions = {},
  ) {
    layoutOf(maze);
    checkOptions("a race", options, RACE_OPTIONS, NOT_FOR_SOLVERS);
    checkSignal(options.signal);
    if (!Array.isArray(algorithms) || algorithms.length === 0) {
      refuse("algorithms", algorithms, "a list of at least one solver");
    }
    // Each lane reads the ends, which an iterator would allow only once.
    const [from, to] = (["from", "to"] as const).map((name) =>
      options[name] === undefined
        ? undefined
        : resolveOpenCells(layoutOf(maze), options[name], name)
    );
    const shared = { ...options, from, to, seed: seedText(options.seed) };
    this.#signal = options.signal;
    const [copy, names] = [maze.clone(), [...algorithms]];
    const { maxThreads, signal: _signal, ...unthreaded } = shared;
    if (maxThreads !== undefined && !names.some(isThreaded)) {
      refuse("maxThreads", maxThreads, "left out, since no solver in the race has threads");
    }
    this.lanes = names.map((algorithm) =>
      startSolver(maze, { ...isThreaded(algorithm) ? shared : unthreaded, algorithm })
    );
    this.#again = () => new Race(copy, names, shared);
  }

  /**
   * The number of steps that the race has taken, which is the number that its longest lane has
   * taken.
   */
  get steps(): number {
    return Math.max(...this.lanes.map(({ steps }) => steps));
  }

  /** Whether every lane is known to have ended. */
  get done(): boolean {
    return this.lanes.every(({ done }) => done);
  }

  /** What each lane has found so far. */
  get results(): SolveResult[] {
    return this.lanes.map(({ result }) => result);
  }

  /** Advances every lane by up to `count` steps. If you do not finish the race, call `close()`. */
  async advance(count: number, onStep?: StepListener): Promise<number> {
    checkOptional("onStep", onStep, "function");
    const start = this.steps;
    try {
      this.#signal?.throwIfAborted();
      await Promise.all(
        this.lanes.map((run, lane) =>
          this.#advanceLane(run, count, onStep && ((step) => onStep(step, lane)))
        ),
      );
    } catch (error) {
      this.close();
      throw error;
    }
    return this.steps - start;
  }

  /** Like `advance`, but synchronous: threaded solvers do their work on this thread. */
  simulate(count: number, onStep?: StepListener): number {
    checkOptional("onStep", onStep, "function");
    const start = this.steps;
    this.lanes.forEach((run, lane) => {
      advanceAtOnce(run, count, onStep && ((step) => onStep(step, lane)));
    });
    return this.steps - start;
  }

  /** Takes every lane to its end. */
  async run(): Promise<SolveResult[]> {
    await this.advance(Infinity);
    return this.results;
  }

  /** Returns a new race that takes the same steps, starting from the beginning. */
  restarted(): Race {
    return this.#again();
  }

  /** Stops the workers of threaded lanes. The race can go on. */
  close(): void {
    for (const run of this.lanes) if (run instanceof Supervisor) run.close();
  }

  /** A signal can fire only between tasks, so with one a lane on this thread takes its steps in slices. */
  async #advanceLane(
    run: SolverRun | Supervisor,
    count: number,
    onStep?: StepListener,
  ): Promise<void> {
    const signal = this.#signal;
    if (!signal || run instanceof Supervisor) return void await run.advance(count, onStep);
    for (let left = stepCount("steps", count);;) {
      const start = run.steps;
      takeSlice(run, () => Math.min(left, run.maxSteps - start) - (run.steps - start), onStep);
      left -= run.steps - start;
      if (run.done || left === 0 || run.steps >= run.maxSteps) return;
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
    }
  }
}
