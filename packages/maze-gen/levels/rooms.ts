// The doors and neighbours of rooms, as the tiles show them.

import type { Point } from "@clew/maze-core";
import { IntList } from "@clew/maze-core/internal";
import { floodFill, type Plan, type Rectangle, WALL } from "./plan.ts";

/** An opening in the wall of a room. `x` and `y` are its middle tile. */
export interface Doorway extends Point {
  /** All its tiles, which are floor. Making them walls shuts it. */
  readonly tiles: Point[];
}

/** A room of floor tiles. `x` and `y` are its top left tile. */
export interface TileRoom extends Rectangle {
  /** The ways into it. */
  readonly doors: Doorway[];
}

/** A room of a dungeon. */
export interface LevelRoom extends TileRoom {
  /** The indices of the rooms that can be reached from it without passing through another room. */
  readonly neighbours: number[];
}

/** The runs of floor in the four walls of a room. */
export function findDoorways(
  { x, y, width, height }: Rectangle,
  isFloor: (x: number, y: number) => boolean,
): Doorway[] {
  const doorways: Doorway[] = [];
  const scanWall = (x: number, y: number, across: number, down: number, length: number): void => {
    let tiles: Point[] = [];
    for (let index = 0; index <= length; index++, x += across, y += down) {
      if (index < length && isFloor(x, y)) tiles.push({ x, y });
      else if (tiles.length > 0) {
        doorways.push({ ...tiles[tiles.length >> 1]!, tiles });
        tiles = [];
      }
    }
  };
  scanWall(x, y - 1, 1, 0, width);
  scanWall(x + width, y, 0, 1, height);
  scanWall(x, y + height, 1, 0, width);
  scanWall(x - 1, y, 0, 1, height);
  return doorways;
}

/** The rooms of a plan, with their doors. Two rooms are neighbours if one set of corridors touches both. */
export function describeRooms({ rooms, tiles, width }: Plan): LevelRoom[] {
  if (rooms.length === 0) return [];
  const [corridors, reached] = [tiles.slice(), new IntList()];
  for (const room of rooms) {
    for (let y = room.y; y < room.y + room.height; y++) {
      corridors.fill(WALL, y * width + room.x, y * width + room.x + room.width);
    }
  }
  /** For each corridor tile, the number of its set of corridors, from 1. For each set, its rooms. */
  const [setAt, roomsOfSet] = [new Int32Array(tiles.length), [[]] as number[][]];
  const findSet = ({ x, y }: Point): number[] => {
    const first = y * width + x;
    if (setAt[first] === 0) {
      const set = roomsOfSet.push([]) - 1;
      for (const tile of floodFill(corridors, width, first, reached)) setAt[tile] = set;
    }
    return roomsOfSet[setAt[first]!]!;
  };

  const doors = rooms.map((room) => findDoorways(room, (x, y) => tiles[y * width + x] !== WALL));
  doors.forEach((own, index) => own.forEach((door) => findSet(door).push(index)));
  return rooms.map((room, index) => {
    const neighbours = new Set(doors[index]!.flatMap(findSet));
    neighbours.delete(index);
    return { ...room, doors: doors[index]!, neighbours: [...neighbours].sort((a, b) => a - b) };
  });
}
