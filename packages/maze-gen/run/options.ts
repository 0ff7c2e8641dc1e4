import type { AnyPlace, Seed, ShapeOptions } from "@clew/maze-core";

/**
 * Which cells belong to the maze. As text, `#` is solid and `.` is open; it gives the board its
 * size, or is stretched to the size given. As a function of a coordinate, true is open.
 */
export type Mask = string | ((x: number, y: number) => boolean);

/**
 * Where the entrance and the exit go.
 *
 * - `"opposite"`: a random cell of a random outer wall, and one of the opposite wall. A board that
 *   wraps both ways has none, and takes `"center"`.
 * - `"corners"`: top left and bottom right.
 * - `"farthest"`: the two outer cells with the longest route between them, before braiding.
 * - `"center"`: from the rim to the middle.
 */
export type EndsRule = "opposite" | "corners" | "farthest" | "center";

/** The rules that place the ends, the default first. */
export const ENDS_RULES: readonly EndsRule[] = ["opposite", "corners", "farthest", "center"];

/** Which of its active cells `growing_tree` grows from. */
export type PickRule = "newest" | "oldest" | "random";

/** How many open rooms a maze has, and how long their sides are, in cells. */
export interface RoomOptions {
  /** The number of rooms. */
  count: number;
  /** The shortest side, from 2. The default is 3, or `max` if that is less. */
  min?: number;
  /** The longest side. The default is 7, or `min` if that is more. */
  max?: number;
}

/** A rectangle of cells with no wall between them. */
export interface Room {
  /** Its leftmost column. */
  readonly x: number;
  /** Its lowest row, counted from the bottom of the board. */
  readonly y: number;
  /** Its columns. */
  readonly width: number;
  /** Its rows. */
  readonly height: number;
}

/** How to generate a maze. */
export interface GeneratorOptions extends ShapeOptions {
  /** Fixes the maze, its ends and its steps. Without one, the run picks one and exposes it. */
  seed?: Seed;
  /** Shapes the maze as a letter or a logo. Its open cells must be one region, or be bridged. */
  mask?: Mask;
  /** The share of dead ends to open into loops, from 0, the default, to 1. */
  braid?: number;
  /** On squares, the share of possible crossings, from 0 to 1, where passages go over and under. */
  weave?: number;
  /** A rule, `"opposite"` by default, or the places of the entrance and the exit. */
  ends?: EndsRule | readonly [AnyPlace, AnyPlace];
  /** For `growing_tree`: one rule, or a weight for each. The default is newest and random alike. */
  pick?: PickRule | Partial<Record<PickRule, number>>;
}
