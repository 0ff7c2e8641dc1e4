// The options of a level, and their defaults.

import { LimitError, OptionError, type Seed } from "@clew/maze-core";
import {
  checkOptions,
  listed,
  matchName,
  named,
  type OptionTypes,
  phrase,
  refuse,
  seedText,
  wholeNumber,
} from "@clew/maze-core/internal";
import type { GenerateOptions } from "../generation.ts";

/** Rooms joined by corridors, natural caves, or a maze of wide corridors. */
export type LevelStyle = "dungeon" | "caves" | "maze";

/** The rooms of a dungeon. Their sides are in tiles. */
export interface LevelRoomOptions {
  /** How many rooms there are. By default, they cover about a third of the level. */
  count?: number;
  /** The shortest side. The default is 5 with corridors of one tile. */
  min?: number;
  /** The longest side. The default is 9 with corridors of one tile. */
  max?: number;
}

/** How to generate a level. */
export interface LevelOptions {
  /** The default is `"dungeon"`. */
  style?: LevelStyle;
  /** The number of columns of tiles, including the rim. */
  width: number;
  /** The number of rows of tiles, including the rim. */
  height: number;
  /** Makes the level repeatable. Without a seed, one is chosen and returned in the level. */
  seed?: Seed;
  /** The number of locked doors between the start and the goal. The default is 0. */
  locks?: number;
  /** For a dungeon: the number and size of its rooms. */
  rooms?: LevelRoomOptions;
  /** For a dungeon or a maze: the width of corridors in tiles. The default is 1 in a dungeon, and 2 in a maze. */
  corridor?: number;
  /** For a dungeon: the fraction of dead ends to keep, from 0, the default, to 1. */
  deadEnds?: number;
  /**
   * From 0 to 1. In a dungeon, it is the fraction of possible extra corridors to add, and 0.3 by default. In
   * a maze, it is the fraction of dead ends to open, and 0 by default. No loop leads round a lock.
   */
  loops?: number;
  /** For a dungeon or a maze: the generator that shapes the corridors. The default is `"dfs"`. */
  algorithm?: GenerateOptions["algorithm"];
  /** For caves: the fraction of tiles that start as rock, from 0.3 to 0.6. The default is 0.48. */
  density?: number;
}

/** A level's options, checked and with their defaults. */
export interface LevelSettings extends Required<Omit<LevelOptions, "seed" | "rooms">> {
  readonly seed: string;
  readonly rooms: LevelRoomOptions;
}

const STYLES = ["dungeon", "caves", "maze"] as const;
const MAX_TILES = 1 << 24;

const TYPES: OptionTypes<LevelOptions> = {
  style: "checked later",
  width: "number",
  height: "number",
  seed: "checked later",
  locks: "number",
  rooms: "checked later",
  corridor: "number",
  deadEnds: "number",
  loops: "number",
  algorithm: "checked later",
  density: "number",
};

/** The styles that take an option, where not all do. */
const TAKERS: Partial<Record<keyof LevelOptions, readonly LevelStyle[]>> = {
  rooms: ["dungeon"],
  deadEnds: ["dungeon"],
  corridor: ["dungeon", "maze"],
  loops: ["dungeon", "maze"],
  algorithm: ["dungeon", "maze"],
  density: ["caves"],
};

function checkShare(name: string, value: number, min = 0, max = 1): number {
  return value >= min && value <= max ? value : refuse(name, value, `from ${min} to ${max}`);
}

export function resolveSettings(options: LevelOptions): LevelSettings {
  checkOptions("generateLevel", options, TYPES, { generate: ["braid", "mask", "shape", "floors"] });
  const style = matchName("style", options.style ?? "dungeon", STYLES);
  for (const [option, takers] of Object.entries(TAKERS)) {
    if (Reflect.get(options, option) === undefined || takers.includes(style)) continue;
    const message = phrase`Cannot use ${named(option)} with the style ${style}: it is for ${
      listed(takers, "and")
    }`;
    throw new OptionError(message, { option });
  }
  const corridor = wholeNumber("corridor", options.corridor ?? (style === "maze" ? 2 : 1), 1);
  // That is two cells each way, with their walls.
  const [width, height] = (["width", "height"] as const).map((side) =>
    wholeNumber(side, options[side], 2 * corridor + 3)
  ) as [number, number];
  if (width * height > MAX_TILES) {
    throw new LimitError(
      `Cannot make a level of ${width} x ${height} tiles: the limit is ${MAX_TILES} in all`,
    );
  }
  const { rooms = {}, algorithm = "dfs" } = options;
  if (typeof rooms !== "object") refuse("rooms", rooms, "an object such as { count: 6 }");
  checkOptions("rooms", rooms, {
    count: "checked later",
    min: "checked later",
    max: "checked later",
  });
  return {
    style,
    width,
    height,
    corridor,
    rooms,
    algorithm,
    seed: seedText(options.seed),
    locks: wholeNumber("locks", options.locks ?? 0, 0),
    deadEnds: checkShare("deadEnds", options.deadEnds ?? 0),
    loops: checkShare("loops", options.loops ?? (style === "dungeon" ? 0.3 : 0)),
    density: checkShare("density", options.density ?? 0.48, 0.3, 0.6),
  };
}
