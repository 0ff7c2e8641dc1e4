// What stands on the tiles of a Tiled map: its ends, a route, rooms and stairs.

import type { Point } from "@clew/maze-core";
import { findOpenStairs, type Layout, refuse } from "@clew/maze-core/internal";

/** A rectangle to add to a Tiled map. It is measured in tiles, and `x` and `y` are its top left tile, with `y` downward. */
export interface TiledObject extends Point {
  /** Its name. */
  readonly name: string;
  /** Its class, which older versions of Tiled call its type. */
  readonly class: string;
  /** The width in tiles. The default is 1. */
  readonly width?: number;
  /** The height in tiles. The default is 1. */
  readonly height?: number;
  /** Its custom properties. */
  readonly properties?: Readonly<Record<string, string | number | boolean>>;
}

export function checkObjects(objects: readonly TiledObject[]): readonly TiledObject[] {
  const isObject = (object: unknown): boolean => {
    const { name, class: type, x, y, width = 1, height = 1, properties = {} } = Object(object);
    const isPlain = (value: unknown): boolean =>
      /string|boolean/.test(typeof value) || Number.isFinite(value);
    return typeof name === "string" && typeof type === "string" &&
      [x, y, width, height].every(Number.isFinite) &&
      Object.values(Object(properties)).every(isPlain);
  };
  return Array.isArray(objects) && objects.every(isObject)
    ? objects
    : refuse("objects", objects, "a list of { name, class, x, y }");
}

function formatProperty([name, value]: [string, unknown]): object {
  const numeric = Number.isInteger(value) ? "int" : "float";
  return {
    name,
    type: typeof value === "number" ? numeric : typeof value === "boolean" ? "bool" : "string",
    value,
  };
}

/** The objects on each floor of a maze of tiles, which are `size` pixels wide. */
export function createObjects(
  tiles: Layout,
  size: number,
  route: number[],
  rooms: readonly (Point & { readonly width: number; readonly height: number })[],
  others: readonly TiledObject[],
): object[][] {
  const { shape } = tiles;
  const floors = Array.from({ length: shape.floors }, (): object[] => []);
  let id = 0;
  const add = (floor: number, name: string, type: string, form: object): void =>
    void floors[floor]!.push({ id: ++id, name, type, ...form, rotation: 0, visible: true });
  const pointIn = (tile: number, share: number): Point => ({
    x: (shape.columnOf(tile) + share) * size,
    y: (shape.rowOf(tile) + share) * size,
  });
  const addOn = (tile: number, name: string, type: string): void =>
    add(shape.floorOf(tile), name, type, { ...pointIn(tile, 0), width: size, height: size });

  for (const end of ["entrance", "exit"] as const) {
    if (!others.some((object) => object.class === end)) addOn(tiles[end].cell, end, end);
  }
  for (const { name, class: type, x, y, width = 1, height = 1, properties } of others) {
    const box = { x: x * size, y: y * size, width: width * size, height: height * size };
    add(0, name, type, {
      ...box,
      properties: properties && Object.entries(properties).map(formatProperty),
    });
  }
  // A route is a line for each stretch that it stays on a floor.
  for (let first = 0, end = 0; first < route.length; first = end) {
    const floor = shape.floorOf(route[first]!);
    while (end < route.length && shape.floorOf(route[end]!) === floor) end++;
    const polyline = route.slice(first, end).map((tile) => pointIn(tile, 0.5));
    add(floor, "route", "route", { x: 0, y: 0, width: 0, height: 0, polyline });
  }
  rooms.forEach((room, index) => {
    const floor = shape.floors > 1 ? room.floor ?? 0 : 0;
    if (!floors[floor]) refuse("rooms", room, `on a floor from 0 to ${shape.floors - 1}`);
    add(floor, `room ${index + 1}`, "room", {
      x: room.x * size,
      y: (shape.height - room.y - room.height) * size,
      width: room.width * size,
      height: room.height * size,
    });
  });
  findOpenStairs(tiles).forEach((tile, index) => {
    addOn(tile, `stairs ${index + 1}`, "stairs up");
    addOn(tile + shape.width * shape.height, `stairs ${index + 1}`, "stairs down");
  });
  return floors;
}
