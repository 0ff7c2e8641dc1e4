import { type ShapeName, SHAPES } from "../board/shapes/abilities.ts";

/**
 * The working state of an algorithm, which a scene rebuilds from its steps.
 *
 * - `"cells"`: only where it has been.
 * - `"stack"`: the cells that it may still come back to.
 * - `"sets"`: which cells are joined.
 * - `"frontier"`: the cells next to those it has taken.
 * - `"walk"`: a walk that is not yet part of the maze.
 * - `"marks"`: how often it has taken each passage.
 * - `"agents"`: who went where.
 */
export type WorkingState = "cells" | "stack" | "sets" | "frontier" | "walk" | "marks" | "agents";

/** Every kind of working state. */
export const WORKING_STATES: readonly WorkingState[] = [
  "cells",
  "stack",
  "sets",
  "frontier",
  "walk",
  "marks",
  "agents",
];

/** What is known about a generator or a solver, for menus and help. */
export interface AlgorithmInfo<Name extends string = string> {
  /** The name that options, configs and saves use. */
  readonly name: Name;
  /** The name that people use. */
  readonly title: string;
  /** How it works, in a sentence. */
  readonly description: string;
  /**
   * The shapes that it supports. It runs on weaves, wrapped boards and floors only if it supports
   * all four shapes.
   */
  readonly shapes: readonly ShapeName[];
  /** What an animation highlights, such as the stack or the frontier. */
  readonly shows: WorkingState;
  /** True if it is not one of Clew's, but was made by `defineGenerator` or `defineSolver`. */
  readonly custom?: boolean;
}

/** The description of a custom algorithm. Only `name` is required. */
export type AlgorithmFacts<Name extends string> =
  & Partial<Omit<AlgorithmInfo, "custom" | "name">>
  & {
    /** The name that options and saves use. */
    readonly name: Name;
  };

/** Makes `start` carry an algorithm's facts, with defaults for those left out. */
export function withFacts<Start extends object, Facts extends AlgorithmFacts<string>>(
  start: Start,
  { name, ...facts }: Facts,
): Start & Facts & AlgorithmInfo<Facts["name"]> {
  Object.defineProperty(start, "name", { value: name });
  const all = {
    title: name,
    description: "",
    shows: "cells",
    ...facts,
    shapes: facts.shapes ?? SHAPES,
  };
  return Object.assign(start, all) as unknown as Start & Facts & AlgorithmInfo<Facts["name"]>;
}
