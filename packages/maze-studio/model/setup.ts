// All that is on a page, as plain data. The board, the controls and the address derive from it, and
// the browser's history keeps it.

import type { SolverName } from "@clew/maze-core";
import type { ReadOptions } from "@clew/maze-formats";
import type { Phase } from "@clew/maze-view";
import { countWalls, type Edits, keyOf, NO_EDITS } from "./edits.ts";
import type { Settings } from "./settings.ts";

/** How many edits can be undone, and how many walls and runs of terrain all of them may hold. */
const [MAX_UNDO, MAX_UNDO_SIZE] = [200, 200_000];

/** A file as it was given, with the options that it is read with. */
export interface GivenFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly options?: ReadOptions;
  /** The tilesets, templates and levels that were given with a map. */
  readonly linked?: readonly GivenFile[];
}

/** Where a player was last stopped. */
export interface Progress {
  readonly phase: Phase;
  readonly step: number;
  /** Whether it has been played on from there. */
  readonly playing?: boolean;
}

/** A step of Undo or Redo. */
export interface Revision extends Edits {
  /** The maze that it and the steps beyond it belong to, if that is not the one that is shown. */
  readonly maze?: Pick<Setup, "settings" | "file">;
}

/** Changes those steps of Undo or Redo that belong to the maze that is shown. */
export function mapCurrent(
  stack: readonly Revision[],
  change: (current: readonly Edits[]) => readonly Edits[],
): Revision[] {
  const first = stack.findLastIndex(({ maze }) => maze) + 1;
  return [...stack.slice(0, first), ...change(stack.slice(first))];
}

/** What a person has made of a maze. */
export interface Work {
  readonly edits: Edits;
  /** The edits that Undo and Redo lead to, the nearest last. */
  readonly undo: readonly Revision[];
  readonly redo: readonly Revision[];
  /** The side that was taken at each move of Play. */
  readonly walk: readonly number[];
}

export const NO_WORK: Work = { edits: NO_EDITS, undo: [], redo: [], walk: [] };

export interface Setup extends Work {
  readonly settings: Settings;
  /** The file that stands in for the generator. */
  readonly file?: GivenFile;
  readonly progress?: Progress;
  /** The mask and the word that were last typed, whether or not they are in use. */
  readonly typed: { readonly mask: string; readonly word: string };
  /** The solver that terrain has displaced. It returns when the terrain is gone. */
  readonly displaced?: SolverName;
  /** The side of the board that a config asks for, in pixels. */
  readonly side?: number;
}

export function firstSetup(settings: Settings, side?: number): Setup {
  const mask = "..####..\n........\n........\n..####..\n..####..";
  return { ...NO_WORK, settings, typed: { mask, word: "MAZE" }, side };
}

/** A setup with other edits, which can be undone. It is the same setup if they are the same. */
export function withEdits(setup: Setup, edits: Edits): Setup {
  if (keyOf(edits) === keyOf(setup.edits)) return setup;
  const undo = [...setup.undo, setup.edits].slice(-MAX_UNDO);
  let size = 0;
  const oldest = undo.findLastIndex((each) =>
    (size += countWalls(each) + each.terrain.length) > MAX_UNDO_SIZE
  );
  return { ...setup, edits, undo: undo.slice(Math.min(oldest + 1, undo.length - 1)), redo: [] };
}

/** The present state of a setup, as a step to come back to from another maze. */
function revisionWithMaze({ edits, settings, file }: Setup): Revision {
  return { ...edits, maze: { settings, file } };
}

/** A setup with an empty field in place of its maze, which Undo brings back. */
export function withField(setup: Setup): Setup {
  const undo = [...setup.undo, revisionWithMaze(setup)].slice(-MAX_UNDO);
  const settings = { ...setup.settings, field: true };
  return { ...setup, ...NO_WORK, undo, settings, file: undefined };
}

/** A setup after Undo or Redo. It is the same setup if there is nothing to do. */
export function shifted(setup: Setup, from: "undo" | "redo"): Setup {
  const [step, to] = [setup[from].at(-1), from === "undo" ? "redo" as const : "undo" as const];
  if (!step) return setup;
  const { maze, ...edits } = step;
  const back = maze ? revisionWithMaze(setup) : setup.edits;
  const moved = { ...setup, edits, [from]: setup[from].slice(0, -1), [to]: [...setup[to], back] };
  if (!maze) return moved;
  const { mode, solver, rivals, diagonals, maxThreads } = setup.settings;
  return {
    ...moved,
    file: maze.file,
    settings: { ...maze.settings, mode, solver, rivals, diagonals, maxThreads },
    walk: [],
  };
}
