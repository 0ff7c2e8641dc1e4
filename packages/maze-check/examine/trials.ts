// One run of an algorithm, and what it shows.

import type { Maze, Run } from "@clew/maze-core";
import { engineOf, findConflict } from "@clew/maze-core/internal";
import { analyze } from "@clew/maze-solve";
import type { Blank, Puzzle } from "./boards.ts";
import { describeFailure, type Facts, type Job, type Recording } from "./recording.ts";
import { replayGenerator, replaySolver } from "./replay.ts";

/**
 * Work that needs runs of an algorithm. It yields each job, and is given the recording, so the same
 * code judges an algorithm that is in this process and one that is in a sandbox.
 */
export type Judging<Result> = Generator<Job, Result, Recording>;

/** The name of a property that the checker tests. */
export type Claim =
  | "ends"
  | "legal"
  | "repeats"
  | "connects"
  | "loopless"
  | "honest"
  | "solves"
  | "complete"
  | "shortest"
  | "efficient";

/** A sentence that describes each property that the checker tests. */
export const CLAIMS: Readonly<Record<Claim, string>> = {
  ends: "It finishes without an error",
  legal: "It takes only legal steps",
  repeats: "The same seed gives the same steps",
  connects: "It connects every cell",
  loopless: "It leaves no loop",
  honest: 'It says "no-route" only where there is none',
  solves: "It finds the route in a maze with no loop",
  complete: "It finds a route wherever there is one",
  shortest: "Its route is a shortest one",
  efficient: "It takes few enough steps",
};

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

/** Whether a run was stopped, so that it shows nothing about the other claims. */
export function wasStopped({ faults }: Pick<Trial, "faults">): boolean {
  return !!(faults.ends || faults.legal);
}

/** Replays a recording, and judges what generators and solvers share. */
function judgeRun(
  replay: Run<unknown> & { maze: Maze },
  recording: Recording,
  { maxSteps }: Job,
  command: string,
): Trial {
  let { failure } = recording;
  // The replay of a failure pauses at its last step, so that its route so far can be shown.
  replay.maxSteps = failure ? recording.steps.length / 3 : maxSteps + 1;
  try {
    replay.advance(Infinity);
  } catch (error) {
    failure = describeFailure(error);
  }
  const trial = { milliseconds: recording.milliseconds, maze: replay.maze, command };
  if (!failure) {
    const repeats = !recording.repeats &&
      "two runs differ; use run.random instead of Math.random, and keep no state between runs";
    return { ...trial, steps: recording.steps.length / 3, faults: { repeats } };
  }
  const { kind, text } = failure;
  // Only a pause shows a step that does not yield, and a run that does not end needs one too.
  const pause = kind === "steps"
    ? maxSteps
    : /does not yield/.test(text) && recording.stepCount + 1;
  return {
    ...trial,
    steps: recording.stepCount,
    faults: { [kind === "illegal" ? "legal" : "ends"]: text },
    lacked: kind === "illegal" || kind === "error" ? undefined : kind,
    command: pause ? `${command} --steps ${pause}` : command,
  };
}

export function* tryGenerator(
  { name }: Facts,
  { options, flags }: Blank,
  maxSteps: number,
  file: string,
): Judging<Trial> {
  const job = { options, maxSteps };
  const recording = yield job;
  const run = replayGenerator(name, recording)(options);
  const picture = run.maze.shape.can.text ? "" : " --output failing.svg";
  const trial = judgeRun(
    run,
    recording,
    job,
    `clew generate --algorithm ${file} ${flags}${picture}`,
  );
  if (wasStopped(trial)) return trial;
  const { regions, loops } = analyze(run.maze);
  const connects = regions > 1 &&
    `its cells are in ${regions} regions; if it calls another function*, that call needs yield*`;
  const loopless = loops > 0 && `it has ${loops === 1 ? "a loop" : `${loops} loops`}`;
  return { ...trial, faults: { ...trial.faults, connects, loopless } };
}

export function* trySolver(
  facts: Facts,
  { maze, source }: Puzzle,
  maxSteps: number,
  file: string,
): Judging<Trial> {
  const command = `${source} | clew solve - --algorithm ${file} --seed 1`;
  const conflict = findConflict("solver", { ...maze.shape.options, solver: facts });
  if (conflict) {
    const ends = `it is refused, since it ${conflict.reason}`;
    return { faults: { ends }, isRefused: true, steps: 0, milliseconds: 0, maze, command };
  }
  const job = { maze, maxSteps };
  const recording = yield job;
  const run = (facts.builtIn ?? replaySolver(facts.name, recording))(maze, { seed: 1 });
  const trial = { ...judgeRun(run, recording, job, command), route: run.route };
  if (wasStopped(trial)) return trial;
  const [{ moves }, { solutionMoves, perfect, loops }] = [run.result, analyze(maze)];
  const missed = solutionMoves !== null && moves === null &&
    `it finds no route, but there is a route of length ${solutionMoves}`;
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
