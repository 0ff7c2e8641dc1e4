import {
  firstSide,
  hasSide,
  IntList,
  type Layout,
  NONE,
  otherSides,
  spread,
} from "@clew/maze-core/internal";
import { RisingQueue } from "./rising_queue.ts";

/**
 * Distances from some goals in a maze that gains walls, worked out only where they are asked for. A
 * wall can only make a distance longer, so each old one stays a lower bound, and serves as the
 * estimate of a search that corrects it: Adaptive A* (Koenig and Likhachev, 2005).
 */
export class LazyDistances {
  readonly #layout: Layout;
  readonly #bounds: Int32Array;
  /** A shortest way that is still open, from a goal outward. A search ends where it meets it. */
  readonly #known = new IntList();
  /** For `measure`: the moves to each cell from its start, or `NONE`. */
  readonly #walked: Int32Array;
  readonly #cells = new IntList();
  #goals: number[] = [];
  #isAllExact = false;

  constructor(layout: Layout) {
    this.#layout = layout;
    this.#bounds = new Int32Array(layout.cells.length);
    this.#walked = new Int32Array(layout.cells.length).fill(NONE);
  }

  /** Leaves a cell with only some of its open sides. */
  narrow(cell: number, sides: number): void {
    this.#layout.cells[cell] = sides;
    const distance = this.#bounds[cell]!;
    if (
      distance > 0 && this.#isKnown(cell) &&
      !hasSide(sides, this.#layout.shape.sideBetween(cell, this.#known.at(distance - 1)))
    ) {
      this.#known.size = distance;
    }
    this.#isAllExact = false;
  }

  measureAll(goals: number[]): void {
    spread(this.#layout, this.#goals = goals, this.#bounds.fill(NONE));
    this.#known.size = 0;
    this.#isAllExact = true;
  }

  all(): Int32Array {
    const moves = new Int32Array(this.#bounds.length).fill(NONE);
    spread(this.#layout, this.#goals, moves);
    return moves;
  }

  isGoal(cell: number): boolean {
    return this.#bounds[cell] === 0;
  }

  /** Makes a cell's distance exact. Returns false if it has no way to a goal. */
  measure(start: number): boolean {
    const [{ shape, cells }, bounds, walked, closed] = [
      this.#layout,
      this.#bounds,
      this.#walked,
      this.#cells,
    ];
    if (bounds[start] === NONE) return false;
    const open = new RisingQueue(bounds[start]!);
    open.add(start, bounds[start]!);
    let distance = NONE;
    while (open.size > 0 && distance === NONE) {
      const f = open.leastPriority();
      const cell = open.take(f);
      if (walked[cell] !== NONE) continue;
      const g = walked[cell] = f - bounds[cell]!;
      closed.push(cell);
      if (this.isGoal(cell) || this.#isKnown(cell)) distance = f;
      for (let sides = cells[cell]!; sides !== 0; sides = otherSides(sides)) {
        const next = shape.across(cell, firstSide(sides));
        if (walked[next] === NONE) open.add(next, g + 1 + bounds[next]!);
      }
    }
    while (closed.size > 0) {
      const cell = closed.pop();
      bounds[cell] = distance === NONE ? NONE : distance - walked[cell]!;
      walked[cell] = NONE;
    }
    return distance !== NONE;
  }

  /** Whether a cell is one move nearer than its neighbour `from`, whose own distance must be exact. */
  isNearer(cell: number, from: number): boolean {
    return this.#bounds[cell] === this.#bounds[from]! - 1 &&
      (this.#isAllExact || this.#isExact(cell));
  }

  /** A bound is exact if the bounds fall by one at each move of some way to a goal. Others are raised. */
  #isExact(start: number): boolean {
    const [{ shape, cells }, bounds, way] = [this.#layout, this.#bounds, this.#cells];
    for (way.push(start); way.size > 0;) {
      const cell = way.at(way.size - 1);
      if (this.isGoal(cell) || this.#isKnown(cell)) break;
      let lower = NONE;
      for (let sides = cells[cell]!; sides !== 0 && lower === NONE; sides = otherSides(sides)) {
        const next = shape.across(cell, firstSide(sides));
        if (bounds[next]! < bounds[cell]!) lower = next;
      }
      if (lower !== NONE) way.push(lower);
      else bounds[way.pop()]!++;
    }
    const isExact = way.size > 0;
    if (way.size > 1) this.#known.size = bounds[way.at(way.size - 1)]!;
    else way.size = 0;
    while (way.size > 0) this.#known.push(way.pop());
    return isExact;
  }

  #isKnown(cell: number): boolean {
    const distance = this.#bounds[cell]!;
    return distance < this.#known.size && this.#known.at(distance) === cell;
  }
}
