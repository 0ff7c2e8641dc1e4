// What each student is told.

import { printable } from "../words.ts";
import type { Grade } from "./grade.ts";

/** Keeps the lines of a text, and escapes its other control characters. */
function printableLines(text: string): string {
  return text.split(/\r?\n/).map((line) => printable(line.replaceAll("\t", "  "))).join("\n");
}

export function formatReports({ reports }: Grade): string {
  return printableLines(reports.map(({ text }) => text).join("\n"));
}

export function formatOutput({ output }: Grade): string {
  return output ? `It printed:\n${printableLines(output.trimEnd()).replace(/^/gm, "  ")}\n` : "";
}

/** A student's whole report. `mazeFile` has the smallest maze on which they fail, if there is one. */
export function formatFeedback(grade: Grade, mazeFile: string | undefined): string {
  const parts = [
    `${printable(grade.file)}: ${grade.passed ? "passed" : "failed"}\n`,
    grade.error ? `${printable(grade.error)}\n` : formatReports(grade),
    mazeFile && `The smallest failing maze is in ${printable(mazeFile)}\n`,
    formatOutput(grade),
  ];
  return parts.filter(Boolean).join("\n");
}
