// Numbers and errors as text for people.

import { ClewError, type Maze } from "@clew/maze-core";
import { type Naming, worded } from "@clew/maze-core/internal";

const FIGURES = /* @__PURE__ */ new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** A number as people write it. */
export function figure(value: number): string {
  return FIGURES.format(value);
}

/** "1 move", "2 moves". */
export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** What was thrown or doubted, with each option as `nameOf` calls it. */
export function formatError(error: unknown, nameOf?: Naming): string {
  return error instanceof Error && !(error instanceof ClewError)
    ? error.message
    : worded(error, nameOf);
}

/** How many spaces a line starts with. */
export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** A cell's coordinate, with its floor named as on the board. */
export function formatPlace(maze: Maze, cell: number): string {
  return `${maze.coordinateOf(cell)}`.replace("floor 0", "ground floor");
}
