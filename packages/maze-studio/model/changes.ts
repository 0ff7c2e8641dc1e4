// What a person's action asks for, before it is known how much of that can be had.

import type { Config } from "@clew/maze-core";
import {
  findByName,
  findConflict,
  isRound,
  isUsed,
  listed,
  type OptionName,
} from "@clew/maze-core/internal";
import { solvers } from "@clew/maze-solve";
import { type Edits, isEdited, movedEnds, NO_EDITS } from "./edits.ts";
import { generatorOf, reasonAgainst } from "./generated.ts";
import { nameOf } from "./labels.ts";
import { hasOwnSize } from "./masks.ts";
import type { Contents } from "./open_file.ts";
import { checked, MAZE_OPTIONS, numberOf, PLAIN_OPTIONS, type Settings } from "./settings.ts";
import { type GivenFile, mapCurrent, NO_WORK, type Setup } from "./setup.ts";
import type { State } from "./state.ts";

/** The side of a maze that a person can walk in a minute or two, or draw on with a finger. */
const SMALL = 12;

/** A setup that is asked for, and what was done to it that nobody asked for. */
export type Proposal = [Setup, notices: string[]];

/** The settings among some changes that differ from those that are shown. */
export function changedKeys(
  { settings, setup }: State,
  changes: Partial<Settings>,
): (keyof Settings)[] {
  const isOverridden = (key: keyof Settings): boolean =>
    key === "generator" && !!(setup.file || settings.field) ||
    key === "ends" && movedEnds(setup.edits).length > 0;
  return (Object.keys(changes) as (keyof Settings)[]).filter((key) =>
    JSON.stringify(changes[key]) !== JSON.stringify(settings[key]) || isOverridden(key)
  );
}

/** Whether a change of a setting is what one press of an arrow in its field makes. */
export function isOneStep(
  key: keyof Settings,
  shown: Settings,
  changes: Partial<Settings>,
): boolean {
  const name = PLAIN_OPTIONS.find((each) => each === key);
  return !!name && Math.abs(numberOf(name, changes[name]) - numberOf(name, shown[name])) <= 1;
}

/** The last thing chosen wins, so a new mask may change the board and the generator. */
function withRoomForMask(settings: Settings): [Settings, string[]] {
  const notices: string[] = [];
  if (reasonAgainst("mask", { ...settings, generator: "kruskal" }, { shape: settings.shape })) {
    notices.push(`A ${settings.shape} board cannot have a mask, so the shape is now square.`);
    settings = { ...settings, shape: "square" };
  }
  if (reasonAgainst("mask", settings, { shape: settings.shape })) {
    notices.push(`${generatorOf(settings).title} cannot use a mask, so Kruskal is used instead.`);
    settings = { ...settings, generator: "kruskal" };
  }
  return [settings, notices];
}

/** A field may have any shape, so the generator that takes over from it may have to be replaced. */
function withGeneratorForShape(settings: Settings): [Settings, string[]] {
  const generator = generatorOf(settings);
  const conflict = findConflict("generator", { generator, shape: settings.shape });
  if (!conflict) return [settings, []];
  return [{ ...settings, generator: "kruskal" }, [
    `${generator.title} ${conflict.reason}, so Kruskal is used instead.`,
  ]];
}

/** A setup with some settings changed. It throws if one is not allowed. */
export function withChanges(state: State, changes: Partial<Settings>): Proposal {
  const { setup, setup: { settings: old }, subject: { board, options } } = state;
  const keys = changedKeys(state, changes);
  let settings = checked({ field: old.field && !keys.includes("generator"), ...changes }, old);
  const { width, height } = changes;
  if (
    hasOwnSize(old.mask) && (options.mask ?? options.reveal) && !keys.includes("mask") &&
    (width ?? height)
  ) {
    const size = width ? { width } : { height: height! };
    settings = { ...settings, width: old.width, height: old.height, mask: { ...old.mask, size } };
  }
  // The number of a cell means another on another board, so the ends become places.
  if (
    typeof options.ends?.[0] === "number" && old.ends === options.ends && !keys.includes("ends")
  ) {
    const [from, to] = (old.ends as [number, number]).map((cell) => ({
      ...board.coordinateOf(cell),
    }));
    if (keys.some((key) => MAZE_OPTIONS.includes(key as OptionName))) {
      settings = { ...settings, ends: [from!, to!] };
    }
  }
  const [roomy, notices] = keys.includes("mask") && settings.mask
    ? withRoomForMask(settings)
    : old.field
    ? withGeneratorForShape(settings)
    : [settings, []];
  const { mask } = roomy;
  const typed = {
    mask: mask?.kind === "typed" ? mask.text : setup.typed.mask,
    word: mask?.kind === "word" ? mask.word : setup.typed.word,
  };
  const leavesFile = setup.file &&
    keys.some((key) =>
      key === "generator" || key === "field" ||
      key !== "seed" && MAZE_OPTIONS.includes(key as OptionName)
    );
  const displaced = keys.includes("solver") ? undefined : setup.displaced;
  const changed = { ...setup, settings: roomy, typed, displaced, progress: undefined };
  if (leavesFile) return [{ ...changed, ...NO_WORK, file: undefined }, notices];
  if (!keys.includes("ends")) return [changed, notices];
  const unmoved = (edits: Edits): Edits => ({ ...edits, entrance: undefined, exit: undefined });
  const [undo, redo] = [setup.undo, setup.redo].map((stack) =>
    mapCurrent(stack, (current) => current.map(unmoved))
  );
  return [{ ...changed, edits: unmoved(setup.edits), undo: undo!, redo: redo! }, notices];
}

