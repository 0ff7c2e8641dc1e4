import { type Maze, OptionError, type Point, type RoomOptions } from "@clew/maze-core";
import {
  firstSide,
  type Grid,
  type Layout,
  layoutOf,
  otherSides,
  Sfc32,
  sizeOf,
  SOLID,
} from "@clew/maze-core/internal";
import { splitFloors } from "./split_floors.ts";

/** A rectangle of cells with no wall between them. */
export interface Room {
  /** Its leftmost column. */
  readonly x: number;
  /** Its lowest row, counted from the bottom of the board. */
  readonly y: number;
  /** Its columns. */
  readonly width: number;
  /** Its rows. */
  readonly height: number;
  /** Its floor, on a board of several. */
  readonly floor?: number;
}

/** An opening in the wall of a room. */
export interface Door {
  /** The cell of the room that it is in. */
  readonly inside: Point;
  /** The cell that it leads to. */
  readonly outside: Point;
}

/** A room of a generated maze. */
export interface RoomWithDoors extends Room {
  /**
   * The room's doors, including those that braiding adds. Stairs are not doors. The list is empty
   * until the run is done.
   */
  readonly doors: readonly Door[];
}

/** How many random places in a row may fail before the board counts as crowded. */
const TRIES = 200;

/** The cells of a room, and of a margin round it, that are on the board. */
function cellsOf(shape: Grid, { x, y, width, height, floor }: Room, margin = 0): number[] {
  const cells: number[] = [];
  for (let row = y - margin; row < y + height + margin; row++) {
    for (let column = x - margin; column < x + width + margin; column++) {
      const cell = shape.cellIn(shape.flip(row), column, floor);
      if (cell >= 0) cells.push(cell);
    }
  }
  return cells;
}

/** For each cell, the number of its room, from 1, or 0. */
export function roomMap(shape: Grid, rooms: readonly Room[]): Int32Array {
  const roomAt = new Int32Array(shape.cellCount);
  rooms.forEach((room, index) => cellsOf(shape, room).forEach((cell) => roomAt[cell] = index + 1));
  return roomAt;
}

/** The doors of a room in a finished maze, from its bottom left. */
export function findDoors(maze: Maze, room: Room): Door[] {
  const { shape, cells } = layoutOf(maze);
  const [doors, top] = [[] as Door[], shape.flip(room.y + room.height - 1)];
  const pointOf = (cell: number): Point => ({ ...maze.coordinateOf(cell) });
  const isInside = (cell: number): boolean =>
    shape.rowOf(cell) - top >>> 0 < room.height && shape.columnOf(cell) - room.x >>> 0 < room.width;
  for (const cell of cellsOf(shape, room)) {
    // A stair leads to the same place on another floor, and so is no door.
    for (let sides = cells[cell]!; sides !== 0; sides = otherSides(sides)) {
      const next = shape.across(cell, firstSide(sides));
      if (!isInside(next)) doors.push({ inside: pointOf(cell), outside: pointOf(next) });
    }
  }
  return doors;
}

/**
 * Scatters rooms of random sizes or, where that leaves too little space, packs the smallest in
 * rows.
 */
function placeOnFloor(
  { shape, cells }: Layout,
  { count, min, max }: Required<RoomOptions>,
  random: Sfc32,
  floor = 0,
): readonly Room[] {
  const rooms: Room[] = [];
  let taken = cells.slice();
  const add = (room: Room): boolean => {
    if (cellsOf(shape, room).some((cell) => taken[cell])) return false;
    for (const cell of cellsOf(shape, room, 1)) taken[cell] = SOLID;
    rooms.push(room);
    return true;
  };
  const span = (length: number): [start: number, size: number] => {
    const size = min + random.below(Math.min(max, length) - min + 1);
    return [random.below(length - size + 1), size];
  };

  const along = (length: number): number => (length + 1) / (min + 1) | 0;
  const fitting = along(shape.width) * along(shape.height);
  for (let tries = 0; count <= fitting && rooms.length < count && tries++ < TRIES;) {
    const [[x, width], [y, height]] = [span(shape.width), span(shape.height)];
    if (add({ x, y, width, height })) tries = 0;
  }
  if (rooms.length < count) [rooms.length, taken] = [0, cells.slice()];
  for (let y = 0; count <= fitting && y + min <= shape.height; y++) {
    for (let x = 0; rooms.length < count && x + min <= shape.width; x++) {
      add({ x, y, width: min, height: min });
    }
  }
  if (rooms.length === count) return rooms;
  const where = `${floor > 0 ? `floor ${floor} of ` : ""}the ${sizeOf(shape)} board`;
  throw new OptionError(
    `Cannot fit ${count} rooms of ${min} x ${min} or more, a cell apart, on ${where}: ` +
      `there is space for ${count > fitting ? `at most ${fitting}` : rooms.length}`,
    { option: "rooms", given: { count, min, max } },
  );
}

/** The rooms of a board: as many on each floor, from the lowest. */
export function placeRooms(
  layout: Layout,
  options: Required<RoomOptions>,
  seed: string,
): readonly Room[] {
  const random = new Sfc32(seed, 3);
  if (layout.shape.floors === 1) return placeOnFloor(layout, options, random);
  return splitFloors(layout).flatMap((each, floor) =>
    placeOnFloor(each, options, random, floor).map((room) => ({ ...room, floor }))
  );
}
