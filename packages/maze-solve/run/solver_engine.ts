import type { Maze, Saved } from "@clew/maze-core";
import {
  checkOptions,
  Engine,
  type Layout,
  layoutOf,
  mix,
  nearestOf,
  NONE,
  openCellsOf,
  sealRun,
} from "@clew/maze-core/internal";
import type { Failure } from "./explorer.ts";
import type { SolveResult, SolverOptions, SolveStatus } from "./options.ts";
import { Trail } from "./trail.ts";

/** Past this many exits, an estimate costs more than it saves. */
const MAX_EXITS_TO_ESTIMATE = 64;

/** The engine of a solve. Clew's own solvers also read its layout and its trail, for speed. */
export class SolverEngine extends Engine<Failure | void> {
  readonly maze: Maze;
  declare readonly layout: Layout;
  readonly entrance: number;
  declare readonly exits: number[];
  declare readonly trail: Trail;
  status: SolveStatus = "paused";
  /** The last cell of the route so far. */
  declare position: number;
  /** Where each agent is, for solvers that have more than one. */
  agents: Map<number, number> | undefined;
  /** Where the route goes on after `position`, once two trees have met. */
  #onward = NONE;

  constructor(
    maze: Maze,
    options: SolverOptions,
    body: (run: SolverEngine) => Iterator<unknown, Failure | void>,
  ) {
    checkOptions(options);
    const { seed, from, to } = options;
    super(seed);
    const given = layoutOf(maze);
    this.exits = openCellsOf(given, to ?? given.exit.cell, "to");
    const starts = openCellsOf(given, from ?? given.entrance.cell, "from");
    this.position = this.entrance = nearestOf(maze, starts, this.exits);
    // A copy, so that editing the maze cannot corrupt the run.
    this.layout = layoutOf(this.maze = maze.clone());
    this.trail = new Trail(this.layout, this.exits);
    this.start(body(this));
    if (this.trail.isExit(this.entrance)) {
      this.trail.root(this.entrance);
      this.status = "solved";
      this.done = true;
    }
  }

  protected finish(failure: Failure | void): void {
    this.done = true;
    this.status = failure === "no-route" ? failure : "gave-up";
  }

  fingerprint(): number {
    return this.route().reduce(mix, this.trail.count);
  }

  /** The cells from the entrance to where the solver is; none once it has failed. */
  route(): Uint32Array {
    const failed = this.done && this.status !== "solved";
    return this.trail.route(failed ? NONE : this.position, this.#onward);
  }

  result(): SolveResult {
    const { status, steps, seed } = this;
    const route = status === "solved" ? this.route() : new Uint32Array();
    const moves = status === "solved" ? route.length - 1 : null;
    const unit = this.layout.walls === "thin" ? "cells" : "tiles";
    return { status, moves, unit, steps, visited: this.trail.count, route, seed };
  }

  /** The options that start this run again. */
  options(): SolverOptions {
    return { seed: this.seed, from: this.entrance, to: [...this.exits] };
  }

  /** Saves the run, with the fields that name its algorithm. */
  seal(fields: object): Saved {
    return sealRun("clew-solve", { ...fields, ...this.options(), maze: this.maze.toJSON() }, this);
  }

  isVisited(cell: number): boolean {
    return this.trail.isVisited(cell);
  }

  estimate(cell: number): number {
    const { exits } = this;
    return exits.length === 1
      ? this.layout.shape.distance(cell, exits[0]!)
      : this.#estimateMany(cell);
  }

  move(cell: number): boolean {
    return this.walk("move", this.position, cell, 0);
  }

  backtrack(cell: number): boolean {
    return this.walk("backtrack", this.position, cell, 0);
  }

  expand(cell: number, from: number = NONE, agent = 0): boolean {
    if (from !== NONE) this.#enter(from, cell);
    else this.trail.root(cell);
    return this.passageStep("expand", cell, from, agent);
  }

  fill(cell: number): boolean {
    this.trail.fill(cell);
    return this.cellStep("fill", cell, 0);
  }

  /** Moves any agent. */
  walk(type: "move" | "backtrack", from: number, cell: number, agent: number): boolean {
    this.trail.root(from);
    this.#enter(from, cell);
    return this.passageStep(type, cell, from, agent);
  }

  /** Makes the next step the last: it has reached an exit. */
  succeed(): void {
    this.status = "solved";
    this.halt();
  }

  #estimateMany(cell: number): number {
    if (this.exits.length > MAX_EXITS_TO_ESTIMATE) return 0;
    return Math.min(...this.exits.map((exit) => this.layout.shape.distance(cell, exit)));
  }

  #enter(from: number, cell: number): void {
    if (this.trail.enter(from, cell)) this.#solve(from, cell);
    else if (!this.trail.isBackward(cell)) this.position = cell;
  }

  #solve(from: number, cell: number): void {
    if (this.trail.isBackward(from)) [this.position, this.#onward] = [cell, from];
    else if (this.trail.isBackward(cell)) [this.position, this.#onward] = [from, cell];
    else this.position = cell;
    this.succeed();
  }
}
