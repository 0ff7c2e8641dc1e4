import { extname, resolve } from "node:path";
import { ClewError, OptionError } from "@clew/maze-core";
import { oneOf, refuse } from "@clew/maze-core/internal";
import {
  describeRequirements,
  loadRequirements,
  type Requirements,
} from "../grading/assignment.ts";
import { formatOutput, formatReports } from "../grading/feedback.ts";
import { type Grade, gradeAll, type Graded } from "../grading/grade.ts";
import { Gradebook } from "../grading/gradebook.ts";
import { listStudents, type Student } from "../grading/roster.ts";
import { formatCsv, formatJson, formatTable, toCsvRow } from "../grading/table.ts";
import { decimal, list, outputPath, repeatable, toggle, type Values, word } from "../input/flag.ts";
import { JSON_FLAG } from "../input/flags.ts";
import type { Io } from "../io.ts";
import { Progress } from "../output/progress.ts";
import { printable } from "../words.ts";
import { defineCommand } from "./command.ts";

const FORMATS = ["table", "csv", "json"] as const;
const REQUIREMENTS = ["shortest", "complete", "perfect"] as const;

const FLAGS = {
  require: list(
    "Properties that every submission must have: shortest, complete or perfect",
    /^(shortest|complete|perfect)$/,
    (word, key) => oneOf(key, word, REQUIREMENTS),
  ),
  maxStepsRatio: decimal(
    "RATIO",
    "Fail a solver that takes more than this multiple of the steps of bfs",
  ),
  maze: repeatable(
    "FILE",
    "Also test solvers on this maze, or on every maze in this folder (repeatable)",
  ),
  format: word(
    "FORMAT",
    "Print the results as table, csv or json. By default, one file gets a full report, and several get a table",
    FORMATS,
  ),
  output: outputPath(
    "DIR",
    "A folder for the students' reports, or a .csv or .json file for the table. Earlier results are kept",
  ),
  replace: toggle("Delete the results that --output already holds"),
  ...JSON_FLAG,
};

/** The gradebook that `--output` names. It refuses flags that ask for two formats. */
function openGradebook(
  { output = "-", format, json, replace, maze = [] }: Values<typeof FLAGS>,
  requirements: string,
  io: Io,
): Gradebook | undefined {
  const extension = extname(output).slice(1).toLowerCase();
  const kind = extension === "csv" || extension === "json" ? extension : "folder";
  const formats = new Set([format, json && "json", kind !== "folder" && kind].filter(Boolean));
  if (formats.size > 1) {
    throw new OptionError(`Cannot write both ${[...formats].join(" and ")}: give one format`);
  }
  if (kind === "folder" && /^[a-z]{2,5}$/.test(extension) && !output.endsWith("/")) {
    refuse(
      "output",
      output,
      "a .csv, a .json or a folder; end a folder's name with / if it has a dot",
    );
  }
  if (maze.some((path) => resolve(path) === resolve(output))) {
    refuse("output", output, "another folder than --maze");
  }
  if (output === "-" && replace) throw new OptionError("Cannot use --replace without --output");
  return output === "-" ? undefined : new Gradebook(output, kind, requirements, !!replace, io);
}

/** Shows a bar on a terminal, and elsewhere a line for each student. */
async function gradeClass(
  students: Student[],
  requirements: Requirements,
  io: Io,
): Promise<Graded[]> {
  const progress = new Progress(io, "Checking");
  let done = 0;
  const count = (): string => `${done} of ${students.length}`;
  const redraw = setInterval(() => progress.update(() => [done / students.length, count()]), 200);
  try {
    return await gradeAll(students, requirements, io, ({ student }) => {
      done++;
      if (!io.err.terminal) io.err.write(`Checked ${count()}: ${printable(student)}\n`);
    });
  } finally {
    clearInterval(redraw);
    progress.end();
  }
}

/** Prints the reports on a file that was checked alone. If it could not run, that is bad input. */
function printAlone(grade: Grade, asJson: boolean, io: Io): void {
  const { file, passed, reports, error, output } = grade;
  if (asJson) io.out.write(`${JSON.stringify({ passed, reports, error, output })}\n`);
  else {
    io.err.write(formatOutput(grade));
    io.out.write(formatReports(grade));
  }
  if (error) throw new ClewError(`Cannot check ${file}: ${error}`);
}

async function formatGrades(
  grades: Grade[],
  format: string | undefined,
  requirements: string,
): Promise<string> {
  if (format === "csv") {
    return await formatCsv(grades.map((grade) => toCsvRow(grade, requirements)));
  }
  return format === "json" ? formatJson(grades, requirements) : formatTable(grades);
}

export const checkCommand = defineCommand({
  name: "check",
  operands: "<FILE...>",
  summary: "Test your own generator or solver, or a whole class's, in a sandbox",
  flags: FLAGS,
  examples: [
    "clew check ./mine.ts",
    "clew check handins --require shortest,complete --maze mazes --output reports",
    "clew check handins/*.mjs --require perfect --output grades.csv",
  ],
  async run(args, io, paths): Promise<number> {
    if (args.maxStepsRatio === 0) refuse("maxStepsRatio", 0, "a number above 0");
    const requirements = await loadRequirements(args, io);
    const description = describeRequirements(requirements);
    const gradebook = openGradebook(args, description, io);
    const students = await listStudents(paths, {
      graded: await gradebook?.listGraded() ?? [],
      output: gradebook?.path,
    }, io);
    await gradebook?.reserve(students.map(({ name }) => name));

    const writesFile = gradebook && gradebook.kind !== "folder";
    const isAlone = !args.format && !writesFile && paths.length === 1 &&
      students[0]!.path === paths[0] && !students[0]!.isFolder;
    const graded = await (isAlone ? gradeAll : gradeClass)(students, requirements, io);
    await gradebook?.add(graded);

    const grades = graded.map(({ grade }) => grade);
    if (isAlone) printAlone(grades[0]!, !!args.json, io);
    else if (writesFile) io.err.write(formatTable(grades));
    else io.out.write(await formatGrades(grades, args.json ? "json" : args.format, description));
    return grades.every(({ passed }) => passed) ? 0 : 1;
  },
});
