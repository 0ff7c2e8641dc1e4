import { type AnyPlace, OptionError, type TerrainOptions } from "@clew/maze-core";
import {
  checkOptions,
  type Grid,
  named,
  namesIn,
  NEEDS,
  type OptionTypes,
  type Phrase,
  phrase,
  refuse,
  theOption,
  wholeNumber,
} from "@clew/maze-core/internal";
import { CustomMoves } from "../terrain/custom_moves.ts";
import type { Rules } from "../terrain/moves.ts";
import { ROUNDING } from "./path.ts";

/** The moves that a route may make, and their costs. */
export interface PathFinderOptions extends TerrainOptions {
  /**
   * With `diagonals`, also allows a diagonal move where only one of the two cells beside the corner
   * is open.
   */
  cutCorners?: boolean;
  /**
   * The factor by which a diagonal move multiplies a cell's cost, from 1 to 2. The default is √2.
   */
  diagonalCost?: number;
}

/** Options that describe the unit that moves. */
export interface UnitOptions<Point = AnyPlace> {
  /**
   * The unit covers `size` x `size` cells, and its position is the top left one. A move costs as
   * much as the most expensive cell under the unit. The default is 1. A larger size needs square
   * cells with no wrap.
   */
  size?: number;
  /** Places that are closed for this query only, such as those of other units. The start is never closed. */
  blocked?: Iterable<Point>;
}

/** Options that describe the unit, and limit how far it moves. */
export interface RangeOptions<Point = AnyPlace> extends UnitOptions<Point> {
  /**
   * The highest cost that a route may have. In a flow field, the limit includes the goal's own
   * `cost`, and `nearest` searches beyond it.
   */
  maxCost?: number;
}

/** How to make a flow field. */
export interface FlowOptions<Point = AnyPlace> extends RangeOptions<Point> {
  /**
   * If no goal can be reached, goes to the reachable cell that is nearest to a goal, measured as if
   * there were no walls. If several are equally near, it chooses the cheapest to reach. A
   * goal's `cost` does not affect this choice.
   */
  nearest?: boolean;
}

/** How to answer one query. */
export interface FindOptions<Point = AnyPlace> extends FlowOptions<Point> {
  /** On squares, picks from the cheapest routes one that changes direction least often. */
  fewestTurns?: boolean;
  /** Gives only the waypoints, to walk between in straight lines. The cost is still that of the full route. */
  smooth?: boolean;
}

/** Options for a query that does not block the thread. */
export interface AsyncFindOptions<Point = AnyPlace> extends FindOptions<Point> {
  /** Cancels the search. The promise is then rejected with the signal's reason. */
  signal?: AbortSignal;
}

/** How far a viewer sees. */
export interface ViewOptions {
  /** The farthest cell to include: in a straight line on squares, and in moves on hexes. By default there is no limit. */
  radius?: number;
}

const UNIT_OPTIONS: OptionTypes<UnitOptions> = { size: "checked later", blocked: "checked later" };
const RANGE_OPTIONS: OptionTypes<RangeOptions> = { ...UNIT_OPTIONS, maxCost: "checked later" };
const FLOW_OPTIONS: OptionTypes<FlowOptions> = { ...RANGE_OPTIONS, nearest: "boolean" };
const FIND_OPTIONS: OptionTypes<FindOptions> = {
  ...FLOW_OPTIONS,
  fewestTurns: "boolean",
  smooth: "boolean",
};
export const FINDER_OPTIONS: OptionTypes<PathFinderOptions> = {
  costs: "checked later",
  diagonals: "boolean",
  cutCorners: "boolean",
  diagonalCost: "checked later",
};

const METHOD_OPTIONS = {
  "the constructor": FINDER_OPTIONS,
  find: FIND_OPTIONS,
  findAsync: { ...FIND_OPTIONS, signal: "checked later" },
  flowTo: FLOW_OPTIONS,
  fleeFrom: UNIT_OPTIONS,
  visibleFrom: { radius: "number" },
  rangeFrom: RANGE_OPTIONS,
  waypoints: UNIT_OPTIONS,
};

/** The constructor of `PathFinder`, or a method that takes options. */
export type Method = keyof typeof METHOD_OPTIONS;

export const ELSEWHERE = {
  "the constructor": namesIn(FINDER_OPTIONS),
  find: namesIn(FIND_OPTIONS),
  findAsync: ["signal"],
  visibleFrom: ["radius"],
};

/** Refuses an option that a method does not take, and says where that option belongs. */
export function checkMethodOptions(method: Method, options: object): void {
  checkOptions(method, options, METHOD_OPTIONS[method], ELSEWHERE);
}

/** Refuses what a board cannot do. */
function refuseOn(shape: Grid, what: string | Phrase, needs: string): never {
  throw new OptionError(phrase`Cannot use ${what} on a ${shape.kind} board: it needs ${needs}`);
}

/** Refuses a board whose cells are not squares in straight rows. */
export function checkStraight(shape: Grid, what: string | Phrase): void {
  if (!shape.can.diagonals) refuseOn(shape, what, NEEDS.diagonals);
}

/** Refuses a board on which a line between two cells has no one meaning. */
export function checkSight(shape: Grid, what: string): void {
  if (!shape.can.tiles && shape.name !== "hex") {
    refuseOn(shape, what, `hexes or ${NEEDS.tiles}`);
  }
}

/** Refuses a board on which a route cannot be straightened. */
export function checkSmooth(shape: Grid, what: string | Phrase): void {
  if (!shape.can.diagonals && shape.name !== "hex") {
    refuseOn(shape, what, `hexes or ${NEEDS.diagonals}`);
  }
}

export function checkRules(options: PathFinderOptions): Required<Rules> {
  const { cutCorners = false } = options;
  const diagonalCost = options.diagonalCost ?? Math.SQRT2;
  if (typeof diagonalCost !== "number" || !(diagonalCost >= 1 && diagonalCost <= 2)) {
    refuse("diagonalCost", diagonalCost, "a number from 1 to 2");
  }
  if (!options.diagonals && (cutCorners || diagonalCost !== Math.SQRT2)) {
    const option = cutCorners ? "cutCorners" : "diagonalCost";
    throw new OptionError(
      phrase`Cannot use ${named(option)} where no move is diagonal: give ${theOption("diagonals")}`,
      { option, given: options[option] },
    );
  }
  return { cutCorners, diagonalCost, custom: new CustomMoves() };
}

export function sizeOf(shape: Grid, options: UnitOptions): number {
  const size = wholeNumber("size", options.size ?? 1, 1);
  if (size > 1 && !shape.can.tiles) {
    refuseOn(shape, phrase`${named("size")} ${size}`, NEEDS.tiles);
  }
  return size;
}

/** `maxCost`, with room for a sum that comes to it but for rounding. */
export function checkLimit(options: RangeOptions): number {
  const maxCost = options.maxCost ?? Infinity;
  if (typeof maxCost !== "number" || !(maxCost >= 0)) refuse("maxCost", maxCost, "a number from 0");
  return maxCost * (1 + ROUNDING);
}
