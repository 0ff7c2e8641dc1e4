// Caves grow from random rock by a cellular automaton, and are then joined by tunnels.

import { createShape, IntList, NONE, Sfc32 } from "@clew/maze-core/internal";
import { chooseGates, divideIntoZones, type Gate } from "./cave_zones.ts";
import { findLinks } from "./links.ts";
import type { LevelSettings } from "./options.ts";
import { floodFill, FLOOR, listSteps, type Plan, WALL } from "./plan.ts";

const GENERATIONS = 4;
/** A cave with fewer tiles than this is filled in, unless a door opens into it. */
const MIN_CAVE = 8;

/** The next generation: a tile is rock if at least five of the nine tiles round and under it are. */
function smooth(tiles: Uint8Array, isFixed: Uint8Array, width: number): Uint8Array {
  const next = isFixed.slice();
  // The rock in the three columns round a tile. The rim is fixed, so the sums can run on from row to row.
  let left = 3, middle = 3;
  for (let tile = width; tile < tiles.length - width - 1; tile++) {
    const right = tiles[tile + 1 - width]! + tiles[tile + 1]! + tiles[tile + 1 + width]!;
    next[tile]! |= +(left + middle + right >= 5);
    left = middle;
    middle = right;
  }
  return next;
}

/** Numbers the separate caves from 1, and fills in those that are too small and hold none of `kept`. */
function findCaves(
  tiles: Uint8Array,
  width: number,
  kept: ReadonlySet<number>,
): [caveAt: Int32Array, count: number] {
  const [caveAt, open, reached] = [
    new Int32Array(tiles.length),
    tiles.slice(),
    new IntList(tiles.length),
  ];
  let count = 0;
  for (let first = open.indexOf(FLOOR); first !== NONE; first = open.indexOf(FLOOR, first)) {
    const cave = floodFill(open, width, first, reached);
    if (cave.length >= MIN_CAVE || cave.some((tile) => kept.has(tile))) {
      count++;
      for (const tile of cave) caveAt[tile] = count;
    } else {
      for (const tile of cave) tiles[tile] = WALL;
    }
  }
  return [caveAt, count];
}

function hasCaveInEachZone(tiles: Uint8Array, zoneAt: Int32Array, count: number): boolean {
  const areas = new Int32Array(count);
  for (let tile = 0; tile < tiles.length; tile++) areas[zoneAt[tile]!]! += +(tiles[tile] === FLOOR);
  return areas.every((area) => area >= MIN_CAVE);
}

/** Returns nothing if the level is too small for its zones, or if a ridge has cut one in two. */
export function planCaves(
  { width, height, locks, density }: LevelSettings,
  seed: string,
): Plan | undefined {
  const random = new Sfc32(seed, 7);
  const zones = divideIntoZones(width, height, locks + 1, random);
  if (!zones) return undefined;
  const { isFixed } = zones;
  let tiles: Uint8Array = isFixed.slice();
  for (let tile = 0; tile < tiles.length; tile++) tiles[tile]! |= +(random.fraction() < density);
  for (let generation = 0; generation < GENERATIONS; generation++) {
    tiles = smooth(tiles, isFixed, width);
  }

  if (locks > 0 && !hasCaveInEachZone(tiles, zones.zoneAt, locks + 1)) return undefined;
  const gates = locks > 0
    ? chooseGates(zones, tiles, width, random).filter((gate): gate is Gate => !!gate)
    : [];
  if (gates.length < locks) return undefined;
  const landings = gates.flatMap(({ before, after }) => [before, after]);
  for (const tile of landings) tiles[tile] = FLOOR;

  const [caveAt, count] = findCaves(tiles, width, new Set(landings));
  // In the smallest levels the rock may fill everything, and they become one open cave instead.
  if (count === 0) return { width, tiles: isFixed, locks: [], origin: width + 1, rooms: [] };
  const steps = listSteps(width);
  const canDig = (tile: number, side: number): boolean => isFixed[tile + steps[side]!] === 0;
  const { tree, parents } = findLinks(
    createShape({ width, height }),
    caveAt,
    count,
    canDig,
    random,
  );
  if (count - tree.length !== locks + 1) return undefined;

  // A tunnel is dug with a brush of 2 x 2 tiles, which turns about the route so that the walls wander.
  let corner = 0;
  for (const first of tree.flatMap(({ cell, next }) => [cell, next])) {
    for (let tile = first; tile !== NONE; tile = parents[tile]!) {
      if (random.coin()) corner = corner + random.pick([1, 3]) & 3;
      const [a, b] = [tile + steps[corner]!, tile + steps[corner + 1 & 3]!];
      tiles[tile] = FLOOR;
      if (!isFixed[a] && !isFixed[b]) {
        for (const each of [a, b, a + b - tile]) tiles[each]! &= isFixed[each]!;
      }
    }
  }
  for (const { door } of gates) tiles[door] = FLOOR;
  const origin = landings[0] ?? tiles.indexOf(FLOOR);
  return { width, tiles, locks: gates.map(({ door }) => [door]), origin, rooms: [] };
}
