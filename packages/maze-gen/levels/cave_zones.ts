// Caves have no doorways of their own, so ridges of rock divide them into zones before they are grown.

import type { Sfc32 } from "@clew/maze-core/internal";
import { WALL } from "./plan.ts";

/** The least width and height of a zone, in tiles. */
const MIN_ZONE_SIDE = 7;

export interface Zones {
  /** For each tile, its zone. */
  readonly zoneAt: Int32Array;
  /** 1 for each tile that must stay rock: the rim and the ridges. */
  readonly isFixed: Uint8Array;
}

/** A random walk that changes by at most 1 in two steps, and stays within `reach` of 0. */
function wander(length: number, reach: number, random: Sfc32): number[] {
  let [offset, direction] = [0, 0];
  return Array.from({ length }, (_, index) => {
    if (index % 8 === 0) direction = random.below(3) - 1;
    if (index % 2 === 0 && Math.abs(offset + direction) <= reach) offset += direction;
    return offset;
  });
}

/** The grid of blocks, at least one for each zone, whose blocks are nearest to square. */
function chooseGrid(width: number, height: number, count: number): [columns: number, rows: number] {
  const sideOf = (rows: number): number => Math.min(width / Math.ceil(count / rows), height / rows);
  let best = 1;
  for (let rows = 2; rows <= Math.min(count, height); rows++) {
    if (sideOf(rows) > sideOf(best)) best = rows;
  }
  return [Math.ceil(count / best), best];
}

/** Zones that follow each other along a snaking line, or nothing if they would be too small. */
export function divideIntoZones(
  width: number,
  height: number,
  count: number,
  random: Sfc32,
): Zones | undefined {
  const zoneAt = new Int32Array(width * height);
  const isFixed = new Uint8Array(width * height).fill(1);
  for (let y = 1; y < height - 1; y++) isFixed.fill(0, y * width + 1, (y + 1) * width - 1);
  if (count === 1) return { zoneAt, isFixed };

  const [columns, rows] = chooseGrid(width, height, count);
  const [across, down] = [width / columns, height / rows];
  if (Math.min(across, down) < MIN_ZONE_SIDE) return undefined;
  const [shiftX, shiftY] = [wander(height, across / 4, random), wander(width, down / 4, random)];
  const [isReversed, firstTurn] = [random.coin() === 1, random.coin()];
  const clamp = (value: number, end: number): number =>
    Math.max(0, Math.min(end - 1, Math.floor(value)));
  for (let y = 0, tile = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [row, column] = [
        clamp((y + shiftY[x]!) / down, rows),
        clamp((x + shiftX[y]!) / across, columns),
      ];
      const block = row * columns + (row % 2 === firstTurn ? column : columns - 1 - column);
      const zone = Math.floor(block * count / (rows * columns));
      zoneAt[tile++] = isReversed ? count - 1 - zone : zone;
    }
  }
  // A tile beside a later zone, even diagonally, is part of a ridge.
  const around = [-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1];
  for (let tile = width; tile < zoneAt.length - width; tile++) {
    isFixed[tile] ||= +around.some((step) => zoneAt[tile + step]! > zoneAt[tile]!);
  }
  return { zoneAt, isFixed };
}

/** A tile of a ridge, with a tile of each of two zones on its opposite sides. */
export interface Gate {
  readonly door: number;
  readonly before: number;
  readonly after: number;
}

/** For each zone but the last, a gate to the next zone where little rock is in the way. */
export function chooseGates(
  { zoneAt, isFixed }: Zones,
  tiles: Uint8Array,
  width: number,
  random: Sfc32,
): (Gate | undefined)[] {
  const [gates, costs]: [Gate[], number[]] = [[], []];
  for (let door = width; door < tiles.length - width; door++) {
    if (!isFixed[door]) continue;
    const zone = zoneAt[door]!;
    for (const [step, flank] of [[1, width], [-1, width], [width, 1], [-width, 1]] as const) {
      const [before, after] = [door - step, door + step];
      const isFree = (tile: number, wanted: number): boolean =>
        isFixed[tile] === 0 && zoneAt[tile] === wanted;
      const isStraight = [-flank, 0, flank].every((side) =>
        isFixed[door + side] && isFree(before + side, zone) && isFree(after + side, zone + 1)
      );
      if (!isStraight) continue;
      const rock = [-3, -2, -1, 1, 2, 3].filter((far) =>
        (tiles[door + far * step] ?? WALL) === WALL
      ).length;
      const cost = rock + random.fraction();
      if (cost < (costs[zone] ?? Infinity)) {
        [gates[zone], costs[zone]] = [{ door, before, after }, cost];
      }
    }
  }
  return gates;
}
