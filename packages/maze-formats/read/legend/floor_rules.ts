// Which symbols of a grid of characters or words are its floor, once its walls are known.

import { show } from "@clew/maze-core/internal";
import { doubt } from "../ambiguity.ts";
import type { Legend } from "./legend.ts";
import {
  FLOOR,
  isEndLetter,
  isFloorSymbol,
  isUnusualFloor,
  MOST_MARKS,
  NAMED_ENTRANCE,
} from "./symbols.ts";

/** Whether a grid is a layout from the Pac-Man exercises, whose P is the start and has no partner. */
function isPacMan({ census }: Legend): boolean {
  const isDotFood = census.has(" ") || census.has("%") || !census.has(".");
  return census.has("P") && isDotFood && ![..."SEFABX"].some((letter) => census.has(letter));
}

/** Whether the ends are known, so that a single digit does not have to be one. */
function hasEnds(legend: Legend): boolean {
  return legend.reading.from !== undefined || legend.symbolsFor(NAMED_ENTRANCE).length > 0 ||
    legend.unassigned(isEndLetter).length > 0;
}

export function assignFloors(legend: Legend): void {
  const hasFloor = (): boolean => legend.symbolsFor(FLOOR).length > 0;
  if (isPacMan(legend)) {
    // Ghosts and capsules are floor, and a dot is the goal.
    legend.assign(FLOOR, legend.unassigned((symbol) => symbol === "G" || symbol === "o"));
    legend.assign(".", legend.unassigned((symbol) => symbol === "."));
  }
  legend.assign(FLOOR, legend.unassigned(isFloorSymbol));

  // With no usual floor, an unusual one serves, or else the only common symbol that is left.
  if (!hasFloor()) {
    const couldBeEnd = (symbol: string, count: number): boolean =>
      count === 1 && /\d/.test(symbol) && !hasEnds(legend);
    legend.assign(
      FLOOR,
      legend.unassigned((symbol, count) => isUnusualFloor(symbol) && !couldBeEnd(symbol, count)),
    );
  }
  const common = legend.unassigned((symbol, count) => count > MOST_MARKS && symbol !== "G");
  if (!hasFloor() && common.length === 1) return legend.assign(FLOOR, common);

  // A second kind of floor could be a route, but also water or another obstacle.
  const unclear = legend.unassigned((symbol, count) =>
    count > 1 && isUnusualFloor(symbol) || count > MOST_MARKS && /^x$/i.test(symbol)
  );
  for (const symbol of legend.reading.wall === undefined ? unclear : []) {
    doubt(legend.reading, `${show(symbol)} could be floor or a wall`, legend.floorOrWall(symbol));
  }
  legend.assign(FLOOR, unclear);
}
