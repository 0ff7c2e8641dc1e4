import type { Maze, Point, Saved } from "@clew/maze-core";
import {
  blankLayout,
  checkArgumentCount,
  checkObject,
  checkOptions,
  endpoint,
  type Layout,
  mazeOf,
  NONE,
  oneOf,
  openAllSides,
  type OptionTypes,
  setSolid,
  SOLID,
  unseal,
  wholeNumber,
} from "@clew/maze-core/internal";
import {
  type AsyncFindOptions,
  ELSEWHERE,
  FINDER_OPTIONS,
  type FindOptions,
  type FlowOptions,
  type RangeOptions,
  type UnitOptions,
  type ViewOptions,
} from "../options.ts";
import { adaptToTileMap, PathFinder } from "../path_finder.ts";
import { Frame, HEX_LAYOUTS } from "./frame.ts";
import { type Kind, Legend, refuseValue, type TileValue } from "./legend.ts";
import {
  argumentsFor,
  splitRows,
  type TileMapData,
  type TileMapOptions,
  type TileRows,
} from "./map_data.ts";
import {
  type TileField,
  type TilePath,
  type TileRange,
  type TileView,
  toTileField,
  toTilePath,
  toTileRange,
  toTileView,
} from "./results.ts";
import { FORMAT, type Move, readMap, writeMap } from "./saved_map.ts";

/**
 * A goal. Its `cost` is added to the cost of reaching it, so a goal with a lower cost attracts
 * units from farther away.
 */
export interface TileGoal extends Point {
  /** The goal's own cost. The default is 0. */
  readonly cost?: number;
}

const OPTIONS: OptionTypes<TileMapOptions> = {
  walls: "checked later",
  ...FINDER_OPTIONS,
  hex: "checked later",
  left: "checked later",
  top: "checked later",
};

/** How far from 0 a map may lie. Every coordinate is then exact. */
const MAX_OFFSET = 2 ** 52;

/**
 * Finds paths, ranges and lines of sight on a game's own map of tiles. In every point, `x` is the
 * column and `y` is the row, as in `rows[y][x]`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { TileMap } from "@clew/maze-solve/paths";
 *
 * const map = new TileMap([[0, 1, 0], [0, 0, 0]]);
 * const path = map.find({ x: 0, y: 0 }, { x: 2, y: 0 });
 * assert.equal(path?.cost, 4);
 * assert.deepEqual(path.points[1], { x: 0, y: 1 });
 * ```
 */
export class TileMap {
  readonly #frame: Frame;
  readonly #legend: Legend;
  readonly #rules: TileMapOptions;
  /** The kind of tile in each cell. */
  readonly #tiles: Kind[];
  readonly #layout: Layout;
  readonly #paths: PathFinder;
  readonly #moves = new Map<string, Move>();

  static {
    Object.defineProperty(this.prototype, Symbol.for("nodejs.util.inspect.custom"), {
      value(this: TileMap): string {
        const { hex = "square", width, height, left, top } = this.#frame;
        return `TileMap (${hex}, ${width} x ${height}) from (${left}, ${top})`;
      },
    });
  }

