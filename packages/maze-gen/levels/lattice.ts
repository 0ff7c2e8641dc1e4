// What dungeons and mazes share: they are built on cells with thin walls, and then widened to tiles.

import { distances, type Point } from "@clew/maze-core";
import { endpoint, hasSide, type Layout, mazeOf, SOLID } from "@clew/maze-core/internal";
import type { Room } from "../board/rooms.ts";
import { widenLayout } from "../widen.ts";
import type { LevelSettings } from "./options.ts";
import { type Plan, WALL } from "./plan.ts";

/** A passage from one cell to the next. */
export type Passage = readonly [cell: number, next: number];

/** How many cells fit in a level, across and down. */
export function countCells(
  { width, height, corridor }: LevelSettings,
): { width: number; height: number } {
  const along = (tiles: number): number => Math.floor((tiles - 1) / (corridor + 1));
  return { width: along(width), height: along(height) };
}

export function openPassage({ shape, cells }: Layout, cell: number, next: number): void {
  shape.link(cells, cell, shape.sideBetween(cell, next));
}

/** The longest route between any two of some cells, on a board whose only loops are inside rooms. */
export function findLongestRoute(layout: Layout, ends: readonly number[]): number[] {
  const farthest = (moves: Int32Array): number =>
    ends.reduce((a, b) => moves[b]! > moves[a]! ? b : a);
  const maze = mazeOf(layout);
  const moves = distances(maze, farthest(distances(maze, ends[0]!)));
  const route = [farthest(moves)];
  for (let cell = route[0]!; moves[cell]! > 0; route.push(cell)) {
    cell = maze.neighbours(cell).find((next) => moves[next] === moves[cell]! - 1)!;
  }
  return route;
}

export function listPassages(route: readonly number[]): Passage[] {
  return route.slice(1).map((next, index) => [route[index]!, next]);
}

/** Some of a route's passages, which divide it evenly. */
export function spaceEvenly(passages: readonly Passage[], count: number): Passage[] {
  const spacing = (passages.length + 1) / (count + 1);
  return Array.from(
    { length: count },
    (_, index) => passages[Math.round((index + 1) * spacing) - 1]!,
  );
}

/** A test of whether two cells are in one zone, so that a passage between them leads round no lock. */
export function createZoneTest(
  layout: Layout,
  locks: readonly Passage[],
): (a: number, b: number) => boolean {
  if (locks.length === 0) return () => true;
  const { shape } = layout;
  const shut = { ...layout, cells: layout.cells.slice() };
  for (const [cell, next] of locks) shape.unlink(shut.cells, cell, shape.sideBetween(cell, next));
  const zones = new Int32Array(shape.cellCount);
  const queue = locks.map(([, next], index) => (zones[next] = index + 1, next));
  for (const cell of queue) {
    for (let side = 0; side < 4; side++) {
      const next = hasSide(shut.cells[cell]!, side) ? shape.across(cell, side) : cell;
      if (zones[next] !== 0) continue;
      zones[next] = zones[cell]!;
      queue.push(next);
    }
  }
  return (a, b) => zones[a] === zones[b];
}

/** Widens a board, and centres it in the level. The tiles that are left over make the rim thicker. */
export function toPlan(
  layout: Layout,
  { width, height, corridor }: LevelSettings,
  marks: { origin: number; locks: readonly Passage[]; rooms?: readonly Room[] },
): Plan {
  const { shape } = layout;
  const [end, pitch] = [endpoint(marks.origin), corridor + 1];
  const wide = widenLayout(mazeOf({ ...layout, entrance: end, exit: end }), { corridor, wall: 1 });
  const [left, top] = [width - wide.shape.width >> 1, height - wide.shape.height >> 1];
  const tiles = new Uint8Array(width * height).fill(WALL);
  for (let y = 0, from = 0; y < wide.shape.height; y++) {
    for (let x = 0, to = (top + y) * width + left; x < wide.shape.width; x++) {
      tiles[to++] = +(wide.cells[from++] === SOLID);
    }
  }

  const cornerOf = (row: number, column: number): Point => ({
    x: left + 1 + pitch * column,
    y: top + 1 + pitch * row,
  });
  const firstTileOf = (cell: number): number => {
    const { x, y } = cornerOf(shape.rowOf(cell), shape.columnOf(cell));
    return y * width + x;
  };
  const locks = marks.locks.map(([cell, next]) => {
    const [across, along] = shape.rowOf(cell) === shape.rowOf(next) ? [1, width] : [width, 1];
    const first = firstTileOf(Math.max(cell, next)) - across;
    return Array.from({ length: corridor }, (_, index) => first + index * along);
  });
  const rooms = (marks.rooms ?? []).map((room) => ({
    ...cornerOf(shape.height - room.y - room.height, room.x),
    width: pitch * room.width - 1,
    height: pitch * room.height - 1,
  }));
  return { width, tiles, locks, origin: firstTileOf(marks.origin), rooms };
}
