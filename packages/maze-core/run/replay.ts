// A saved run holds how it started and how far it got. Loading takes the same steps again.

import { refuse, show, wholeNumber } from "../checks/values.ts";
import { advice, phrase, theOption } from "../checks/phrase.ts";
import type { AlgorithmInfo } from "./algorithm.ts";
import type { Engine } from "./engine.ts";
import { SaveError } from "../checks/errors.ts";
import { mix } from "../collections/hash.ts";
import { type Saved, seal } from "../io/saves.ts";
import { checkOptions } from "../checks/options.ts";

/** A hash of where a run has got to, and of how much chance it has used. */
export function stateOf(engine: Engine): number {
  return mix(engine.fingerprint(), engine.random.draws) >>> 0;
}

/** Saves a run: the fields that start it, and its progress. */
export function sealRun(format: Saved["format"], fields: object, engine: Engine): Saved {
  const { seed, steps, done } = engine;
  return seal(format, { ...fields, seed, steps, done, state: stateOf(engine) });
}

/** Brings a fresh run to where a saved one was, and checks that it got there. */
export function replay(
  engine: Engine,
  saved: Saved,
  advance: (count: number) => number = (count) => engine.advance(count),
): void {
  engine.isBounded = true;
  advance(wholeNumber("steps", saved.steps, 0));
  if (saved.done) advance(1);
  engine.isBounded = false;
  if (engine.steps !== saved.steps || stateOf(engine) !== saved.state) {
    throw new SaveError("edited", "replaying it does not reach the state that was saved");
  }
}

/** The fields that name an algorithm. A user's is marked, since it may share a name with Clew's. */
export function savedName({ name, custom }: AlgorithmInfo): object {
  return custom ? { algorithm: name, own: true } : { algorithm: name };
}

/** The user's algorithms that a loader's options give. */
export function algorithmsIn<T>(options: { algorithms?: readonly T[] }): T[] {
  checkOptions("loading a run", options, { algorithms: "checked later" });
  const { algorithms = [] } = options;
  const list = Symbol.iterator in Object(algorithms) ? [...algorithms] : [undefined];
  return list.every((each) => typeof each === "function")
    ? list as T[]
    : refuse("algorithms", algorithms, "a list of algorithms");
}

/** The algorithm that a saved run names. */
export function savedAlgorithm<T extends AlgorithmInfo>(
  saved: Saved,
  algorithms: readonly T[],
): T {
  const algorithm = algorithms.find((each) =>
    each.name === saved.algorithm && !!each.custom === !!saved.own
  );
  if (algorithm) return algorithm;
  const hint = advice(
    "algorithms",
    phrase`; if it is your own, give it in ${theOption("algorithms")}`,
  );
  throw new SaveError("foreign", phrase`its algorithm ${show(saved.algorithm)} is unknown${hint}`);
}
