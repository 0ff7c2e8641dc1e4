import type { AnyPlace, Maze } from "@clew/maze-core";
import {
  cellOf,
  cellsOfRoute,
  checkArgumentCount,
  isCost,
  type Layout,
  layoutOf,
  listOfPlaces,
  MAX_COST,
  named,
  NONE,
  refuse,
  SOLID,
} from "@clew/maze-core/internal";
import { createField, fleeFrom, type FlowField, flowTo, measureThreat } from "./flow_field.ts";
import {
  type AsyncFindOptions,
  checkLimit,
  checkMethodOptions,
  checkRules,
  checkSight,
  checkSmooth,
  checkStraight,
  type FindOptions,
  type FlowOptions,
  type Method,
  type PathFinderOptions,
  type RangeOptions,
  sizeOf,
  type UnitOptions,
  type ViewOptions,
} from "./options.ts";
import type { Path } from "./path.ts";
import { type Goal, type Locate, resolveGoals } from "./places.ts";
import type { Goals, Mover, Query } from "./query.ts";
import { findRange, type UnitRange } from "./range.ts";
import { createLine } from "./sight/line.ts";
import { ShadowCaster } from "./sight/shadow_caster.ts";
import { type FieldOfView, findView } from "./sight/view.ts";
import { finish } from "./task.ts";
import { TaskQueue } from "./task_queue.ts";
import { Units } from "./units.ts";
import { findWaypoints } from "./waypoints.ts";

/** The private side of a finder, whose work the tests count. */
export let unitsOf: (paths: PathFinder) => Units;

/** Makes a finder take a `TileMap`'s points as its places, and find no route to a wall instead of refusing it. */
export let adaptToTileMap: (paths: PathFinder, locate: Locate) => void;

/**
 * Finds cheapest routes, flow fields, ranges and lines of sight on a `Maze`. It follows any edits
 * of the maze.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { PathFinder } from "@clew/maze-solve/paths";
 *
 * const paths = new PathFinder(Maze.parse("e..#x")).prepare();
 * assert.equal(paths.find(0, 2)?.cost, 2);
 * assert.equal(paths.find(0, 4), null);
 * assert.equal(paths.find(0, 4, { nearest: true })?.route.at(-1), 2);
 * paths.setMove(1, 4, 5);
 * assert.equal(paths.find(0, 4)?.cost, 6);
 * ```
 */
export class PathFinder {
  readonly #layout: Layout;
  readonly #units: Units;
  readonly #queue = new TaskQueue();
  #locate: Locate = (place, name) => cellOf(this.#layout.shape, place, name);
  #takesWallsAsGoals = false;
  #caster: ShadowCaster | undefined;

