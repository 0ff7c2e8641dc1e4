import { checkType, oneOf, refuse, wholeNumber } from "../checks/values.ts";
import type { AnyPlace, Coordinate, Point, RowAndColumn } from "./coordinate.ts";
import type { FileContents } from "../io/decode.ts";
import { Direction } from "./direction.ts";
import { setSolid, setWall } from "./edits.ts";
import { readFile } from "../io/files.ts";
import {
  blankLayout,
  cellOf,
  checkedEndpoint,
  coordinateOf,
  type Endpoint,
  type Layout,
  openAllSides,
  SOLID,
  type Walls,
} from "./layout.ts";
import { readJson, writeJson } from "../io/maze_json.ts";
import type { Saved } from "../io/saves.ts";
import { createShape } from "./shapes/create_shape.ts";
import type { Shape } from "./shapes/shape.ts";
import { BOARD_OPTIONS, type ShapeOptions } from "../options/board.ts";
import { hasSide, NONE } from "./sides.ts";
import { parseText, TextPicture } from "../io/text.ts";
import { convertToTiles } from "./to_tiles.ts";
import { belongsTo, createTile, type Tile } from "./tile.ts";
import { describeLayout } from "./describe.ts";
import { checkArgumentCount, checkOptions, type OptionTypes } from "../checks/options.ts";
import { GENERATION_OPTIONS } from "../options/generation.ts";
import { namesIn } from "../options/table.ts";

/** How to make a blank {@linkcode Maze}. */
export interface MazeOptions extends ShapeOptions {
  /**
   * With `"thin"`, the default, every wall starts closed. With `"tiles"`, the maze starts as one
   * open room.
   */
  walls?: Walls;
}

const MAZE_OPTIONS: OptionTypes<MazeOptions> = { ...BOARD_OPTIONS, walls: "checked later" };

/** The key by which `mazeOf` hands the constructor a layout that is ready. */
const LAYOUT = Symbol();

function createLayout(options: MazeOptions): Layout {
  checkOptions("new Maze", options, MAZE_OPTIONS, { generate: namesIn(GENERATION_OPTIONS) });
  const walls = oneOf("walls", options.walls ?? "thin", ["thin", "tiles"]);
  const layout = blankLayout(createShape(options), walls);
  if (walls === "tiles") openAllSides(layout);
  return layout;
}

/** Refuses a call such as `isSolid(x, y)`. An array's `map` and `filter` pass three arguments. */
function refusePair(method: string, count: number): void {
  if (count === 2) checkArgumentCount(method, count, 1);
}

/** The private side of a maze. */
export let layoutOf: (maze: Maze) => Layout;

/** Wraps a consistent layout in a maze. */
export let mazeOf: (layout: Layout) => Maze;

/**
 * A board of cells, with walls, an entrance and an exit. A cell is identified by its index, counted
 * row by row from the top left, or by a {@linkcode Coordinate}, counted from the bottom left. Every
 * edit keeps the maze consistent.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Direction, Maze } from "@clew/maze-core";
 *
 * const maze = new Maze({ width: 2, height: 1 });
 * maze.openWall({ x: 0, y: 0 }, { x: 1, y: 0 });
 * maze.setEntrance({ x: 0, y: 0 }, Direction.WEST);
 * assert.equal(maze.toString(), "#####\ne..x#\n#####\n");
 * ```
 */
export class Maze {
  #layout: Layout;
  /** The tiles that have been asked for, by cell. */
  readonly #tiles: Tile[] = [];

  static {
    Object.defineProperty(this.prototype, Symbol.for("nodejs.util.inspect.custom"), {
      value(this: Maze): string {
        return describeLayout(this.#layout);
      },
    });
    layoutOf = (maze) =>
      maze instanceof Maze ? maze.#layout : refuse(
        "maze",
        maze,
        (maze as unknown) instanceof Promise ? "a Maze; add await" : "a Maze",
      );
    mazeOf = (layout) => new Maze({ [LAYOUT]: layout } as MazeOptions);
  }

  /** Makes a blank maze whose entrance is its first cell and whose exit is its last. */
  constructor(options: MazeOptions) {
    this.#layout = (options as { [LAYOUT]?: Layout })?.[LAYOUT] ?? createLayout(options);
  }

