// Checks that all tests share. They use only the public API, and none of Clew's own searches.

import assert from "node:assert/strict";
import type { Maze } from "@clew/maze-core";

/** The cells that are not solid. */
export function openCells(maze: Maze): number[] {
  const cells = [];
  for (let cell = 0; cell < maze.cellCount; cell++) if (!maze.isSolid(cell)) cells.push(cell);
  return cells;
}

/** The fewest moves to each cell that can be reached. */
export function reference(maze: Maze, from: number = maze.entrance.cell): Map<number, number> {
  const moves = new Map([[from, 0]]);
  for (const [cell, distance] of moves) {
    for (const next of maze.neighbours(cell)) if (!moves.has(next)) moves.set(next, distance + 1);
  }
  return moves;
}

/** Each passage once, as `low-high`, sorted. Checks that it is open from both sides. */
export function passages(maze: Maze): string[] {
  return openCells(maze).flatMap((cell) =>
    maze.neighbours(cell).flatMap((next) => {
      assert.ok(maze.neighbours(next).includes(cell), `${cell} to ${next} is one-way`);
      return cell < next ? [`${cell}-${next}`] : [];
    })
  ).sort();
}

/** Checks that the open cells are a spanning tree. */
export function assertPerfect(maze: Maze): void {
  const { length } = openCells(maze);
  assert.equal(reference(maze).size, length, "every cell is reachable");
  assert.equal(passages(maze).length, length - 1, "there is no loop");
}

/** Checks that a route is a chain of open sides between two cells, with no cell twice. */
export function assertRoute(
  maze: Maze,
  route: Uint32Array,
  from: number = maze.entrance.cell,
  to: number = maze.exit.cell,
): void {
  assert.equal(route[0], from);
  assert.equal(route.at(-1), to);
  assert.equal(new Set(route).size, route.length, "no cell is on the route twice");
  assert.ok(route.every((cell, i) => i === 0 || maze.neighbours(route[i - 1]!).includes(cell)));
}

/** The error that `action` throws, which must be of the given class. */
export function thrown<T extends Error>(
  kind: new (...args: never[]) => T,
  action: () => unknown,
): T {
  try {
    action();
  } catch (error) {
    if (error instanceof kind) return error;
    throw error;
  }
  assert.fail(`no ${kind.name} was thrown`);
}
