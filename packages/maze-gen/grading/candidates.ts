// Seeds to choose among, ranked by the mazes that they give.

import type { Maze } from "@clew/maze-core";
import { checkedValue, type Grade, gradeMaze } from "@clew/maze-core/internal";

/** How many mazes are generated for each that is wanted. */
export const CANDIDATES = 64;

/** A route with fewer junctions is hardly a puzzle. */
const FEWEST_DECISIONS = 2;

const QUANTILES = { easy: 0.05, medium: 0.5, hard: 0.99 };

export interface Candidate extends Grade {
  readonly seed: string;
}

/** Generates the maze of a seed, with all other options fixed. */
export type MazeMaker = (seed: string) => Maze;

/** Grades the maze of a seed. */
export function gradeSeed(makeMaze: MazeMaker, seed: string): Candidate {
  return { seed, decisions: 0, difficulty: 0, ...gradeMaze(makeMaze(seed)) };
}

/**
 * Ranks candidates by difficulty, and keeps the half whose junctions rank most nearly the same. A
 * route with many short wrong turns scores low, but would not pass for easy.
 */
function withoutOddOnes(candidates: Candidate[]): Candidate[] {
  const byDifficulty = (a: Candidate, b: Candidate): number => a.difficulty - b.difficulty;
  const oddness = candidates.toSorted(byDifficulty).map((each, rank) => ({ each, rank, away: 0 }));
  oddness.toSorted((a, b) => a.each.decisions - b.each.decisions)
    .forEach((entry, rank) => entry.away = Math.abs(rank - entry.rank));
  return oddness.sort((a, b) => a.away - b.away).slice(0, oddness.length + 1 >> 1)
    .map(({ each }) => each).sort(byDifficulty);
}

/** The candidates that are fit to choose from, the easiest first. */
export function ranked(all: Candidate[]): Candidate[] {
  const puzzles = all.filter(({ decisions }) => decisions >= FEWEST_DECISIONS);
  return withoutOddOnes(puzzles.length > 0 ? puzzles : all);
}

/** Ranks the mazes of some seeds that derive from `seed`, and takes the seed with the wanted rank. */
export function chooseSeed(
  makeMaze: MazeMaker,
  seed: string,
  difficulty: unknown,
  onProgress?: (share: number) => void,
): string {
  const wanted = checkedValue("difficulty", difficulty);
  const quantile = typeof wanted === "number" ? wanted : QUANTILES[wanted];
  const candidates = ranked(Array.from({ length: CANDIDATES }, (_, index) => {
    onProgress?.(index / CANDIDATES);
    return gradeSeed(makeMaze, `${seed}.${index}`);
  }));
  return candidates[Math.round(quantile * (candidates.length - 1))]!.seed;
}
