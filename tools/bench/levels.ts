// Levels against rot.js: the contestants and their tables.

import assert from "node:assert/strict";
import { generateLevel, type LevelStyle } from "@clew/maze-gen";
import * as ROT from "rot-js";
import {
  compare,
  compareApart,
  type Contestant,
  table,
  times,
  type Trial,
  trial,
} from "./measure.ts";

/** Each round makes this many levels, from the same seeds. */
const SEEDS = 10;

/** Times a maker of rows, and checks that each level has a fair amount of floor. */
function timeLevels(width: number, height: number, make: (seed: number) => number[][]): Trial {
  return trial(() => Array.from({ length: SEEDS }, (_, seed) => make(seed + 1)), (levels) => {
    for (const rows of levels) {
      const tiles = rows.flat();
      assert.equal(tiles.length, width * height);
      assert.ok(tiles.filter((tile) => tile === 0).length > 100);
    }
  });
}

/** Rows that rot.js fills in through a callback. */
function collect(
  width: number,
  height: number,
  fill: (set: (x: number, y: number, value: number) => void) => void,
): number[][] {
  const rows = Array.from({ length: height }, () => new Array<number>(width).fill(1));
  fill((x, y, value) => rows[y]![x] = value);
  return rows;
}

export const LEVELS: Record<string, Contestant> = {
  level: (style, width, height, locks = "0") =>
    timeLevels(
      +width,
      +height,
      (seed) =>
        generateLevel({
          style: style as LevelStyle,
          width: +width,
          height: +height,
          locks: +locks,
          seed,
        }).rows,
    ),
  "rot-js Digger": (width, height) =>
    timeLevels(+width, +height, (seed) => {
      ROT.RNG.setSeed(seed);
      return collect(+width, +height, (set) => new ROT.Map.Digger(+width, +height).create(set));
    }),
  "rot-js Cellular": (width, height) =>
    timeLevels(+width, +height, (seed) => {
      ROT.RNG.setSeed(seed);
      const map = new ROT.Map.Cellular(+width, +height).randomize(0.5);
      for (let generation = 0; generation < 4; generation++) map.create();
      return collect(+width, +height, (set) => map.connect(set, 0));
    }),
};

export function levels(): void {
  const row = table("Levels against rot.js", [
    "Level",
    "Clew, ms",
    "With 3 locks, ms",
    "rot.js, ms",
    "Clew is faster by",
  ]);
  for (
    const [style, peer] of [["dungeon", "rot-js Digger"], ["caves", "rot-js Cellular"]] as const
  ) {
    for (const [width, height] of [[80, 50], [250, 250]] as const) {
      const all = compare(["level", style, width, height], ["level", style, width, height, 3], [
        peer,
        width,
        height,
      ]);
      row(
        `${style}, ${width} x ${height}`,
        ...all.map((ms) => ms < SEEDS ? (ms / SEEDS).toFixed(2) : ms / SEEDS),
        times(all[2]! / all[0]!),
      );
    }
  }
  const growth = table("Levels with 3 locks", [
    "Style",
    "250 x 250, ms",
    "10x the tiles, ms",
    "Growth",
  ]);
  for (const style of ["dungeon", "caves", "maze"]) {
    const [small, large] = compareApart(["level", style, 250, 250, 3], [
      "level",
      style,
      790,
      790,
      3,
    ]);
    growth(style, small! / SEEDS, large! / SEEDS, times(large! / small!));
  }
}
