// Tries one algorithm on all the boards, and judges it.

import type { Maze } from "@clew/maze-core";
import type { MazeGenerator } from "@clew/maze-gen";
import { bfs, type MazeSolver } from "@clew/maze-solve";
import {
  type Blank,
  type Board,
  furtherBlanks,
  furtherPuzzles,
  type Puzzle,
  smallBlanks,
  smallPuzzles,
} from "./boards.ts";
import { createReport, type Report } from "./report.ts";
import { Series } from "./series.ts";
import { type Claim, type Trial, tryGenerator, trySolver } from "./trials.ts";

/** What may be required of each kind of algorithm, whatever it claims. */
export const REQUIREMENTS = { solver: ["shortest", "complete"], generator: ["perfect"] } as const;

export type Requirement = (typeof REQUIREMENTS)[keyof typeof REQUIREMENTS][number];

export interface Rubric {
  /** What the commands give as `--algorithm`. */
  readonly file: string;
  readonly require: readonly Requirement[];
  /** The teacher's own mazes, for solvers. */
  readonly mazes?: readonly Puzzle[];
  /** Hears that another trial begins. */
  readonly onTrial?: () => void;
}

/** A solver's steps as a multiple of those of `bfs`; `null` if it solved none of the mazes. */
export interface Effort {
  /** On the further boards that have loops or open ground. */
  readonly stepsVsBfs: number | null;
  /** On the teacher's mazes. */
  readonly stepsVsBfsOnMazes: number | null;
}

export interface Examination extends Effort {
  readonly report: Report;
  /** The smallest maze on which it fails something that is required. */
  readonly failing?: Maze;
}

/** The effort of what is not a solver. */
export const NO_EFFORT: Effort = { stepsVsBfs: null, stepsVsBfsOnMazes: null };

/** `asked` says of each claim whether it is required. */
function judge<B extends Board>(
  name: string,
  series: Series<B>,
  asked: Partial<Record<Claim, boolean>>,
): Omit<Examination, keyof Effort> {
  const verdicts = Object.entries({ ends: true, repeats: true, ...asked }).map(
    ([key, required]) => {
      const claim = key as Claim;
      return { claim, required, failed: series.counterexample(claim) };
    },
  );
  const mazes = verdicts.flatMap(({ required, failed }) => required && failed ? failed.maze : []);
  const [failing] = mazes.sort((a, b) => a.cellCount - b.cellCount);
  return { report: createReport(name, verdicts, series), failing };
}

function examineGenerator(algorithm: MazeGenerator, rubric: Rubric): Examination {
  const { name, shapes, connects = true } = algorithm as MazeGenerator & { connects?: boolean };
  const series = new Series((blank: Blank, maxSteps) => {
    rubric.onTrial?.();
    return tryGenerator(algorithm, blank, maxSteps, rubric.file);
  });
  series.trySmall(smallBlanks(shapes));
  series.tryFurther(furtherBlanks(shapes));
  const asked = { connects: connects || rubric.require.includes("perfect"), loopless: true };
  return { ...judge(name, series, asked), ...NO_EFFORT };
}

function multipleOfBfs(trials: readonly Trial[]): number | null {
  let [own, ofBfs] = [0, 0];
  for (const { steps, maze } of trials) {
    own += steps;
    ofBfs += bfs(maze, { seed: 1 }).run().steps;
  }
  return ofBfs > 0 ? Math.round(100 * own / ofBfs) / 100 : null;
}

function examineSolver(algorithm: MazeSolver, rubric: Rubric): Examination {
  const { name, shapes, complete, shortest } = algorithm;
  const series = new Series((puzzle: Puzzle, maxSteps) => {
    rubric.onTrial?.();
    return trySolver(algorithm, puzzle, maxSteps, rubric.file);
  });
  series.trySmall(smallPuzzles(shapes));
  const further = series.tryFurther(furtherPuzzles(shapes));
  const given = series.tryFurther(rubric.mazes ?? []);
  return {
    ...judge(name, series, {
      honest: true,
      solves: true,
      complete: complete || rubric.require.includes("complete"),
      shortest: shortest || rubric.require.includes("shortest"),
    }),
    stepsVsBfs: multipleOfBfs(further.filter(({ solved }) => solved === "looped")),
    stepsVsBfsOnMazes: multipleOfBfs(given.filter(({ solved }) => solved)),
  };
}

export function examine(algorithm: MazeGenerator | MazeSolver, rubric: Rubric): Examination {
  return algorithm.role === "generator"
    ? examineGenerator(algorithm, rubric)
    : examineSolver(algorithm, rubric);
}
