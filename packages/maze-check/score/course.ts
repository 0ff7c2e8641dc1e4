// A maze as a route sees it: places, the moves between them, and two ends.

import { type Maze, OptionError } from "@clew/maze-core";

/** The letters of `moves`, in the order of a square cell's sides. */
export const LETTERS = "NESWUD";

/** Its places are numbers from 0: cells, or tiles counted row by row. */
export interface Course {
  readonly unit: "cells" | "tiles";
  readonly size: number;
  readonly entrance: number;
  readonly exit: number;
  /** The places that are one move away. */
  neighbours(place: number): number[];
  /** The place beyond a side, wall or no wall, or -1. Only a board of squares has it. */
  readonly beyond?: (place: number, side: number) => number;
  /** The place in a row and column, or -1. Only a course that is made from a `Maze` has it. */
  readonly locate?: (row: number, column: number, floor?: number) => number;
}

export function courseOfMaze(maze: Maze): Course {
  const { shape } = maze;
  return {
    unit: maze.walls === "thin" ? "cells" : "tiles",
    size: maze.cellCount,
    entrance: maze.entrance.cell,
    exit: maze.exit.cell,
    neighbours: (cell) => maze.neighbours(cell),
    beyond: shape.name === "square" ? (cell, side) => shape.neighbour(cell, side) : undefined,
    locate: (row, column, floor = 0) =>
      floor >= 0 && floor < shape.floors ? shape.cellIn(row, column, floor) : -1,
  };
}

/** The fewest moves from the entrance to the exit, by breadth-first search, or `null` if there is no route. */
export function countShortest(course: Course): number | null {
  const moves = new Map([[course.entrance, 0]]);
  for (const [place, count] of moves) {
    if (place === course.exit) return count;
    for (const next of course.neighbours(place)) if (!moves.has(next)) moves.set(next, count + 1);
  }
  return null;
}

/** Throws the error for a maze that lacks what a kind of prediction needs. */
export function refuseMaze(kind: string, reason: string): never {
  throw new OptionError(`Cannot score ${kind}: ${reason}`, { option: "maze" });
}
