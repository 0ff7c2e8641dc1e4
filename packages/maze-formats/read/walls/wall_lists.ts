// Files that give the walls of each cell as numbers.

import { Direction, InvalidMazeError } from "@clew/maze-core";
import { NONE, phrase } from "@clew/maze-core/internal";
import { Draft } from "../draft.ts";
import { type Line, withoutTitles } from "../lines.ts";
import { askFor, namesSymbols, type ReadOptions } from "../options.ts";
import type { Source } from "../source.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;

/** Whether a side of the cell in a row, from the top, and a column has a wall. */
export type HasWall = (row: number, column: number, side: number) => boolean;

/** A draft of thin walls. A wall that either of its two cells has is a wall. */
export function draftOfWalls(width: number, height: number, hasWall: HasWall): Draft {
  const draft = new Draft({ width, height }, "thin");
  const { shape, cells } = draft.layout;
  const isOpen = (cell: number, side: number): boolean =>
    !hasWall(shape.rowOf(cell), shape.columnOf(cell), side);
  for (let cell = 0; cell < cells.length; cell++) {
    for (const side of [EAST, SOUTH]) {
      const next = shape.neighbour(cell, side);
      if (next !== NONE && isOpen(cell, side) && isOpen(next, side ^ 2)) {
        shape.link(cells, cell, side);
      }
    }
  }
  draft.gaps = [NORTH, WEST, EAST, SOUTH].flatMap((gap) =>
    shape.rim(gap).filter((cell) => isOpen(cell, gap)).map((cell) => ({ cell, gap }))
  );
  return draft;
}

/** Whether at least three quarters of the border is wall. */
function isEnclosed(width: number, height: number, hasWall: HasWall): boolean {
  let walls = 0;
  for (let column = 0; column < width; column++) {
    walls += +hasWall(0, column, NORTH) + +hasWall(height - 1, column, SOUTH);
  }
  for (let row = 0; row < height; row++) {
    walls += +hasWall(row, 0, WEST) + +hasWall(row, width - 1, EAST);
  }
  return walls >= Math.max(0.75 * 2 * (width + height), Math.min(4, 2 * (width + height)));
}

/** The first cell that disagrees with a neighbour about the wall between them. */
function firstQuarrel(
  width: number,
  height: number,
  hasWall: HasWall,
): [row: number, column: number] | undefined {
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      if (column > 0 && hasWall(row, column, WEST) !== hasWall(row, column - 1, EAST)) {
        return [row, column];
      }
      if (row > 0 && hasWall(row, column, NORTH) !== hasWall(row - 1, column, SOUTH)) {
        return [row, column];
      }
    }
  }
}

/** The whole numbers of a line that has nothing else. */
function parseNumbers({ text }: Line): number[] | undefined {
  return /^[\d\s,;]+$/.test(text) ? text.match(/\d+/g)?.map(Number) : undefined;
}

/** Each way to give the four sides a bit, with north 1, east 2, south 4, west 8 first. */
function bitOrders(bits = [1, 2, 4, 8]): number[][] {
  return bits.length === 0
    ? [[]]
    : bits.flatMap((bit) =>
      bitOrders(bits.filter((other) => other !== bit)).map((rest) => [bit, ...rest])
    );
}

/**
 * Reads a number from 0 to 15 for each cell, as a hex digit or between separators. Which bit is which
 * side, and whether it is a wall or a passage, is the one choice under which all neighbours agree.
 * Two lines of `column,row` below are the ends.
 */
