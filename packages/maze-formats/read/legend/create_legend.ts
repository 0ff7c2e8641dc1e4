// Works out what each symbol of a grid means: first from the options, and then by convention.

import { advice, phrase, theOption } from "@clew/maze-core/internal";
import { AmbiguousMazeError, createTrial, type Reading } from "../ambiguity.ts";
import type { SymbolGrid } from "../grids/symbol_grid.ts";
import { assignFloors } from "./floor_rules.ts";
import { Legend } from "./legend.ts";
import { assignDigits } from "./matrix_rules.ts";
import {
  type Census,
  FLOOR,
  isMatrix,
  markerFor,
  type Meaning,
  NAMED_ENTRANCE,
  NAMED_EXIT,
  WALL,
} from "./symbols.ts";
import { assignWalls } from "./wall_rules.ts";
import { namesOnlyFloor } from "../options.ts";

/** The meanings that any number of tiles may have. G and Pac-Man's dot mark an area of goals. */
const REPEATABLE = [WALL, FLOOR, NAMED_ENTRANCE, NAMED_EXIT, "G", "."];

function assignMarkers(legend: Legend): void {
  for (const symbol of legend.unassigned()) {
    const marker = markerFor(symbol);
    if (marker) legend.assign(marker, [symbol]);
  }
}

/** Gives each symbol the meaning that people usually give it. */
function applyConventions(legend: Legend): Legend {
  if (isMatrix(legend.census)) assignDigits(legend);
  else {
    assignWalls(legend);
    assignFloors(legend);
  }
  assignMarkers(legend);
  return legend;
}

/** Whether the conventions explain every symbol, and mark no end twice. */
function conventionsFit(grid: SymbolGrid, census: Census, reading: Reading): boolean {
  try {
    const { meanings } = applyConventions(new Legend(grid, census, createTrial(reading)));
    return [...census].every(([symbol, count]) =>
      meanings.has(symbol) && (count === 1 || REPEATABLE.includes(meanings.get(symbol)!))
    );
  } catch (error) {
    if (error instanceof AmbiguousMazeError) return false;
    throw error;
  }
}

/** Makes a wall of each symbol that the options do not name, unless it is the one mark of an end. */
function wallTheRest(legend: Legend): void {
  const lacksEnds = legend.reading.from === undefined || legend.reading.to === undefined;
  const digits = legend.unassigned((symbol, count) =>
    lacksEnds && count === 1 && /^[23]$/.test(symbol)
  );
  for (const digit of digits) legend.assign(digit, [digit]);
  legend.assign(WALL, legend.unassigned((_, count) => count > 1));
  assignMarkers(legend);
  legend.assign(WALL, legend.unassigned());
}

/** The meaning of each of a grid's symbols, in their order. It throws for a symbol that has none. */
export function createLegend(grid: SymbolGrid, census: Census, reading: Reading): Meaning[] {
  const legend = new Legend(grid, census, reading);
  if (namesOnlyFloor(reading) && !conventionsFit(grid, census, reading)) wallTheRest(legend);
  else applyConventions(legend);

  const [unknown] = legend.unassigned();
  if (unknown === undefined) return grid.symbols.map((symbol) => legend.meanings.get(symbol)!);
  const help = census.get(unknown) === 1
    ? phrase`use ${theOption("entrance", "exit")} to name the ends, and ${
      theOption("floor")
    } to name floor symbols`
    : phrase`name it with ${theOption("wall")} or ${theOption("floor")}`;
  throw grid.faultAt(
    grid.codes.indexOf(grid.symbols.indexOf(unknown)),
    unknown,
    phrase`is not known as a wall, floor or an end${advice("floor", phrase`; ${help}`)}`,
  );
}
