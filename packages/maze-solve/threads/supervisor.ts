import { Maze, type Saved, SaveError, type SolverName, type Step } from "@clew/maze-core";
import {
  checkedValue,
  checkOptions,
  matchName,
  OPTIONS,
  type OptionTypes,
  pickOptions,
  readFile,
  replay,
  stepCount,
  unseal,
  writeFile,
} from "@clew/maze-core/internal";
import { SolverEngine } from "../run/solver_engine.ts";
import {
  NOT_FOR_SOLVERS,
  SOLVER_OPTIONS,
  type SolveResult,
  type SolverOptions,
  type SolveStatus,
} from "../run/options.ts";
import { drawSolve } from "../run/solve_text.ts";
import type { SolverInfo } from "../run/solver_run.ts";
import { Agents } from "./agents.ts";
import { checkSignal, Dispatcher } from "./dispatcher.ts";
import { mouseThread, wallThread } from "./facts.ts";
import { mouseThreadSteps } from "./mouse_thread.ts";
import { wallThreadSteps } from "./wall_thread.ts";

const ALGORITHMS = {
  mouse_thread: { info: mouseThread, steps: mouseThreadSteps },
  wall_thread: { info: wallThread, steps: wallThreadSteps },
};
const NAMES = ["mouse_thread", "wall_thread"] as const;

/** The engine of a threaded run. */
export let engineOfSupervisor: (run: Supervisor) => SolverEngine;

/** How to solve a maze on threads. */
export interface SupervisorOptions extends SolverOptions {
  /** `"mouse_thread"`, the default, or `"wall_thread"`. */
  algorithm?: SolverName;
  /**
   * The most threads at once, up to 1000; the default is 8. Under Deno each takes 7 MB and six file
   * descriptors, and running out of descriptors ends the process.
   */
  maxThreads?: number;
  /**
   * Aborting the signal stops the workers, and rejects any pending call with the signal's reason.
   */
  signal?: AbortSignal;
}

/** What a threaded solver takes. */
export const SUPERVISOR_OPTIONS: OptionTypes<SupervisorOptions> = {
  ...SOLVER_OPTIONS,
  algorithm: "checked later",
  maxThreads: "checked later",
  signal: "checked later",
};

/** How many threads and agents a run has. */
export interface ThreadCounts {
  /** The threads that have an agent on them now. */
  readonly live: number;
  /** The agents that wait for a thread. */
  readonly waiting: number;
  /** The most threads that were live at once. */
  readonly peak: number;
  /** The agents that have run so far. */
  readonly agents: number;
}

/** What a threaded solve has found. */
export interface ThreadedResult extends SolveResult {
  /** How many threads and agents it took. */
  readonly threads: Pick<ThreadCounts, "peak" | "agents">;
}

/**
 * Runs a threaded solver on worker threads. The workers' moves are applied in a fixed order, so the
 * same options always give the same steps. The workers are stopped whenever a loop or a call of
 * `run()` ends, and new ones are started if you continue the run.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { Supervisor } from "@clew/maze-solve/threads";
 *
 * const supervisor = new Supervisor(Maze.parse("e..\n#.#\n#.x\n"), { algorithm: "mouse_thread" });
 * for await (const step of supervisor) assert.ok(step.agent < 3);
 * assert.deepEqual((await supervisor.run()).threads, { peak: 2, agents: 3 });
 * ```
 */
export class Supervisor implements AsyncIterable<Step> {
  /** The solver that is running. */
  readonly algorithm: SolverInfo;
  /** The maze that the run was given. */
  readonly maze: Maze;
  /** The run pauses when `steps` reaches this number. Raise it to continue. It is not saved. */
  maxSteps: number;
  readonly #engine: SolverEngine;
  readonly #dispatcher: Dispatcher;
  #agents!: Agents;

  static {
    engineOfSupervisor = (run) => run.#engine;
  }

