import type { Maze, Replayable, Saved, Step } from "@clew/maze-core";
import { checkOptions, refuse, seedText, stepCount } from "@clew/maze-core/internal";
import type { GeneratorRun } from "@clew/maze-gen";
import type { SolveOptions } from "@clew/maze-solve";
import { Race, type RaceOptions, startSolver } from "@clew/maze-solve/threads";
import { RACE_OPTIONS } from "@clew/maze-solve/internal";
import { Watched } from "../watched.ts";
import { Clock, nextFrame } from "./clock.ts";
import type { AnyRun, Lane } from "./lane.ts";
import { MazeSource } from "./maze_source.ts";
import { Playback } from "./playback.ts";

const PHASE_SECONDS = 10;

/** Whether a {@linkcode Player} is showing the generation or the solve. */
export type Phase = "build" | "solve";

/** The solvers of a player, and their options. */
export interface Solving extends RaceOptions {
  /** One solver, or several for a race. With none, the player only builds. */
  solvers?: readonly SolveOptions["algorithm"][];
}

const SOLVING_OPTIONS = { solvers: "checked later", ...RACE_OPTIONS } as const;

/** How to make a {@linkcode Player}. */
export interface PlayerOptions extends Solving {
  /** Is called for each step that is played, but not for the steps that a seek skips. */
  onStep?(step: Step, lane?: number): void;
  /**
   * Schedules one call of `callback`, with the time in milliseconds. The default is
   * `requestAnimationFrame`.
   */
  requestFrame?(callback: (time: number) => void): void;
}

/**
 * Animates the generation of a maze and then its solve. It controls the timing, and keeps a scene
 * to draw for each solver. It does not need a DOM.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { kruskal } from "@clew/maze-gen";
 * import { Player } from "@clew/maze-view";
 *
 * const player = new Player(kruskal({ width: 8, height: 8, seed: 7 }), { solvers: ["astar"] });
 * await player.seek(49);
 * assert.equal(player.lanes[0]!.scene.counts.sets, 15);
 * await player.show("solve", Infinity);
 * assert.ok(player.done);
 * player.close();
 * ```
 */
export class Player extends Watched {
  /**
   * The speed in steps per second, or a function that computes it from the default speed. At the
   * default speed, a phase takes about ten seconds, and the player takes at least one step per
   * second.
   */
  speed: number | ((normal: number) => number) = (normal) => normal;
  readonly #source: MazeSource;
  readonly #clock = new Clock();
  readonly #options: PlayerOptions;
  #solving: Solving = {};
  #playback!: Playback;
  #phase!: Phase;
  /** Counts calls of `show`, so that one which has been overtaken can tell. */
  #turn = 0;
  #playing = false;
  #resting = false;
  #preparing = false;
  #closed = false;
  #error: unknown;
  #scheduled = false;

  /**
   * Creates a player that is paused before its first step. It replays a copy of a generation, so
   * the original run is not changed.
   */
  constructor(subject: Maze | GeneratorRun, options: PlayerOptions = {}) {
    super();
    checkOptions("a player", options, {
      ...SOLVING_OPTIONS,
      onStep: "function",
      requestFrame: "function",
    });
    const { onStep, requestFrame, ...solving } = options;
    this.#options = { onStep, requestFrame };
    this.#source = new MazeSource(subject);
    this.#choose(solving);
    this.#put(this.canBuild ? "build" : "solve", 0);
  }

  /** Whether the maze is being built or solved. */
  get phase(): Phase {
    return this.#phase;
  }

  /** Whether there is a generation to watch. */
  get canBuild(): boolean {
    return this.#source.generation !== undefined;
  }

  /** The generation's lane, or one for each solver. */
  get lanes(): readonly Lane[] {
    return this.#playback.lanes;
  }

  /** The current step of the phase. While `seeking` is true, it is the requested step. */
  get position(): number {
    return this.#playback.step;
  }

  /** The number of steps that the phase is known to have so far. */
  get length(): number {
    return this.#playback.timeline.length;
  }

  /** Whether `length` is the final number of steps. */
  get measured(): boolean {
    return this.#playback.timeline.measured;
  }

  /** Whether a seek is under way. */
  get seeking(): boolean {
    return this.#playback.seeking;
  }

  /**
   * Whether the rest of the maze is being generated in the background, so that it can be solved.
   */
  get preparing(): boolean {
    return this.#preparing;
  }

  /** Whether the player is playing. It stops by itself at the end of the last phase. */
  get playing(): boolean {
    return this.#playing;
  }

  /** Whether the phase is at its end. */
  get done(): boolean {
    return this.#playback.done;
  }

