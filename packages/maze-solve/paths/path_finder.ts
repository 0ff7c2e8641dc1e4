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
  NEEDS,
  refuse,
  resolveOpenCell,
  SOLID,
} from "@clew/maze-core/internal";
import type { FlowField } from "./flow_field.ts";
import { Line } from "./line.ts";
import {
  checkLimit,
  checkMethodOptions,
  checkRules,
  checkStraight,
  type FindOptions,
  type FlowOptions,
  type Method,
  type PathFinderOptions,
  type RangeOptions,
  refuseOn,
  sizeOf,
  type UnitOptions,
} from "./options.ts";
import type { Path } from "./path.ts";
import type { Planner } from "./planner.ts";
import { rangeOf, type UnitRange } from "./range.ts";
import { Units } from "./units.ts";
import { findWaypoints } from "./waypoints.ts";

/** The private side of a finder, whose work the tests count. */
export let unitsOf: (paths: PathFinder) => Units;

/**
 * Answers many queries of one maze, each with a cheapest route. It follows edits of the maze.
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

  static {
    unitsOf = (paths) => paths.#units;
  }

  /** Reads the costs, once. */
  constructor(maze: Maze, options: PathFinderOptions = {}) {
    this.#layout = layoutOf(maze);
    checkMethodOptions("the constructor", options);
    this.#units = new Units(this.#layout, options, checkRules(options));
  }

  /**
   * A cheapest route from an open place to another, or to the cheapest of a list. It is `null` if
   * there is none, or none within `maxCost`.
   */
  find(from: AnyPlace, to: AnyPlace | Iterable<AnyPlace>, options: FindOptions = {}): Path | null {
    const planner = this.#plannerFor("find", options);
    const { nearest = false, fewestTurns = false } = options;
    if (fewestTurns) checkStraight(this.#layout.shape, named("fewestTurns"));
    return planner.find({
      from: this.#startOf(planner, from, "from"),
      goals: this.#resolveGoals(to, "to", nearest),
      limit: checkLimit(options),
      nearest,
      fewestTurns,
    }, this.#units.index);
  }

  /**
   * Builds an index that makes queries much faster. Edits leave every answer right, but wear the
   * gain away: call this again once the map has changed much.
   */
  prepare(): this {
    this.#units.prepare();
    return this;
  }

  /**
   * The way from every cell to a place, or to the cheapest of any number. Ask again after a change.
   */
  flowTo(goals: AnyPlace | Iterable<AnyPlace>, options: FlowOptions = {}): FlowField {
    const planner = this.#plannerFor("flowTo", options);
    const { nearest = false } = options;
    return planner.flowTo(
      this.#resolveGoals(goals, "goals", nearest),
      checkLimit(options),
      nearest,
    );
  }

  /** Every place that a unit can reach from an open one, for no more than `maxCost`. */
  rangeFrom(place: AnyPlace, options: RangeOptions = {}): UnitRange {
    const planner = this.#plannerFor("rangeFrom", options);
    return rangeOf(planner.search, this.#startOf(planner, place, "place"), checkLimit(options));
  }

  /** Changes the price of entering one cell: above 0, or `Infinity` to close it. */
  setCost(place: AnyPlace, cost: number): void {
    checkArgumentCount("setCost", arguments.length, 2);
    this.#units.setCost(cellOf(this.#layout.shape, place), cost);
  }

  /**
   * Gives the move from one place to another a price of its own, in that direction only. `Infinity`
   * bars it. Where there was no such move it is a portal, which is open while both its ends are.
   */
  setMove(from: AnyPlace, to: AnyPlace, cost: number): void {
    checkArgumentCount("setMove", arguments.length, 3);
    const ends = this.#endsOf(from, to);
    if (!isCost(cost)) {
      refuse("cost", cost, `a number above 0 and up to ${MAX_COST}, or Infinity to bar the move`);
    }
    this.#units.setMove(...ends, cost);
  }

  /** Undoes `setMove`, so that the map decides again whether there is such a move, and its price. */
  resetMove(from: AnyPlace, to: AnyPlace): void {
    checkArgumentCount("resetMove", arguments.length, 2);
    this.#units.setMove(...this.#endsOf(from, to), undefined);
  }

  /**
   * On squares that do not wrap, whether the straight line between the centres of two cells meets no
   * wall, not even at a corner. Costs hide nothing, and no floor sees another.
   */
  sees(a: AnyPlace, b: AnyPlace): boolean {
    checkArgumentCount("sees", arguments.length, 2);
    const { shape } = this.#layout;
    if (!shape.can.tiles) refuseOn(shape, "sees()", `${NEEDS.tiles}, to draw a line on`);
    return new Line(shape, cellOf(shape, a, "a"), cellOf(shape, b, "b")).isClear(
      this.#layout,
      false,
    );
  }

  /**
   * On squares, the cells of a route to walk between in straight lines, both ends included. Each leg
   * is one move of the route, or else keeps the unit's square out of the walls and is no dearer than
   * the moves that it replaces.
   */
  waypoints(route: ArrayLike<number>, options: UnitOptions = {}): Uint32Array {
    const { layout, moves } = this.#plannerFor("waypoints", options);
    checkStraight(layout.shape, "waypoints()");
    return findWaypoints(layout, moves, cellsOfRoute(layout.shape, route));
  }

  #plannerFor(method: Method, options: UnitOptions): Planner {
    checkMethodOptions(method, options);
    return this.#units.plannerFor(sizeOf(this.#layout.shape, options));
  }

  #startOf({ layout }: Planner, place: AnyPlace, name: string): number {
    const cell = resolveOpenCell(this.#layout, place, name);
    if (layout.cells[cell] !== SOLID) return cell;
    return refuse(name, place, "the top left cell of a block that the unit fits in");
  }

  #resolveGoals(places: AnyPlace | Iterable<AnyPlace>, name: string, nearest: boolean): number[] {
    const { shape, cells } = this.#layout;
    return listOfPlaces(places).map((place) => {
      const cell = cellOf(shape, place, name);
      if (nearest || cells[cell] !== SOLID) return cell;
      return refuse(name, place, 'an open cell, not a wall, unless "nearest" is set');
    });
  }

  #endsOf(from: AnyPlace, to: AnyPlace): [from: number, to: number] {
    const { shape } = this.#layout;
    const [first, last] = [cellOf(shape, from, "from"), cellOf(shape, to, "to")];
    return first === last ? refuse("to", to, "another cell than the move is from") : [first, last];
  }
}
