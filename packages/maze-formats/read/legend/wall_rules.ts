// Which symbols of a grid of characters or words are its walls.

import { listed, show } from "@clew/maze-core/internal";
import { AmbiguousMazeError, doubt } from "../ambiguity.ts";
import { joinSymbols, type Legend } from "./legend.ts";
import {
  FLOOR,
  isEndLetter,
  isFloorSymbol,
  isUnusualFloor,
  isWallLetter,
  isWallSymbol,
  MOST_MARKS,
  WALL,
} from "./symbols.ts";

/** Whether a letter must be the floor, because nothing else can be and it keeps off the border. */
function isOnlyFloor(legend: Legend, letter: string): boolean {
  const floors = legend.unassigned((symbol) => isFloorSymbol(symbol) || symbol === "*");
  return floors.length === 0 && legend.shareOfBorder(letter) < 0.25;
}

/** Refuses a grid with two kinds of wall, since programs often draw a route with `*` or `X`. */
function checkOneKindOfWall(legend: Legend, walls: string[]): void {
  // With an exit given, the floor's rules ask about X instead.
  const letters = legend.reading.to !== undefined
    ? []
    : legend.unassigned(isWallLetter).filter((letter) => !isOnlyFloor(legend, letter));
  const rivals = [...walls, ...letters];
  if (rivals.length < 2) return;
  throw new AmbiguousMazeError(
    `${listed(rivals.map(show), "and")} could all be walls, or one could be a route`,
    [
      { meaning: "all are walls", options: { wall: joinSymbols(rivals) } },
      ...rivals.map((route) =>
        legend.floorOrWall(route, rivals.filter((wall) => wall !== route))[0]!
      ),
    ],
  );
}

/** With none of the usual walls, the wall is the common symbol that holds the border, or is left over. */
function findUnusualWalls(legend: Legend): string[] {
  const common = legend
    .unassigned((symbol, count) => count > MOST_MARKS && symbol !== "G" && !isFloorSymbol(symbol))
    .sort((a, b) => legend.shareOfBorder(b) - legend.shareOfBorder(a));
  const [first, second] = common;
  if (first === undefined || legend.reading.floor !== undefined) return common;
  const isAllFloor = isUnusualFloor(first) && !second &&
    legend.unassigned(isFloorSymbol).length === 0;
  if (isAllFloor) return [];

  const holdsBorder = legend.shareOfBorder(first) > 0.6;
  const letter = common.find((symbol) => isWallLetter(symbol, Infinity));
  const wall = holdsBorder ? first : letter ?? (second ? undefined : first);
  // Among characters, a letter may as well be an end or a route.
  if (wall === undefined || legend.grid.kind === "characters" && isEndLetter(first)) {
    const candidates = common.slice(0, 3);
    const readings = second
      ? candidates.map((symbol) => legend.floorOrWall(symbol)[1]!)
      : legend.floorOrWall(first).reverse();
    throw new AmbiguousMazeError(`${listed(candidates.map(show), "or")} could be a wall`, readings);
  }
  if (wall !== letter && (!holdsBorder || isUnusualFloor(wall))) {
    doubt(
      legend.reading,
      `${show(wall)} could be a wall or floor`,
      legend.floorOrWall(wall).reverse(),
    );
  }
  return [wall];
}

export function assignWalls(legend: Legend): void {
  const usual = legend.unassigned(isWallSymbol);
  // If the options name the walls, a symbol that is usually one is a drawn route.
  if (legend.reading.wall !== undefined) return legend.assign(FLOOR, usual);
  if (usual.length > 0) checkOneKindOfWall(legend, usual);
  legend.assign(WALL, usual.length > 0 ? usual : findUnusualWalls(legend));
}
