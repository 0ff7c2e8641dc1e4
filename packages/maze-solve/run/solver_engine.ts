import type { Maze, Saved } from "@clew/maze-core";
import {
  checkChoices,
  type Choices,
  Engine,
  findNearest,
  isUsed,
  type Layout,
  layoutOf,
  mix,
  NONE,
  resolveOpenCells,
  sealRun,
  type SolveChoices,
} from "@clew/maze-core/internal";
import type { Failure } from "./explorer.ts";
import type { SolveResult, SolverOptions, SolveStatus } from "./options.ts";
import { SolveTerrain } from "../terrain/solve_terrain.ts";
import { Trail } from "./trail.ts";

/**
 * The engine of a solve. Clew's own solvers also read its layout and its trail, for speed. The
 * steps that they take are in steps.ts.
 */
export class SolverEngine extends Engine<Failure | void> {
  declare readonly maze: Maze;
  declare readonly layout: Layout;
  declare readonly entrance: number;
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
  onward = NONE;

  constructor(
    solver: Choices["solver"],
    maze: Maze,
    options: SolverOptions & SolveChoices,
    body: (run: SolverEngine) => Iterator<unknown, Failure | void>,
  ) {
    const { seed, from, to, costs, diagonals, maxThreads } = options;
    super(seed);
    const given = layoutOf(maze);
    checkChoices({ ...given.shape.options, solver, costs, diagonals, maxThreads });
    this.exits = resolveOpenCells(given, to ?? given.exit.cell, "to");
    const starts = resolveOpenCells(given, from ?? given.entrance.cell, "from");
    // A copy, so that editing the maze cannot corrupt the run.
    this.layout = layoutOf(this.maze = maze.clone());
    if (costs !== undefined || isUsed("diagonals", diagonals)) {
      this.terrain = new SolveTerrain(this.layout, options);
    }
    this.position = this.entrance = this.terrain?.findCheapest(starts, this.exits) ??
      findNearest(maze, starts, this.exits);
    this.trail = new Trail(this.layout, this.exits);
    this.start(body(this));
    if (this.trail.isExit(this.entrance)) {
      this.trail.reach(this.entrance, NONE);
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
    return this.trail.route(failed ? NONE : this.position, this.onward);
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

  /** Makes the next step the last: it has reached an exit. */
  succeed(): void {
    this.status = "solved";
    this.halt();
  }
}
