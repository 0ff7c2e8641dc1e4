import { type Maze, OptionError, type Point } from "@clew/maze-core";
import {
  blankLayout,
  checkCellCount,
  checkOptions,
  createShape,
  endpoint,
  findOpenStairs,
  type Layout,
  layoutOf,
  mazeOf,
  openAllSides,
  refuse,
  sizeOf,
  SOLID,
  wholeNumber,
} from "@clew/maze-core/internal";
import type { Door, RoomWithDoors } from "./board/rooms.ts";

/** How wide the corridors and the walls become, in tiles. */
export interface WidenOptions {
  /** The side of the block of tiles that a cell becomes. The default is 1. */
  corridor?: number;
  /** The thickness of a wall. The default is 1. */
  wall?: number;
}

/**
 * A door in a widened maze. `inside` is the room's tile in front of the middle of the door, and
 * `outside` is the middle tile of the doorway.
 */
export interface WideDoor extends Door {
  /** The tiles of the doorway. Making them all solid shuts it. */
  readonly tiles: readonly Point[];
}

/** A room in a widened maze. */
export interface WideRoom extends RoomWithDoors {
  /** The ways into it. */
  readonly doors: readonly WideDoor[];
}

export function checkWidths(options: WidenOptions, caller = "widen"): Required<WidenOptions> {
  checkOptions(caller, options, { corridor: "checked later", wall: "checked later" });
  return {
    corridor: wholeNumber("corridor", options.corridor ?? 1, 1),
    wall: wholeNumber("wall", options.wall ?? 1, 1),
  };
}

/** Whether a solid tile is a pillar: a corner of walls that no wall reaches. */
function isPillar(
  { shape: { width, height }, cells }: Layout,
  tile: number,
  row: number,
  column: number,
): boolean {
  if (
    (row | column) & 1 || row === 0 || column === 0 || row === height - 1 || column === width - 1
  ) return false;
  return ((cells[tile - 1]! | cells[tile + 1]! | cells[tile - width]! | cells[tile + width]!) &
    SOLID) === 0;
}

/**
 * Converts a square maze to tiles, with wide corridors and no pillars in its rooms. The cell at `x`
 * starts at the tile `wall + x * (corridor + wall)`, and likewise for `y`. If the maze is already
 * made of tiles, they must be laid out as `toTiles()` lays them out. An open stair becomes one tile
 * in the middle of its cell.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { generate, widen } from "@clew/maze-gen";
 *
 * const level = widen(generate({ width: 10, height: 5 }), { corridor: 3, wall: 1 });
 * assert.deepEqual([level.width, level.height], [41, 21]);
 * ```
 */
export function widen(maze: Maze, options: WidenOptions = {}): Maze {
  const wide = widenLayout(maze, options);
  openAllSides(wide);
  return mazeOf(wide);
}

/** The tiles that {@linkcode widen} makes, before the sides between open tiles are opened. */
export function widenLayout(maze: Maze, options: WidenOptions): Layout {
  const { kind, can } = layoutOf(maze).shape;
  if (!can.tiles) {
    throw new OptionError(`Cannot widen a ${kind} maze: only plain squares become tiles`);
  }
  const { corridor, wall } = checkWidths(options);
  const narrow = layoutOf(maze.toTiles());
  const { shape } = narrow;
  if (shape.width % 2 === 0 || shape.height % 2 === 0) {
    const size = sizeOf(shape);
    throw new OptionError(
      `Cannot widen ${size} tiles: the width and the height must be odd, because walls and cells alternate`,
    );
  }
  /** Where a narrow row or column starts among the wide ones. */
  const startOf = (line: number): number => (line + 1 >> 1) * wall + (line >> 1) * corridor;
  const size = { width: startOf(shape.width), height: startOf(shape.height) };
  checkCellCount(size.width * size.height * shape.floors);
  /** The middle of a narrow line's wide ones or, at the edge of the board, the outermost. */
  const middleOf = (line: number, count: number): number =>
    line === count - 1 ? startOf(count) - 1 : line && startOf(line) + startOf(line + 1) - 1 >> 1;
  const wideTileOf = (tile: number): number =>
    (shape.floorOf(tile) * size.height + middleOf(shape.rowOf(tile), shape.height)) * size.width +
    middleOf(shape.columnOf(tile), shape.width);
  const stairways = shape.floors > 1 ? findOpenStairs(narrow).map(wideTileOf) : undefined;
  const wide = blankLayout(createShape({ ...size, floors: shape.floors, stairways }), "tiles");

  for (let tile = 0, next = 0; tile < shape.cellCount;) {
    const [row, first] = [shape.rowOf(tile), next];
    for (let column = 0; column < shape.width; column++, tile++) {
      const isWall = narrow.cells[tile] === SOLID && !isPillar(narrow, tile, row, column);
      for (let copies = column & 1 ? corridor : wall; copies > 0; copies--) {
        wide.cells[next++] = isWall ? SOLID : 0;
      }
    }
    for (let copies = row & 1 ? corridor : wall; copies > 1; copies--, next += size.width) {
      wide.cells.copyWithin(next, first, first + size.width);
    }
  }
  wide.entrance = endpoint(wideTileOf(narrow.entrance.cell));
  wide.exit = endpoint(wideTileOf(narrow.exit.cell));
  return wide;
}

/**
 * Converts rooms and their doors to the tiles of the maze that {@linkcode widen} makes with the
 * same options.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Generation, widen, widenRooms } from "@clew/maze-gen";
 *
 * const run = new Generation({ width: 12, height: 9, rooms: { count: 1 } });
 * const level = widen(run.run(), { corridor: 3 });
 * const [door] = widenRooms(run.rooms, { corridor: 3 })[0]!.doors;
 * assert.deepEqual(door!.tiles.map((tile) => level.isSolid(tile)), [false, false, false]);
 * ```
 */
export function widenRooms(
  rooms: readonly RoomWithDoors[],
  options: WidenOptions = {},
): WideRoom[] {
  if (!Array.isArray(rooms) || !rooms.every((room) => Array.isArray(room?.doors))) {
    refuse("rooms", rooms, "a list of rooms with their doors, as a run has");
  }
  const { corridor, wall } = checkWidths(options);
  const pitch = corridor + wall;
  const startOf = (line: number): number => wall + pitch * line;

  /** Along one axis: the room's tile at a door, the next one, and all those of the doorway. */
  function spanOf(inside: number, outside: number): [number, number, number[]] {
    const step = outside - inside;
    const last = startOf(inside) + (step > 0 ? corridor - 1 : step < 0 ? 0 : corridor >> 1);
    const doorway = step === 0
      ? Array.from({ length: corridor }, (_, at) => startOf(inside) + at)
      : Array.from({ length: wall }, (_, at) => last + step * (at + 1));
    return [last, last + step, doorway];
  }

  function widenDoor({ inside, outside }: Door): WideDoor {
    const [xs, ys] = [spanOf(inside.x, outside.x), spanOf(inside.y, outside.y)];
    return {
      inside: { ...inside, x: xs[0], y: ys[0] },
      outside: { ...outside, x: xs[1], y: ys[1] },
      tiles: ys[2].flatMap((y) => xs[2].map((x) => ({ ...inside, x, y }))),
    };
  }

  return rooms.map((room: RoomWithDoors) => ({
    ...room,
    x: startOf(room.x),
    y: startOf(room.y),
    width: pitch * room.width - wall,
    height: pitch * room.height - wall,
    doors: room.doors.map(widenDoor),
  }));
}
