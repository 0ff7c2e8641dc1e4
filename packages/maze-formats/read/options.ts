import type { AnyPlace } from "@clew/maze-core";
import { advice, type Phrase, phrase, theOption } from "@clew/maze-core/internal";

/** How to read a maze file. All of these are needed only where the file does not say enough. */
export interface ReadOptions {
  /** The entrance, in place of the file's. Of several places, the one nearest to the exit. */
  from?: AnyPlace | Iterable<AnyPlace>;
  /** The exit, in place of the file's. Of several places, the one nearest by route. */
  to?: AnyPlace | Iterable<AnyPlace>;
  /**
   * The symbols that are walls. In a matrix the default is `1`. In a picture it is `"black"`, the
   * default, or `"white"`, either of which may have `",grey"` after it. In a Tiled map the symbols are global tile ids, such as `"2,5-9"`.
   */
  wall?: Symbols;
  /** The symbols that are floor. Without `wall`, all others that have no known meaning are walls. In a picture it can only be `"grey"`. */
  floor?: Symbols;
  /** The symbols that mark the entrance. Of several marks, the one nearest to the exit counts. */
  entrance?: Symbols;
  /** The symbols that mark the exit. Of several marks, the nearest by route counts. */
  exit?: Symbols;
  /** The layer of a Tiled map that has the walls, or the name or number of one of several arrays. */
  layer?: string;
  /** How many lines at the top are not part of the maze. */
  skip?: number;
  /** The number of columns: of a character grid whose right edge is open floor, or of a picture. */
  width?: number;
  /**
   * Makes a file that can be read in two ways give its likelier reading, instead of an
   * `AmbiguousMazeError`. It is called with a sentence that describes each doubt.
   */
  onDoubt?(sentence: string): void;
}

/** One symbol or several: a list, or a text of single characters, or of words between commas. */
export type Symbols = string | number | readonly (string | number)[];

/** The name of an option that says how to read a file. */
export type ReadOption = Exclude<keyof ReadOptions, "onDoubt">;

/**
 * How each option is spelt as a flag, an attribute or a field. Places are `X,Y`, and a whole number
 * is digits. Symbols and a name are passed on as they are typed.
 */
export const READ_OPTIONS = {
  from: "places",
  to: "places",
  wall: "symbols",
  floor: "symbols",
  entrance: "symbols",
  exit: "symbols",
  layer: "name",
  skip: "whole",
  width: "whole",
} as const satisfies Record<ReadOption, "places" | "symbols" | "name" | "whole">;

/** `; the "wall" option decides`, unless the front end has no such option. */
export function hint(option: ReadOption, help: string): Phrase {
  return advice(option, phrase`; ${theOption(option)} ${help}`);
}

/** Asks for the ends that a file does not mark. */
export function askFor(...ends: ("from" | "to")[]): Phrase {
  return advice(ends[0]!, phrase`; give ${theOption(...ends)}`);
}

/** Whether the options say what any symbol means. */
export function namesSymbols({ wall, floor, entrance, exit }: ReadOptions): boolean {
  return [wall, floor, entrance, exit].some((symbols) => symbols !== undefined);
}

/** Whether the options say what the floor is, and leave the walls to be all else. */
export function namesOnlyFloor({ wall, floor }: ReadOptions): boolean {
  return floor !== undefined && wall === undefined;
}
