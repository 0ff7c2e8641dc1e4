import { distances, type Maze } from "@clew/maze-core";
import { countSides, gradeMaze, layoutOf, NONE, SOLID, spread } from "@clew/maze-core/internal";

/** Statistics of a maze. The gaps at the entrance and the exit do not count as passages. */
export interface Analysis {
  /** Whether the figures count thin-walled cells or tiles. */
  readonly unit: "cells" | "tiles";
  /** The cells that are not solid. */
  readonly cells: number;
  /** The open sides between two cells. */
  readonly passages: number;
  /** The cells with one passage. */
  readonly deadEnds: number;
  /** The cells with three passages or more. */
  readonly junctions: number;
  /**
   * The number of independent loops: how many passages could be closed without disconnecting
   * anything.
   */
  readonly loops: number;
  /** The number of separate regions. */
  readonly regions: number;
  /** Whether there is exactly one route between any two cells: one region and no loop. */
  readonly perfect: boolean;
  /** The moves of the shortest route from the entrance to the exit, or `null` if there is none. */
  readonly solutionMoves: number | null;
  /** The moves of the longest route between any two cells, or `null` if it is not perfect. */
  readonly longestPath: number | null;
  /** The junctions on the shortest route, or `null` if there is no route. */
  readonly decisions: number | null;
  /**
   * An estimate of difficulty: the sum, over each wrong turn off the shortest route, of log2(1 +
   * the number of cells behind that turn). It is `null` if there is no route. It follows McClendon
   * (2001), and has not been tested on people.
   */
  readonly difficulty: number | null;
}

function indexOfGreatest(values: Int32Array): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) {
    if (values[index]! > values[best]!) best = index;
  }
  return best;
}

/**
 * Measures a maze, in time proportional to its size.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { analyze } from "@clew/maze-solve";
 *
 * const { loops, solutionMoves, perfect } = analyze(Maze.parse("e..\n.#.\n..x\n"));
 * assert.deepEqual([loops, solutionMoves, perfect], [1, 4, false]);
 * ```
 */
export function analyze(maze: Maze): Analysis {
  const layout = layoutOf(maze);
  const moves = distances(maze);
  const toExit = moves[maze.exit.cell]!;
  let cells = 0, sides = 0, deadEnds = 0, junctions = 0, regions = 1;
  for (let cell = 0; cell < moves.length; cell++) {
    if (layout.cells[cell] === SOLID) continue;
    const ways = countSides(layout.cells[cell]!);
    cells++;
    sides += ways;
    if (ways === 1) deadEnds++;
    if (ways > 2) junctions++;
    if (moves[cell] !== NONE) continue;
    regions++;
    if (ways > 0) spread(layout, [cell], moves);
  }
  const passages = sides / 2;
  const loops = passages - cells + regions;
  const perfect = loops === 0 && regions === 1;
  // In a tree, the cell farthest from any cell is one end of a longest route.
  const fromFarthest = perfect ? distances(maze, indexOfGreatest(moves)) : undefined;
  return {
    unit: maze.walls === "thin" ? "cells" : "tiles",
    cells,
    passages,
    deadEnds,
    junctions,
    loops,
    regions,
    perfect,
    solutionMoves: toExit === NONE ? null : toExit,
    longestPath: fromFarthest?.[indexOfGreatest(fromFarthest)] ?? null,
    ...gradeMaze(maze) ?? { decisions: null, difficulty: null },
  };
}
