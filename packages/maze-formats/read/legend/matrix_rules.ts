// The meanings of the digits in a matrix: 1 is a wall, 0 is floor, 2 the entrance and 3 the exit.

import { cellOf, createShape, listOfPlaces, show } from "@clew/maze-core/internal";
import { doubt } from "../ambiguity.ts";
import type { Legend } from "./legend.ts";
import { FLOOR, MOST_MARKS, WALL } from "./symbols.ts";

const OPTION_OF_END = { "2": "from", "3": "to" } as const;

/** Whether the options place an end on a symbol, which then is surely no wall. */
function isUnderAnEnd({ grid, reading }: Legend, symbol: string): boolean {
  const shape = createShape({ width: grid.width, height: grid.height });
  return (["from", "to"] as const).some((option) =>
    listOfPlaces(reading[option] ?? []).some((place) =>
      grid.symbolAt(cellOf(shape, place, option)) === symbol
    )
  );
}

/** Level editors number their kinds of wall, so a 2 or a 3 on several tiles may not be an end. */
function couldBeWall(legend: Legend, digit: keyof typeof OPTION_OF_END): boolean {
  const { reading, census } = legend;
  // Where the file's marks are in use, two of one end get an error of their own.
  const most = reading[OPTION_OF_END[digit]] === undefined ? MOST_MARKS : 1;
  return reading.wall === undefined && census.get(digit)! > most && !isUnderAnEnd(legend, digit);
}

export function assignDigits(legend: Legend): void {
  const { meanings, reading } = legend;
  const isZeroWall = meanings.get("0") === WALL || `${reading.wall}` === "0" ||
    meanings.get("1") === FLOOR && legend.symbolsFor(WALL).length === 0;
  const isOneWall = !isZeroWall && reading.wall === undefined;
  legend.assign(isZeroWall ? WALL : FLOOR, legend.unassigned((symbol) => symbol === "0"));
  legend.assign(isOneWall ? WALL : FLOOR, legend.unassigned((symbol) => symbol === "1"));
  for (const digit of ["2", "3"] as const) {
    if (!legend.unassigned().includes(digit)) continue;
    if (couldBeWall(legend, digit)) {
      const text = `${show(digit)} is on ${
        legend.census.get(digit)
      } tiles, so it is not an end, and could be floor or a wall`;
      doubt(reading, text, legend.floorOrWall(digit));
    }
    legend.assign(digit, [digit]);
  }
}
