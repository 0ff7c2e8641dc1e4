// From the options that a caller gives to the settings that a run keeps and saves.

import { OptionError, type ShapeOptions } from "@clew/maze-core";
import {
  checkOptions,
  checkShape,
  type Layout,
  oneOf,
  openCellOf,
  packBits,
  refuse,
  SOLID,
  unpackBits,
} from "@clew/maze-core/internal";
import { startingBoard } from "../phases/mask.ts";
import type { MazeGenerator } from "./generator_run.ts";
import { ENDS_RULES, type EndsRule, type GeneratorOptions } from "./options.ts";

/** A generation's options, checked and as plain data. With its algorithm and seed, they fix it. */
export interface Settings extends ShapeOptions {
  /** Packed bits, 1 for each solid cell. */
  readonly mask?: string;
  readonly braid: number;
  readonly ends: EndsRule | number[];
  readonly pick?: GeneratorOptions["pick"];
}

/** What a generation starts from. */
export interface Start {
  readonly settings: Settings;
  readonly layout: Layout;
  /** How many cells are not solid. */
  readonly openCount: number;
}

/** Checks options against each other and against an algorithm, and lays out their board. */
export function resolveOptions(algorithm: MazeGenerator, options: GeneratorOptions): Start {
  checkOptions(options);
  if (algorithm?.masks === undefined) {
    refuse(
      "algorithm",
      algorithm?.name ?? algorithm,
      "a generator, from maze-gen or defineGenerator",
    );
  }
  const { braid = 0, ends = "opposite", mask, pick } = options;
  if (typeof braid !== "number" || !(braid >= 0 && braid <= 1)) {
    refuse("braid", braid, "from 0 to 1");
  }
  if (pick && !("picks" in algorithm)) {
    refuse("pick", pick, "used with a generator that picks, such as growing_tree");
  }
  if (mask !== undefined && !algorithm.masks) {
    throw new OptionError(`Cannot use ${algorithm.name} with a mask: use dfs, kruskal or prim`);
  }
  const [layout, openCount] = startingBoard(options);
  checkShape(algorithm, layout.shape.name, "dfs, kruskal and prim");
  const settings = {
    ...layout.shape.options,
    ...mask === undefined ? {} : { mask: packSolids(layout) },
    braid,
    ends: Array.isArray(ends) && ends.length === 2
      ? ends.map((place) => openCellOf(layout, place, "end"))
      : oneOf("ends", ends, ENDS_RULES),
    // A copy, since the caller may change its weights later.
    ...pick === undefined ? {} : { pick: pick && typeof pick === "object" ? { ...pick } : pick },
  };
  return { settings, layout, openCount };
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
