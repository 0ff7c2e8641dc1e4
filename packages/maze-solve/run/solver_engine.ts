import { type Maze, OptionError, type Saved } from "@clew/maze-core";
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
import type { SolveTerrain } from "../terrain/solve_terrain.ts";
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
  /** Present if the solve was given costs or diagonals. */
  readonly terrain: SolveTerrain | undefined;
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
    Terrain?: typeof SolveTerrain,
  ) {
    checkOptions(options);
    const { seed, from, to, costs, diagonals } = options;
    super(seed);
    const given = layoutOf(maze);
    this.exits = openCellsOf(given, to ?? given.exit.cell, "to");
    const starts = openCellsOf(given, from ?? given.entrance.cell, "from");
    // A copy, so that editing the maze cannot corrupt the run.
    this.layout = layoutOf(this.maze = maze.clone());
    if (costs !== undefined || (diagonals ?? false) !== false) {
      const name = costs === undefined ? "diagonals" : "costs";
      if (!Terrain) {
        throw new OptionError(`Cannot use ${name} with this solver: use dijkstra or astar`);
      }
      this.terrain = new Terrain(this.layout, options);
    }
    this.position = this.entrance = this.terrain?.cheapestOf(starts, this.exits) ??
      nearestOf(maze, starts, this.exits);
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
    const cost = moves && (this.terrain?.costOfRoute(route) ?? moves);
    const unit = this.layout.walls === "thin" ? "cells" : "tiles";
    return { status, moves, cost, unit, steps, visited: this.trail.count, route, seed };
  }

  /** The options that start this run again. */
  options(): SolverOptions {
    return { seed: this.seed, from: this.entrance, to: [...this.exits], ...this.terrain?.options };
  }

  /** Saves the run, with the fields that name its algorithm. */
  seal(fields: object): Saved {
    const options = { ...this.options(), ...this.terrain?.saved };
    return sealRun("clew-solve", { ...fields, ...options, maze: this.maze.toJSON() }, this);
  }

  isVisited(cell: number): boolean {
    return this.trail.isVisited(cell);
  }

  /** The exits that estimates are made toward: all, or none. */
  get estimatedExits(): number[] {
    return this.exits.length > MAX_EXITS_TO_ESTIMATE ? [] : this.exits;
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
    const moves = this.estimatedExits.map((exit) => this.layout.shape.distance(cell, exit));
    return moves.length > 0 ? Math.min(...moves) : 0;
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