export function readWallBits({ lines: all }: Source, options: ReadOptions): Draft | undefined {
  const first = all.slice(0, 8).findIndex(({ text }) =>
    /^\s*[\da-f]+$/i.test(text) || /^\s*\d+([,;\s]+\d+){2}/.test(text.slice(0, 40))
  );
  if (
    first < 0 || namesSymbols(options) ||
    !all.slice(first, first + 2).some(({ text }) => /[4-9a-f]|1\d\b[,;\s]/i.test(text))
  ) return undefined;
  const isHex = !/\S[,;\s]+\S/.test(all[first]!.text);
  const rows: Uint8Array[] = [];
  for (const line of all.slice(first)) {
    const row = !isHex
      ? parseNumbers(line)
      : /^\s*[\da-f]+$/i.test(line.text)
      ? Array.from(line.text.trim(), (digit) => parseInt(digit, 16))
      : undefined;
    const follows = line.number === all[first]!.number + rows.length;
    if (
      !row || !follows || row.length !== (rows[0] ?? row).length || row.some((value) => value > 15)
    ) break;
    rows.push(Uint8Array.from(row));
  }
  const [width, height, rest] = [rows[0]?.length ?? 0, rows.length, all.slice(first + rows.length)];
  const isTrailer = ({ text }: Line): boolean => /^\s*(\(?\d+\s*,\s*\d+\)?|[NESW]+)$/.test(text);
  if (width * height < 2 || withoutTitles(rest.filter((line) => !isTrailer(line))).length > 0) {
    return undefined;
  }

  const readings = [true, false].flatMap((isWall) =>
    bitOrders().map((bits): HasWall => (row, column, side) =>
      (rows[row]![column]! & bits[side]!) !== 0 === isWall
    )
  );
  const enclosed = readings.filter((hasWall) => isEnclosed(width, height, hasWall));
  const hasWall = enclosed.find((each) => !firstQuarrel(width, height, each));
  if (
    !hasWall && enclosed[0] === readings[0] && height > 1 &&
    new Set(rows.flatMap((row) => [...row])).size > 4
  ) {
    const [row, column] = firstQuarrel(width, height, readings[0]!)!;
    throw new InvalidMazeError(
      "this cell and one beside it disagree about the wall between them",
      all[first]!.number + row,
      column + 1,
    );
  }
  if (!hasWall) return undefined;
  const draft = draftOfWalls(width, height, hasWall);
  rest.filter(({ text }) => text.includes(",")).slice(0, 2).forEach(({ text, number }, index) => {
    const [column = NONE, row = NONE] = text.match(/\d+/g)?.map(Number) ?? [];
    const cell = draft.layout.shape.cellIn(row, column);
    if (cell !== NONE) draft.mark("SF"[index]!, { cell });
    else if (options[index === 0 ? "from" : "to"] === undefined) {
      const fault = `${text.trim()} is not a column and a row of ${width} x ${height} cells`;
      throw new InvalidMazeError(phrase`${fault}${askFor("from", "to")}`, number);
    }
  });
  return draft;
}

/** Reads the .num files of micromouse simulators: `x y north east south west`, with y from the bottom. */
export function readMicromouseNumbers(
  { lines: all }: Source,
  options: ReadOptions,
): Draft | undefined {
  const lines = withoutTitles(all);
  if (
    lines.length < 2 || namesSymbols(options) ||
    !lines.every(({ text }) => /^\s*\d+[\s,;]+\d+(?:[\s,;]+[01]){4}$/.test(text))
  ) return undefined;
  const cells = lines.map((line) => parseNumbers(line)!);
  const [width, height] = [0, 1].map((axis) =>
    cells.reduce((most, cell) => Math.max(most, cell[axis]! + 1), 0)
  ) as [number, number];
  const byPlace = new Map(cells.map((cell) => [cell[1]! * width + cell[0]!, cell]));
  const isWhole = byPlace.size === lines.length && byPlace.size === width * height;
  // A matrix of six columns has nothing above 3.
  if (!isWhole && Math.max(width, height) > 4) {
    throw new InvalidMazeError(
      `it has ${lines.length} lines for ${byPlace.size} different cells, but ${width} x ${height} cells need one each`,
    );
  }
  const hasWall: HasWall = (row, column, side) =>
    byPlace.get((height - 1 - row) * width + column)![2 + side] === 1;
  return isWhole && (lines.length > 4 || isEnclosed(width, height, hasWall))
    ? draftOfWalls(width, height, hasWall)
    : undefined;
}

/** Reads `rows columns`, then a matrix of each cell's right wall, then one of its bottom wall. */
export function readTwoMatrices({ lines: all }: Source, options: ReadOptions): Draft | undefined {
  const [header, ...lines] = withoutTitles(all);
  const [height = 0, width = 0, ...more] = header && parseNumbers(header) || [];
  if (
    more.length > 0 || width === 0 || lines.length !== 2 * height || height === 0 ||
    namesSymbols(options)
  ) return undefined;
  const rows = lines.map(({ text }) => text.replace(/[\s,;]/g, ""));
  if (!rows.every((row) => row.length === width && !/[^01]/.test(row))) return undefined;
  const hasWall: HasWall = (row, column, side) =>
    side === NORTH
      ? row === 0 || hasWall(row - 1, column, SOUTH)
      : side === WEST
      ? column === 0 || hasWall(row, column - 1, EAST)
      : rows[row + (side === SOUTH ? height : 0)]![column] === "1";
  return draftOfWalls(width, height, hasWall);
}