  /**
   * Reads the text format: `#` wall, `.` corridor, `e` entrance, `x` exit.
   *
   * @throws {InvalidMazeError} A subclass names the fault, with its line and column.
   */
  static parse(text: FileContents): Maze {
    return mazeOf(parseText(text));
  }

  /** Reads a file in the text format, as {@linkcode Maze.parse} does. */
  static async fromTxt(path: string): Promise<Maze> {
    return Maze.parse(await readFile(path));
  }

  /**
   * Restores a maze from what `toJSON` gave, or from its JSON text or bytes.
   *
   * @throws {SaveError} If the data is damaged, is another kind of save, or is from a newer Clew.
   */
  static fromJSON(json: unknown): Maze {
    return mazeOf(readJson(json));
  }

  /** The board's shape, which gives each cell's neighbours, row and column. */
  get shape(): Shape {
    return this.#layout.shape;
  }

  /** The number of columns, or of cells in the outer ring. */
  get width(): number {
    return this.shape.width;
  }

  /** The number of rows or rings. */
  get height(): number {
    return this.shape.height;
  }

  /** The number of floors. */
  get floors(): number {
    return this.shape.floors;
  }

  /** The number of cells, solid ones included. */
  get cellCount(): number {
    return this.shape.cellCount;
  }

  /** Whether walls are lines between cells, as when generated, or whole tiles, as in text. */
  get walls(): Walls {
    return this.#layout.walls;
  }

  /** The entrance, where routes start. */
  get entrance(): Endpoint {
    return this.#layout.entrance;
  }

  /** The exit, where routes end. */
  get exit(): Endpoint {
    return this.#layout.exit;
  }

  /** The cell at a coordinate, or in a row and column, which must be on the board. */
  cellAt(coordinate: Point | RowAndColumn): number {
    refusePair("cellAt", arguments.length);
    return this.#cell(coordinate);
  }

