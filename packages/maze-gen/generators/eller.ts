import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

/**
 * Which columns of the current row are joined by the rows above. Each set is a ring of its columns
 * in order. Sets cannot cross, so two neighbours share a set only if they are next in its ring.
 */
class RowSets {
  declare private readonly next: Int32Array;
  declare private readonly previous: Int32Array;

  constructor(width: number) {
    this.next = new Int32Array(width).map((_, column) => column);
    this.previous = this.next.slice();
  }

  isJoinedToRight(column: number): boolean {
    return this.next[column] === column + 1;
  }

  isAlone(column: number): boolean {
    return this.next[column] === column;
  }

  joinToRight(column: number): void {
    this.#link(this.previous[column + 1]!, this.next[column]!);
    this.#link(column, column + 1);
  }

  /** Moves a column to a set of its own. */
  separate(column: number): void {
    this.#link(this.previous[column]!, this.next[column]!);
    this.#link(column, column);
  }

  #link(column: number, next: number): void {
    this.next[column] = next;
    this.previous[next] = column;
  }
}

function* steps(run: Carver): Generator<void, void> {
  const { random, maze: { width, cellCount } } = run;
  const sets = new RowSets(width);
  const lastRow = cellCount - width;
  // One branch on two conditions is mispredicted less often than a branch on each.
  for (
    let cell = 0, column = 0;
    cell < lastRow;
    cell++, column = column + 1 < width ? column + 1 : 0
  ) {
    if (column + 1 < width && +!sets.isJoinedToRight(column) & random.coin()) {
      sets.joinToRight(column);
      if (run.carve(cell, cell + 1)) yield;
    }
    // The last cell of a set must go down, or the set would be cut off.
    if (+!sets.isAlone(column) & random.coin()) sets.separate(column);
    else if (run.carve(cell, cell + width)) yield;
  }
  for (let column = 0; column < width - 1; column++) {
    if (sets.isJoinedToRight(column)) continue;
    sets.joinToRight(column);
    if (run.carve(lastRow + column, lastRow + column + 1)) yield;
  }
}

/** Eller: one row at a time, in memory that depends only on the width. */
export const eller: MazeGenerator<"eller"> = /* @__PURE__ */ builtIn({
  name: "eller",
  title: "Eller",
  description: "Joins cells along a row at random, then drops at least one passage from each set.",
  texture: "even, with a long corridor in the last row",
  shapes: ["square"],
  masks: false,
  shows: "sets",
  steps,
});
