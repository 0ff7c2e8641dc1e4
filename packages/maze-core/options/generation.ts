// The options of a generation. They are in core so that saves can read them; maze-gen exports the
// types.

import type { AnyPlace } from "../board/coordinate.ts";
import { BOARD_OPTIONS, type ShapeOptions } from "./board.ts";
import type { OptionTable } from "./option.ts";

/** A number or a string that makes a run repeatable. `7` and `"7"` are the same seed. */
export type Seed = number | string;

/**
 * Says which cells belong to a shape. In a string, `.` is a cell of the shape and `#` is outside
 * it. The string is stretched to the size of the board, or sets that size if none is given. A
 * function gets each cell's coordinate and floor, and returns true for a cell of the shape.
 */
export type Mask = string | ((x: number, y: number, floor?: number) => boolean);

/**
 * Where the entrance and the exit go.
 *
 * - `"opposite"`: a random cell of a random outer wall, and one of the opposite wall. A board that
 *   wraps both ways has none, and takes `"center"`.
 * - `"top-bottom"`: the entrance is at the top, and the exit is at the bottom.
 * - `"left-right"`: the entrance is on the left, and the exit is on the right.
 * - `"corners"`: top left and bottom right.
 * - `"farthest"`: the two outer cells with the longest route between them, before braiding.
 * - `"center"`: from the rim to the middle.
 * - `"random"`: any two different cells, with no gaps.
 *
 * With several floors, all but `"random"` put the entrance on the lowest and the exit on the highest.
 */
export type EndsRule =
  | "opposite"
  | "top-bottom"
  | "left-right"
  | "corners"
  | "farthest"
  | "center"
  | "random";

/** How `growing_tree` chooses the next cell to grow from. */
export type PickRule = "newest" | "oldest" | "random";

/** How many open rooms a maze has, and how long their sides are, in cells. */
export interface RoomOptions {
  /** The number of rooms, on each floor. */
  count: number;
  /** The shortest side, from 2. The default is 3, or `max` if that is less. */
  min?: number;
  /** The longest side. The default is 7, or `min` if that is more. */
  max?: number;
}

/**
 * The difficulty of a maze, compared with others of the same kind and size: a word, or a number
 * from 0 (easiest) to 1.
 */
export type Difficulty = "easy" | "medium" | "hard" | number;

/** How to generate a maze. */
export interface GeneratorOptions extends ShapeOptions {
  /**
   * Makes the maze and its steps repeatable. By default it is random. To find out which seed was
   * chosen, use a `Generation`, and read its `seed`.
   */
  seed?: Seed;
  /**
   * Gives the maze an outline, such as a letter or a logo. Its open cells must be connected, unless
   * `bridge` is set.
   */
  mask?: Mask;
  /** Joins the separate regions of a mask, by opening as few cells as it can. */
  bridge?: boolean;
  /**
   * On plain squares, a shape that the maze's solution fills. It is given as a mask is, and is
   * rounded to blocks of 2 x 2 cells. It cannot be used with `mask`, `braid`, `rooms` or `ends`.
   */
  reveal?: Mask;
  /** The fraction of dead ends to open into loops, from 0, the default, to 1. */
  braid?: number;
  /** On square cells, the fraction of possible crossings that become bridges, from 0 to 1. */
  weave?: number;
  /** On square cells, adds open rooms. They are at least one cell apart. */
  rooms?: RoomOptions;
  /**
   * The number of possible stairs between each pair of floors, from 1. The generator opens some of
   * them. The default is the square root of the number of cells in a floor.
   */
  stairs?: number;
  /** A rule, `"opposite"` by default, or the places of the entrance and the exit. */
  ends?: EndsRule | readonly [AnyPlace, AnyPlace];
  /**
   * How hard the maze should be. Clew generates 64 mazes from seeds derived from `seed`, ranks
   * them, and chooses one, as `seedFor` does.
   */
  difficulty?: Difficulty;
  /**
   * For `growing_tree`: a rule, or a weight for each rule. By default, `"newest"` and `"random"`
   * are equally likely.
   */
  pick?: PickRule | Partial<Record<PickRule, number>>;
}

/** The options of a generation, with those of its board. */
export const GENERATION_OPTIONS: OptionTable<GeneratorOptions> = {
  ...BOARD_OPTIONS,
  seed: { kind: "text", since: 1 },
  mask: { kind: "mask", board: "masks", since: 1 },
  // A save holds the mask with its bridges made.
  bridge: { kind: "switch", default: false },
  reveal: { kind: "mask", board: "text", excludes: ["mask", "braid", "rooms", "ends"], since: 4 },
  braid: { kind: "share", default: 0, since: 1 },
  weave: { kind: "share", default: 0, bare: 1, board: "weave", since: 2 },
  rooms: { kind: "rooms", board: "rooms", since: 2 },
  stairs: { kind: "whole", min: 1, board: "stairs", since: 3 },
  ends: {
    kind: "places",
    words: [
      "opposite",
      "top-bottom",
      "left-right",
      "corners",
      "farthest",
      "center",
      "random",
    ] satisfies EndsRule[],
    default: "opposite",
    since: 1,
    wordsSince: { random: 3, "top-bottom": 4, "left-right": 4 },
  },
  pick: {
    kind: "weights",
    words: ["newest", "oldest", "random"],
    algorithms: ["growing_tree"],
    since: 1,
  },
  // A save holds the seed that it led to.
  difficulty: { kind: "share", words: ["easy", "medium", "hard"] },
};
