import {
  checkedValue,
  checkObject,
  checkOptions,
  refuse,
  seedText,
  wholeNumber,
} from "@clew/maze-core/internal";
import type { Seed } from "@clew/maze-core";
import { type Difficulty, type GenerateOptions, Generation, seedFor } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { checkBooklet } from "../print/limits.ts";
import { checkFields, fillFields } from "./captions.ts";
import type { Puzzle } from "./options.ts";

/** How to choose and label the puzzles of a {@linkcode PuzzleSeries}. */
export interface SeriesOptions {
  /** The book's seed. Puzzle 3 has this seed with `-3` after it. The default is a random seed. */
  seed?: Seed;
  /** How hard each maze is. With `"rising"`, no maze is easier than the one before. */
  difficulty?: Difficulty | "rising";
  /** The number of the first puzzle in the whole book. The default is 1. */
  first?: number;
  /**
   * The line above each maze, `"Maze {n}"` by default. It may have the fields `{n}`, `{seed}`,
   * `{algorithm}`, `{shape}`, `{size}`, `{difficulty}` and `{stars}`.
   */
  heading?: string;
  /** The line below each maze, with the same fields. The default gives the seed and the board. */
  caption?: string;
  /** Is called with the fraction of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Is called with each puzzle when it is made. */
  onPuzzle?: (puzzle: SeededPuzzle) => void;
}

/** A puzzle of a {@linkcode PuzzleSeries}. */
export interface SeededPuzzle extends Puzzle {
  /** Its number in the book. */
  readonly number: number;
  /** The seed that generates its maze, with no `difficulty`. */
  readonly seed: string;
}

const DEFAULT_CAPTION = "Seed {seed}  ·  {algorithm}  ·  {shape}, {size}";

/**
 * The puzzles that `clew book` would choose: one for each board, with its solution. The options are
 * checked at once, and the mazes are generated when `toBooklet` asks for them.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { PuzzleSeries, toBooklet } from "@clew/maze-draw";
 *
 * const boards = [6, 8, 10].map((side) => ({ width: side, height: side }));
 * const pdf = await toBooklet(new PuzzleSeries(boards, { seed: "gift", difficulty: "rising" }));
 * assert.equal(new TextDecoder().decode(pdf.subarray(0, 4)), "%PDF");
 * ```
 */
export class PuzzleSeries implements Iterable<SeededPuzzle> {
  /** The number of cells in each maze. */
  readonly cellCounts: readonly number[];
  /** The heading and the caption, without their fields. */
  readonly texts: { readonly heading: string; readonly caption: string };
  readonly #boards: GenerateOptions[] = [];
  readonly #options: SeriesOptions & {
    seed: string;
    first: number;
    heading: string;
    caption: string;
  };

  /** Takes the options of each maze, apart from its seed and its difficulty. */
  constructor(boards: Iterable<GenerateOptions>, options: SeriesOptions = {}) {
    if (!(Symbol.iterator in Object(boards))) refuse("boards", boards, "a list of options");
    checkOptions("a series of puzzles", options, {
      seed: "checked later",
      difficulty: "checked later",
      first: "checked later",
      heading: "string",
      caption: "string",
      onProgress: "function",
      onPuzzle: "function",
    });
    const { difficulty, heading = "Maze {n}", caption = DEFAULT_CAPTION } = options;
    if (difficulty !== undefined && difficulty !== "rising") checkedValue("difficulty", difficulty);
    const first = wholeNumber("first", options.first ?? 1, 1);
    this.#options = { ...options, seed: seedText(options.seed), first, heading, caption };
    this.texts = {
      heading: checkFields("heading", heading, true),
      caption: checkFields("caption", caption, true),
    };

    const cellCounts: number[] = this.cellCounts = [];
    for (const board of boards) {
      checkObject("boards", board);
      const shared = (["seed", "difficulty"] as const).find((name) => board[name] !== undefined);
      if (shared) refuse(shared, board[shared], "given for the whole series, not for one board");
      // Making each board finds the sizes at which a mask, the rooms or the ends do not fit.
      cellCounts.push(new Generation({ ...board, seed: this.#options.seed }).maze.cellCount);
      checkBooklet(cellCounts, "its first");
      this.#boards.push({ ...board }); // The caller may fill one object again for each board.
    }
  }

  /** Generates and solves the mazes. */
  *[Symbol.iterator](): Iterator<SeededPuzzle> {
    const { seed: bookSeed, difficulty, first, heading, caption, onProgress, onPuzzle } =
      this.#options;
    const boards = this.#boards;
    // Two sections that rise over the same boards must not have the same mazes.
    const rising = difficulty === "rising" &&
      seedFor({
        seed: first === 1 ? bookSeed : `${bookSeed}-${first}`,
        difficulty,
        boards,
        onProgress,
      });
    for (const [index, board] of boards.entries()) {
      const number = first + index;
      const run = new Generation(
        rising
          ? { ...board, seed: rising[index] }
          : { ...board, seed: `${bookSeed}-${number}`, difficulty: difficulty as Difficulty },
      );
      const [maze, seed] = [run.run(), run.seed];
      const subject = { maze, number, seed, algorithm: run.algorithm.name };
      const texts = {
        heading: fillFields(heading, subject),
        caption: fillFields(caption, subject),
      };
      const puzzle = { maze, route: solve(maze).route, number, seed, ...texts };
      if (!rising) onProgress?.((index + 1) / boards.length);
      onPuzzle?.(puzzle);
      yield puzzle;
    }
  }
}