  /** The coordinate of a cell. */
  coordinateOf(cell: number): Coordinate {
    return coordinateOf(this.#layout.shape, this.#cell(cell));
  }

  /** Whether a cell is a wall tile, or is masked out. */
  isSolid(place: AnyPlace): boolean {
    refusePair("isSolid", arguments.length);
    return this.#layout.cells[this.#cell(place)] === SOLID;
  }

  /**
   * Whether a side of a cell is open and leads to another cell. It is false for the gap at an
   * entrance or an exit.
   */
  isOpen(place: AnyPlace, side: number): boolean {
    checkArgumentCount("isOpen", arguments.length, 2);
    return hasSide(this.#layout.cells[this.#cell(place)]!, wholeNumber("side", side, 0, 5));
  }

  /** The cells that are one move away, through open sides. */
  neighbours(place: AnyPlace): number[] {
    refusePair("neighbours", arguments.length);
    const { shape, cells } = this.#layout;
    const cell = this.#cell(place);
    const found: number[] = [];
    for (let side = 0; side < shape.sideCount; side++) {
      if (hasSide(cells[cell]!, side)) found.push(shape.across(cell, side));
    }
    return found;
  }

  /** The cells that touch this one and are not solid, with or without a wall between. */
  adjacent(place: AnyPlace): number[] {
    refusePair("adjacent", arguments.length);
    const { shape, cells } = this.#layout;
    const cell = this.#cell(place);
    const found: number[] = [];
    for (let side = 0; side < shape.sideCount; side++) {
      const next = shape.neighbour(cell, side);
      if (next !== NONE && cells[next] !== SOLID) found.push(next);
    }
    return found;
  }

  /** Opens the thin wall between two neighbouring cells. */
  openWall(a: AnyPlace, b: AnyPlace): void {
    checkArgumentCount("openWall", arguments.length, 2);
    setWall(this.#editable(), a, b, true);
  }

  /** Closes the thin wall between two neighbouring cells. */
  closeWall(a: AnyPlace, b: AnyPlace): void {
    checkArgumentCount("closeWall", arguments.length, 2);
    setWall(this.#editable(), a, b, false);
  }

  /**
   * Makes a cell solid, or open again. In a maze of tiles, a reopened tile is connected to its
   * neighbours. In a maze with thin walls, all the walls of a reopened cell are closed.
   */
  setSolid(place: AnyPlace, solid: boolean): void {
    checkArgumentCount("setSolid", arguments.length, 2);
    checkType("solid", solid, "boolean");
    setSolid(this.#editable(), place, solid);
  }

  /** Moves the entrance to an open cell. `gap` is an outer side of that cell to leave open. */
  setEntrance(place: AnyPlace, gap?: number | null): void {
    checkArgumentCount("setEntrance", arguments.length, 2);
    this.#editable().entrance = checkedEndpoint(this.#layout, "entrance", place, gap);
  }

  /** Moves the exit to an open cell. `gap` is an outer side of that cell to leave open. */
  setExit(place: AnyPlace, gap?: number | null): void {
    checkArgumentCount("setExit", arguments.length, 2);
    this.#editable().exit = checkedEndpoint(this.#layout, "exit", place, gap);
  }

  /** The entrance's tile. */
  getEntrance(): Tile {
    return this.getTileAtLocation(this.entrance.cell);
  }

  /** The exit's tile. */
  getExit(): Tile {
    return this.getTileAtLocation(this.exit.cell);
  }

  /**
   * Returns all tiles as rows, with the top row first. Floors follow each other, starting with the
   * lowest. Thin walls are not tiles, so call `toTiles()` first to include them.
   */
  getTiles(): Tile[][] {
    const rows: Tile[][] = [];
    for (let cell = 0; cell < this.cellCount; cell++) {
      const row = this.shape.floorOf(cell) * this.height + this.shape.rowOf(cell);
      (rows[row] ??= []).push(this.getTileAtLocation(cell));
    }
    return rows;
  }

  /** The tile at a place, which must be on the board. It is the same object until its type changes. */
  getTileAtLocation(place: AnyPlace): Tile {
    refusePair("getTileAtLocation", arguments.length);
    const cell = this.#cell(place);
    const end = cell === this.entrance.cell ? "ENTRANCE" : cell === this.exit.cell && "EXIT";
    const type = end || (this.isSolid(cell) ? "WALL" : "CORRIDOR");
    const cached = this.#tiles[cell];
    return cached?.type === type ? cached : this.#tiles[cell] = createTile(this, cell, type);
  }

  /** The coordinate of one of this maze's tiles. */
  getTileLocation(tile: Tile): Coordinate {
    return this.coordinateOf(this.#cellUnder(tile));
  }

  /**
   * Returns the tile next to a tile, which may be a wall, or `undefined` at the edge of the board.
   * It throws on hex and polar boards.
   */
  getAdjacentTile(tile: Tile, direction: Direction): Tile | undefined {
    if (this.shape.sideCount > 4 && this.shape.floors === 1) {
      refuse("shape", this.shape.name, "square or triangle; use shape.neighbour");
    }
    if (!Object.values(Direction).includes(direction)) {
      refuse("direction", direction, "Direction.NORTH, EAST, SOUTH or WEST");
    }
    const next = this.shape.neighbour(this.#cellUnder(tile), direction);
    return next === NONE ? undefined : this.getTileAtLocation(next);
  }

  /** A copy that can be changed without changing this maze. */
  clone(): Maze {
    const cells = this.#layout.cells.slice();
    return mazeOf({ ...this.#layout, cells, revision: 0, beforeEdit: undefined });
  }

  /** A copy of a square maze whose walls are tiles: w x h cells become (2w+1) x (2h+1) tiles. */
  toTiles(): Maze {
    return this.walls === "tiles" ? this.clone() : mazeOf(convertToTiles(this.#layout));
  }

  /** Returns a square maze in the text format. It throws for other shapes. */
  toString(): string {
    return new TextPicture(this.#layout).toMaze();
  }

  /** Returns the whole maze as plain data, for `JSON.stringify` and {@linkcode Maze.fromJSON}. */
  toJSON(): Saved {
    return writeJson(this.#layout);
  }

  #cell(place: AnyPlace): number {
    return cellOf(this.#layout.shape, place);
  }

  #cellUnder(tile: Tile): number {
    return belongsTo(tile, this) ? tile.cell : refuse("tile", `${tile}`, "a tile of this maze");
  }

  #editable(): Layout {
    this.#layout.beforeEdit?.();
    return this.#layout;
  }
}
