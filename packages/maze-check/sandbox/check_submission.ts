import type { Maze } from "@clew/maze-core";
import { checkOptions, listed, oneOf, refuse } from "@clew/maze-core/internal";
import {
  checkStepsRatio,
  examine,
  type Requirement,
  REQUIREMENTS,
  type Result,
  type Rubric,
} from "../examine/examine.ts";
import type { Facts } from "../examine/recording.ts";
import { parseAlgorithms, parseRecording } from "./replies.ts";
import { Sandbox, type Submission, SubmissionError } from "./sandbox.ts";

/** The requirements for a submission. */
export interface Assignment {
  /** The path of the Deno executable that runs the sandbox. */
  deno: string;
  /** The value of `--algorithm` in the commands that the report suggests. */
  file?: string;
  /** The properties to require, even if the submission does not declare them. */
  require?: readonly Requirement[];
  /** The most steps that a solver may take, as a multiple of those of `bfs`. */
  maxStepsRatio?: number;
  /** More mazes for solvers, each with a command that prints it. */
  mazes?: readonly { readonly maze: Maze; readonly source: string }[];
}

/** The result of checking a submission. */
export interface Outcome {
  /**
   * A result for each algorithm that the submission exports. It is empty if there is an `error`.
   */
  readonly results: readonly Result[];
  /** Why the submission could not be checked. */
  readonly error?: string;
  /** The start of the submission's output, if it printed anything. */
  readonly output?: string;
}

/** Refuses a submission that lacks the kind of algorithm that the assignment is about. */
function checkRoles(algorithms: Facts[], { require, maxStepsRatio }: Rubric): void {
  if (algorithms.length === 0) {
    throw new SubmissionError(
      "it exports no algorithm; write `export default defineGenerator({ … })`, or the same with defineSolver",
    );
  }
  for (const [role, words] of Object.entries(REQUIREMENTS)) {
    const asked = [
      ...words.filter((word) => require.includes(word)),
      ...maxStepsRatio && role === "solver" ? ["efficient"] : [],
    ];
    if (asked.length === 0 || algorithms.some((each) => each.role === role)) continue;
    throw new SubmissionError(
      `it exports no ${role}, but the assignment requires a ${role} that is ${
        listed(asked, "and")
      }`,
    );
  }
}

async function examineAll(sandbox: Sandbox, entry: string, rubric: Rubric): Promise<Result[]> {
  // Only a short reply can have a path in it. A long one is steps.
  const receive = async (activity: string): Promise<string> => {
    const line = await sandbox.receive(activity);
    return line.length < 1e6 ? sandbox.shortenPaths(line) : line;
  };
  const algorithms = parseAlgorithms(await receive("loading"), entry);
  checkRoles(algorithms, rubric);
  const results: Result[] = [];
  for (const [index, facts] of algorithms.entries()) {
    const examination = examine(facts, rubric);
    let next = examination.next();
    while (!next.done) {
      const job = next.value;
      sandbox.send({ ...job, index, maze: job.maze?.toJSON() });
      next = examination.next(parseRecording(await receive("on one board"), entry, job));
    }
    results.push(next.value);
  }
  return results;
}

/**
 * Checks each algorithm that a submission exports, as `checkAlgorithm` does, but in a sandbox.
 *
 * @example
 * ```ts
 * import { checkSubmission } from "@clew/maze-check/sandbox";
 *
 * const code = `import { defineSolver } from "@clew/maze-solve";
 *   export default defineSolver({ name: "idle", *steps() {} });`;
 * const submission = { files: new Map([["idle.js", new TextEncoder().encode(code)]]), entry: "idle.js" };
 * const { results } = await checkSubmission(submission, { deno: Deno.execPath() });
 * console.log(results[0]!.report.passed); // false
 * ```
 *
 * @throws {SandboxError} If the sandbox cannot start. Whatever the submission does wrong is in the outcome.
 */
export async function checkSubmission(
  submission: Submission,
  assignment: Assignment,
): Promise<Outcome> {
  checkOptions("checkSubmission", assignment, {
    deno: "string",
    file: "string",
    require: "checked later",
    maxStepsRatio: "checked later",
    mazes: "checked later",
  });
  const { entry, files } = submission;
  const isInside = (path: string): boolean => !/^[\\/]|(^|[\\/])\.\.([\\/]|$)/.test(path);
  if (!files.has(entry) || ![...files.keys()].every(isInside)) {
    refuse("submission", entry, "files within one folder, and the path of one");
  }
  const { deno, file = `./${entry}`, require = [], maxStepsRatio, mazes = [] } = assignment;
  for (const word of require) oneOf("require", word, Object.values(REQUIREMENTS).flat());
  checkStepsRatio(maxStepsRatio);
  const puzzles = mazes.map((puzzle) => ({ ...puzzle, cellCount: puzzle.maze.cellCount })).sort((
    a,
    b,
  ) => a.cellCount - b.cellCount);

  const sandbox = new Sandbox();
  try {
    await sandbox.start(deno, submission);
    const results = await examineAll(sandbox, entry, {
      file,
      require,
      maxStepsRatio,
      mazes: puzzles,
    });
    return { results, output: sandbox.output };
  } catch (error) {
    if (!(error instanceof SubmissionError)) throw error;
    return { results: [], error: error.message, output: sandbox.output };
  } finally {
    sandbox.close();
  }
}
