import { OptionError, type Point } from "@clew/maze-core";
import { named, phrase, refuse } from "@clew/maze-core/internal";
import { planCaves } from "./caves.ts";
import { planDungeon } from "./dungeon.ts";
import { planMaze } from "./maze.ts";
import { type LevelOptions, type LevelSettings, resolveSettings } from "./options.ts";
import { choosePlaces } from "./places.ts";
import { type Plan, toPoint } from "./plan.ts";
import { describeRooms, type LevelRoom } from "./rooms.ts";

/** A locked door and its key. */
export interface Lock {
  /** The tiles of the door. They are floor in `rows`, so make them walls until the door is opened. */
  readonly tiles: Point[];
  /** Where its key lies. The key can be reached without opening this lock or any later one. */
  readonly key: Point;
}

/** A level as plain data, for `TileMap.from`. In every point, `x` is the column and `y` is the row. */
export interface Level {
  /** The seed that gives this level again, with the same options. */
  readonly seed: string;
  /** The tiles from the top, with 1 for a wall and 0 for floor. */
  readonly rows: number[][];
  /** Where the player starts. */
  readonly start: Point;
  /** Where the level ends. */
  readonly goal: Point;
  /** The rooms of a dungeon. The other styles have none. */
  readonly rooms: LevelRoom[];
  /** The locks, in the order that the player meets them. */
  readonly locks: Lock[];
}

const PLANNERS = { dungeon: planDungeon, caves: planCaves, maze: planMaze };

/** A plan may have no space for its locks by chance. Large levels get fewer tries, so that they fail quickly too. */
const [MAX_TRIES, MAX_TRIED_TILES] = [64, 1 << 22];

function createPlan(settings: LevelSettings): Plan {
  const { style, seed, width, height, locks } = settings;
  const { count = Infinity } = settings.rooms;
  if (locks >= count) refuse("locks", locks, `less than the number of rooms, which is ${count}`);
  const tries = Math.max(3, Math.min(MAX_TRIES, MAX_TRIED_TILES / (width * height)));
  for (let attempt = 0; attempt < tries; attempt++) {
    const plan = PLANNERS[style](settings, `${seed}#${attempt}`);
    if (plan) return plan;
  }
  const remedy = style === "dungeon" ? "make it larger, or give it more rooms" : "make it larger";
  throw new OptionError(
    phrase`Cannot use ${
      named("locks")
    } ${locks}: this level of ${width} x ${height} tiles is too small for that; ${remedy}`,
    { option: "locks", given: locks },
  );
}

function toRows({ tiles, width }: Plan): number[][] {
  return Array.from({ length: tiles.length / width }, (_, y) => {
    const row = new Array<number>(width);
    for (let x = 0; x < width; x++) row[x] = tiles[y * width + x]!;
    return row;
  });
}

/**
 * Generates a dungeon, caves or a maze as tiles, with any number of locks and keys. Every floor tile
 * can be reached, and no lock can be walked round, even with diagonal moves.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { generateLevel } from "@clew/maze-gen";
 *
 * const level = generateLevel({ style: "caves", width: 60, height: 36, seed: 1, locks: 2 });
 * assert.equal(level.rows[level.start.y]![level.start.x], 0);
 * assert.equal(level.locks.length, 2);
 * ```
 *
 * @throws {OptionError} If the level is too small for its rooms or its locks.
 */
export function generateLevel(options: LevelOptions): Level {
  const settings = resolveSettings(options);
  const plan = createPlan(settings);
  const { start, goal, keys } = choosePlaces(plan);
  const pointOf = (tile: number): Point => toPoint(tile, plan.width);
  return {
    seed: settings.seed,
    rows: toRows(plan),
    start: pointOf(start),
    goal: pointOf(goal),
    rooms: describeRooms(plan),
    locks: plan.locks.map((tiles, index) => ({
      tiles: tiles.map(pointOf),
      key: pointOf(keys[index]!),
    })),
  };
}
