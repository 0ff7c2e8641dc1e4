// A chain of cells with no choice in it becomes one edge between two nodes: the topological core of
// Dibbelt, Strasser and Wagner, "Fast Exact Shortest Path and Distance Queries on Road Networks with
// Parametrized Costs" (2015).

import { countSides, firstSide, type Grid, IntList, NONE } from "@clew/maze-core/internal";
import type { EdgeList } from "./graph.ts";

const SIDES = 63;

/** A graph of cells, as its junctions and dead ends, which are nodes, and the corridors between. */
export class Corridors {
  /** The cell of each node. */
  readonly nodeCells: Int32Array;
  /** The cells of each corridor in turn, both of its nodes included. */
  readonly cells: Int32Array;
  /** Where each corridor starts in `cells`, and at last where they end. */
  readonly starts: Int32Array;
  /** For each place in `cells`, its corridor. */
  readonly #corridorAt: Int32Array;
  /** For each cell of the board: its node; or `NONE`; or, within a corridor, `-2 - ` its place. */
  readonly #marks: Int32Array;

  /** `ways` has each cell's set of the sides that are in the graph. */
  constructor(shape: Grid, ways: Uint8Array) {
    const marks = this.#marks = new Int32Array(ways.length).fill(NONE);
    const nodeCells = new IntList();
    const cells = new IntList();
    const starts = new IntList();
    const corridorAt = new IntList();
    const left = ways.map((sides) => sides & SIDES);

    function addNode(cell: number): void {
      marks[cell] = nodeCells.size;
      nodeCells.push(cell);
    }

    function addCorridor(cell: number, side: number): void {
      const corridor = starts.size;
      starts.push(cells.size);
      while (true) {
        cells.push(cell);
        corridorAt.push(corridor);
        if (side === NONE) return;
        cell = shape.unlink(left, cell, side);
        side = marks[cell]! >= 0 ? NONE : firstSide(left[cell]!);
        if (side !== NONE) marks[cell] = -2 - cells.size;
      }
    }

    const addCorridorsFrom = (cell: number): void => {
      while (left[cell] !== 0) addCorridor(cell, firstSide(left[cell]!));
    };
    for (let cell = 0; cell < left.length; cell++) {
      if (left[cell] !== 0 && countSides(left[cell]!) !== 2) addNode(cell);
    }
    nodeCells.view().forEach(addCorridorsFrom);
    // What is left is rings that have no junction.
    for (let cell = 0; cell < left.length; cell++) {
      if (left[cell] === 0) continue;
      addNode(cell);
      addCorridorsFrom(cell);
    }
    starts.push(cells.size);
    this.nodeCells = nodeCells.view().slice();
    this.cells = cells.view().slice();
    this.starts = starts.view().slice();
    this.#corridorAt = corridorAt.view().slice();
  }

  get count(): number {
    return this.starts.length - 1;
  }

  /** The graph that has an edge for each corridor. */
  toEdges(): EdgeList {
    const ends = new Int32Array(2 * this.count);
    const lengths = new Float64Array(this.count).map((_, corridor) => {
      const [first, last] = [this.firstOf(corridor), this.lastOf(corridor)];
      ends[2 * corridor] = this.nodeAt(this.cells[first]!);
      ends[2 * corridor + 1] = this.nodeAt(this.cells[last]!);
      return last - first;
    });
    return { nodeCells: this.nodeCells, ends, lengths };
  }

  /** The node at a cell; below 0 if there is none. */
  nodeAt(cell: number): number {
    return this.#marks[cell]!;
  }

  /** The place in `cells` of a cell that is within a corridor. */
  placeOf(cell: number): number {
    return -2 - this.#marks[cell]!;
  }

  /** The corridor that a cell of the graph is within; `NONE` if it is a node. */
  findCorridor(cell: number): number {
    return this.nodeAt(cell) >= 0 ? NONE : this.#corridorAt[this.placeOf(cell)]!;
  }

  /** The place of a corridor's first cell. */
  firstOf(corridor: number): number {
    return this.starts[corridor]!;
  }

  /** The place of a corridor's last cell. */
  lastOf(corridor: number): number {
    return this.starts[corridor + 1]! - 1;
  }
}
