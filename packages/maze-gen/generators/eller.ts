import { Direction } from "@clew/maze-core";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";

const { EAST, SOUTH } = Direction;

/**
 * The row that is being carved, and which of its columns are joined by the rows above. Each set is
 * a ring of its columns in order. Sets cannot cross, so two neighbours share a set only if they
 * are next in its ring.
 */
class Row {
  declare private readonly run: Carver;
  declare private readonly next: Int32Array;
  declare private readonly previous: Int32Array;

  constructor(run: Carver) {
    this.run = run;
    this.next = new Int32Array(run.shape.width).map((_, column) => column);
    this.previous = this.next.slice();
  }

  // These take a coin as a number: a branch on it would be mispredicted half the time.

  /** If `wanted` is 1 and the cell to the east is in another set, carves to it and joins the two. */
  goEast(cell: number, column: number, wanted: number): boolean {
    return this.run.carveIf(this.#splice(column, column + 1, wanted), cell, EAST);
  }

  /** Carves south, unless `leave` is 1 and the cell can leave its set: the last must not. */
  goSouth(cell: number, column: number, leave: number): boolean {
    return this.run.carveIf(1 ^ this.#splice(column, column, leave), cell, SOUTH);
  }

  /**
   * If `wanted` is 1, makes `other` follow `column` and closes up behind. That joins two rings or,
   * if `other` is `column`, leaves it alone in one. Returns 1 if anything changed.
   */
  #splice(column: number, other: number, wanted: number): number {
    const { next, previous } = this;
    const after = next[column]!;
    const before = previous[other]!;
    const changes = wanted & +(after !== other);
    const swap = (after ^ other) & 0 - changes;
    previous[next[before] = other ^ swap] = before;
    previous[next[column] = after ^ swap] = column;
    return changes;
  }
}

function* steps(run: Carver): Generator<void, void> {
  const { random, maze: { width, cellCount } } = run;
  const row = new Row(run);
  const lastRow = cellCount - width;
  for (let cell = 0, column = 0; cell < lastRow; cell++, column++) {
    if (column === width) column = 0;
    if (column + 1 < width && row.goEast(cell, column, random.coin())) yield;
    if (row.goSouth(cell, column, random.coin())) yield;
  }
  for (let column = 0; column < width - 1; column++) {
    if (row.goEast(lastRow + column, column, 1)) yield;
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