  static {
    unitsOf = (paths) => paths.#units;
    adaptToTileMap = (paths, locate) => [paths.#locate, paths.#takesWallsAsGoals] = [locate, true];
  }

  /** Creates a finder for a maze. The costs are read once; use `setCost` to change them. */
  constructor(maze: Maze, options: PathFinderOptions = {}) {
    this.#layout = layoutOf(maze);
    checkMethodOptions("the constructor", options);
    this.#units = new Units(this.#layout, options, checkRules(options));
  }

  /**
   * Returns a cheapest route from an open place to a goal, or to the cheapest of a list of goals.
   * It returns `null` if there is no route within `maxCost`.
   */
  find(from: AnyPlace, to: Goal | Iterable<Goal>, options: FindOptions = {}): Path | null {
    checkArgumentCount("find", arguments.length, 3);
    return finish(this.#units.find(this.#checkQuery("find", from, to, options)));
  }

  /**
   * Like `find`, but it works in slices of under 2 ms, so it does not hold up a frame. Searches run
   * one after another. Each uses the map as it was when that search started.
   */
  async findAsync(
    from: AnyPlace,
    to: Goal | Iterable<Goal>,
    options: AsyncFindOptions = {},
  ): Promise<Path | null> {
    const [query, { signal }] = [this.#checkQuery("findAsync", from, to, options), options];
    if (signal !== undefined && !(signal instanceof AbortSignal)) {
      refuse("signal", signal, "an AbortSignal");
    }
    return await this.#queue.add(this.#units.find(query), signal);
  }

  /**
   * Builds an index that makes queries much faster. Routes stay correct after edits, but queries
   * slow down. Call `prepare()` again after large changes.
   */
  prepare(): this {
    this.#units.prepare();
    return this;
  }

  /**
   * Returns a flow field that leads from every cell to a goal, or to the cheapest of a list. Call
   * it again after the map changes.
   */
  flowTo(goals: Goal | Iterable<Goal>, options: FlowOptions = {}): FlowField {
    const [mover, { nearest = false }] = [this.#checkMover("flowTo", options), options];
    const query = {
      ...mover,
      ...this.#resolveGoals(goals, "goals", nearest),
      limit: checkLimit(options),
      nearest,
    };
    return createField(
      this.#units.withPlanner(mover, NONE, (planner) => flowTo(planner, query)),
      this.#locate,
    );
  }

  /**
   * Returns a flow field that leads away from one or more threats. A unit that follows it will pass
   * a threat to reach open ground, instead of backing into a corner.
   */
  fleeFrom(threats: Goal | Iterable<Goal>, options: UnitOptions = {}): FlowField {
    const mover = this.#checkMover("fleeFrom", options);
    const threat = measureThreat(
      this.#units.plannerFor(1),
      resolveGoals(threats, "threats", this.#locateOpen),
    );
    return createField(
      this.#units.withPlanner(mover, NONE, (planner) => fleeFrom(planner, threat)),
      this.#locate,
    );
  }

  /**
   * Returns every place that a unit can reach from an open place, at a cost of at most `maxCost`.
   */
  rangeFrom(place: AnyPlace, options: RangeOptions = {}): UnitRange {
    const mover = this.#checkMover("rangeFrom", options);
    const [from, limit] = [this.#resolveStart(place, "place", mover), checkLimit(options)];
    return this.#units.withPlanner(
      mover,
      from,
      ({ search }) => findRange(search, from, limit, this.#locate),
    );
  }

  /**
   * Changes the cost of entering a cell. The cost must be above 0, and `Infinity` closes the cell.
   */
  setCost(place: AnyPlace, cost: number): void {
    checkArgumentCount("setCost", arguments.length, 2);
    this.#units.setCost(this.#locate(place, "place"), cost);
  }

  /**
   * Sets the cost of the move from one place to another, in that direction only. `Infinity` forbids
   * the move. If the places are not neighbours, this creates a portal, which works while both of
   * its ends are open.
   */
  setMove(from: AnyPlace, to: AnyPlace, cost: number): void {
    checkArgumentCount("setMove", arguments.length, 3);
    const ends = this.#endsOf(from, to);
    if (!isCost(cost)) {
      refuse("cost", cost, `a number above 0 and up to ${MAX_COST}, or Infinity to bar the move`);
    }
    this.#units.setMove(...ends, cost);
  }

  /** Undoes `setMove`, so that the map decides whether the move is possible and what it costs. */
  resetMove(from: AnyPlace, to: AnyPlace): void {
    checkArgumentCount("resetMove", arguments.length, 2);
    this.#units.setMove(...this.#endsOf(from, to), undefined);
  }

  /**
   * Whether the straight line between the centres of two cells touches no wall, not even at a
   * corner or along an edge. Costs do not block sight, and a cell never sees another floor. It
   * needs hexes, or squares that do not wrap.
   */
  sees(a: AnyPlace, b: AnyPlace): boolean {
    checkArgumentCount("sees", arguments.length, 2);
    const { shape } = this.#layout;
    checkSight(shape, "sees()");
    return createLine(shape, this.#locate(a, "a"), this.#locate(b, "b")).isClear(
      this.#layout,
      false,
    );
  }

  /**
   * Returns the field of view from an open cell: the open cells that it `sees`, and the solid cells
   * of which any part is in view.
   */
  visibleFrom(place: AnyPlace, options: ViewOptions = {}): FieldOfView {
    const origin = this.#locateOpen(place, "place");
    checkMethodOptions("visibleFrom", options);
    checkSight(this.#layout.shape, "visibleFrom()");
    const { radius = Infinity } = options;
    if (radius < 0) refuse("radius", radius, "a number from 0");
    return findView(this.#caster ??= new ShadowCaster(this.#layout), origin, radius, this.#locate);
  }

  /**
   * Reduces a route to waypoints that a unit can walk between in straight lines, including both
   * ends. No leg crosses a wall, or costs more than the moves that it replaces. It needs squares or
   * hexes.
   */
  waypoints(route: ArrayLike<number>, options: UnitOptions = {}): Uint32Array {
    const [mover, { shape }] = [this.#checkMover("waypoints", options), this.#layout];
    checkSmooth(shape, "waypoints()");
    const cells = cellsOfRoute(shape, route);
    return this.#units.withPlanner(
      mover,
      cells[0] ?? NONE,
      ({ layout, moves }) => finish(findWaypoints(layout, moves, cells)),
    );
  }

  #checkMover(method: Method, options: UnitOptions): Mover {
    checkMethodOptions(method, options);
    const blocked = options.blocked === undefined
      ? []
      : listOfPlaces(options.blocked).map((place) => this.#locate(place, "blocked"));
    return { size: sizeOf(this.#layout.shape, options), blocked };
  }

  #checkQuery(
    method: Method,
    from: AnyPlace,
    to: Goal | Iterable<Goal>,
    options: FindOptions,
  ): Query {
    const mover = this.#checkMover(method, options);
    const { nearest = false, fewestTurns = false, smooth = false } = options;
    if (fewestTurns) checkStraight(this.#layout.shape, named("fewestTurns"));
    if (smooth) checkSmooth(this.#layout.shape, named("smooth"));
    const start = this.#resolveStart(from, "from", mover);
    const { goals, values } = this.#resolveGoals(to, "to", nearest);
    const [{ size, blocked }, limit, isAsync] = [
      mover,
      checkLimit(options),
      method === "findAsync",
    ];
    return {
      from: start,
      goals,
      values,
      size,
      blocked,
      limit,
      nearest,
      fewestTurns,
      smooth,
      isAsync,
    };
  }

  readonly #locateOpen = (place: AnyPlace, name: string, unless = ""): number => {
    const cell = this.#locate(place, name);
    return this.#layout.cells[cell] === SOLID
      ? refuse(name, place, `an open cell, not a wall${unless}`)
      : cell;
  };

  #resolveStart(place: AnyPlace, name: string, { size }: Mover): number {
    const cell = this.#locateOpen(place, name);
    if (this.#units.plannerFor(size).layout.cells[cell] !== SOLID) return cell;
    return refuse(name, place, `a place where a unit of ${size} x ${size} fits`);
  }

  #resolveGoals(places: Goal | Iterable<Goal>, name: string, nearest: boolean): Goals {
    if (nearest || this.#takesWallsAsGoals) return resolveGoals(places, name, this.#locate);
    return resolveGoals(
      places,
      name,
      (place) => this.#locateOpen(place, name, ', unless "nearest" is set'),
    );
  }

  #endsOf(from: AnyPlace, to: AnyPlace): [from: number, to: number] {
    const [first, last] = [this.#locate(from, "from"), this.#locate(to, "to")];
    return first === last
      ? refuse("to", to, "a different cell from the one where the move starts")
      : [first, last];
  }
}
