import { extname, join } from "node:path";
import { ClewError, OptionError } from "@clew/maze-core";
import { oneOf } from "@clew/maze-core/internal";
import { assignmentFrom, submissionsFrom } from "../check/assignment.ts";
import { outputOf, reportsOf, writeFeedback } from "../check/feedback.ts";
import { checkFiles } from "../check/submissions.ts";
import { toCsv, toJson, toTable } from "../check/table.ts";
import type { Submission } from "../check/thread.ts";
import type { Assignment } from "../check/worker.ts";
import { REQUIREMENTS } from "../check/examine.ts";
import { list, outputPath, path, type Values, word } from "../input/flag.ts";
import type { Io } from "../io.ts";
import { JSON_FLAG } from "../input/flags.ts";
import { Progress } from "../output/progress.ts";
import { printable } from "../words.ts";
import { defineCommand } from "./command.ts";

const WRITERS = { table: toTable, csv: toCsv, json: toJson };
type Format = keyof typeof WRITERS;
const FORMATS = Object.keys(WRITERS) as Format[];

const FLAGS = {
  require: list(
    "What must hold, whatever is claimed: shortest, complete, or perfect",
    /^(shortest|complete|perfect)$/,
    (word, key) => oneOf(key, word, Object.values(REQUIREMENTS).flat()),
  ),
  maze: {
    ...path("FILE", "Try solvers on this maze too, or on all in a folder; it may be repeated"),
    parse: (text: string, _key: string, previous: string[] = []) => [...previous, text],
    negated: undefined,
  },
  format: word(
    "FORMAT",
    `${FORMATS.join(", ")}: a row for each file (default table, for several)`,
    FORMATS,
  ),
  output: outputPath(
    "DIR",
    "Write a report on each file there; or the rows, to a .csv or .json file",
  ),
  ...JSON_FLAG,
};
type Args = Values<typeof FLAGS>;

/** Where the results go. */
interface Destination {
  /** Absent if no flag asks for one. */
  readonly format?: Format;
  /** The file for the table, in place of standard output. */
  readonly file?: string;
  /** The folder for the reports. */
  readonly folder?: string;
}

function destinationFrom(args: Args): Destination {
  const path = args.output === "-" ? undefined : args.output;
  const implied = FORMATS.find((format) => extname(path ?? "").toLowerCase() === `.${format}`);
  const format = args.format ?? implied;
  if (args.json && (format ?? "json") !== "json") {
    throw new OptionError(`Cannot use --json with ${format}: give one format`);
  }
  return implied ? { format, file: path } : { format, folder: path };
}

/** Shows a bar on a terminal, and elsewhere a line for each file. */
async function checkClass(
  files: string[],
  assignment: Assignment,
  io: Io,
): Promise<Submission[]> {
  const progress = new Progress(io, "Checking");
  let done = 0;
  const count = (): string => `${done} of ${files.length}`;
  const redraw = setInterval(() => progress.update(() => [done / files.length, count()]), 200);
  try {
    return await checkFiles(files, assignment, ({ file }) => {
      done++;
      if (!io.err.terminal) io.err.write(`Checked ${count()}: ${printable(file)}\n`);
    });
  } finally {
    clearInterval(redraw);
    progress.end();
  }
}

/** Prints the reports on a file that was checked alone. If it could not run, that is bad input. */
function printAlone(submission: Submission, args: Args, io: Io): void {
  const { passed, results, error, output } = submission;
  const reports = results.map(({ report }) => report);
  if (args.json) io.out.write(`${JSON.stringify({ passed, reports, error, output })}\n`);
  else {
    io.err.write(outputOf(submission));
    io.out.write(reportsOf(submission));
  }
  if (error) throw new ClewError(error);
}

export const checkCommand = defineCommand({
  name: "check",
  operands: "<FILE...>",
  summary: "Try your own generator or solver, or a whole class's, on many mazes",
  flags: FLAGS,
  examples: [
    "clew check ./mine.ts",
    "clew check handins --require shortest,complete --maze mazes --output reports",
    "clew check handins/*.mjs --require perfect --output grades.csv",
  ],
  async run(args, io, paths): Promise<number> {
    const { format, file, folder } = destinationFrom(args);
    const files = await submissionsFrom(paths, io);
    const isAlone = !format && paths.length === 1 && files[0] === paths[0];
    const assignment = await assignmentFrom(args, io);
    await io.reserve(file, "--output");
    if (folder !== undefined) {
      await io.host.makeFolder(folder);
      await io.reserve(join(folder, "results.csv"), "--output");
    }

    const submissions =
      await (isAlone ? checkFiles(files, assignment) : checkClass(files, assignment, io));
    if (folder !== undefined) {
      await writeFeedback(submissions, folder, io);
      await io.write(join(folder, "results.csv"), await toCsv(submissions));
      await io.write(join(folder, "results.json"), toJson(submissions));
    }
    if (isAlone) printAlone(submissions[0]!, args, io);
    else {
      const write = WRITERS[format ?? (args.json ? "json" : "table")];
      await io.write(file, await write(submissions));
    }
    return submissions.every(({ passed }) => passed) ? 0 : 1;
  },
});
