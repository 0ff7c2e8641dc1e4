// What people usually mean by each symbol in a maze file.

/** `WALL`, `FLOOR`, or one of the markers that `Draft.mark` knows. */
export type Meaning = string;
export const WALL = "wall", FLOOR = "floor";
/** The markers of the ends that the options name. */
export const NAMED_ENTRANCE = "<", NAMED_EXIT = ">";

/** How many tiles of a grid have each symbol. */
export type Census = ReadonlyMap<string, number>;

/** A symbol that is on more tiles than this is not the mark of an end. */
export const MOST_MARKS = 2;

const WALL_SYMBOLS = [..."#*%█▓▒■⬛◼🧱🌲🟫"];
const FLOOR_SYMBOLS = [..." \u00a0.·⬜◻□░\u3000"];
const START_PICTURES = [..."🟩🟢🐭🐁🚶"];
const FINISH_PICTURES = [..."🟥🔴🏁🧀🚪"];

export function isWallSymbol(symbol: string): boolean {
  return WALL_SYMBOLS.includes(symbol);
}

/** X and W are walls when they are all over a grid. A single X is an exit. */
export function isWallLetter(symbol: string, count: number): boolean {
  return /^[XW]$/i.test(symbol) && count > MOST_MARKS;
}

export function isFloorSymbol(symbol: string): boolean {
  return FLOOR_SYMBOLS.includes(symbol);
}

/** These symbols are the floor of a grid that has no other. Beside another, they could be walls. */
export function isUnusualFloor(symbol: string): boolean {
  return /^[-=_~oO\d]$/.test(symbol);
}

export function isEndLetter(symbol: string): boolean {
  return /^[SEGFABPX]$/i.test(symbol);
}

/** The marker that a letter or an emoji stands for, if it marks an end. */
export function markerFor(symbol: string): Meaning | undefined {
  if (isEndLetter(symbol)) return symbol.toUpperCase();
  if (START_PICTURES.includes(symbol)) return "S";
  return FINISH_PICTURES.includes(symbol) ? "F" : undefined;
}

/** Whether a grid is made of 0 and 1, perhaps with some ends. */
export function isMatrix(census: Census): boolean {
  const isOfCharacters = ([symbol, count]: [string, number]): boolean =>
    isWallSymbol(symbol) || isFloorSymbol(symbol) || isWallLetter(symbol, count);
  return [...census.keys()].some((symbol) => /^[0-3]$/.test(symbol)) &&
    ![...census].some(isOfCharacters);
}
