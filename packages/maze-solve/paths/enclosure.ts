// A search for a goal that is shut in would visit all the rest of the map. A slower flood backward from
// the goal runs beside it, and ends it early if the flood runs out of cells first.

import { IntList } from "@clew/maze-core/internal";
import { IN, type Moves } from "../terrain/moves.ts";
import { BATCH, type Task } from "./task.ts";

/** How many cells the flood takes after the search's first batch, and after each later one. */
const FIRST_SHARE = BATCH / 2;
const SHARE = BATCH / 8;

export class Enclosure {
  /** The cells that are known to lead to the goals, in the order found. */
  readonly #cells = new IntList();
  readonly #isFound: Uint8Array;
  /** How many of them have had their moves followed. */
  #followed = 0;
  /** How many cells all its floods have followed. */
  work = 0;

  constructor(private readonly moves: Moves) {
    this.#isFound = new Uint8Array(moves.cells.length);
  }

  /** Forgets the last flood. */
  clear(): void {
    while (this.#cells.size > 0) this.#isFound[this.#cells.pop()] = 0;
    this.#followed = 0;
  }

  /** Whether the last flood has shown that no route leads from one cell to another. */
  separates(from: number, to: number): boolean {
    return this.#followed === this.#cells.size && this.#isFound[to] === 1 &&
      this.#isFound[from] === 0;
  }

  /** The result of a search from a cell to some goals, or `null` as soon as they prove to be shut in. */
  *guard<Result>(
    search: Task<Result>,
    from: number,
    goals: readonly number[],
  ): Task<Result | null> {
    for (let share = FIRST_SHARE;; share = SHARE) {
      const { done, value } = search.next();
      if (done) return value;
      if (share === FIRST_SHARE) this.#start(goals);
      if (this.#isFound[from] === 0) this.#flood(share);
      if (this.separates(from, goals[0]!)) return null;
      yield;
    }
  }

  #start(goals: readonly number[]): void {
    this.clear();
    for (const goal of goals) this.#add(goal);
  }

  #add(cell: number): void {
    if (this.#isFound[cell] === 0) this.#cells.push(cell);
    this.#isFound[cell] = 1;
  }

  #flood(count: number): void {
    const [{ moves }, cells] = [this, this.#cells];
    for (; count > 0 && this.#followed < cells.size; count--, this.work++) {
      for (let index = moves.list(cells.at(this.#followed++), IN) - 1; index >= 0; index--) {
        if (moves.prices[index]! < Infinity) this.#add(moves.ends[index]!);
      }
    }
  }
}
