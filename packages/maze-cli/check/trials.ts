// One run of an algorithm, and what it shows.

import { createContext, Script } from "node:vm";
import type { Maze, Run } from "@clew/maze-core";
import { engineOf, findConflict, stateOf } from "@clew/maze-core/internal";
import type { MazeGenerator } from "@clew/maze-gen";
import { analyze, type MazeSolver } from "@clew/maze-solve";
import type { Blank, Puzzle } from "./boards.ts";

/** No ordinary run needs a tenth of this. */
export const TIME_LIMIT_MS = 5000;

/** What is asked of every algorithm, of generators, and of solvers. */
export const CLAIMS = {
  ends: "It ends, with no error",
  repeats: "The same seed gives the same steps",
  connects: "It connects every cell",
  loopless: "It leaves no loop",
  honest: 'It says "no-route" only where there is none',
  solves: "It finds the route in a maze with no loop",
  complete: "It finds a route wherever there is one",
  shortest: "Its route is a shortest one",
} as const;

export type Claim = keyof typeof CLAIMS;

/** What a run got wrong, by claim, with its board and the command that repeats it. */
export interface Trial {
  readonly faults: Partial<Record<Claim, string | false>>;
  /** What it ran out of, if that is why it did not end. */
  readonly lacked?: "steps" | "time" | "stack";
  /** Whether the board is one that it does not take, as a teacher's may be. */
  readonly isRefused?: boolean;
  readonly steps: number;
  readonly milliseconds: number;
  readonly maze: Maze;
  readonly route?: Uint32Array;
  /** What it found a route through, if it did. Only among loops can a good guess save many steps. */
  readonly solved?: "looped" | "loopless";
  readonly command: string;
}

/** How a run ended, and after how many steps a replay must pause to show that. */
type Outcome = Pick<Trial, "faults" | "lacked"> & { readonly pause?: number };

/** How many of a run's first steps are also taken one at a time. */
const PAUSES = 32;
const CALL = new Script("work()");
const context = createContext();

/** Only this way can a loop that never yields be stopped. */
function withinTimeLimit(work: () => void): void {
  context.work = work;
  CALL.runInContext(context, { timeout: TIME_LIMIT_MS });
}

/** Takes a run to its end, within limits. Gives what went wrong, if something did. */
function runToOutcome(run: Run<unknown>): Outcome {
  const again = run.restarted();
  again.maxSteps = run.maxSteps;
  let pause: number | undefined;
  try {
    withinTimeLimit(() => {
      run.advance(Infinity);
      if (!run.done) return;
      // Only a pause shows a step that does not yield.
      for (pause = 1; pause <= PAUSES; pause++) again.advance(1);
      pause = undefined;
      again.advance(Infinity);
    });
  } catch (error) {
    if ((error as NodeJS.ErrnoException)?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") {
      const ends = `it ran for ${
        TIME_LIMIT_MS / 1000
      } seconds, in a loop that takes no step or in steps that are too slow`;
      return { faults: { ends }, lacked: "time" };
    }
    const isTooDeep = error instanceof RangeError && error.message.includes("call stack");
    const lacked = isTooDeep ? "stack" : undefined;
    return { faults: { ends: `it throws ${error}` }, lacked, pause };
  }
  if (!run.done) {
    const ends = `it is still going after ${run.maxSteps} steps`;
    return { faults: { ends }, lacked: "steps", pause: run.maxSteps };
  }
  const isSame = again.steps === run.steps && stateOf(engineOf(again)) === stateOf(engineOf(run));
  return {
    faults: {
      repeats: !isSame && "two runs differ; use run.random, and no other chance or outside state",
    },
  };
}

/** The part of a trial that generators and solvers share. */
function finish(run: Run<unknown> & { maze: Maze }, maxSteps: number, command: string): Trial {
  run.maxSteps = maxSteps;
  const start = performance.now();
  const { pause, ...outcome } = runToOutcome(run);
  return {
    ...outcome,
    steps: run.steps,
    milliseconds: performance.now() - start,
    maze: run.maze,
    command: pause ? `${command} --steps ${pause}` : command,
  };
}

export function tryGenerator(
  algorithm: MazeGenerator,
  { options, flags }: Blank,
  maxSteps: number,
  file: string,
): Trial {
  const run = algorithm(options);
  const ended = finish(run, maxSteps, `clew generate --algorithm ${file} ${flags}`);
  const picture = run.maze.shape.can.text ? "" : " --output failing.svg";
  const trial = { ...ended, command: ended.command + picture };
  if (trial.faults.ends) return trial;
  const { regions, loops } = analyze(run.maze);
  const connects = regions > 1 &&
    `its cells are in ${regions} regions; if it calls another function*, that call needs yield*`;
  return {
    ...trial,
    faults: {
      ...trial.faults,
      connects,
      loopless: loops > 0 && `it has ${loops === 1 ? "a loop" : `${loops} loops`}`,
    },
  };
}

export function trySolver(
  algorithm: MazeSolver,
  { maze, source }: Puzzle,
  maxSteps: number,
  file: string,
): Trial {
  const command = `${source} | clew solve - --algorithm ${file} --seed 1`;
  const conflict = findConflict("solver", { ...maze.shape.options, solver: algorithm });
  if (conflict) {
    const ends = `it is refused, since it ${conflict.reason}`;
    return { faults: { ends }, isRefused: true, steps: 0, milliseconds: 0, maze, command };
  }
  const run = algorithm(maze, { seed: 1 });
  const trial = { ...finish(run, maxSteps, command), route: run.route };
  if (trial.faults.ends) return trial;
  const [{ moves }, { solutionMoves, perfect, loops }] = [run.result, analyze(maze)];
  const missed = solutionMoves !== null && moves === null &&
    `it finds none, but there is one, of length ${solutionMoves}`;
  return {
    ...trial,
    solved: moves === null ? undefined : loops > 0 ? "looped" : "loopless",
    faults: {
      ...trial.faults,
      honest: engineOf(run).complaint,
      solves: perfect && missed,
      complete: missed,
      shortest: moves !== null && moves > solutionMoves! &&
        `its route has ${moves} moves, and the shortest ${solutionMoves}`,
    },
  };
}
