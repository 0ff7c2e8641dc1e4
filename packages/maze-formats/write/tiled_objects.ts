// What stands on the tiles of a Tiled map: its ends, a route, rooms and stairs.

import type { Point } from "@clew/maze-core";
import { findOpenStairs, type Layout, refuse } from "@clew/maze-core/internal";

/** The objects on each floor of a maze of tiles, which are `size` pixels wide. */
export function createObjects(
  tiles: Layout,
  size: number,
  route: number[],
  rooms: readonly (Point & { readonly width: number; readonly height: number })[],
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

  for (const end of ["entrance", "exit"] as const) addOn(tiles[end].cell, end, end);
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
