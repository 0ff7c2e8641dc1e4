// What each student is told.

import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { Maze } from "@clew/maze-core";
import type { Io } from "../io.ts";
import { printable } from "../words.ts";
import type { Submission } from "./thread.ts";

/** Keeps the lines of a text, and spells out its other control characters. */
function printableLines(text: string): string {
  return text.split(/\r?\n/).map((line) => printable(line.replaceAll("\t", "  "))).join("\n");
}

export function reportsOf({ results }: Submission): string {
  return printableLines(results.map(({ report }) => report.text).join("\n"));
}

export function outputOf({ output }: Submission): string {
  return output ? `It printed:\n${printableLines(output.trimEnd()).replace(/^/gm, "  ")}\n` : "";
}

/** The deepest folder that holds all of some files. */
function folderAbove(files: string[]): string {
  let folder = dirname(resolve(files[0]!));
  const isOutside = (file: string): boolean => relative(folder, file).startsWith(`..${sep}`);
  while (files.some(isOutside)) folder = dirname(folder);
  return folder;
}

/** Writes a report for each file, and its smallest failing maze, laid out as the files are. */
export async function writeFeedback(
  submissions: readonly Submission[],
  folder: string,
  io: Io,
): Promise<void> {
  const above = folderAbove(submissions.map(({ file }) => file));
  for (const submission of submissions) {
    const { file, passed, results, error } = submission;
    const stem = join(folder, relative(above, file));
    const [failing] = results.flatMap(({ failing }) => failing ? Maze.fromJSON(failing) : [])
      .sort((a, b) => a.cellCount - b.cellCount);
    const mazePath = `${stem}.maze.json`;
    const parts = [
      `${printable(file)}: ${passed ? "passed" : "failed"}\n`,
      error ? `${printable(error)}\n` : reportsOf(submission),
      failing && `The smallest failing maze is in ${printable(basename(mazePath))}\n`,
      outputOf(submission),
    ];
    await io.host.makeFolder(dirname(stem));
    await io.write(`${stem}.txt`, parts.filter(Boolean).join("\n"));
    if (failing) await io.write(mazePath, `${JSON.stringify(failing)}\n`);
  }
}
