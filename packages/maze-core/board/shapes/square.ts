import { oneOf, refuse } from "../../checks/values.ts";
import { NONE } from "../sides.ts";
import type { ShapeOptions } from "./shape.ts";
import { Tiling } from "./tiling.ts";

/** The crossing that each side passes under: north and south go under an east-west bridge. */
const UNDER = "-|-|";

/** Rows of squares, whose opposite edges may be joined, and whose passages may go under bridges. */
export class Square extends Tiling {
  readonly #wrapsX: boolean;
  readonly #wrapsY: boolean;
  /** How many places for a crossing there are along a row that has any. */
  readonly #placesAcross: number;
  declare readonly placeCount: number;

  constructor(width: number, height: number, { wrap, crossings }: ShapeOptions) {
    super("square", 4, width, height);
    if (wrap !== undefined) this.extras.wrap = oneOf("wrap", wrap, ["x", "y", "both"]);
    this.#wrapsX = !!wrap && wrap !== "y";
    this.#wrapsY = !!wrap && wrap !== "x";
    this.#placesAcross = placesAlong("width", width, this.#wrapsX);
    const count = this.placeCount = this.#placesAcross *
      placesAlong("height", height, this.#wrapsY);
    if (crossings === undefined) return;
    if (
      typeof crossings !== "string" || crossings.length !== count ||
      /[^-|.]/.test(crossings)
    ) {
      refuse("crossings", crossings, `${count} of the characters . - |`);
    }
    if (/[-|]/.test(crossings)) this.extras.crossings = crossings;
  }

  /** Calls `visit` with each cell that may be a crossing, and its place in the option. */
  forEachPlace(visit: (cell: number, place: number) => void): void {
    for (let place = 0, first = this.width + 1; place < this.placeCount; first += 2 * this.width) {
      for (let across = 0; across < this.#placesAcross; across++) {
        visit(first + 2 * across, place++);
      }
    }
  }

  /** Whether a side of a cell is the edge of a bridge, with a way under it. */
  isOverpass(cell: number, side: number): boolean {
    const row = this.rowOf(cell);
    const column = this.columnOf(cell);
    return (row & column & 1) === 1 && column >> 1 < this.#placesAcross &&
      this.extras.crossings?.[(row >> 1) * this.#placesAcross + (column >> 1)] === UNDER[side];
  }

  override hasSide(cell: number, side: number): boolean {
    return (side & 3) === side && !this.isOverpass(cell, side);
  }

  neighbour(cell: number, side: number): number {
    if (!this.hasSide(cell, side)) return NONE;
    const next = this.beside(cell, side);
    return next !== NONE && this.isOverpass(next, side) ? this.beside(next, side) : next;
  }

  /** The cell that touches a side on paper, or faces it from the opposite edge. */
  beside(cell: number, side: number): number {
    const { width, height } = this;
    const row = this.rowOf(cell) + (side - 1) % 2;
    const column = this.columnOf(cell) + (2 - side) % 2;
    return this.cellIn(
      this.#wrapsY ? (row + height) % height : row,
      this.#wrapsX ? (column + width) % width : column,
    );
  }

  override distance(cell: number, other: number): number {
    return this.#moves(this.rowOf(cell) - this.rowOf(other), this.#wrapsY && this.height) +
      this.#moves(this.columnOf(cell) - this.columnOf(other), this.#wrapsX && this.width);
  }

  /** A cell's pattern has a bit for each side that a crossing changes, and one if it is the bridge. */
  markPatterns(patterns: Uint8Array): void {
    const { width, extras: { crossings } } = this;
    this.forInnerRows((_, first, end) => patterns.fill(1, first, end));
    if (!crossings) return;
    this.forEachPlace((cell, place) => {
      if (crossings[place] === ".") return;
      const side = +(crossings[place] === UNDER[1]);
      const offset = side ? 1 : -width;
      patterns[cell] = 17 + side;
      if (patterns[cell - offset]) patterns[cell - offset]! += 1 << side;
      if (patterns[cell + offset]) patterns[cell + offset]! += 4 << side;
    });
  }

  /** The fewest moves along an axis. Under a bridge, one move passes two cells. */
  #moves(cells: number, wrapsAt: number | false): number {
    cells = Math.abs(cells);
    if (wrapsAt) cells = Math.min(cells, wrapsAt - cells);
    return this.extras.crossings ? cells + 1 >> 1 : cells;
  }
}

/** Every other cell may be a crossing, but not where the way under would repeat the way round. */
function placesAlong(name: string, length: number, wraps: boolean): number {
  if (wraps && length < 3) refuse(name, length, "at least 3 to wrap");
  return wraps && length === 3 ? 0 : length - 1 >> 1;
}
