import type { Abilities } from "../board/shapes/abilities.ts";

/**
 * A kind of value, which `values.ts` checks and `text.ts` reads and spells.
 *
 * - `whole`: a whole number, from `min` to `max`.
 * - `share`: a number from 0 to 1.
 * - `switch`: true or false.
 * - `word`: one of `words`, and nothing else.
 * - `text`: a string, which whoever uses it checks.
 * - `mask`: rows of `#` and `.`, or a function.
 * - `places`: two places on the board.
 * - `cells`: a list of cells.
 * - `weights`: a weight for any of `words`.
 * - `rooms`: a count, with a shortest and a longest side.
 * - `costs`: a number for each cell. It has no text.
 */
export type Kind =
  | "whole"
  | "share"
  | "switch"
  | "word"
  | "text"
  | "mask"
  | "places"
  | "cells"
  | "weights"
  | "rooms"
  | "costs";

/** All that is known of an option. Checks, flags, attributes, links and saves derive from it. */
export interface Option {
  readonly kind: Kind;
  /** The words that it takes, besides the values of its kind. */
  readonly words?: readonly string[];
  readonly min?: number;
  readonly max?: number;
  /** Its value when none is given. */
  readonly default?: string | number | boolean;
  /** What it means as an attribute with no text. A switch means true. */
  readonly bare?: string | number;
  /** What a board must be able to do to take it. */
  readonly board?: keyof Abilities;
  /** Those of Clew's algorithms that take it, if not all do. A user's own then does not. */
  readonly algorithms?: readonly string[];
  /** The options that cannot be given with it. */
  readonly excludes?: readonly string[];
  /** The version of the save format that first holds it. Absent if no save does. */
  readonly since?: number;
  /** The version that first holds a word of its, where that is a later one. */
  readonly wordsSince?: Readonly<Record<string, number>>;
}

/** Declares each option of an interface, so that the compiler finds one that is in only one. */
export type OptionTable<Options> = { readonly [Name in keyof Options]-?: Option };