  /** Whether the last phase is at its end. */
  get finished(): boolean {
    return this.done && (this.#phase === "solve" || !this.#solving.solvers?.length);
  }

  /** What an algorithm or a worker threw. The steps before that can still be played. */
  get error(): unknown {
    return this.#error;
  }

  /** The current speed, in steps per second. */
  get stepsPerSecond(): number {
    const { speed, measured, length } = this;
    const steps = measured ? length : Math.max(length, this.lanes[0]!.run.maze.cellCount);
    return typeof speed === "number" ? speed : speed(Math.max(1, steps / PHASE_SECONDS));
  }

  /** Plays. If the player has finished, it starts the phase again. */
  play(): void {
    if (this.finished || this.#playback.isStuck) this.seek(0);
    this.#playing = true;
    this.#clock.set(this.position);
    this.#wake();
  }

  /** Pauses at the current step. */
  pause(): void {
    const { timeline } = this.#playback;
    const isBehind = this.#playing && this.#clock.isRunning && timeline.seeking;
    this.#playing = false;
    if (isBehind) this.#work(this.#playback.seek(timeline.position));
    this.#wake();
  }

  /** Pauses if it is playing, and otherwise plays. */
  toggle(): void {
    if (this.#playing) this.pause();
    else this.play();
  }

  /**
   * Suspends or resumes the player, for example while it is off screen. A suspended player requests
   * no frames and holds no workers. `playing` does not change.
   */
  rest(resting: boolean): void {
    this.#resting = resting;
    this.#clock.set();
    this.#wake();
    const run: Replayable = this.#playback.timeline.run;
    if (resting && run.close) this.#work(this.#playback.settled().then(() => run.close!()));
  }

  /** Goes to a step of the phase, or to the end if the phase is shorter. */
  seek(step: number): Promise<void> {
    this.#clock.set(stepCount("step", step));
    return this.#work(this.#playback.seek(step));
  }

  /** Pauses, and takes one step forward or back. It can cross from one phase to the other. */
  step(by: 1 | -1 = 1): Promise<void> {
    if (by !== 1 && by !== -1) refuse("step", by, "1 or -1");
    this.pause();
    const step = this.position + by;
    if (step < 0) {
      return this.#phase === "solve" && this.lanes.length === 1
        ? this.show("build", Infinity)
        : this.seek(0);
    }
    if (by > 0 && this.done) return this.finished ? Promise.resolve() : this.show("solve");
    return this.#work(this.#playback.seek(step, by > 0));
  }

  /** Goes to a step of a phase. Before it shows the solve, it finishes generating the maze. */
  async show(phase: Phase, step = 0): Promise<void> {
    if (phase !== "build" && phase !== "solve") refuse("phase", phase, "build or solve");
    stepCount("step", step);
    if (phase === "build" ? !this.canBuild : !this.#solving.solvers?.length) return;
    const turn = ++this.#turn;
    if (phase === "solve" && !this.#finishedMaze()) {
      this.#preparing = true;
      await this.#work(this.finish());
      if (turn !== this.#turn || this.#closed || this.#error) return;
    }
    await this.#put(phase, step);
  }

  /**
   * Changes the solvers. If the maze is still being built, the new solvers start when it is
   * finished. It throws if a solver cannot run on this maze.
   */
  solveWith(solving: Solving): void {
    checkOptions("solveWith", solving, SOLVING_OPTIONS);
    this.#choose(solving);
    if (this.#phase === "solve") this.show(solving.solvers?.length ? "solve" : "build");
  }

  /**
   * Returns a copy of the finished maze, and generates the rest of it in the background if
   * necessary.
   */
  async finish(): Promise<Maze> {
    return (this.#finishedMaze() ?? await this.#source.finish()).clone();
  }

  /** Pauses, and returns the first lane's run at the current step, as saved data. */
  async save(): Promise<Saved> {
    this.pause();
    await this.#playback.settled();
    return this.lanes[0]!.run.toJSON();
  }

  /** Stops all work and any threads. The player cannot be used afterwards. */
  close(): void {
    [this.#closed, this.#playing] = [true, false];
    this.#source.close();
    this.#playback.close();
  }

  #finishedMaze(): Maze | undefined {
    if (this.#phase === "build" && this.done) this.#source.finished ??= this.lanes[0]!.run.maze;
    return this.#source.finished;
  }

  #choose(solving: Solving): void {
    const { solvers = [], seed = this.#source.generation?.seed } = solving;
    if (!Array.isArray(solvers) || solvers.length === 0 && !this.canBuild) {
      refuse("solvers", solvers, "a list, with at least one for a maze that is already built");
    }
    const chosen = { ...solving, solvers, seed: seedText(seed) };
    if (solvers.length > 0) createSolve(this.#source.board, chosen);
    this.#solving = chosen;
  }

  #put(phase: Phase, step: number): Promise<void> {
    const like = phase === "build"
      ? this.#source.generation!
      : createSolve(this.#source.finished!, this.#solving);
    this.#playback?.close();
    this.#playback = new Playback(like, this.#options.onStep);
    [this.#phase, this.#preparing, this.#error] = [phase, false, undefined];
    // A fault that lies ahead is reported at once, but does not stop the steps before it.
    this.#work(this.#playback.timeline.measure(), false);
    return this.seek(step);
  }

  /** Keeps listeners up to date while some work goes on. If it fails, the player may stop. */
  async #work(work: Promise<unknown>, stops = true): Promise<void> {
    this.#wake();
    try {
      await work;
    } catch (error) {
      this.#error = error;
      this.#playback.truncate();
      if (stops) this.#playing = this.#preparing = false;
    }
    this.#wake();
  }

  #wake(): void {
    if (this.#scheduled || this.#closed) return;
    this.#scheduled = true;
    (this.#options.requestFrame ?? nextFrame)((time) => this.#tick(time));
  }

  #tick(time: number): void {
    this.#scheduled = false;
    if (this.#closed) return;
    const runs = this.#playing && !this.#resting && !this.#preparing;
    if (runs && (this.finished || this.#playback.isStuck)) this.#playing = false;
    else if (runs && this.done) this.show("solve");
    else if (runs) this.#advanceClock(time);
    this.#playback.refresh();
    const isBusy = runs || this.seeking || !this.measured && !this.#error;
    if (isBusy && !this.#resting) this.#wake();
    this.changed();
  }

  #advanceClock(time: number): void {
    // The clock starts once a seek has arrived.
    if (!this.#clock.isRunning && this.seeking) return;
    const step = this.#clock.stepAt(time, this.stepsPerSecond, this.#playback.timeline.position);
    this.#work(this.#playback.seek(step, true));
  }
}

function createSolve(maze: Maze, { solvers, ...options }: Solving): AnyRun | Race {
  return solvers!.length > 1
    ? new Race(maze, solvers!, options)
    : startSolver(maze, { ...options, algorithm: solvers![0] });
}
