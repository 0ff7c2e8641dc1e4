import { OptionError } from "../checks/errors.ts";
import { SHAPES } from "../board/shapes/create_shape.ts";
import type { ShapeName, ShapeOptions } from "../board/shapes/shape.ts";

/**
 * What an algorithm keeps in mind, all of which can be rebuilt from its steps.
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

/** What is known about a generator or a solver, for menus and help. */
export interface AlgorithmInfo<Name extends string = string> {
  /** The name that options, configs and saves use. */
  readonly name: Name;
  /** The name that people use. */
  readonly title: string;
  /** How it works, in a sentence. */
  readonly description: string;
  /** The shapes that it runs on. Only with all of them does it run on a weave or a wrapped board. */
  readonly shapes: readonly ShapeName[];
  /** The working state that a picture of it should show. */
  readonly shows: WorkingState;
}

/** What an algorithm's author must say about it: its name, and whatever else is not the default. */
export type AlgorithmFacts<Name extends string> = Partial<AlgorithmInfo<Name>> & {
  /** The name that options and saves use. */
  readonly name: Name;
};

/** What a user's algorithm says about its next step. */
export interface Saying {
  readonly sentence: string;
  /** The line of its pseudocode, from 0. */
  readonly line?: number;
}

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

/** A kind of board, and whether it wraps or weaves. */
type Board = ShapeOptions & { readonly weave?: number };

/** Whether an algorithm is defined on a board. One that names its shapes needs them plain. */
export function runsOn({ shapes }: AlgorithmInfo, board: Board): boolean {
  const { shape = "square", wrap, crossings, weave } = board;
  return (wrap || crossings || weave ? SHAPES : [shape]).every((each) => shapes.includes(each));
}

/** Refuses a board that an algorithm is not defined on. `instead` names some that are. */
export function checkShape(algorithm: AlgorithmInfo, board: Board, instead: string): void {
  if (runsOn(algorithm, board)) return;
  const { name, shapes } = algorithm;
  const kind = board.crossings || board.weave ? "weave" : board.wrap && "wrapped";
  const advice = `it needs ${kind ? "plain " : ""}${
    shapes.join(" or ")
  } cells; ${instead} work on every shape`;
  throw new OptionError(`Cannot use ${name} on a ${kind ?? board.shape} board: ${advice}`);
}