  /** Prepares a run. No worker is started until a step is asked for. */
  constructor(maze: Maze, options: SupervisorOptions = {}) {
    checkOptions("a threaded solver", options, SUPERVISOR_OPTIONS, NOT_FOR_SOLVERS);
    checkSignal(options.signal);
    const {
      algorithm = "mouse_thread",
      maxThreads = OPTIONS.maxThreads.default,
      maxSteps = Infinity,
    } = options;
    const { info, steps } = ALGORITHMS[matchName("threaded solver", algorithm, NAMES)];
    const limit = checkedValue("maxThreads", maxThreads);
    this.algorithm = info;
    this.maze = maze;
    this.maxSteps = stepCount("maxSteps", maxSteps);
    this.#engine = new SolverEngine(info, maze, options, (run) => {
      return steps(run, this.#agents = new Agents(run, limit));
    });
    this.#dispatcher = new Dispatcher(this.#engine, this.#agents, options.signal);
  }

  /**
   * Restores a run from what `toJSON` gave, or from its JSON text or bytes.
   *
   * @throws {SaveError} If the data is damaged, is another kind of save, or is from a newer Clew.
   */
  static fromJSON(json: unknown, options: Pick<SupervisorOptions, "signal"> = {}): Supervisor {
    checkOptions("loading a threaded run", options, { signal: "checked later" });
    const { signal } = options;
    checkSignal(signal);
    return unseal("clew-solve", json, (saved) => {
      if (!NAMES.some((name) => name === saved.algorithm)) {
        throw new SaveError("foreign", "it is not a threaded run; use RouteFinder");
      }
      const given = { ...pickOptions<SupervisorOptions>(SUPERVISOR_OPTIONS, saved), signal };
      const supervisor = new Supervisor(Maze.fromJSON(saved.maze), given);
      replay(supervisor.#engine, saved, (count) => supervisor.simulate(count));
      return supervisor;
    });
  }

  /** Restores a run from the file that `save` wrote. */
  static async load(
    path: string,
    options?: Pick<SupervisorOptions, "signal">,
  ): Promise<Supervisor> {
    return Supervisor.fromJSON(await readFile(path), options);
  }

  /** The seed that the run was given. Its steps do not depend on it. */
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

  /** The state of the solve. */
  get status(): SolveStatus {
    return this.#engine.status;
  }

  /** The cells from the entrance to the agent that last moved forward. */
  get route(): Uint32Array {
    return this.#engine.route();
  }

  /** The cell of each living agent, by agent number. It is empty once the run has ended. */
  get positions(): Map<number, number> {
    return new Map(this.done ? [] : this.#engine.agents);
  }

  /** How many threads and agents there are. */
  get threads(): ThreadCounts {
    const { live, waiting, peak, born } = this.#agents;
    return { live: this.done ? 0 : live, waiting: this.done ? 0 : waiting, peak, agents: born };
  }

  /** What the solve has found so far. */
  get result(): ThreadedResult {
    const { peak, agents } = this.threads;
    return { ...this.#engine.result(), threads: { peak, agents } };
  }

  /** Iterates over the remaining steps. The agents wait while the loop's body runs. */
  async *[Symbol.asyncIterator](): AsyncIterator<Step, void> {
    try {
      let step: Step | undefined;
      while (await this.advance(1, (taken) => step = taken) > 0) yield step!;
    } finally {
      this.close();
    }
  }

  /** Takes all remaining steps, or those that `maxSteps` allows. */
  async run(): Promise<ThreadedResult> {
    try {
      await this.advance(Infinity);
      return this.result;
    } finally {
      this.close();
    }
  }

  /**
   * Takes up to `count` steps and resolves to how many it took. The workers stay ready for the next
   * call until the run ends or fails, so call `close()` if there will be none.
   */
  advance(count: number, onStep?: (step: Step) => void): Promise<number> {
    return this.#dispatcher.advance(() => this.#goal(count), onStep);
  }

  /**
   * Takes the same steps as `advance`, but synchronously, by doing the workers' jobs on this
   * thread. It throws while a call of `advance` is pending.
   */
  simulate(count: number, onStep?: (step: Step) => void): number {
    return this.#dispatcher.simulate(this.#goal(count), onStep);
  }

  /**
   * Stops the workers. A pending call of `advance` resolves with the number of steps that it took.
   * You can continue the run afterwards.
   */
  close(): void {
    this.#dispatcher.close();
  }

  /** Returns a new run that takes the same steps, starting from the beginning. */
  restarted(): Supervisor {
    const options = {
      ...this.#fields(),
      ...this.#engine.options(),
      signal: this.#dispatcher.signal,
    };
    return new Supervisor(this.#engine.maze.clone(), options);
  }

  /** The run in its present state, for `JSON.stringify` and {@linkcode Supervisor.fromJSON}. */
  toJSON(): Saved {
    return this.#engine.seal(this.#fields());
  }

  /** Saves the run to a file. If saving fails, any existing file is unchanged. */
  async save(path: string): Promise<void> {
    await writeFile(path, `${JSON.stringify(this)}\n`);
  }

  /** A square maze as text, with `*` on the route and `-` on abandoned tiles. */
  toString(): string {
    return drawSolve(this.#engine);
  }

  #fields(): SupervisorOptions {
    return { algorithm: this.algorithm.name as SolverName, maxThreads: this.#agents.maxThreads };
  }

  #goal(count: number): number {
    return Math.min(this.steps + stepCount("steps", count), stepCount("maxSteps", this.maxSteps));
  }
}
