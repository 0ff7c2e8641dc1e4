// Checks on what a user's algorithm is and does, which Clew's own do without.

import { SHAPES } from "../board/shapes/abilities.ts";
import { type AlgorithmFacts, WORKING_STATES } from "./algorithm.ts";
import { listed, oneOf, refuse, wholeNumber } from "../checks/values.ts";
import { LimitError, OptionError } from "../checks/errors.ts";
import type { Engine } from "./engine.ts";
import { type Random, type Sfc32, shuffle } from "./random.ts";

/** The options that the definitions of generators and solvers share. */
export const DEFINITION_OPTIONS = {
  name: "string",
  title: "string",
  description: "string",
  shapes: "checked later",
  shows: "checked later",
  pseudocode: "checked later",
  steps: "function",
} as const;

/** Checks the values in the definition of a user's algorithm. */
export function checkDefinition(
  definition: AlgorithmFacts<string> & { steps: unknown; pseudocode?: unknown },
): void {
  const { name, steps, shapes = SHAPES, shows = "cells", pseudocode = [] } = definition;
  oneOf("shows", shows, WORKING_STATES);
  if (!Array.isArray(pseudocode) || pseudocode.some((line) => typeof line !== "string")) {
    refuse("pseudocode", pseudocode, "a list of lines of text");
  }
  if (typeof steps !== "function") refuse("steps", steps, "a function*");
  if (!name || typeof name !== "string") refuse("name", name, "some text");
  if (!Array.isArray(shapes) || !shapes.every((shape) => SHAPES.includes(shape))) {
    refuse("shapes", shapes, `a list of ${listed(SHAPES, "or")}`);
  }
}

/** Returns what an algorithm's `steps` returned, if it can be stepped. An async one would never end. */
export function checkedBody<T extends object>(body: T): T {
  return Symbol.iterator in Object(body) && "next" in body
    ? body
    : refuse("steps", body, "a function*, and not async");
}

/** A run's randomness, which refuses to choose from nothing. */
export function checkedRandom(random: Sfc32): Random {
  const below = (count: number): number =>
    random.below(wholeNumber("a count of", count, 1, 2 ** 31));
  return {
    below,
    fraction: () => random.fraction(),
    pick: (items) => items[below(items.length)]!,
    shuffle: (items) => shuffle(random, items),
  };
}

/**
 * Returns what to call at each step, with the number of cells reached so far. It throws if
 * the algorithm should have yielded, or if that number stands still for far longer than a random
 * walk among so many cells would need.
 */
export function stallGuard(engine: Engine, name: string): (reached: number) => void {
  let [most, idle] = [0, 0];
  return (reached) => {
    if (engine.budget <= 0) {
      throw new OptionError(
        "Cannot run an algorithm that does not yield when a step returns true: write *steps(run), and `if (run.move(…)) yield;`",
      );
    }
    if (reached > most) [most, idle] = [reached, 0];
    if (++idle <= 5e6 + 100 * most ** 2 || engine.isBounded) return;
    const advice =
      "it may be in an endless loop; `clew check` finds the smallest maze that shows the problem, and maxSteps lets it continue";
    throw new LimitError(
      `Cannot finish ${name}: ${idle} steps have reached no new cell, so ${advice}`,
    );
  };
}

/** Tells the console what a run's algorithm got wrong, once. It is not an error, so that the result can still be studied. */
export function voiceComplaint(engine: Engine): void {
  if (engine.complaint) console.warn(`Clew: ${engine.complaint}`);
  engine.complaint = undefined;
}

/** The users' algorithms among a module's exports, with the default export first. */
export function listCustomAlgorithms<Algorithm>(exports: Record<string, unknown>): Algorithm[] {
  const all = [...new Set([exports.default, ...Object.values(exports)])];
  return all.filter((each) =>
    typeof each === "function" && Reflect.get(each, "custom") === true
  ) as Algorithm[];
}
