// The text of files that students might hand in.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The steps of a breadth-first search. */
export const BFS = `const from = new Map([[run.entrance, -1]]);
  for (const [cell, last] of from) {
    if (run.expand(cell, last)) yield;
    for (const next of run.maze.neighbours(cell)) if (!from.has(next)) from.set(next, cell);
  }
  return "no-route";`;

/** The steps of A*, with an unsorted list for its queue. */
export const A_STAR =
  `const [open, done] = [[{ cell: run.entrance, from: -1, moves: 0, rank: 0 }], new Set()];
  while (open.length > 0) {
    let best = 0;
    for (let at = 1; at < open.length; at++) if (open[at].rank <= open[best].rank) best = at;
    const [{ cell, from, moves }] = open.splice(best, 1);
    if (done.has(cell)) continue;
    done.add(cell);
    if (run.expand(cell, from)) yield;
    for (const next of run.maze.neighbours(cell)) {
      if (!done.has(next)) open.push({ cell: next, from: cell, moves: moves + 1, rank: moves + 1 + run.estimate(next) });
    }
  }
  return "no-route";`;

/** A module that exports a solver for squares, with some steps. */
export function solverFile(steps: string, library = "@clew/maze-solve"): string {
  return `import { defineSolver } from "${library}";
export default defineSolver({ name: "mine", shapes: ["square"], *steps(run) {
  ${steps}
} });`;
}

/** Writes files, by their paths from a folder, and makes the folders that they need. */
export function writeFiles(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
}
