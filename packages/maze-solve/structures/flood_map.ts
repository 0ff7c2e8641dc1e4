import {
  firstSide,
  type Layout,
  NONE,
  openAllSides,
  otherSides,
  spread,
} from "@clew/maze-core/internal";

/** A micromouse's picture of the maze: the walls it has seen, and no others. */
export class FloodMap {
  readonly #real: Layout;
  readonly #imagined: Layout;
  readonly #seen: Uint8Array;
  /** Each cell's imagined distance from the goals. New walls can only make these too low. */
  readonly #moves: Int32Array;
  #goals: number[] = [];

  constructor(real: Layout) {
    this.#real = real;
    this.#imagined = { ...real, cells: new Uint8Array(real.cells.length) };
    this.#seen = new Uint8Array(real.cells.length);
    this.#moves = new Int32Array(real.cells.length);
    openAllSides(this.#imagined);
  }

  /** Notes the walls of the cell that the mouse is in. */
  look(cell: number): void {
    this.#seen[cell] = 1;
    let walls = this.#imagined.cells[cell]! & ~this.#real.cells[cell]!;
    for (; walls !== 0; walls = otherSides(walls)) {
      this.#imagined.shape.unlink(this.#imagined.cells, cell, firstSide(walls));
    }
  }

  /** Floods the map with distances from `goals`. */
  aimAt(goals: number[]): void {
    this.#goals = goals;
    spread(this.#imagined, goals, this.#moves.fill(NONE));
  }

  isGoal(cell: number): boolean {
    return this.#moves[cell] === 0;
  }

  /** The next cell on the best route that it can imagine; `NONE` if it can imagine none. */
  next(cell: number): number {
    if (this.downhill(cell) === NONE) this.aimAt(this.#goals);
    return this.downhill(cell);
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

  /** A cell's distance from the goals as the map has it, or `NONE`. */
  distanceOf(cell: number): number {
    return this.#moves[cell]!;
  }

  /** The first neighbour that is one move nearer, by the map; `NONE` if new walls are in the way. */
  downhill(cell: number): number {
    const { shape, cells } = this.#imagined;
    for (let sides = cells[cell]!; sides !== 0; sides = otherSides(sides)) {
      const next = shape.across(cell, firstSide(sides));
      if (this.#moves[next] === this.#moves[cell]! - 1) return next;
    }
    return NONE;
  }
}
