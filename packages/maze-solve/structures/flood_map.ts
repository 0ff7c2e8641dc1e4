import {
  firstSide,
  IntList,
  type Layout,
  NONE,
  openAllSides,
  otherSides,
} from "@clew/maze-core/internal";
import { LazyDistances } from "./lazy_distances.ts";

/** A micromouse's picture of the maze: the walls it has seen, and no others. */
export class FloodMap {
  readonly #real: Layout;
  readonly #imagined: Layout;
  readonly #seen: Uint8Array;
  /** Each cell's imagined distance from the goals when the map was last flooded. */
  readonly #moves: LazyDistances;
  /** The cells whose walls have changed since then. */
  readonly #changed = new IntList();

  constructor(real: Layout) {
    this.#real = real;
    this.#imagined = { ...real, cells: new Uint8Array(real.cells.length) };
    this.#seen = new Uint8Array(real.cells.length);
    openAllSides(this.#imagined);
    this.#moves = new LazyDistances({ ...real, cells: this.#imagined.cells.slice() });
  }

  /** Notes the walls of the cell that the mouse is in. */
  look(cell: number): void {
    const { shape, cells } = this.#imagined;
    this.#seen[cell] = 1;
    for (
      let walls = cells[cell]! & ~this.#real.cells[cell]!;
      walls !== 0;
      walls = otherSides(walls)
    ) {
      this.#changed.push(cell);
      this.#changed.push(shape.unlink(cells, cell, firstSide(walls)));
    }
  }

  /** Floods the map with distances from `goals`. */
  aimAt(goals: number[]): void {
    this.#takeInWalls();
    this.#moves.measureAll(goals);
  }

  isGoal(cell: number): boolean {
    return this.#moves.isGoal(cell);
  }

  /** The next cell on the best route that it can imagine; `NONE` if it can imagine none. */
  next(cell: number): number {
    const next = this.downhill(cell);
    if (next !== NONE) return next;
    this.#takeInWalls();
    return this.#moves.measure(cell) ? this.downhill(cell) : NONE;
  }

  /** Whether the best imagined route from a cell has only passages that have been seen. */
  isProven(cell: number): boolean {
    while (!this.isGoal(cell)) {
      const next = this.downhill(cell);
      if (next === NONE || !this.#seen[cell] && !this.#seen[next]) return false;
      cell = next;
    }
    return true;
  }

  /** The first neighbour that is one move nearer, by the map; `NONE` if new walls are in the way. */
  downhill(cell: number): number {
    const { shape, cells } = this.#imagined;
    for (let sides = cells[cell]!; sides !== 0; sides = otherSides(sides)) {
      const next = shape.across(cell, firstSide(sides));
      if (this.#moves.isNearer(next, cell)) return next;
    }
    return NONE;
  }

  /** Every cell's distance from the goals as the map has it, or `NONE`. It takes a whole flood. */
  distances(): Int32Array {
    return this.#moves.all();
  }

  #takeInWalls(): void {
    while (this.#changed.size > 0) {
      const cell = this.#changed.pop();
      this.#moves.narrow(cell, this.#imagined.cells[cell]!);
    }
  }
}
