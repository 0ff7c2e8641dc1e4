// From a grid of symbols, by its legend, to a maze; and whether it could be meant another way.

import {
  ClewError,
  distances,
  type Maze,
  NoEntranceError,
  NoExitError,
  OptionError,
} from "@clew/maze-core";
import { advice, layoutOf, phrase, SOLID, theOption } from "@clew/maze-core/internal";
import { Draft } from "./draft.ts";
import type { SymbolGrid } from "./grids/symbol_grid.ts";
import { createLegend } from "./legend/create_legend.ts";
import { FLOOR, isMatrix, WALL } from "./legend/symbols.ts";
import { findGaps, rim, shareOfRim } from "./rim.ts";
import { AmbiguousMazeError, createTrial, doubt, type Reading } from "./ambiguity.ts";

function read(grid: SymbolGrid, census: Map<string, number>, reading: Reading): Maze {
  const legend = createLegend(grid, census, reading);
  const draft = new Draft({ width: grid.width, height: grid.height });
  const { cells } = draft.layout;
  grid.codes.forEach((code, cell) => {
    const meaning = legend[code]!;
    if (meaning === WALL) cells[cell] = SOLID;
    else if (meaning !== FLOOR) draft.mark(meaning, { cell, locate: () => grid.locate(cell) });
  });
  findGaps(draft, grid.gapsInDoubt);
  return draft.finish(reading);
}

function movesOf(maze: Maze): number {
  return distances(maze)[maze.exit.cell]!;
}

/** Whether nine tenths of a maze's border are walls or its ends. */
function isWalled(maze: Maze): boolean {
  const { cells, entrance, exit } = layoutOf(maze);
  return shareOfRim(
    maze,
    (cell) => cells[cell] === SOLID || cell === entrance.cell || cell === exit.cell,
  ) >= 0.9;
}

/** Whether at least three quarters of a matrix's border is 0, apart from the ends of a maze. */
function hasRimOfZeros(grid: SymbolGrid, { entrance, exit }: Maze): boolean {
  const cells = rim(grid.width, grid.height).filter((cell) =>
    cell !== entrance.cell && cell !== exit.cell
  );
  return 4 * cells.filter((cell) => grid.symbolAt(cell) === "0").length >= 3 * cells.length;
}

const ONE_IS_WALL = { meaning: "1 is the wall", options: { wall: 1 } };
const ZERO_IS_WALL = { meaning: "0 is the wall", options: { wall: 0 } };

/** Reads a matrix whose options do not say whether 1 or 0 is the wall. */
function readEitherWay(grid: SymbolGrid, census: Map<string, number>, reading: Reading): Maze {
  const isOne = (cell: number): boolean => grid.symbolAt(cell) === "1";
  const inside = (grid.width - 2) * (grid.height - 2);
  if (
    Math.min(grid.width, grid.height) > 4 && shareOfRim(grid, isOne) === 0 &&
    2 * (census.get("1") ?? 0) > inside
  ) {
    throw new AmbiguousMazeError(
      "its border is all 0 and its inside is mostly 1, so its walls could be either value",
      [ZERO_IS_WALL, ONE_IS_WALL],
    );
  }
  /** The maze in which 0 is the wall, if that has ends and a route between them. */
  const inverse = (): Maze | undefined => {
    try {
      const maze = read(grid, census, createTrial(reading, { wall: 0 }));
      return movesOf(maze) >= 0 && census.has("0") && census.has("1") ? maze : undefined;
    } catch (error) {
      if (!(error instanceof ClewError)) throw error;
    }
  };
  const trial = createTrial(reading);
  let maze: Maze;
  try {
    maze = read(grid, census, trial);
  } catch (error) {
    const lacksEnds = error instanceof NoEntranceError || error instanceof NoExitError;
    const other = (lacksEnds || error instanceof OptionError) && inverse();
    if (!other) return read(grid, census, reading);
    if (!lacksEnds) {
      const ifZero = advice("wall", phrase`; if 0 is the wall, ${theOption("wall")} must name it`);
      throw new OptionError(phrase`${error}${ifZero}`, error);
    }
    doubt(reading, "it has two gaps for its ends if 0 is the wall, but the wall is usually 1", [
      ZERO_IS_WALL,
      ONE_IS_WALL,
    ]);
    return other;
  }
  const other = !isWalled(maze) && inverse();
  // A maze has its walls round it, and sends a walker the long way.
  if (other && (isWalled(other) || hasRimOfZeros(grid, other) || movesOf(other) > movesOf(maze))) {
    const text = `its wall could be 1 or 0, because with 0 as the wall it has a route of length ${
      movesOf(other)
    }`;
    doubt(reading, text, [ONE_IS_WALL, ZERO_IS_WALL]);
  }
  reading.doubts.push(...trial.doubts);
  return maze;
}

/** The maze that a grid stands for. */
export function mazeOfGrid(grid: SymbolGrid, reading: Reading): Maze {
  const census = grid.census();
  const isOpenQuestion = isMatrix(census) && reading.wall === undefined &&
    reading.floor === undefined;
  const maze = (isOpenQuestion ? readEitherWay : read)(grid, census, reading);
  const { rival } = grid;
  // A wider grid has other gaps, so the ends are carried over.
  const [from, to] = [maze.entrance, maze.exit].map(({ cell }) => maze.coordinateOf(cell));
  if (
    rival &&
    movesOf(read(rival.grid, rival.grid.census(), createTrial(reading, { from, to }))) !==
      movesOf(maze)
  ) {
    throw rival.fault;
  }
  return maze;
}
