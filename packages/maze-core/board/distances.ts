import { refuse } from "../checks/values.ts";
import type { AnyPlace } from "./coordinate.ts";
import { IntList } from "../collections/int_list.ts";
import { type Layout, resolveOpenCell } from "./layout.ts";
import { layoutOf, type Maze } from "./maze.ts";
import { firstSide, NONE, otherSides } from "./sides.ts";
import { checkArgumentCount } from "../checks/options.ts";

/** One place or several, as a list. */
export function listOfPlaces(places: AnyPlace | Iterable<AnyPlace>): AnyPlace[] {
  const isList = typeof places === "object" && Symbol.iterator in Object(places);
  return isList ? [...places as Iterable<AnyPlace>] : [places as AnyPlace];
}

/** The open cells at one place or several. */
export function resolveOpenCells(
  layout: Layout,
  places: AnyPlace | Iterable<AnyPlace>,
  name: string,
): number[] {
  const list = listOfPlaces(places);
  if (list.length === 0) refuse(name, list, "at least one place, but the list is empty");
  return list.map((place) => resolveOpenCell(layout, place, name));
}

/** Writes the distance from `sources` into each cell of `moves` that they reach and that holds -1. */
export function spread({ shape, cells }: Layout, sources: number[], moves: Int32Array): void {
  let wave = new IntList();
  let nextWave = new IntList();
  for (const cell of sources) {
    moves[cell] = 0;
    wave.push(cell);
  }
  for (let distance = 1; wave.size > 0; distance++, [wave, nextWave] = [nextWave, wave]) {
    while (wave.size > 0) {
      const cell = wave.pop();
      for (let sides = cells[cell]!; sides !== 0; sides = otherSides(sides)) {
        const next = shape.across(cell, firstSide(sides));
        if (moves[next] !== NONE) continue;
        moves[next] = distance;
        nextWave.push(next);
      }
    }
  }
}

/**
 * Returns the fewest moves to each cell from a place, or from the nearest of several places. A cell
 * that is solid or cannot be reached has -1. The time is proportional to the number of cells.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { distances, Maze } from "@clew/maze-core";
 *
 * assert.deepEqual([...distances(Maze.parse("e.x#."))], [0, 1, 2, -1, -1]);
 * ```
 *
 * @param maze The maze to measure.
 * @param from Where to measure from. The default is the entrance.
 */
export function distances(maze: Maze, from?: AnyPlace | Iterable<AnyPlace>): Int32Array {
  checkArgumentCount("distances", arguments.length, 2);
  const layout = layoutOf(maze);
  const sources = resolveOpenCells(
    layout,
    from === undefined ? layout.entrance.cell : from,
    "from",
  );
  const moves = new Int32Array(maze.cellCount).fill(NONE);
  spread(layout, sources, moves);
  return moves;
}

/** Of `cells`, the one with the shortest route from any of `others`; the first if none has one. */
export function findNearest(maze: Maze, cells: number[], others: number[]): number {
  if (cells.length === 1) return cells[0]!;
  const moves = distances(maze, others);
  // Read as unsigned, -1 is the greatest distance.
  return cells.reduce((best, cell) => moves[cell]! >>> 0 < moves[best]! >>> 0 ? cell : best);
}
