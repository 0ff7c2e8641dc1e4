// Checks on what a user's algorithm is and does, which Clew's own do without.

import { refuse, wholeNumber } from "../checks/values.ts";
import { LimitError } from "../checks/errors.ts";
import type { Engine } from "./engine.ts";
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

/**
 * Returns what to call at each step, with the number of cells reached so far. It throws if that
 * number stands still for far longer than a random walk among so many cells would need.
 */
export function stallGuard(engine: Engine, name: string): (reached: number) => void {
  let [most, idle] = [0, 0];
  return (reached) => {
    if (reached > most) [most, idle] = [reached, 0];
    if (++idle <= 5e6 + 100 * most ** 2 || engine.isBounded) return;
    const advice =
      "it may be going round in circles; `clew check` finds the smallest maze that shows it, and maxSteps lets it go on";
    throw new LimitError(
      `Cannot finish ${name}: ${idle} steps have reached no new cell, so ${advice}`,
    );
  };
}

/** Tells the console what a run's algorithm got wrong, once. An error would break programs that rely on it. */
export function voiceComplaint(engine: Engine): void {
  if (engine.complaint) console.warn(`Clew: ${engine.complaint}`);
  engine.complaint = undefined;
}
