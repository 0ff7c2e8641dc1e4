// The results of a class, with a row for each student: for a terminal, a spreadsheet or a program.

import { CLAIMS, type Finding } from "@clew/maze-check";
import { formatColumns } from "../output/columns.ts";
import { counted, printable } from "../words.ts";
import type { Grade } from "./grade.ts";

/** A row of the spreadsheet, by the names of its columns. */
export type CsvRow = Record<string, string | undefined>;

/** A table cuts a longer name or message, which the other forms have whole. */
const MAX_CELL = 90;
const FIRST_COLUMNS = ["student", "file", "algorithm", "result"];
const LAST_COLUMNS = ["stepsVsBfs", "stepsVsBfsOnMazes", "message", "requirements"];

/** Whether the checker fills in a column. Any other column is one that a teacher has added. */
export function isCheckerColumn(name: string): boolean {
  return [...FIRST_COLUMNS, ...Object.keys(CLAIMS), ...LAST_COLUMNS].includes(name);
}

function isFailed({ required, holds }: Finding): boolean {
  return required && holds === false;
}

/** What the table and the spreadsheet both say of a student. */
function summarise({ passed, reports, error }: Grade): CsvRow {
  const fault = reports.flatMap(({ findings }) => findings).find(isFailed)?.counterexample?.fault;
  const notes = reports.flatMap(({ boards, notes = [] }) =>
    boards > 0 ? notes : "it lists no shapes"
  );
  const ratio = (name: "stepsVsBfs" | "stepsVsBfsOnMazes"): string | undefined =>
    reports.flatMap((report) => report[name] ?? [])[0]?.toFixed(2);
  return {
    algorithm: reports.map(({ name }) => name).join(", "),
    result: error !== undefined ? "ERROR" : passed ? "pass" : "FAIL",
    stepsVsBfs: ratio("stepsVsBfs"),
    stepsVsBfsOnMazes: ratio("stepsVsBfsOnMazes"),
    message: error ?? fault ?? notes.join(". "),
  };
}

export function formatTable(grades: readonly Grade[]): string {
  const shorten = (text = ""): string =>
    text.length > MAX_CELL ? `${text.slice(0, MAX_CELL - 1)}…` : text;
  const rows = grades.map((grade) => {
    const { algorithm, result, stepsVsBfs, stepsVsBfsOnMazes, message } = summarise(grade);
    const fails = new Set(
      grade.reports.flatMap(({ findings }) => findings.filter(isFailed).map(({ key }) => key)),
    );
    return [
      grade.student,
      ...[algorithm, result, stepsVsBfs, stepsVsBfsOnMazes, `${[...fails]}`, message].map(shorten),
    ];
  });
  const table = formatColumns([
    "Student",
    "Algorithm",
    "Result",
    "Steps/bfs",
    "On yours",
    "Fails",
    "Message",
  ], rows);
  return `${table}\n${grades.filter(({ passed }) => passed).length} of ${
    counted(grades.length, "student")
  } passed.\n`;
}

/**
 * Text that a spreadsheet will not take for a formula, a number or a date. Where the list separator
 * is a semicolon, a cell starts after each of those too.
 */
export function toInertText(text = ""): string {
  return printable(text).replace(/(?<=^|;)(?=[\s"]*[=+@-])|^(?=[\s\d.,:/%e-]+$)(?=.*\d)/gi, "'");
}

export function toCsvRow(grade: Grade, requirements: string): CsvRow {
  const { algorithm, message, ...figures } = summarise(grade);
  const claims: CsvRow = {};
  for (const { key, holds } of grade.reports.flatMap(({ findings }) => findings)) {
    // With several algorithms, a claim holds only if it holds for all.
    if ((claims[key] ?? "yes") === "yes" || holds === false) {
      claims[key] = holds === null ? "" : holds ? "yes" : "no";
    }
  }
  const texts = Object.entries({ student: grade.student, file: grade.file, algorithm, message });
  return {
    ...Object.fromEntries(texts.map(([name, text]) => [name, toInertText(text)])),
    ...figures,
    ...claims,
    requirements,
  };
}

export async function formatCsv(rows: readonly CsvRow[]): Promise<string> {
  const { csvFormat } = await import("d3-dsv");
  const used = new Set(rows.flatMap(Object.keys));
  const text = csvFormat(rows, [
    ...FIRST_COLUMNS,
    ...Object.keys(CLAIMS).filter((name) => used.has(name)),
    ...LAST_COLUMNS,
    ...[...used].filter((name) => !isCheckerColumn(name)),
  ]);
  // Excel takes a file for UTF-8 only if it starts with this mark.
  return `${/\P{ASCII}/u.test(text) ? "\ufeff" : ""}${text}\n`;
}

export function formatJson(grades: readonly Grade[], requirements: string): string {
  return `${
    JSON.stringify({ passed: grades.every(({ passed }) => passed), requirements, files: grades })
  }\n`;
}
