// Jump point search: Harabor and Grastien, "The JPS Pathfinding System" (2012), for diagonals that
// cut no corner. Its jumps are bounded as in Sturtevant and Rabin, "Canonical Orderings on Grids"
// (2016), so that a short query does not scan a whole open map.
//
// Among equal routes it follows only the one that takes its diagonals first. That route turns only
// beside the corner of a wall, so the search runs along lines and opens only such cells.

import {
  countSides,
  firstSide,
  flanksOf,
  hasSide,
  NONE,
  otherSides,
} from "@clew/maze-core/internal";
import type { CostSearch } from "../../terrain/cost_search.ts";
import type { Path } from "../path.ts";
import { BATCH, type Task } from "../task.ts";

/** The number of the first corner, on a board of four sides. */
const CORNER = 4;

const SHORTEST_BOUND = 8;
const LONGEST_BOUND = 128;

/** The move for each pair of signs of a change of row and of column. */
const MOVE_BY_SIGNS = [CORNER + 3, 0, CORNER, 3, NONE, 1, CORNER + 2, 2, CORNER + 1];

/** The two sides that meet at a corner. */
const sidesAt = (corner: number): number => 0b110011 << corner - CORNER >> 4 & 15;

/** Finds routes with diagonals over tiles. It reads no costs. */
export class DiagonalJumps {
  declare private readonly search: CostSearch;
  declare private readonly cells: Uint8Array;
  private goal = NONE;
  /** The most cells that one jump passes. */
  private bound = 0;

  constructor(search: CostSearch, passages: Uint8Array) {
    this.search = search;
    this.cells = passages;
  }

  /** Finishes a search that has just been started. */
  *find(from: number, goal: number): Task<Path | null> {
    const { search } = this;
    const distance = search.moves.distance(from, goal) | 0;
    this.goal = goal;
    this.bound = Math.min(SHORTEST_BOUND + distance, LONGEST_BOUND);
    for (;; yield) {
      const path = this.#advance();
      if (path !== undefined) return path;
    }
  }

  /** Jumps from a batch of cells. It returns `undefined` if the search has not ended. */
  #advance(): Path | null | undefined {
    const { search, goal } = this;
    for (let left = BATCH; left > 0; left--) {
      const cell = search.settleCheapest();
      if (cell === NONE) return null;
      if (cell === goal) return { route: this.#route(), cost: search.costTo(goal) };
      for (let moves = this.#movesOnward(cell); moves !== 0; moves = otherSides(moves)) {
        const move = firstSide(moves);
        if (move < CORNER) this.#jumpStraight(cell, cell, move, 0);
        else this.#jumpDiagonally(cell, move);
      }
    }
  }

  /** The moves out of a jump point that no route through its parent makes as cheaply another way. */
  #movesOnward(cell: number): number {
    const parent = this.search.parentOf(cell);
    if (parent === NONE) return 0xff;
    const move = this.#lastMove(parent, cell);
    if (move >= CORNER) return 1 << move | sidesAt(move);
    const behind = this.search.moves.across(cell, move ^ 2);
    const sides = 1 << move | this.cells[cell]! & ~this.cells[behind]! & flanksOf(move);
    const corners = sides & (sides >> 1 | sides << 3) & 15;
    return sides | corners << CORNER;
  }

  /**
   * Runs along a line, and opens the first cell that has a way to one side which the last lacked.
   * Where that is the only way on, as at a bend of a corridor, it runs on round it.
   */
  #jumpStraight(parent: number, cell: number, side: number, diagonals: number): void {
    const { cells, search } = this;
    for (let left = this.bound;; diagonals = 0) {
      const moves = this.#scan(cell, side, left);
      if (moves === 0) return;
      cell += moves * search.moves.across(0, side);
      const isBend = (left -= moves) > 0 && cell !== this.goal && countSides(cells[cell]!) === 2;
      const price = moves + diagonals * search.moves.rules.diagonalCost;
      if (!isBend) return search.offer(cell, parent, price);
      if (!search.note(cell, parent, price)) return;
      parent = cell;
      side = firstSide(cells[cell]! & flanksOf(side));
    }
  }

  /** The moves along a line to such a cell, to the goal, or to the bound; 0 if it ends first. */
  #scan(cell: number, side: number, bound: number): number {
    const { cells, goal } = this;
    const offset = this.search.moves.across(0, side);
    const flanks = flanksOf(side);
    for (let moves = 1, behind = cells[cell]!; hasSide(behind, side); moves++) {
      const here = cells[cell += offset]!;
      if ((here & ~behind & flanks) !== 0 || cell === goal || moves === bound) return moves;
      behind = here;
    }
    return 0;
  }

  /** Runs along a diagonal, and jumps straight from each of its cells. */
  #jumpDiagonally(parent: number, corner: number): void {
    const { cells, goal, bound, search } = this;
    const offset = search.moves.across(0, corner);
    const sides = sidesAt(corner);
    const backSides = sidesAt(corner ^ 2);
    for (let cell = parent, moves = 1; (cells[cell]! & sides) === sides; moves++) {
      if ((cells[cell += offset]! & backSides) === 0) return;
      if (cell === goal || moves === bound) {
        return search.offer(cell, parent, moves * search.moves.rules.diagonalCost);
      }
      this.#jumpStraight(parent, cell, corner & 3, moves);
      this.#jumpStraight(parent, cell, corner + 1 & 3, moves);
    }
  }

  /** The last move of the way, diagonals first, from one cell to another. */
  #lastMove(from: number, to: number): number {
    const { shape } = this.search.moves;
    const rows = shape.rowOf(to) - shape.rowOf(from);
    const columns = shape.columnOf(to) - shape.columnOf(from);
    const down = Math.abs(rows) < Math.abs(columns) ? 0 : Math.sign(rows);
    const right = Math.abs(columns) < Math.abs(rows) ? 0 : Math.sign(columns);
    return MOVE_BY_SIGNS[3 * down + right + 4]!;
  }

  /** Fills in the cells between the jump points. */
  #route(): Uint32Array {
    const { search, goal } = this;
    const { shape } = search.moves;
    let count = 1;
    for (let cell = goal, parent; (parent = search.parentOf(cell)) !== NONE; cell = parent) {
      count += Math.max(
        Math.abs(shape.rowOf(cell) - shape.rowOf(parent)),
        Math.abs(shape.columnOf(cell) - shape.columnOf(parent)),
      );
    }
    const route = new Uint32Array(count);
    for (let cell = goal, parent = goal; count > 0;) {
      route[--count] = cell;
      if (cell === parent) parent = search.parentOf(cell);
      if (count > 0) cell = search.moves.across(cell, this.#lastMove(parent, cell) ^ 2);
    }
    return route;
  }
}
