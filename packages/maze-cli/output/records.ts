// A maze as one line of a data set.

import { LimitError, type Maze, type Point } from "@clew/maze-core";
import { gradeMaze, layoutOf, MarkedText } from "@clew/maze-core/internal";
import { toGraph, toRows } from "@clew/maze-formats";
import type { RoomWithDoors, WideDoor } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { outputFormats } from "@clew/maze-draw";
import type { Field } from "../input/fields.ts";

const MAX_CELLS = 1 << 22;

/** What a line is about. */
export interface Subject {
  readonly maze: Maze;
  readonly rooms: readonly RoomWithDoors[];
  /** A shortest route, if that is already known. */
  readonly route?: Uint32Array;
  readonly seed?: string;
  readonly split?: string;
}

/** Whether a line has the maze as tiles. */
export function listsTiles(fields: readonly Field[]): boolean {
  return fields.some((name) => name === "rows" || name === "tileRoute");
}

/** The tiles that a route passes, from the entrance's to the exit's, as `toRows` has them. */
function tilesAlong(maze: Maze, route: Uint32Array): { row: number; column: number }[] {
  const picture = new MarkedText(layoutOf(maze));
  const { entrance, exit } = maze;
  const passed = Array.from(route, (cell) => picture.indexOf(cell)).flatMap((index, at, all) =>
    at > 0 && maze.walls === "thin" ? [(all[at - 1]! + index) / 2, index] : [index]
  );
  const ends = [entrance, exit].map(({ cell, gap }) =>
    gap === null || route.length === 0 ? [] : [picture.indexOf(cell, gap)]
  );
  const stride = picture.width + 1;
  return [...ends[0]!, ...passed, ...ends[1]!].map((index) => ({
    row: Math.floor(index / stride),
    column: index % stride,
  }));
}

function checkSize({ cellCount }: Maze): void {
  if (cellCount > MAX_CELLS) {
    throw new LimitError(
      `Cannot write ${cellCount} cells as one line: the limit is ${MAX_CELLS}; use JSON`,
    );
  }
}

/** Refuses a board that a line with these fields cannot hold. */
export async function checkRecordable(board: Maze, fields: readonly Field[]): Promise<void> {
  if (listsTiles(fields)) await outputFormats.text.check(board);
  checkSize(board);
}

/** A room with `y` counted from the top. */
function fromTop(room: RoomWithDoors, { height }: Maze): object {
  const flipped = (point: Point): Point => ({ ...point, y: height - 1 - point.y });
  const doors = room.doors.map((door) => ({
    inside: flipped(door.inside),
    outside: flipped(door.outside),
    tiles: (door as Partial<WideDoor>).tiles?.map(flipped),
  }));
  return { ...room, y: height - room.y - room.height, doors };
}

/** Does some work when its result is first needed. */
function lazily<T>(work: () => T): () => T {
  let result: T;
  return () => result ??= work();
}

export function formatRecord(
  subject: Subject,
  fields: readonly Field[],
  isFromTop: boolean,
): string {
  const { maze, rooms, seed, split } = subject;
  checkSize(maze);
  const graph = lazily(() => toGraph(maze));
  const route = lazily(() => subject.route ?? solve(maze).route);
  const grade = lazily(() => gradeMaze(maze));
  const values: Record<Field, () => unknown> = {
    seed: () => seed,
    split: () => split,
    cells: () =>
      isFromTop
        ? graph().cells.map((point, cell) => ({ ...point, y: maze.shape.rowOf(cell) }))
        : graph().cells,
    edges: () => graph().edges,
    entrance: () => maze.entrance.cell,
    exit: () => maze.exit.cell,
    rooms: () =>
      rooms.length === 0 ? undefined : rooms.map((room) => isFromTop ? fromTop(room, maze) : room),
    route: () => Array.from(route()),
    rows: () => toRows(maze),
    tileRoute: () => tilesAlong(maze, route()),
    decisions: () => grade()?.decisions,
    difficulty: () => grade()?.difficulty,
  };
  return `${JSON.stringify(Object.fromEntries(fields.map((name) => [name, values[name]()])))}\n`;
}
