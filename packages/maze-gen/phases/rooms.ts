import {
  cellPart,
  DisjointSets,
  hasSide,
  Sfc32,
  shuffle,
  sidePart,
} from "@clew/maze-core/internal";
import { innerWalls } from "../board/inner_walls.ts";
import type { Start } from "../board/start.ts";
import type { GeneratorEngine } from "../engine/generator_engine.ts";

/** A room gets this many doors if it can, and more only where the maze needs them. */
const DOORS = 2;

/**
 * The phase that opens the rooms of a finished maze, and walls them in. That cuts the passages into
 * pieces, which are joined again as in Kruskal's algorithm: by a few doors, then to each other, and
 * by more doors last. With each room as one cell, the maze is then as perfect as it was.
 */
export function* openRooms(run: GeneratorEngine, { roomAt, rooms }: Start): Generator<void, void> {
  if (!roomAt) return;
  const { shape, cells } = run;
  run.note?.({ roomAt });
  const sets = new DisjointSets(shape.cellCount);
  const walls = innerWalls(run.layout);
  for (const wall of walls) {
    const cell = cellPart(wall);
    const next = shape.across(cell, sidePart(wall));
    const isOpen = hasSide(cells[cell]!, sidePart(wall));
    const opens = roomAt[cell] === roomAt[next] && (isOpen || roomAt[cell]! > 0);
    if (opens) sets.join(cell, next);
    if (opens !== isOpen && (opens ? run.carve(cell, next) : run.wall(cell, next))) yield;
  }

  const doors = new Int32Array(rooms.length + 1);
  shuffle(new Sfc32(run.seed, 4), walls);
  for (
    const isWanted of [
      (room: number) => room && doors[room]! < DOORS,
      (room: number) => !room,
      () => true,
    ]
  ) {
    for (const wall of walls) {
      const cell = cellPart(wall);
      const next = shape.across(cell, sidePart(wall));
      // A stair is no door.
      const room = shape.isStair(sidePart(wall)) ? 0 : roomAt[cell] || roomAt[next]!;
      if (!isWanted(room) || !sets.join(cell, next)) continue;
      doors[room]!++;
      if (run.carve(cell, next)) yield;
    }
  }
}
