// All that is on a page, as plain data. The board, the controls and the address derive from it, and
// the browser's history keeps it.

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

/** What a person has made of a maze. */
export interface Work {
  readonly edits: Edits;
  /** The edits that Undo and Redo lead to, the nearest last. */
  readonly undo: readonly Edits[];
  readonly redo: readonly Edits[];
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

/** A setup after Undo or Redo. It is the same setup if there is nothing to do. */
export function shifted(setup: Setup, from: "undo" | "redo"): Setup {
  const [edits, to] = [setup[from].at(-1), from === "undo" ? "redo" as const : "undo" as const];
  if (!edits) return setup;
  return { ...setup, edits, [from]: setup[from].slice(0, -1), [to]: [...setup[to], setup.edits] };
}