/** Whether a board's size may change unasked: nothing that a person has made or chosen depends on it. */
export function isResizable(
  { settings: { shape, rings, mask, ends }, file, edits, walk }: Setup,
): boolean {
  return !(file || isEdited(edits) || walk.length > 0 || isRound(shape) && rings ||
    hasOwnSize(mask) || Array.isArray(ends));
}

/** The side of each floor at which all are about as large as a board of one floor, `side` cells wide. */
export function readableSide(side: number, floors = 1): number {
  // Each floor needs about five more cells for its name and its arrows.
  return floors === 1 ? side : Math.max(4, Math.floor(side / Math.ceil(Math.sqrt(floors))) - 5);
}

/** A setup whose floors are no more than `side` cells each way, unless they are already. */
export function onSmallFloors(setup: Setup, side: number): Proposal | undefined {
  const { settings } = setup;
  if (!isResizable(setup) || Math.max(settings.width, settings.height) <= side) return undefined;
  return [{ ...setup, settings: { ...settings, width: side, height: side } }, [
    `Each floor is now ${side} x ${side}, so that the numbers of its stairs can be read.`,
  ]];
}

/** A setup on a board that is small enough for a hand, unless its own is, or holds something of a person's. */
export function onSmallBoard(setup: Setup): Proposal | undefined {
  const { settings, settings: { width, height } } = setup;
  if (!isResizable(setup) || Math.max(width, height) <= SMALL + 4) return undefined;
  const size = { width: Math.min(SMALL, width), height: Math.min(SMALL, height) };
  const use = settings.mode === "play" ? "walk" : "draw on";
  return [{ ...setup, settings: { ...settings, ...size } }, [
    `The board is now small enough to ${use}. “Maze settings” has other sizes.`,
  ]];
}

/** A setup whose solver answers at once, as Edit needs after each stroke. */
export function withQuickSolver(setup: Setup): Proposal {
  const { name, title, threaded } = findByName("solver", setup.settings.solver, solvers);
  if (!threaded && name !== "mouse") return [setup, []];
  return [{ ...setup, settings: { ...setup.settings, solver: "astar" } }, [
    `${title} is too slow to solve the maze after each stroke, so A* is used instead.`,
  ]];
}

/** The settings of a config. As on the command line, every other setting has its default. */
export function configured(
  { seed, rivals }: Settings,
  { width, height, generator, solver }: Config,
): Settings {
  return { mode: "watch", shape: "square", seed, rivals, width, height, generator, solver };
}

/** A setup with a file opened. */
export function withFile(setup: Setup, file: GivenFile, contents: Contents): Proposal {
  const { config, subject, settings: saved, terrain = [], progress, doubts = [] } = contents;
  const old = setup.settings;
  const settings = config
    ? configured(old, config)
    : saved
    ? { ...old, ...saved, mode: "watch" as const }
    : old;
  const reset = [...PLAIN_OPTIONS, "mask" as const].filter((name) =>
    isUsed(name, old[name]) && settings[name] === undefined
  );
  const opened: Setup = {
    ...setup,
    ...NO_WORK,
    displaced: undefined,
    edits: { ...NO_EDITS, terrain },
    settings,
    file: subject && file,
    progress,
    side: config?.windowSize ?? setup.side,
  };
  return [opened, [
    ...doubts.map(({ sentence }) => sentence),
    ...reset.length > 0 ? [`${file.name} resets ${listed(reset.map(nameOf), "and")}.`] : [],
  ]];
}
