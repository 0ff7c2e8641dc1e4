// Seeds for a series of mazes, none easier than the one before.

import { type Maze, OptionError } from "@clew/maze-core";
import { type Candidate, CANDIDATES, gradeSeed, ranked } from "./candidates.ts";

/** The ranks that the first and the last maze aim for, each among others of its size. */
const [FIRST, LAST] = [0.1, 0.95];
/** How many times more candidates are drawn, while those in hand make no rising series. */
const ROUNDS = 4;

/** Neighbours in a series that have one board, and so share their candidates. */
interface Stretch<Board> {
  readonly board: Board;
  readonly seed: string;
  readonly key: string;
  count: number;
  readonly drawn: Candidate[];
}

function findStretches<Board>(boards: readonly Board[], seed: string): Stretch<Board>[] {
  const stretches: Stretch<Board>[] = [];
  boards.forEach((board, index) => {
    const key = JSON.stringify(board, (_, value) => typeof value === "function" ? index : value);
    if (stretches.at(-1)?.key === key) return stretches.at(-1)!.count++;
    stretches.push({ board, seed: `${seed}-${index + 1}`, key, count: 1, drawn: [] });
  });
  return stretches;
}

/**
 * For each maze, the highest place in its ranking that leaves a harder candidate to every later one.
 * If some maze has no such place, it gives that maze's index.
 */
function findCeilings(rankings: Candidate[][]): number[] | number {
  const ceilings: number[] = [];
  for (let index = rankings.length - 1; index >= 0; index--) {
    const [ranking, next] = [rankings[index]!, rankings[index + 1]];
    const most = next ? next[ceilings[index + 1]!]!.difficulty : Infinity;
    ceilings[index] = ranking === next
      ? ceilings[index + 1]! - 1
      : ranking.findLastIndex(({ difficulty }) => difficulty <= most);
    if (ceilings[index]! < 0) return index;
  }
  return ceilings;
}

/**
 * Takes for each maze the candidate nearest to its aim, of those between the last taken and its
 * ceiling.
 */
function climb(rankings: Candidate[][], ceilings: number[]): string[] {
  let [place, least] = [-1, 0];
  return rankings.map((ranking, index) => {
    const floor = ranking === rankings[index - 1]
      ? place + 1
      : ranking.findIndex(({ difficulty }) => difficulty >= least);
    const aim = FIRST + (LAST - FIRST) * index / Math.max(1, rankings.length - 1);
    place = Math.min(ceilings[index]!, Math.max(floor, Math.round(aim * (ranking.length - 1))));
    least = ranking[place]!.difficulty;
    return ranking[place]!.seed;
  });
}

/** A seed for each board. `onProgress` hears what fraction of a round's candidates has been graded. */
export function risingSeeds<Board>(
  makeMaze: (board: Board, seed: string) => Maze,
  boards: readonly Board[],
  seed: string,
  onProgress?: (share: number) => void,
): string[] {
  const stretches = findStretches(boards, seed);
  for (let round = 1;; round++) {
    let graded = 0;
    const rankings = stretches.flatMap(({ board, seed, count, drawn }) => {
      while (drawn.length < round * count * CANDIDATES) {
        drawn.push(gradeSeed((each) => makeMaze(board, each), `${seed}.${drawn.length}`));
        onProgress?.(++graded / (boards.length * CANDIDATES));
      }
      return new Array<Candidate[]>(count).fill(ranked(drawn));
    });
    const ceilings = findCeilings(rankings);
    if (typeof ceilings !== "number") return climb(rankings, ceilings);
    if (round < ROUNDS) continue;
    throw new OptionError(
      `Cannot make the difficulty rise from maze ${
        ceilings + 1
      } on: the boards after it must not be smaller, and must have room for wrong turns`,
    );
  }
}
