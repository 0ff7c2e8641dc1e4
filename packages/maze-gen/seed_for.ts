import { checkOptions, type Grade, gradeOf, refuse, seedText } from "@clew/maze-core/internal";
import { generate, type GenerateOptions } from "./run/generation.ts";

/** How hard a maze is among others of its kind and size: a word, or from 0, easiest, to 1. */
export type Difficulty = "easy" | "medium" | "hard" | number;

/** The maze that a seed is wanted for. */
export interface SeedOptions extends GenerateOptions {
  /** How hard the maze should be. */
  difficulty: Difficulty;
}

const CANDIDATES = 64;
const QUANTILES = new Map<unknown, number>([["easy", 0.05], ["medium", 0.5], ["hard", 0.99]]);

/** A route with fewer junctions is hardly a puzzle. */
const FEWEST_DECISIONS = 2;

interface Candidate extends Grade {
  readonly seed: string;
}

function quantileOf(difficulty: Difficulty): number {
  const quantile = QUANTILES.get(difficulty) ?? difficulty;
  if (typeof quantile === "number" && quantile >= 0 && quantile <= 1) return quantile;
  return refuse("difficulty", difficulty, "easy, medium, hard, or from 0 to 1");
}

/**
 * Ranks candidates by difficulty, and keeps the half whose junctions rank most nearly the same. A
 * route with many short wrong turns scores low, but would not pass for easy.
 */
function withoutOddOnes(candidates: Candidate[]): Candidate[] {
  const byDifficulty = (a: Candidate, b: Candidate): number => a.difficulty - b.difficulty;
  const ranked = candidates.toSorted(byDifficulty);
  const byDecisions = ranked.toSorted((a, b) => a.decisions - b.decisions);
  const oddness = (each: Candidate): number =>
    Math.abs(ranked.indexOf(each) - byDecisions.indexOf(each));
  return ranked.toSorted((a, b) => oddness(a) - oddness(b)).slice(0, ranked.length + 1 >> 1)
    .sort(byDifficulty);
}

/** Seeds derived from the one given, the easiest first. */
function rankedCandidates(options: GenerateOptions): Candidate[] {
  const base = seedText(options.seed);
  const all = Array.from({ length: CANDIDATES }, (_, index) => {
    const seed = `${base}.${index}`;
    return { seed, decisions: 0, difficulty: 0, ...gradeOf(generate({ ...options, seed })) };
  });
  const puzzles = all.filter(({ decisions }) => decisions >= FEWEST_DECISIONS);
  return withoutOddOnes(puzzles.length > 0 ? puzzles : all);
}

/**
 * Finds a seed that gives a maze of some difficulty, with the same options. It generates 64 mazes
 * from seeds derived from `seed`, ranks them as `analyze` grades them, and takes one by its rank.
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
export function seedFor(options: SeedOptions): string {
  checkOptions(options);
  const quantile = quantileOf(options.difficulty);
  const ranked = rankedCandidates(options);
  return ranked[Math.round(quantile * (ranked.length - 1))]!.seed;
}
