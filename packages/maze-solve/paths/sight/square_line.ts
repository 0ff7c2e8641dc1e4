import { Direction } from "@clew/maze-core";
import { type Grid, hasSide, type Layout, SOLID } from "@clew/maze-core/internal";

const { EAST, SOUTH } = Direction;

/**
 * The straight line on paper between the centres of two squares. It works in whole numbers, so
 * whether it touches a corner is never a matter of rounding.
 */
export class SquareLine {
  readonly rows: number;
  readonly columns: number;
  readonly #isOnOneFloor: boolean;

  constructor(private readonly shape: Grid, readonly from: number, to: number) {
    this.rows = shape.rowOf(to) - shape.rowOf(from);
    this.columns = shape.columnOf(to) - shape.columnOf(from);
    this.#isOnOneFloor = shape.floorOf(from) === shape.floorOf(to);
  }

  /** Whether its ends touch on paper, at a side or a corner. */
  get isOneStep(): boolean {
    return this.#isOnOneFloor && Math.max(Math.abs(this.rows), Math.abs(this.columns)) === 1;
  }

  /**
   * Whether no wall lies in the cells that the line touches or, if `isSwept`, in those that a square
   * overlaps when its centre goes along it; and whether all those cells pass a test.
   */
  isClear({ cells }: Layout, isSwept: boolean, test?: (cell: number) => boolean): boolean {
    if (!this.#isOnOneFloor) return false;
    const { rows, columns, from, shape: { width } } = this;
    const [down, across] = [Math.abs(rows), Math.abs(columns)];
    const [rowStep, columnStep] = [rows < 0 ? -width : width, columns < 0 ? -1 : 1];
    const [onward, sideways] = [rows < 0 ? SOUTH ^ 2 : SOUTH, columns < 0 ? EAST ^ 2 : EAST];
    // A cell's cross product with the line says how far off it lies.
    const reach = isSwept ? Math.max(0, down + across - 1) : down + across >> 1;
    const isMet = (row: number, column: number): boolean =>
      row <= down && column <= across && Math.abs(row * across - column * down) <= reach;
    for (let row = 0, first = 0; row <= down; row++) {
      while (!isMet(row, first)) first++;
      for (let column = first; isMet(row, column); column++) {
        const cell = from + row * rowStep + column * columnStep;
        const sides = cells[cell]!;
        if (sides === SOLID || test?.(cell) === false) return false;
        if (isMet(row, column + 1) && !hasSide(sides, sideways)) return false;
        if (isMet(row + 1, column) && !hasSide(sides, onward)) return false;
      }
    }
    return true;
  }

  /** The sum, over the cells that it crosses, of its length in each times that cell's cost. */
  cost(costOf: (cell: number) => number): number {
    const { rows, columns, shape: { width } } = this;
    // The line is cut into so many parts that it leaves each cell at the end of one.
    const [perRow, perColumn] = [Math.abs(columns) || 1, Math.abs(rows) || 1];
    const parts = 2 * perRow * perColumn;
    let nextRow = rows === 0 ? parts : perRow;
    let nextColumn = columns === 0 ? parts : perColumn;
    let sum = 0;
    for (let cell = this.from, done = 0; done < parts;) {
      const next = Math.min(nextRow, nextColumn, parts);
      sum += (next - done) / parts * costOf(cell);
      done = next;
      if (next === nextRow) [cell, nextRow] = [cell + Math.sign(rows) * width, next + 2 * perRow];
      if (next === nextColumn) {
        [cell, nextColumn] = [cell + Math.sign(columns), next + 2 * perColumn];
      }
    }
    return sum * Math.hypot(rows, columns);
  }
}
