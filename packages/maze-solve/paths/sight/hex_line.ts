// Here `x` counts half columns and `y` counts thirds of a row, so every centre and every corner of a hex
// has whole coordinates, and whether a line touches one is never a matter of rounding.

import {
  type Grid,
  HALF_COLUMN_STEP,
  hasSide,
  HEX_ROW_STEP,
  type Layout,
  NONE,
  SOLID,
} from "@clew/maze-core/internal";

/** The corners of a hex from its centre, clockwise from the top. Side n runs from corner n to the next. */
const CORNER_X = [0, 1, 1, 0, -1, -1, 0];
const CORNER_Y = [-2, -1, 1, 2, 1, -1, -2];

/** The `x` of a cell's centre. */
export function halfColumnOf(shape: Grid, cell: number): number {
  return 2 * shape.columnOf(cell) + (shape.rowOf(cell) & 1);
}

/** The straight line between the centres of two hexes. Where it runs along an edge, it touches both hexes. */
export class HexLine {
  /** Where it ends, from where it starts. */
  readonly #x: number;
  readonly #y: number;

  constructor(
    private readonly shape: Grid,
    private readonly from: number,
    private readonly to: number,
  ) {
    this.#x = halfColumnOf(shape, to) - halfColumnOf(shape, from);
    this.#y = 3 * (shape.rowOf(to) - shape.rowOf(from));
  }

  get rows(): number {
    return this.#y / (2 * Math.sqrt(3));
  }

  get columns(): number {
    return this.#x / 2;
  }

  get isOneStep(): boolean {
    return this.shape.distance(this.from, this.to) === 1;
  }

  isClear({ cells, walls }: Layout, _isSwept: boolean, test?: (cell: number) => boolean): boolean {
    for (const [cell, x, y] of this.#touched()) {
      if (cells[cell] === SOLID || test?.(cell) === false) return false;
      for (let side = 0; walls === "thin" && side < 6; side++) {
        if (!hasSide(cells[cell]!, side) && this.#meetsSide(x, y, side)) return false;
      }
    }
    return true;
  }

  /** Along an edge, the more expensive of the two hexes counts. */
  cost(costOf: (cell: number) => number): number {
    const stretches = new Map<number, number>();
    for (const [cell, x, y] of this.#touched()) {
      const [start, end] = this.#clip(x, y);
      if (end > start) {
        stretches.set(start, Math.max((end - start) * costOf(cell), stretches.get(start) ?? 0));
      }
    }
    return [...stretches.values()].reduce((a, b) => a + b, 0) * Math.hypot(this.rows, this.columns);
  }

  /** Each cell that it touches, with the place of its centre from the start. */
  *#touched(): Generator<[cell: number, x: number, y: number]> {
    const { shape, from } = this;
    const [row, halfColumn, step] = [
      shape.rowOf(from),
      halfColumnOf(shape, from),
      this.#x < 0 ? -2 : 2,
    ];
    // The hexes that it touches in a row are side by side, and start no sooner than in the row before.
    for (
      let y = 0, first = 0;
      Math.abs(y) <= Math.abs(this.#y);
      y += this.#y < 0 ? -3 : 3, first -= step / 2
    ) {
      while (!this.#touches(first, y)) first += step;
      for (let x = first; this.#touches(x, y); x += step) {
        const cell = shape.cellIn(row + y / 3, halfColumn + x >> 1);
        if (cell !== NONE) yield [cell, x, y];
      }
    }
  }

  #touches(x: number, y: number): boolean {
    const [start, end] = this.#clip(x, y);
    return start <= end;
  }

  /** The shares of its length at which it enters and leaves a hex, which lies between three pairs of parallel sides. */
  #clip(x: number, y: number): [start: number, end: number] {
    let [start, end] = [0, 1];
    for (
      const [along, centre, half] of [[this.#x, x, 1], [this.#y + this.#x, y + x, 2], [
        this.#y - this.#x,
        y - x,
        2,
      ]] as const
    ) {
      if (along === 0 && Math.abs(centre) > half) return [1, 0];
      if (along === 0) continue;
      start = Math.max(start, (centre - Math.sign(along) * half) / along);
      end = Math.min(end, (centre + Math.sign(along) * half) / along);
    }
    return [start, end];
  }

  /** Whether it meets a side of a hex that it touches. */
  #meetsSide(x: number, y: number, side: number): boolean {
    const offset = (corner: number): number =>
      (x + CORNER_X[corner]!) * this.#y - (y + CORNER_Y[corner]!) * this.#x;
    return offset(side) * offset(side + 1) <= 0 &&
      this.#touches(x + HALF_COLUMN_STEP[side]!, y + 3 * HEX_ROW_STEP[side]!);
  }
}
