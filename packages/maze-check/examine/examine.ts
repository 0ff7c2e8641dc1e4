// Tries one algorithm on all the boards, and judges it.

import type { Maze } from "@clew/maze-core";
import { refuse } from "@clew/maze-core/internal";
import { bfs } from "@clew/maze-solve";
import {
  type Blank,
  type Board,
  furtherBlanks,
  furtherPuzzles,
  type Puzzle,
  smallBlanks,
  smallPuzzles,
} from "./boards.ts";
import { createReport, type Report, type Verdict } from "./report.ts";
import { Series } from "./series.ts";
import { type Claim, type Judging, type Trial, tryGenerator, trySolver } from "./trials.ts";
import type { Facts } from "./recording.ts";

/** What may be required of each kind of algorithm, whatever it claims. */
export const REQUIREMENTS: Record<"solver" | "generator", readonly Requirement[]> = {
  solver: ["shortest", "complete"],
  generator: ["perfect"],
};

/** A property that you can require of an algorithm, even if the algorithm does not declare it. */
export type Requirement = "shortest" | "complete" | "perfect";

export interface Rubric {
  /** What the commands give as `--algorithm`. */
  readonly file: string;
  readonly require: readonly Requirement[];
  /** The teacher's own mazes, for solvers. */
  readonly mazes?: readonly Puzzle[];
  /** The most that a solver's `stepsVsBfs` may be. */
  readonly maxStepsRatio?: number;
}

/** What the check of one algorithm found. */
export interface Result {
  /** The algorithm's report. */
  readonly report: Report;
  /** The smallest maze on which a required property fails. */
  readonly failing?: Maze;
  /** A solver's steps as a multiple of those of `bfs`, on mazes with loops; `null` if it solved none. */
  readonly stepsVsBfs: number | null;
  /** The same ratio, measured on the assignment's own mazes. */
  readonly stepsVsBfsOnMazes: number | null;
}

export function checkStepsRatio(ratio: unknown): void {
  if (ratio !== undefined && !(typeof ratio === "number" && ratio > 0)) {
    refuse("maxStepsRatio", ratio, "a number above 0");
  }
}

/** `asked` says of each claim whether it is required. */
function* judge<B extends Board>(
  series: Series<B>,
  asked: Partial<Record<Claim, boolean>>,
): Judging<Verdict[]> {
  const verdicts: Verdict[] = [];
  for (
    const [claim, required] of Object.entries({
      ends: true,
      legal: true,
      repeats: true,
      ...asked,
    }) as [Claim, boolean][]
  ) {
    verdicts.push({ claim, required, failed: yield* series.findCounterexample(claim) });
  }
  return verdicts;
}

function findSmallestFailure(verdicts: readonly Verdict[]): Maze | undefined {
  const mazes = verdicts.flatMap(({ required, failed }) => required && failed ? failed.maze : []);
  return mazes.sort((a, b) => a.cellCount - b.cellCount)[0];
}

function* examineGenerator(facts: Facts, rubric: Rubric): Judging<Result> {
  const series = new Series((blank: Blank, maxSteps) =>
    tryGenerator(facts, blank, maxSteps, rubric.file)
  );
  yield* series.trySmall(smallBlanks(facts.shapes));
  yield* series.tryFurther(furtherBlanks(facts.shapes));
  const connects = facts.connects || rubric.require.includes("perfect");
  const verdicts = yield* judge(series, { connects, loopless: true });
  const report = createReport(facts.name, verdicts, series);
  return {
    report,
    failing: findSmallestFailure(verdicts),
    stepsVsBfs: null,
    stepsVsBfsOnMazes: null,
  };
}

function stepsOfBfs(maze: Maze): number {
  return bfs(maze, { seed: 1 }).run().steps;
}

function multipleOfBfs(trials: readonly Trial[]): number | null {
  const taken = trials.reduce((sum, { steps }) => sum + steps, 0);
  const ofBfs = trials.reduce((sum, { maze }) => sum + stepsOfBfs(maze), 0);
  return ofBfs > 0 ? Math.round(100 * taken / ofBfs) / 100 : null;
}

/** Judges the total of the steps. Its example is the smallest maze that is over the limit by itself. */
function judgeEffort(trials: readonly Trial[], ratio: number | null, limit: number): Verdict {
  const verdict = {
    claim: "efficient",
    required: true,
    isUnknown: ratio === null,
    failed: undefined,
  } as const;
  if (ratio === null || ratio <= limit) return verdict;
  const example = trials.find(({ steps, maze }) => steps > limit * stepsOfBfs(maze)) ?? trials[0]!;
  const efficient = `it takes too many steps: its ratio is ${ratio}, and the limit is ${limit} ` +
    `(on this maze it takes ${example.steps}, and bfs takes ${stepsOfBfs(example.maze)})`;
  return { ...verdict, failed: { ...example, faults: { efficient } } };
}

function* examineSolver(facts: Facts, rubric: Rubric): Judging<Result> {
  const { name, shapes, complete, shortest } = facts;
  const series = new Series((puzzle: Puzzle, maxSteps) =>
    trySolver(facts, puzzle, maxSteps, rubric.file)
  );
  yield* series.trySmall(smallPuzzles(shapes));
  const looped = (yield* series.tryFurther(furtherPuzzles(shapes))).filter(({ solved }) =>
    solved === "looped"
  );
  const given = (yield* series.tryFurther(rubric.mazes ?? [])).filter(({ solved }) => solved);
  const verdicts = yield* judge(series, {
    honest: true,
    solves: true,
    complete: complete || rubric.require.includes("complete"),
    shortest: shortest || rubric.require.includes("shortest"),
  });
  const stepsVsBfs = multipleOfBfs(looped);
  if (rubric.maxStepsRatio) verdicts.push(judgeEffort(looped, stepsVsBfs, rubric.maxStepsRatio));
  const report = createReport(name, verdicts, series);
  return {
    report,
    failing: findSmallestFailure(verdicts),
    stepsVsBfs,
    stepsVsBfsOnMazes: multipleOfBfs(given),
  };
}

export function examine(facts: Facts, rubric: Rubric): Judging<Result> {
  return facts.role === "generator"
    ? examineGenerator(facts, rubric)
    : examineSolver(facts, rubric);
}
