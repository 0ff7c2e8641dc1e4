// The plain data that a TileMap is made from.

import { Maze, OptionError } from "@clew/maze-core";
import { checkCellCount, layoutOf, refuse, SOLID } from "@clew/maze-core/internal";
import type { PathFinderOptions } from "../options.ts";
import type { HexLayout } from "./frame.ts";
import { listCosts, type TileCosts, type TileValue } from "./legend.ts";

/** A map's rows from the top. Each is an array of values, or a string with a character for each tile. */
export type TileRows = readonly (ArrayLike<TileValue> | string)[];

/**
 * Options for a `TileMap`: the meaning of its values, its origin, and the moves that units can
 * make.
 */
export interface TileMapOptions extends Omit<PathFinderOptions, "costs"> {
  /**
   * The values that block movement and sight. Every other value is then floor. By default the walls are
   * `1`, `true` and `#`, the floor is `0`, `false`, `.` and a space, and any other value must be in `costs`.
   */
  walls?: Iterable<TileValue>;
  /** The cost of entering a tile with each value. The default is 1. `Infinity` blocks movement but not sight. */
  costs?: TileCosts;
  /** Makes the tiles hexes, in this layout. */
  hex?: HexLayout;
  /** The `x` of `rows[0][0]`. The default is 0. */
  left?: number;
  /** The `y` of `rows[0][0]`. The default is 0. */
  top?: number;
}

/** A map as plain data. It may have other fields too. */
export interface TileMapData
  extends Pick<TileMapOptions, "walls" | "costs" | "hex" | "left" | "top"> {
  /** Its rows from the top. */
  readonly rows: TileRows;
}

/** The rows as lists of values, which are checked to make a rectangle. `top` is the `y` of the first. */
export function splitRows(rows: TileRows, top: number): ArrayLike<unknown>[] {
  const isRow = (row: unknown): boolean =>
    typeof row === "string" || Array.isArray(row) || ArrayBuffer.isView(row);
  if (!Array.isArray(rows) || rows.length === 0 || !isRow(rows[0]) || rows[0].length === 0) {
    refuse(
      "rows",
      rows,
      "a list of rows from the top, each an array or a string with at least one tile",
    );
  }
  const split = (row: TileRows[number]): ArrayLike<unknown> =>
    typeof row === "string" ? [...row] : row;
  const width = split(rows[0]).length;
  checkCellCount(rows.length * width);
  return Array.from(rows, (row, index) => {
    const tiles = isRow(row) ? split(row) : undefined;
    if (tiles?.length === width) return tiles;
    const fault = tiles
      ? `has ${tiles.length} tiles, but the row at y = ${top} has ${width}`
      : "is not an array or a string";
    throw new OptionError(`Cannot use the rows: the row at y = ${top + index} ${fault}`, {
      option: "rows",
    });
  });
}

function dataOfMaze(maze: Maze): TileMapData {
  if (!maze.shape.can.text) {
    refuse("maze", maze, "a board of plain squares on one floor; PathFinder takes any maze");
  }
  const { cells, shape: { width, height } } = layoutOf(maze.toTiles());
  const tiles = cells.map((sides) => +(sides === SOLID));
  return {
    rows: Array.from(
      { length: height },
      (_, row) => tiles.subarray(row * width, (row + 1) * width),
    ),
  };
}

/** The constructor's arguments for some data. An option takes the place of a field, and costs are merged. */
export function argumentsFor(
  source: TileMapData | Maze,
  options: TileMapOptions,
): [TileRows, TileMapOptions] {
  const data = source instanceof Maze ? dataOfMaze(source) : source;
  if (data?.rows === undefined) {
    refuse(
      "data",
      data,
      "a Maze, or an object with rows; for the rows alone, use new TileMap(rows)",
    );
  }
  const { walls = data.walls, hex = data.hex, left = data.left, top = data.top } = options;
  const costs = new Map([...listCosts(data.costs), ...listCosts(options.costs)]);
  return [data.rows, { ...options, walls, costs, hex, left, top }];
}
