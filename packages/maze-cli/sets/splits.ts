// `--split`: the parts of a data set, and which of them a maze belongs to.

import type { Maze } from "@clew/maze-core";
import { refuse } from "@clew/maze-core/internal";
import { type Flag, isPair } from "../input/flag.ts";
import { wallHash } from "./wall_hash.ts";

/** Each has a file open while the set is written. */
const MAX_SPLITS = 100;

/** Each split's fraction of the mazes. They are in order of name, so the order they are typed in moves no maze. */
export type Splits = readonly { readonly name: string; readonly share: number }[];

function parseSplits(text: string): Splits {
  const fail = (wanted: string): never => refuse("split", text, wanted);
  const typed = text.trim().replace(/\s*([=:])\s*/g, "$1").split(/[,\s]+/).map((pair) =>
    /^([\p{L}\d][\p{L}\d_-]*)[=:](\d+\.?\d*|\.\d+)%?$/u.exec(pair) ??
      fail("names with their shares, such as train=80,valid=10,test=10")
  );
  const parts = typed.map(([, name, share]) => ({ name: name!, share: +share! }))
    .sort((a, b) => a.name < b.name ? -1 : 1);
  const names = parts.map(({ name }) => name);
  if (names.length > MAX_SPLITS) fail(`at most ${MAX_SPLITS} parts`);
  if (new Set(names.map((name) => name.toLowerCase())).size < names.length) {
    fail("names that all differ");
  }
  const total = parts.reduce((sum, { share }) => sum + share, 0);
  return total > 0 && total < Infinity ? parts : fail("shares that add up to more than 0");
}

export const SPLIT_FLAG: Flag<Splits> = {
  placeholder: "LIST",
  help:
    "Divide the mazes into splits, such as train=80,valid=10,test=10. With --output DIR, each split is written separately",
  parse: parseSplits,
  continues: isPair,
};

/** The name of the split that a maze belongs to. */
export function chooseSplit(splits: Splits, maze: Maze): string {
  let total = 0;
  const bounds = splits.map(({ share }) => total += share);
  const place = wallHash(maze) / 2 ** 32 * total;
  return splits[bounds.findIndex((bound) => place < bound)]!.name;
}
