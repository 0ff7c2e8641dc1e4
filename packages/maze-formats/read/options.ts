import type { AnyPlace } from "@clew/maze-core";
import {
  advice,
  type OptionTypes,
  type Phrase,
  phrase,
  refuse,
  theOption,
} from "@clew/maze-core/internal";

/** The contents of a map, or of a file that it refers to: text, bytes or parsed JSON. */
export type MapContents = string | Uint8Array | ArrayBuffer | object;

/** How to read a Tiled or LDtk map. */
export interface MapOptions {
  /**
   * Supplies a tileset, a template or a level, given its path from the map's folder. For a file that
   * is missing, it can throw or return `undefined`.
   */
  load?(path: string): MapContents | undefined | Promise<MapContents | undefined>;
  /** The layers or groups that hold the walls. A nested layer can be named as `group/layer`. */
  layer?: string | readonly string[];
  /** The tile ids or IntGrid values that are walls, such as `"2,5-9"`. 0 stands for no tile. */
  wall?: Symbols;
  /** The tile ids or IntGrid values that are floor. Without `wall`, all others are walls. */
  floor?: Symbols;
  /** The boolean property that marks a tile or an object as a wall, in place of `collides`. */
  wallProperty?: string;
  /** The boolean property that marks a tile as floor. All other tiles are then walls. */
  floorProperty?: string;
  /** The property that holds a tile's cost. The default is `"cost"`, and `""` reads no costs. */
  costProperty?: string;
  /** The identifier of a level in an LDtk project that has several. */
  level?: string;
}

/** What a Tiled or LDtk map holds that its maze does not. */
export interface MapDetails {
  /** The layers that the walls came from. */
  readonly wallLayers: string[];
  /** The cost of each cell, for a solver's `costs` option, if any tile has one. */
  readonly costs: Float64Array | undefined;
  /** Whether the maze's rows are the map's columns, as they are for hexes that lie in columns. */
  readonly isTransposed: boolean;
  /** The files that could not be loaded. They cannot change the walls, but may hold costs. */
  readonly missingFiles: string[];
}

/** Options for reading a maze file. They are needed only if the file is ambiguous or incomplete. */
export interface ReadOptions extends MapOptions {
  /**
   * The entrance, in place of the one in the file. If you give several places, the one nearest to
   * the exit is used.
   */
  from?: AnyPlace | Iterable<AnyPlace>;
  /**
   * The exit, in place of the one in the file. If you give several places, the one with the
   * shortest route is used.
   */
  to?: AnyPlace | Iterable<AnyPlace>;
  /**
   * The symbols that are walls. In a matrix, the default is `1`. In a picture, it is `"black"` (the
   * default), `"white"`, `"black,grey"` or `"white,grey"`. In a Tiled map, the symbols are global
   * tile ids, such as `"2,5-9"`.
   */
  wall?: Symbols;
  /** The symbols that are floor. Without `wall`, all others that have no known meaning are walls. In a picture it can only be `"grey"`. */
  floor?: Symbols;
  /**
   * The symbols that mark the entrance. If there are several marks, the one nearest to the exit is
   * used.
   */
  entrance?: Symbols;
  /**
   * The symbols that mark the exit. If there are several marks, the one with the shortest route is
   * used.
   */
  exit?: Symbols;
  /** The layers of a map that hold the walls, or the name or number of one of several arrays. */
  layer?: string | readonly string[];
  /** How many lines at the top are not part of the maze. */
  skip?: number;
  /**
   * The number of columns in a picture, or in a character grid whose trailing spaces have been
   * stripped.
   */
  width?: number;
  /**
   * If you give this function, an ambiguous file is read in the most likely way instead of causing
   * an `AmbiguousMazeError`. The function is called with a sentence about each ambiguity.
   */
  onDoubt?(sentence: string): void;
  /** Is called if the file is a Tiled or LDtk map, with its costs and the layers that gave the walls. */
  onMap?(details: MapDetails): void;
}

/** One or more symbols: an array, a string of single characters, or words separated by commas. */
export type Symbols = string | number | readonly (string | number)[];

/** The name of an option that says how to read a file. */
export type ReadOption = Exclude<keyof ReadOptions, "onDoubt" | "onMap" | "load">;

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
  wallProperty: "name",
  floorProperty: "name",
  costProperty: "name",
  level: "name",
  skip: "whole",
  width: "whole",
} as const satisfies Record<ReadOption, "places" | "symbols" | "name" | "whole">;

export const MAP_OPTION_TYPES: OptionTypes<MapOptions> = {
  load: "function",
  layer: "checked later",
  wall: "checked later",
  floor: "checked later",
  wallProperty: "string",
  floorProperty: "string",
  costProperty: "string",
  level: "string",
};

/** Checks the options that take one value or a list. */
export function checkReadOptions(options: ReadOptions): void {
  const isSymbol = (symbol: unknown): boolean =>
    typeof symbol === "string" || Number.isFinite(symbol);
  for (const name of ["wall", "floor", "entrance", "exit"] as const) {
    if (![options[name] ?? ""].flat().every(isSymbol)) {
      refuse(name, options[name], "one symbol or several");
    }
  }
  const layers = [options.layer ?? ""].flat();
  if (layers.length === 0 || layers.some((name) => typeof name !== "string")) {
    refuse("layer", options.layer, "a name, or a list of names");
  }
}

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
