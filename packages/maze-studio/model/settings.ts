// All that a person can choose on the page.

import { type GeneratorName, OptionError, type ShapeName, type SolverName } from "@clew/maze-core";
import {
  checkedValue,
  findByName,
  GENERATION_OPTIONS,
  namesIn,
  oneOf,
  type OptionName,
  OPTIONS,
  type Options,
} from "@clew/maze-core/internal";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { figure } from "@clew/maze-view/internal";
import { nameOf } from "./labels.ts";
import type { MaskChoice } from "./masks.ts";

export const MODES = ["watch", "race", "play", "edit"] as const;

/** The most that the page takes, where the library takes more. */
const PAGE_LIMITS: Partial<Record<OptionName, number>> = { width: 2000, height: 2000, rings: 1000 };

/** The options that settings hold just as the library takes them. Costs are among the edits. */
export type PlainOption = Exclude<OptionName, "mask" | "reveal" | "costs">;

export const PLAIN_OPTIONS: readonly PlainOption[] = namesIn(OPTIONS).filter((name) =>
  name !== "mask" && name !== "reveal" && name !== "costs"
);

/** The options that make a maze, and not only say how it is solved. */
export const MAZE_OPTIONS: readonly OptionName[] = namesIn(GENERATION_OPTIONS);

/** What a person has asked for. An option that cannot be used now stays here until it can. */
export interface Settings extends Readonly<Pick<Options, PlainOption>> {
  readonly mode: typeof MODES[number];
  readonly generator: GeneratorName;
  /** Whether the board is an empty field, in place of the generator's maze. */
  readonly field?: boolean;
  readonly solver: SolverName;
  /** The solvers of a race, each in its slot. An empty slot is `""`. */
  readonly rivals: readonly (SolverName | "")[];
  readonly shape: ShapeName;
  readonly width: number;
  readonly height: number;
  readonly seed: string;
  readonly mask?: MaskChoice;
  /** Whether the mask is the shape of the solution, and not of the maze. */
  readonly reveal?: boolean;
}

export function newSeed(): string {
  return `${Math.floor(Math.random() * 1e6)}`;
}

export function defaultSettings(side: number): Settings {
  return {
    mode: "watch",
    generator: "kruskal",
    solver: "astar",
    rivals: ["astar", "bfs", "dfs", "wall"],
    shape: "square",
    width: side,
    height: side,
    seed: newSeed(),
  };
}

/** The range of an option's number, in the unit that the page shows: a share is a percentage. */
export function rangeOf(name: OptionName): { min: number; max: number } {
  const { kind, min = 0, max = PAGE_LIMITS[name] ?? 2000 } = OPTIONS[name];
  return kind === "share" ? { min: 0, max: 100 } : { min, max };
}

export function checkRange(
  name: string,
  value: number,
  min: number,
  max: number,
  isWhole = true,
): void {
  if (value >= min && value <= max && (!isWhole || Number.isInteger(value))) return;
  const given = Number.isNaN(value) ? "" : `, not ${figure(value)}`;
  throw new OptionError(
    `${name} must be a ${isWhole ? "whole " : ""}number from ${min} to ${max}${given}.`,
  );
}

/** The number that an option's field shows, or `NaN` if it is a menu or text. */
export function numberOf(name: OptionName, value: unknown): number {
  const { kind, words, default: fallback = 0 } = OPTIONS[name];
  if (kind === "rooms") return (value as Options["rooms"])?.count ?? 0;
  if (kind === "share" && !words) return +(100 * Number(value ?? fallback)).toFixed(6);
  return kind === "whole" ? Number(value ?? fallback) : NaN;
}

/** Whether an option is given as a number. */
export function isNumeric(name: OptionName): boolean {
  return !Number.isNaN(numberOf(name, undefined));
}

/** The value that a number in an option's field stands for. Rooms keep the sizes that they have. */
export function valueOf(name: OptionName, number: number, { rooms }: Settings): unknown {
  const { kind } = OPTIONS[name];
  return kind === "rooms" ? { ...rooms, count: number } : kind === "share" ? number / 100 : number;
}

function checkedOption(name: PlainOption, value: unknown): unknown {
  const [number, { min, max }] = [numberOf(name, value), rangeOf(name)];
  const { kind } = OPTIONS[name];
  if (isNumeric(name)) checkRange(nameOf(name), number, min, max, kind !== "share");
  return kind === "rooms" && number === 0 ? undefined : checkedValue(name, value);
}

/** Checks the settings that a person has given, and returns all with their names spelt properly. */
export function checked(given: Partial<Settings>, base: Settings): Settings {
  const settings = { ...base, ...given };
  const { mode, generator, rivals } = settings;
  for (const name of PLAIN_OPTIONS) {
    if (given[name] !== undefined) {
      Object.assign(settings, { [name]: checkedOption(name, given[name]) });
    }
  }
  const racers = rivals.length > 4 ? rivals.length : rivals.filter(Boolean).length;
  checkRange("“Solvers in a race”", racers, 2, 4);
  const solver = (name: string): SolverName => findByName("solver", name, solvers).name;
  return {
    ...settings,
    mode: oneOf("the mode", mode, MODES),
    generator: findByName("generator", generator, generators).name,
    solver: solver(settings.solver),
    rivals: rivals.map((name) => name && solver(name)),
  };
}