  /** Copies the rows. To change a tile afterwards, use {@linkcode TileMap.set}. */
  constructor(rows: TileRows, options: TileMapOptions = {}) {
    checkOptions("new TileMap", options, OPTIONS, ELSEWHERE);
    const { diagonals, cutCorners, diagonalCost, hex } = options;
    const left = wholeNumber("left", options.left ?? 0, -MAX_OFFSET, MAX_OFFSET);
    const top = wholeNumber("top", options.top ?? 0, -MAX_OFFSET, MAX_OFFSET);
    const lists = splitRows(rows, top);
    const layoutName = hex === undefined ? hex : oneOf("hex", hex, HEX_LAYOUTS);
    const frame = this.#frame = new Frame(left, top, lists[0]!.length, lists.length, layoutName);
    const legend = this.#legend = new Legend(options.walls, options.costs);
    const tiles = this.#tiles = new Array<Kind>(frame.shape.cellCount);
    const layout = this.#layout = blankLayout(frame.shape, "tiles");
    lists.forEach((row, y) => {
      for (let x = 0; x < row.length; x++) {
        const cell = frame.cellAt(y, x);
        const kind = tiles[cell] = legend.find(row[x]) ??
          refuseValue("rows", row[x], { x: left + x, y: top + y });
        if (kind.isWall) layout.cells[cell] = SOLID;
      }
    });
    // It has no ends, so any tile can become a wall.
    layout.entrance = layout.exit = endpoint(NONE);
    openAllSides(layout);
    this.#rules = { diagonals, cutCorners, diagonalCost };
    const costs = tiles.some(({ cost }) => cost !== 1)
      ? (cell: number): number => tiles[cell]!.cost
      : undefined;
    this.#paths = new PathFinder(mazeOf(layout), { diagonals, cutCorners, diagonalCost, costs });
    adaptToTileMap(this.#paths, frame.locate);
  }

  /** Creates a map from any object that has `rows`, or from the tiles of a square maze. */
  static from(data: TileMapData | Maze, options: TileMapOptions = {}): TileMap {
    checkObject("options", options);
    return new TileMap(...argumentsFor(data, options));
  }

  /**
   * Restores a map from the result of {@linkcode TileMap.toJSON}, as an object or as text. The
   * restored map is not prepared.
   *
   * @throws {SaveError} If the data is damaged, is another kind of save, or is from a newer Clew.
   */
  static fromJSON(json: unknown): TileMap {
    return unseal(FORMAT, json, (saved) => {
      const { rows, options, moves } = readMap(saved);
      const map = new TileMap(rows, options);
      for (const move of moves) map.setMove(...move);
      return map;
    });
  }

  /** The number of columns. */
  get width(): number {
    return this.#frame.width;
  }

  /** The number of rows. */
  get height(): number {
    return this.#frame.height;
  }

  /** The `x` of the first column. */
  get left(): number {
    return this.#frame.left;
  }

  /** The `y` of the first row. */
  get top(): number {
    return this.#frame.top;
  }

  /** The value of the tile at a point. */
  get(point: Point): TileValue {
    return this.#tiles[this.#frame.locate(point, "point")]!.value;
  }

  /** Changes the value of the tile at a point. Every later answer follows the change. */
  set(point: Point, value: TileValue): void {
    checkArgumentCount("set", arguments.length, 2);
    const cell = this.#frame.locate(point, "point");
    const kind = this.#legend.find(value) ?? refuseValue("value", value, point);
    // The cost changes while the tile is a wall, so that the index never takes in a cheap tile in between.
    if (kind.isWall) setSolid(this.#layout, cell, true);
    if (kind.cost !== this.#tiles[cell]!.cost) this.#paths.setCost(point, kind.cost);
    if (!kind.isWall) setSolid(this.#layout, cell, false);
    this.#tiles[cell] = kind;
  }

  /**
   * Sets the cost of the move from one place to another, in that direction only. `Infinity` forbids
   * the move. If the places are not neighbours, this creates a portal, which works while both of
   * its ends are open.
   */
  setMove(from: Point, to: Point, cost: number): void {
    checkArgumentCount("setMove", arguments.length, 3);
    this.#paths.setMove(from, to, cost);
    this.#moves.set(keyOf(from, to), [{ x: from.x, y: from.y }, { x: to.x, y: to.y }, cost]);
  }

  /** Undoes {@linkcode TileMap.setMove}. */
  resetMove(from: Point, to: Point): void {
    checkArgumentCount("resetMove", arguments.length, 2);
    this.#paths.resetMove(from, to);
    this.#moves.delete(keyOf(from, to));
  }

  /**
   * Builds an index that makes long queries much faster. Paths stay correct after edits, but queries slow
   * down, so call it again after large changes.
   */
  prepare(): this {
    this.#paths.prepare();
    return this;
  }

  /**
   * Returns a cheapest path to a point, or to the best of a list of points. It returns `null` if
   * there is no path, for example if the goal is a wall.
   */
  find(
    from: Point,
    to: TileGoal | Iterable<TileGoal>,
    options: FindOptions<Point> = {},
  ): TilePath | null {
    checkArgumentCount("find", arguments.length, 3);
    return toTilePath(this.#frame, this.#paths.find(from, to, options));
  }

  /**
   * Like `find`, but it works in slices of under 2 ms, so it does not hold up a frame. Searches run
   * one after another. Each uses the map as it was when that search started.
   */
  async findAsync(
    from: Point,
    to: TileGoal | Iterable<TileGoal>,
    options: AsyncFindOptions<Point> = {},
  ): Promise<TilePath | null> {
    return toTilePath(this.#frame, await this.#paths.findAsync(from, to, options));
  }

  /**
   * Returns a flow field that leads from every tile to a point, or to the best of a list of points.
   */
  flowTo(goals: TileGoal | Iterable<TileGoal>, options: FlowOptions<Point> = {}): TileField {
    return toTileField(this.#frame, this.#paths.flowTo(goals, options));
  }

  /**
   * Returns a flow field that leads away from one or more threats. A unit that follows it will pass
   * a threat to reach open ground.
   */
  fleeFrom(threats: TileGoal | Iterable<TileGoal>, options: UnitOptions<Point> = {}): TileField {
    return toTileField(this.#frame, this.#paths.fleeFrom(threats, options));
  }

  /** Every tile that a unit can reach from a point, for no more than `maxCost`. */
  rangeFrom(point: Point, options: RangeOptions<Point> = {}): TileRange {
    return toTileRange(this.#frame, this.#paths.rangeFrom(point, options));
  }

  /** The floor tiles that a point `sees`, and the walls of which any part is in view. */
  visibleFrom(point: Point, options: ViewOptions = {}): TileView {
    return toTileView(this.#frame, this.#paths.visibleFrom(point, options));
  }

  /** Whether the line between the centres of two tiles meets no wall, not even at a corner or along an edge. */
  sees(a: Point, b: Point): boolean {
    checkArgumentCount("sees", arguments.length, 2);
    return this.#paths.sees(a, b);
  }

  /** The map's tiles, options and moves, for `JSON.stringify`. */
  toJSON(): Saved {
    const [frame, { walls, costs }] = [this.#frame, this.#legend];
    const { left, top, width, height, hex } = frame;
    const rows = Array.from(
      { length: height },
      (_, y) => Array.from({ length: width }, (_, x) => this.#tiles[frame.cellAt(y, x)]!.value),
    );
    const options = {
      ...this.#rules,
      walls: walls && [...walls],
      costs: new Map(costs),
      hex,
      left,
      top,
    };
    return writeMap({ rows, options, moves: [...this.#moves.values()] });
  }
}

function keyOf(from: Point, to: Point): string {
  return `${from.x} ${from.y} ${to.x} ${to.y}`;
}
