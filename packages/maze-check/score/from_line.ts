// The courses that a line of a data set describes.

import type { Point, RowAndColumn } from "@clew/maze-core";
import { fromRows } from "@clew/maze-formats";
import { type Course, courseOfMaze, refuseMaze } from "./course.ts";

/**
 * A maze in the form of one line of a data set. The fields that are needed depend on the form of
 * the prediction.
 */
export interface MazeLine {
  /** The coordinate of each cell. */
  readonly cells?: readonly Point[];
  /** The pairs of cells that a passage joins. */
  readonly edges?: readonly (readonly [number, number])[];
  /** The cell of the entrance. */
  readonly entrance?: number;
  /** The cell of the exit. */
  readonly exit?: number;
  /** The maze as tiles, with 1 for a wall. */
  readonly rows?: readonly (readonly number[])[];
  /** A shortest route through those tiles. */
  readonly tileRoute?: readonly RowAndColumn[];
}

/** How far a move to each side goes in a row-by-row list of cells, if the edges are those of plain squares. */
function findSquareMoves({ cells, edges }: MazeLine): Course["beyond"] {
  if (!cells) return undefined;
  const width = 1 + cells.reduce((most, { x }) => Math.max(most, x), 0);
  const perFloor = cells.filter(({ floor }) => !floor).length;
  const offsets = [-width, 1, width, -1, perFloor, -perFloor];
  const touches = (a: Point | undefined, b: Point | undefined): boolean =>
    !!a && !!b &&
    Math.abs(a.x - b.x) + Math.abs(a.y - b.y) + Math.abs((a.floor ?? 0) - (b.floor ?? 0)) === 1;
  if (perFloor % width !== 0 || !edges!.every(([a, b]) => touches(cells[a], cells[b]))) {
    return undefined;
  }
  const axes = ["y", "x", "y", "x", "floor", "floor"] as const;
  return (cell, side) => {
    const next = cell + offsets[side]!;
    return touches(cells[cell], cells[next]) &&
        cells[cell]![axes[side]!] !== cells[next]![axes[side]!]
      ? next
      : -1;
  };
}

export function courseOfCells(line: MazeLine, kind: string): Course {
  const { edges, entrance, exit } = line;
  if (!Array.isArray(edges) || entrance === undefined || exit === undefined) {
    refuseMaze(kind, "the maze's line in the set needs the fields edges, entrance and exit");
  }
  const neighbours = new Map<number, number[]>();
  for (const [a, b] of edges) {
    neighbours.set(a, [...neighbours.get(a) ?? [], b]).set(b, [...neighbours.get(b) ?? [], a]);
  }
  return {
    unit: "cells",
    size: line.cells?.length ?? Infinity,
    entrance,
    exit,
    neighbours: (cell) => neighbours.get(cell) ?? [],
    beyond: findSquareMoves(line),
  };
}

/** The tile of an end: the gap beside its cell if it has one, or else the cell's own tile. */
function findEndTile({ cells, rows }: MazeLine, cell: number): RowAndColumn {
  const columns = rows![0]!.length;
  if (cells!.length === columns * rows!.length) {
    return { row: Math.floor(cell / columns), column: cell % columns };
  }
  const width = (columns - 1) / 2;
  const [row, column] = [2 * Math.floor(cell / width) + 1, 2 * (cell % width) + 1];
  const isOpen = (down: number, across: number): boolean =>
    rows![row + down]?.[column + across] === 0;
  const [down, across] = ([[-1, 0], [0, 1], [1, 0], [0, -1]] as const)
    .find(([down, across]) => isOpen(down, across) && !isOpen(2 * down, 2 * across)) ?? [0, 0];
  return { row: row + down, column: column + across };
}

export function courseOfTiles(line: MazeLine, kind: string): Course {
  const { rows, tileRoute = [], cells, entrance, exit } = line;
  const hasEnds = tileRoute.length > 0 || cells && entrance !== undefined && exit !== undefined;
  if (!rows || !hasEnds) {
    refuseMaze(
      kind,
      "the maze's line in the set needs the fields rows and tileRoute, or else rows, cells, entrance and exit",
    );
  }
  const [from, to] = tileRoute.length > 0
    ? [tileRoute[0], tileRoute.at(-1)]
    : [entrance!, exit!].map((cell) => findEndTile(line, cell));
  return courseOfMaze(fromRows(rows, { from, to }));
}
