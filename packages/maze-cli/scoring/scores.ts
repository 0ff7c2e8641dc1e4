// Joins predictions to a set's mazes by their seeds, and adds up the scores.

import { type Prediction, type RouteScore, scoreRoute } from "@clew/maze-check";
import { FileError, OptionError } from "@clew/maze-core";
import { forEachLine } from "@clew/maze-core/internal";
import type { Problem } from "./read_set.ts";

/** The score of one maze. A prediction that is missing or malformed fails everything. */
export interface MazeScore extends Partial<RouteScore> {
  readonly seed: string;
  readonly split?: string;
  readonly status: "scored" | "missing" | "malformed";
  /** Why it is malformed. */
  readonly error?: string;
}

/** A line of the predictions that belongs to no maze. */
export interface Unmatched {
  readonly line: number;
  readonly error: string;
}

export interface Totals {
  readonly mazes: number;
  readonly legal: number;
  readonly reachesExit: number;
  readonly shortest: number;
  readonly missing: number;
  readonly malformed: number;
  /** Over the routes that reach the exit. */
  readonly meanExtraMoves: number | null;
}

const FAILED = {
  legal: false,
  reachesExit: false,
  shortest: false,
  firstError: null,
  extraMoves: null,
};

/** The lines that have each seed. A line that is not JSON still counts if its seed can be found. */
function groupBySeed(
  text: string,
  seeds: Set<string>,
): [Map<string, [line: number, Prediction?][]>, Unmatched[]] {
  const [groups, unmatched] = [new Map<string, [number, Prediction?][]>(), [] as Unmatched[]];
  forEachLine(text, (content, line) => {
    let prediction: Prediction & { seed?: unknown } | undefined;
    try {
      prediction = Object(JSON.parse(content));
    } catch { /* It is reported as malformed. */ }
    const seed = prediction ? prediction.seed : /"seed"\s*:\s*"([^"\\]*)"/.exec(content)?.[1];
    if (seed === undefined) {
      unmatched.push({ line, error: prediction ? "it has no seed" : "it is not JSON" });
    } else if (!seeds.has(`${seed}`)) {
      unmatched.push({ line, error: `the set has no maze with the seed ${JSON.stringify(seed)}` });
    } else groups.set(`${seed}`, [...groups.get(`${seed}`)?.slice(0, 1) ?? [], [line, prediction]]);
  });
  return [groups, unmatched];
}

function scoreMaze(
  { seed, split, load }: Problem,
  lines: [number, Prediction?][],
  lacks: OptionError[],
): MazeScore {
  const [[line, prediction] = [], [otherLine] = []] = lines;
  const malformed = (fault: string): MazeScore => ({
    seed,
    split,
    status: "malformed",
    ...FAILED,
    error: `line ${line}: ${fault}`,
  });
  if (line === undefined) return { seed, split, status: "missing", ...FAILED };
  if (otherLine !== undefined) return malformed(`line ${otherLine} has the same seed`);
  if (!prediction) return malformed("it is not JSON");
  const maze = load();
  try {
    return { seed, split, status: "scored", ...scoreRoute(maze, prediction) };
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    if (error.option === "maze") lacks.push(error);
    return malformed(error.message);
  }
}

export function scoreAll(
  problems: readonly Problem[],
  predictions: string,
): { results: MazeScore[]; unmatched: Unmatched[] } {
  if (/^\s*\[\s*\{/.test(predictions)) {
    throw new FileError(
      "Cannot read the predictions: they are one JSON array; write each on a line of its own, with no commas between",
    );
  }
  const [groups, unmatched] = groupBySeed(predictions, new Set(problems.map(({ seed }) => seed)));
  const lacks: OptionError[] = [];
  const results = problems.map((problem) =>
    scoreMaze(problem, groups.get(problem.seed) ?? [], lacks)
  );
  // If the set lacks what every prediction needs, the fault is not the model's.
  if (lacks.length > 0 && !results.some(({ status }) => status === "scored")) throw lacks[0];
  return { results, unmatched };
}

export function addUp(results: readonly MazeScore[]): Totals {
  const count = (test: (result: MazeScore) => unknown): number => results.filter(test).length;
  const reachesExit = count((each) => each.reachesExit);
  const extraMoves = results.reduce((sum, each) => sum + (each.extraMoves ?? 0), 0);
  return {
    mazes: results.length,
    legal: count((each) => each.legal),
    reachesExit,
    shortest: count((each) => each.shortest),
    missing: count((each) => each.status === "missing"),
    malformed: count((each) => each.status === "malformed"),
    meanExtraMoves: reachesExit > 0 ? extraMoves / reachesExit : null,
  };
}
