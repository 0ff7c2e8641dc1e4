// Uras, Koenig and Hernández, "Subgoal Graphs for Optimal Pathfinding in Eight-Neighbor Grids" (2013).
//
// A subgoal is an open tile at the outer corner of a wall. Between any two tiles, some shortest route
// bends round walls only at subgoals. Between those it crosses open ground, where it can take its
// diagonal moves first and its straight moves after.

import { hasSide, IntList, NONE } from "@clew/maze-core/internal";
import type { Moves } from "../../terrain/moves.ts";
import type { EdgeList } from "./graph.ts";

/** Lengths are multiples of this, so that the sum of any route's moves is exact. */
const GRAIN = 2 ** -28;

export class Subgoals {
  /** The cell of each subgoal. */
  declare readonly cells: Int32Array;
  /** The subgoal at each cell, or `NONE`. */
  declare readonly nodes: Int32Array;
  declare private readonly moves: Moves;
  declare private readonly passages: Uint8Array;
  /** For each cell and each side, twice the moves that way to a subgoal or a wall, plus 1 for a subgoal. */
  declare private readonly clearances: Int32Array;
  /** The length of a diagonal. It is rounded up, so the board's distances remain lower bounds. */
  declare private readonly diagonal: number;

  constructor(moves: Moves, passages: Uint8Array) {
    this.moves = moves;
    this.passages = passages;
    this.diagonal = Math.ceil(moves.rules.diagonalCost / GRAIN) * GRAIN;
    const cells = new IntList();
    this.nodes = new Int32Array(passages.length).fill(NONE);
    for (let cell = 0; cell < passages.length; cell++) {
      if (!this.#isAtCorner(cell)) continue;
      this.nodes[cell] = cells.size;
      cells.push(cell);
    }
    this.cells = cells.view().slice();
    this.clearances = new Int32Array(4 * passages.length);
    for (let side = 0; side < 4; side++) this.#measureClearances(side);
  }

  /** Whether a diagonal move can cross the corner between a side and the next one clockwise. */
  canCross(cell: number, side: number): boolean {
    const { moves, passages } = this;
    const sides = 1 << side | 1 << (side + 1 & 3);
    return (passages[cell]! & sides) === sides &&
      hasSide(passages[moves.across(cell, side)]!, side + 1 & 3);
  }

  /** The length of the way between two cells across open ground. */
  lengthBetween(from: number, to: number): number {
    const { shape } = this.moves;
    const rows = Math.abs(shape.rowOf(from) - shape.rowOf(to));
    const columns = Math.abs(shape.columnOf(from) - shape.columnOf(to));
    return Math.abs(rows - columns) + Math.min(rows, columns) * this.diagonal;
  }

  /** Lists the cells of the subgoals that can be reached from a cell directly, past no other subgoal. */
  listDirect(from: number, found: IntList): void {
    const { moves, nodes } = this;
    found.size = 0;
    for (let side = 0; side < 4; side++) this.#look(from, side, Infinity, found);
    for (let side = 0; side < 4; side++) {
      const other = side + 1 & 3;
      // A line from farther along the diagonal counts only as far as all those before it were clear.
      let reach = this.#countClear(from, side);
      let otherReach = this.#countClear(from, other);
      for (let cell = from; this.canCross(cell, side);) {
        cell = moves.across(cell, 4 + side);
        if (nodes[cell] !== NONE) {
          found.push(cell);
          break;
        }
        reach = this.#look(cell, side, reach, found);
        otherReach = this.#look(cell, other, otherReach, found);
      }
    }
  }

  /** The graph that joins each subgoal to those that it reaches directly, unless it has too many edges. */
  toEdges(maxEdges: number): EdgeList | undefined {
    const [ends, found, lengths] = [new IntList(), new IntList(), [] as number[]];
    for (const cell of this.cells) {
      if (lengths.length > maxEdges) return undefined;
      this.listDirect(cell, found);
      for (const other of found.view()) {
        if (other < cell) continue;
        ends.push(this.nodes[cell]!);
        ends.push(this.nodes[other]!);
        lengths.push(this.lengthBetween(cell, other));
      }
    }
    return {
      nodeCells: this.cells,
      ends: ends.view().slice(),
      lengths: Float64Array.from(lengths),
    };
  }

  /** How many cells lie toward a side before a wall or a subgoal. */
  #countClear(cell: number, side: number): number {
    const clearance = this.clearances[4 * cell + side]!;
    return (clearance >> 1) - (clearance & 1);
  }

  /** Lists the subgoal that lies toward a side within `reach`, if one does. Returns the reach that is left. */
  #look(cell: number, side: number, reach: number, found: IntList): number {
    const clearance = this.clearances[4 * cell + side]!;
    const count = clearance >> 1;
    if (count > reach) return reach;
    if (clearance & 1) found.push(cell + count * this.moves.across(0, side));
    return count - (clearance & 1);
  }

  #isAtCorner(cell: number): boolean {
    const sides = this.passages[cell]!;
    for (let side = 0; side < 4; side++) {
      if (hasSide(sides, side) && hasSide(sides, side + 1 & 3) && !this.canCross(cell, side)) {
        return true;
      }
    }
    return false;
  }

  /** Works back from the far edge, so that each cell's clearance is one more than the next one's. */
  #measureClearances(side: number): void {
    const { passages, nodes, clearances } = this;
    const offset = this.moves.across(0, side);
    for (let count = 0; count < passages.length; count++) {
      const cell = offset < 0 ? count : passages.length - 1 - count;
      if (!hasSide(passages[cell]!, side)) continue;
      const next = cell + offset;
      clearances[4 * cell + side] = nodes[next] === NONE ? clearances[4 * next + side]! + 2 : 3;
    }
  }
}
