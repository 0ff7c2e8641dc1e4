// A TileMap as JSON. JSON has no `Infinity`, so that cost is written as 0.

import type { Point, Saved } from "@clew/maze-core";
import { checkCellCount, packBits, seal, unpackBits, wholeNumber } from "@clew/maze-core/internal";
import type { TileValue } from "./legend.ts";
import type { TileMapOptions } from "./map_data.ts";

export const FORMAT = "clew-tile-map";

/** A move that has a cost of its own. */
export type Move = [from: Point, to: Point, cost: number];

/** All that a map holds. */
export interface MapContents {
  readonly rows: TileValue[][];
  readonly options: Omit<TileMapOptions, "walls" | "costs"> & {
    walls?: TileValue[];
    costs: Map<string, number>;
  };
  readonly moves: readonly Move[];
}

const writeCost = (cost: number): number => cost === Infinity ? 0 : cost;
const readCost = (cost: number): number => cost === 0 ? Infinity : cost;

/** How many bits tell some values apart. There is at least one, so a small file cannot hold a huge map. */
const countBits = (values: readonly unknown[]): number => 32 - Math.clz32(values.length - 1) || 1;

export function writeMap({ rows, options, moves }: MapContents): Saved {
  const indices = new Map<TileValue, number>();
  for (const row of rows) {
    for (const value of row) if (!indices.has(value)) indices.set(value, indices.size);
  }
  const [values, width, height] = [[...indices.keys()], rows[0]!.length, rows.length];
  const bits = countBits(values);
  const tiles = packBits(width * height * bits, (write) => {
    for (const row of rows) {
      for (const value of row) {
        for (let bit = 0; bit < bits; bit++) write(indices.get(value)! >> bit & 1);
      }
    }
  });
  return seal(FORMAT, {
    ...Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)),
    costs: Array.from(options.costs, ([value, cost]) => [value, writeCost(cost)]),
    ...{ width, height, values, tiles },
    moves: moves.map(([from, to, cost]) => [from.x, from.y, to.x, to.y, writeCost(cost)]),
  });
}

/** The contents of a save whose check holds. The constructor checks their values. */
export function readMap(saved: Saved): MapContents {
  const [width, height] = [
    wholeNumber("width", saved.width, 1),
    wholeNumber("height", saved.height, 1),
  ];
  checkCellCount(width * height);
  const values = saved.values as TileValue[];
  const [bits, nextBit] = [countBits(values), unpackBits(saved.tiles as string)];
  const nextTile = (): TileValue => {
    let index = 0;
    for (let bit = 0; bit < bits; bit++) index |= nextBit() << bit;
    return values[index]!;
  };
  const { walls, hex, left, top, diagonals, cutCorners, diagonalCost } = saved as Partial<
    MapContents["options"]
  >;
  const costs = new Map(
    (saved.costs as [string, number][]).map(([value, cost]) => [value, readCost(cost)]),
  );
  return {
    rows: Array.from({ length: height }, () => Array.from({ length: width }, nextTile)),
    options: { walls, costs, hex, left, top, diagonals, cutCorners, diagonalCost },
    moves: (saved.moves as number[][]).map((
      [x, y, toX, toY, cost],
    ) => [{ x: x!, y: y! }, { x: toX!, y: toY! }, readCost(cost!)]),
  };
}
