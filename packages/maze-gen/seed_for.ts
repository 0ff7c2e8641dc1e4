import type { Difficulty, Maze } from "@clew/maze-core";
import { checkObject, checkOptions, refuse, seedText } from "@clew/maze-core/internal";
import { chooseSeed } from "./grading/candidates.ts";
import { risingSeeds } from "./grading/rising.ts";
import { generate, GENERATE_OPTIONS, type GenerateOptions } from "./generation.ts";

/** Options for `seedFor`: those of the maze, and its difficulty. */
export interface SeedOptions extends GenerateOptions {
  /** How hard the maze should be. */
  difficulty: Difficulty;
  /** Is called for each candidate maze with the fraction of the search that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

const SEED_OPTIONS = {
  ...GENERATE_OPTIONS,
  onProgress: "function",
  boards: "checked later",
} as const;

/**
 * Finds a seed that gives a maze of the requested difficulty. It generates 64 mazes from seeds
 * derived from `seed`, ranks them by the `difficulty` that `analyze` reports, and chooses one by
 * its rank.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { generate, seedFor } from "@clew/maze-gen";
 *
 * const options = { width: 20, height: 20 };
 * const seed = seedFor({ ...options, seed: "book", difficulty: "hard" });
 * assert.equal(generate({ ...options, seed }).cellCount, 400);
 * ```
 */
export function seedFor(options: SeedOptions): string;
/**
 * Finds a seed for each of a series of `boards`, so that each maze is at least as hard as the one
 * before. Each board holds the options that differ between the mazes, such as the size.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { seedFor } from "@clew/maze-gen";
 *
 * const boards = [8, 8, 10, 12].map((side) => ({ width: side, height: side }));
 * assert.equal(seedFor({ seed: "book", difficulty: "rising", boards }).length, 4);
 * ```
 *
 * @throws {OptionError} If the boards shrink too much for that.
 */
export function seedFor(
  options: Omit<SeedOptions, "difficulty"> & {
    difficulty: "rising";
    boards: readonly GenerateOptions[];
  },
): string[];
export function seedFor(
  given: Omit<SeedOptions, "difficulty"> & {
    difficulty: unknown;
    boards?: readonly GenerateOptions[];
  },
): string | string[] {
  checkOptions("seedFor", given, SEED_OPTIONS);
  const { difficulty, boards, onProgress, ...options } = given;
  const seed = seedText(given.seed);
  if (boards === undefined) {
    return chooseSeed((seed) => generate({ ...options, seed }), seed, difficulty, onProgress);
  }
  if (difficulty !== "rising") refuse("difficulty", difficulty, '"rising" for a series of boards');
  if (!Array.isArray(boards)) refuse("boards", boards, "a list of options");
  for (const board of boards) {
    checkObject("boards", board);
    const shared = (["seed", "difficulty"] as const).find((name) => board[name] !== undefined);
    if (shared) refuse(shared, board[shared], "given for the whole series, not for one board");
  }
  const makeMaze = (board: GenerateOptions, seed: string): Maze =>
    generate({ ...options, ...board, seed });
  return risingSeeds(makeMaze, boards, seed, onProgress);
}
