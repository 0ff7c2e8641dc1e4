// The mazes of a set, each made from a seed of its own.

import { createHash } from "node:crypto";
import { layoutOf } from "@clew/maze-core/internal";
import { type GenerateOptions, Generation } from "@clew/maze-gen";
import type { Values } from "../input/flag.ts";
import type { SET } from "./flags.ts";
import { chooseSplit } from "./splits.ts";

export interface Member {
  /** Its place in the set, from 1. */
  readonly number: number;
  readonly run: Generation;
  readonly split?: string;
}

/** The mazes of a set, in order. With `--distinct` it ends early if only repeats come. */
export function* generateMembers(
  options: GenerateOptions,
  args: Values<typeof SET>,
): Generator<Member> {
  const { count = 1, first = 1, distinct, split } = args;
  const seen = new Set<string>();
  // A maze that is a thirtieth as likely as the others are would most likely have come by then.
  for (
    let number = first, made = 0, repeats = 0;
    made < count && repeats < 1000 + 30 * made;
    number++
  ) {
    const run = new Generation({ ...options, seed: `${options.seed}-${number}` });
    const maze = run.run();
    const key = distinct &&
      createHash("sha256").update(layoutOf(maze).cells).update(maze.shape.options.crossings ?? "")
        .digest("base64").slice(0, 16);
    repeats = key && seen.size === seen.add(key).size ? repeats + 1 : 0;
    if (repeats > 0) continue;
    made++;
    yield { number, run, split: split && chooseSplit(split, maze) };
  }
}
