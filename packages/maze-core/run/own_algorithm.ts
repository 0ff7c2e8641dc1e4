// Checks on what a user's algorithm is and does, which Clew's own do without.

import { refuse, wholeNumber } from "../checks/values.ts";
import type { Random } from "./random.ts";

/** Returns what an algorithm's `steps` returned, if it can be stepped. An async one would never end. */
export function checkedBody<T extends object>(body: T): T {
  return Symbol.iterator in Object(body) && "next" in body
    ? body
    : refuse("steps", body, "a function*, and not async");
}

/** A run's randomness, which refuses to choose from nothing. */
export function checkedRandom(random: Random): Random {
  const below = (count: number): number =>
    random.below(wholeNumber("a count of", count, 1, 2 ** 31));
  return {
    below,
    fraction: () => random.fraction(),
    pick: (items) => items[below(items.length)]!,
    shuffle: (items) => random.shuffle(items),
  };
}
