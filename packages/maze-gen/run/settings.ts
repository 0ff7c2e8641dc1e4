// From the options that a caller gives to the settings that a run keeps and saves.

import { OptionError, type ShapeOptions } from "@clew/maze-core";
import {
  checkOptions,
  checkShape,
  checkSquare,
  type Layout,
  oneOf,
  openCellOf,
  packBits,
  refuse,
  seedText,
  SOLID,
  unpackBits,
} from "@clew/maze-core/internal";
import { woven } from "../phases/crossings.ts";
import { startingBoard } from "../phases/mask.ts";
import type { RoomPlan } from "../phases/rooms/plan.ts";
import type { MazeGenerator } from "./generator_run.ts";
import { ENDS_RULES, type EndsRule, type GeneratorOptions, type RoomOptions } from "./options.ts";

/** A generation's options, checked and as plain data. With its algorithm and seed, they fix it. */
export interface Settings extends ShapeOptions {
  /** Packed bits, 1 for each solid cell. */
  readonly mask?: string;
  readonly braid: number;
  readonly ends: EndsRule | number[];
  readonly weave?: number;
  readonly rooms?: Required<RoomOptions>;
  readonly pick?: GeneratorOptions["pick"];
}

/** What a generation starts from. */
export interface Start {
  readonly settings: Settings;
  readonly layout: Layout;
  /** How many cells are not solid. */
  readonly openCount: number;
  readonly seed: string;
  readonly rooms: RoomPlan | undefined;
}

/**
 * The work of two options, which `Generation` hands to its run. A bundle of one generator is spared
 * it.
 */
export interface Extras {
  readonly bridge?: (board: Layout, start: number) => void;
  readonly rooms?: (board: Layout, seed: string) => RoomPlan;
}

/** Checks options against each other and against an algorithm, and lays out their board. */
export function resolveOptions(
  algorithm: MazeGenerator,
  options: GeneratorOptions,
  extras: Extras = {},
): Start {
  checkOptions(options);
  for (const name of ["bridge", "rooms"] as const) {
    const value = (options as Record<string, unknown>)[name];
    if (value && !extras[name]) refuse(name, value, "given to generate or Generation");
  }
  if (algorithm?.masks === undefined) {
    refuse(
      "algorithm",
      algorithm?.name ?? algorithm,
      "a generator, from maze-gen or defineGenerator",
    );
  }
  const { braid = 0, weave = 0, ends = "opposite", mask, pick } = options;
  checkShare("braid", braid);
  checkShare("weave", weave);
  if (pick && !("picks" in algorithm)) {
    refuse("pick", pick, "used with a generator that picks, such as growing_tree");
  }
  if (mask !== undefined && !algorithm.masks) {
    throw new OptionError(`Cannot use ${algorithm.name} with a mask: use dfs, kruskal or prim`);
  }
  const [board, openCount] = startingBoard(options, extras.bridge);
  checkSquare(board.shape.name, { weave: weave || undefined });
  checkShape(algorithm, { ...board.shape.options, weave }, "dfs, kruskal and prim");
  const seed = seedText(options.seed);
  const rooms = extras.rooms?.(board, seed);
  const layout = weave ? woven(board, weave, rooms?.roomAt, seed) : board;
  const settings = {
    ...layout.shape.options,
    ...weave && { weave },
    ...rooms && { rooms: rooms.options },
    ...mask !== undefined && { mask: packSolids(layout) },
    braid,
    ends: Array.isArray(ends) && ends.length === 2
      ? ends.map((place) => openCellOf(layout, place, "end"))
      : oneOf("ends", ends, ENDS_RULES),
    // A copy, since the caller may change its weights later.
    ...pick === undefined ? {} : { pick: pick && typeof pick === "object" ? { ...pick } : pick },
  };
  return { settings, layout, openCount, seed, rooms };
}

function checkShare(name: string, share: unknown): void {
  if (typeof share !== "number" || !(share >= 0 && share <= 1)) refuse(name, share, "from 0 to 1");
}

function packSolids({ cells }: Layout): string {
  return packBits(cells.length, (write) => cells.forEach((byte) => write(+(byte === SOLID))));
}

/** The options that resolve to some settings, which may be a save's fields. */
export function optionsOf(settings: object): GeneratorOptions {
  const { mask } = settings as Settings;
  const read = unpackBits(mask ?? "");
  return { ...settings, mask: mask === undefined ? mask : () => read() === 0 };
}
