// What each style of level produces, before the start, the goal and the keys are placed.

import type { Point } from "@clew/maze-core";
import type { IntList } from "@clew/maze-core/internal";

export const FLOOR = 0;
export const WALL = 1;

/** A rectangle of tiles. `x` and `y` are its top left tile. */
export interface Rectangle extends Point {
  /** Its number of columns. */
  readonly width: number;
  /** Its number of rows. */
  readonly height: number;
}

/**
 * A level's tiles, with a closed rim and connected floor. Its locks divide it into zones: lock `i` is
 * the only way from zone `i` to zone `i + 1`, even with diagonal moves.
 */
export interface Plan {
  readonly width: number;
  /** `FLOOR` or `WALL` for each tile, row by row from the top. */
  readonly tiles: Uint8Array;
  /** The tiles of each locked door. */
  readonly locks: readonly (readonly number[])[];
  /** Any floor tile of the first zone. */
  readonly origin: number;
  readonly rooms: readonly Rectangle[];
}

/** What to add to a tile's index for its neighbour on each side. */
export function listSteps(width: number): number[] {
  return [-width, 1, width, -1];
}

/**
 * Returns the floor tiles that can be reached from `first`, nearest first, and turns them into walls
 * in `tiles`. They are added to `reached`, so that many fills can share one list.
 */
export function floodFill(
  tiles: Uint8Array,
  width: number,
  first: number,
  reached: IntList,
): Int32Array {
  const [steps, start] = [listSteps(width), reached.size];
  tiles[first] = WALL;
  reached.push(first);
  for (let index = start; index < reached.size; index++) {
    for (let side = 0; side < 4; side++) {
      const next = reached.at(index) + steps[side]!;
      if (tiles[next] === WALL) continue;
      tiles[next] = WALL;
      reached.push(next);
    }
  }
  return reached.view().subarray(start);
}

export function toPoint(tile: number, width: number): Point {
  return { x: tile % width, y: Math.floor(tile / width) };
}
