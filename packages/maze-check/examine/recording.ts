// Runs an algorithm once, and writes down its steps. For a submission this happens in the sandbox,
// so a recording is only evidence: trials.ts replays it, and judges what that shows.

import { createContext, Script } from "node:vm";
import type { GeneratorOptions, Maze, Run, ShapeName, Step } from "@clew/maze-core";
import { engineOf, IntList, stateOf } from "@clew/maze-core/internal";
import type { MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver, SolverRun } from "@clew/maze-solve";

/** No ordinary run needs a tenth of this. */
export const TIME_LIMIT_MS = 5000;

/** A recording gives the type of a step by its index here. Any other type is -1. */
export const STEP_TYPES: readonly Step["type"][] = [
  "move",
  "backtrack",
  "expand",
  "fill",
  "carve",
  "wall",
  "clear",
];

/** A run that fails keeps only this many numbers of its steps, which serve only for a picture. */
const KEPT_OF_FAILURE = 3 * 50_000;

/** What an algorithm says about itself. */
export interface Facts {
  readonly name: string;
  readonly role: "generator" | "solver";
  readonly shapes: readonly ShapeName[];
  readonly complete: boolean;
  readonly shortest: boolean;
  readonly connects: boolean;
  /** One of Clew's own solvers. It may take steps that a user's cannot, so it is its own replay. */
  readonly builtIn?: MazeSolver;
}

/** A run to make: of a generator with some options, or of a solver on a maze. */
export interface Job {
  readonly options?: GeneratorOptions;
  readonly maze?: Maze;
  readonly maxSteps: number;
}

/** Why a run did not end. */
export interface Failure {
  readonly kind: "steps" | "time" | "stack" | "illegal" | "error";
  readonly text: string;
}

export interface Recording {
  /** Three numbers for each step: its type, its cell, and the cell that it came from. */
  readonly steps: Int32Array;
  readonly stepCount: number;
  readonly milliseconds: number;
  readonly failure?: Failure;
  /** Whether a second run did just the same. */
  readonly repeats?: boolean;
  /** Whether a solver said that there is no route. */
  readonly claimsNoRoute?: boolean;
}

export function describeAlgorithm(algorithm: MazeGenerator | MazeSolver): Facts {
  const { name, role, shapes, complete, shortest, connects } = algorithm as
    & Partial<Facts>
    & typeof algorithm;
  return {
    name,
    role,
    shapes,
    complete: !!complete,
    shortest: !!shortest,
    connects: connects ?? true,
    builtIn: algorithm.role === "solver" && !algorithm.custom ? algorithm : undefined,
  };
}

const CALL = new Script("work()");
const context = createContext();

/** Only this way can a loop that never yields be stopped. */
function withinTimeLimit(work: () => void): void {
  context.work = work;
  CALL.runInContext(context, { timeout: TIME_LIMIT_MS });
}

/** Where in the files under the URL `folder` an error was thrown, such as " (solver.mjs, line 5)". */
function locate(stack: unknown, folder: string | undefined): string {
  const frame = folder && `${stack}`.split(folder)[1];
  const [, file, line] = /^([^\n:]+):(\d+)/.exec(frame ?? "") ?? [];
  return line ? ` (${file}, line ${line})` : "";
}

export function describeFailure(error: unknown, folder?: string): Failure {
  const { code, option, message, stack } = Object(error);
  if (code === "ERR_SCRIPT_EXECUTION_TIMEOUT") {
    return {
      kind: "time",
      text: `it ran for ${
        TIME_LIMIT_MS / 1000
      } seconds, in a loop that takes no step or in steps that are too slow`,
    };
  }
  if (option === "step") {
    return { kind: "illegal", text: `${message}`.replace(/^Cannot/, "it tries to") };
  }
  const isTooDeep = error instanceof RangeError && error.message.includes("call stack");
  return {
    kind: isTooDeep ? "stack" : "error",
    text: `it throws ${error}${locate(stack, folder)}`,
  };
}

/**
 * Takes a run to its end a step at a time, within limits, and then again at full speed. An
 * error is located if it comes from a file under the URL `folder`.
 */
export function record(
  algorithm: MazeGenerator | MazeSolver,
  { options, maze, maxSteps }: Job,
  folder?: string,
): Recording {
  const start = (): Run<unknown> =>
    Object.assign(
      algorithm.role === "solver" ? algorithm(maze!, { seed: 1 }) : algorithm(options!),
      { maxSteps },
    );
  const [steps, began] = [new IntList(), performance.now()];
  let outcome: Partial<Recording> = {};
  try {
    withinTimeLimit(() => {
      const run = start();
      run.advance(Infinity, (step) => {
        steps.push(STEP_TYPES.indexOf(step.type));
        steps.push(step.cell);
        steps.push("from" in step ? step.from : -1);
      });
      if (!run.done) {
        return void (outcome = {
          failure: { kind: "steps", text: `it is still running after ${maxSteps} steps` },
        });
      }
      const again = start();
      again.advance(Infinity);
      outcome = {
        repeats: again.steps === run.steps && stateOf(engineOf(again)) === stateOf(engineOf(run)),
        claimsNoRoute: (run as SolverRun).status === "no-route" ||
          engineOf(run).complaint !== undefined,
      };
    });
  } catch (error) {
    outcome = { failure: describeFailure(error, folder) };
  }
  const stepCount = Math.floor(steps.size / 3);
  const kept = Math.min(3 * stepCount, outcome.failure ? KEPT_OF_FAILURE : Infinity);
  return {
    ...outcome,
    steps: steps.view().subarray(0, kept),
    stepCount,
    milliseconds: performance.now() - began,
  };
}
