// Mazes as the arrays and objects that any program or language can hold.

import { type Maze, type Point, RaggedMazeError, type ShapeOptions } from "@clew/maze-core";
import {
  checkOptions,
  hasSide,
  isRound,
  layoutOf,
  MarkedText,
  refuse,
  SOLID,
} from "@clew/maze-core/internal";
import { Draft, spanOfRow } from "./read/draft.ts";
import type { ReadOptions } from "./read/options.ts";

/** A maze as a graph. A cell is an index into `cells`, as it is in the maze and in its routes. */
export interface Graph {
  /**
   * The coordinate of every cell, from the bottom left, with its floor if there are several. A solid
   * cell is here too, but has no edge.
   */
  readonly cells: Point[];
  /** Each passage once, with its lower cell first. */
  readonly edges: [number, number][];
  /** The cell of the entrance. */
  readonly entrance: number;
  /** The cell of the exit. */
  readonly exit: number;
}

/**
 * Creates a maze of tiles from an array of rows, with the top row first. Any truthy value is a
 * wall. Without `from` and `to`, the entrance is the first open tile and the exit is the last. On a
 * polar board, each row is a ring.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { fromRows } from "@clew/maze-formats";
 *
 * const maze = fromRows([[0, 1], [0, 0]], { from: { row: 1, column: 0 }, to: { row: 0, column: 0 } });
 * assert.equal(`${maze}`, "x#\ne.\n");
 * ```
 */
export function fromRows(
  rows: ArrayLike<ArrayLike<unknown>>,
  options: Pick<ReadOptions, "from" | "to"> & Pick<ShapeOptions, "shape" | "wrap"> = {},
): Maze {
  // Every character of a string is truthy, so a maze of strings would be all wall.
  const isList = (value: unknown): boolean =>
    typeof value === "object" && (value as ArrayLike<unknown>)?.length > 0;
  if (!isList(rows) || !Array.from(rows).every(isList)) {
    refuse("rows", rows, "an array of arrays; readMaze reads text");
  }
  checkOptions("fromRows", options, {
    from: "checked later",
    to: "checked later",
    shape: "string",
    wrap: "string",
  }, {
    readMaze: ["wall", "floor", "entrance", "exit"],
  });
  const width = isRound(options.shape) ? undefined : rows[0]!.length;
  const draft = new Draft({ shape: options.shape, wrap: options.wrap, width, height: rows.length });
  const { shape, cells } = draft.layout;
  Array.from(rows).forEach((row, index) => {
    const [first, length] = spanOfRow(shape, index);
    if (row.length !== length) {
      const other = shape.isRound ? "that ring" : "row 1";
      throw new RaggedMazeError(
        `row ${index + 1} has ${row.length} tiles, but ${other} has ${length}`,
      );
    }
    for (let column = 0; column < length; column++) {
      const tile = row[column];
      // These look like floor, but are truthy.
      if (typeof tile === "string" && /^(\s*0\s*|\.| |false)$/.test(tile)) {
        refuse("rows", tile, "numbers or booleans, not text; readMaze reads text");
      }
      cells[first + column] = tile ? SOLID : 0;
    }
  });
  if (!cells.includes(0)) refuse("rows", rows, "an array with some open tile, which is 0 or false");
  return draft.finish({
    from: options.from ?? cells.indexOf(0),
    to: options.to ?? cells.lastIndexOf(0),
    doubts: [],
  });
}

/**
 * A square maze as rows of tiles, the top one first, with 1 for a wall and 0 for floor. Thin walls
 * become tiles, so the cell in row r and column c is at `[2 * r + 1][2 * c + 1]`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toRows } from "@clew/maze-formats";
 *
 * assert.deepEqual(toRows(Maze.parse("e#\n.x\n")), [[0, 1], [0, 0]]);
 * ```
 */
export function toRows(maze: Maze): number[][] {
  return `${new MarkedText(layoutOf(maze))}`.trimEnd().split("\n").map((row) =>
    Array.from(row, (tile) => +(tile === "#"))
  );
}

/**
 * A maze of any shape as cells and edges.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toGraph } from "@clew/maze-formats";
 *
 * assert.deepEqual(toGraph(Maze.parse("e#\n.x\n")).edges, [[0, 2], [2, 3]]);
 * ```
 */
export function toGraph(maze: Maze): Graph {
  const { shape, cells: bytes, entrance, exit } = layoutOf(maze);
  const graph: Graph = { cells: [], edges: [], entrance: entrance.cell, exit: exit.cell };
  bytes.forEach((sides, cell) => {
    const point = { x: shape.columnOf(cell), y: shape.flip(shape.rowOf(cell)) };
    graph.cells.push(shape.floors > 1 ? { ...point, floor: shape.floorOf(cell) } : point);
    for (let side = 0; side < shape.sideCount; side++) {
      if (hasSide(sides, side) && shape.across(cell, side) > cell) {
        graph.edges.push([cell, shape.across(cell, side)]);
      }
    }
  });
  return graph;
}
