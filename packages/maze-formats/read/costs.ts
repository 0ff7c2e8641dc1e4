// A matrix of costs, as spreadsheets and programs save one.

import { type FileContents, type Maze, OptionError } from "@clew/maze-core";
import { show, sizeOf } from "@clew/maze-core/internal";
import { spanOfRow } from "./draft.ts";
import { detectSeparator, splitterFor } from "./grids/matrix.ts";
import { Source } from "./source.ts";
import { decodeText } from "./decode_text.ts";
import { AmbiguousMazeError } from "./ambiguity.ts";
import type { ReadOptions } from "./options.ts";

/** A row of the file. */
interface Row {
  readonly line: number;
  readonly fields: string[];
}

/** The character before the decimals of a number. The other of the two may separate thousands. */
export type DecimalMark = "point" | "comma";

const CLOSED = /^(\+?inf(inity)?|∞|#|x)$/i;
const GROUPED = /^\+?[1-9]\d{0,2}[.,]\d{3}$/;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function costsError(fault: string, line?: number): OptionError {
  return new OptionError(`Cannot use the costs: ${line ? `line ${line}: ` : ""}${fault}`);
}

/** The rows of an array in brackets, or of lines of values; and what is between the values. */
async function rowsOf(text: string, width: number): Promise<[rows: Row[], separator?: string]> {
  if (/\[\s*\[/.test(text)) {
    const rows = [...text.matchAll(/\[([^[\]]*)\]/g)].map((row) => ({
      get line(): number {
        return text.slice(0, row.index).split("\n").length;
      },
      fields: row[1]!.split(/[\s,]+/).filter(Boolean),
    }));
    return [rows];
  }
  const lines = new Source(text).lines.filter(({ text }) =>
    !/^[\s,;"]*$|^\s*(# *[a-z]{2}|sep=)/i.test(text)
  );
  const sample = lines.at(-1)?.text.trim() ?? "";
  // With no separator, a line is a digit for each cell, unless the maze has only one column.
  const split = width === 1 && !/;/.test(sample)
    ? (line: string) => [line]
    : await splitterFor(sample);
  const rows = lines.map(({ text, number }) => {
    const fields = split(text).map((field) => field.trim().replace(/^"(.*)"$/, "$1"));
    return { line: number, fields: fields.slice(0, fields.findLastIndex(Boolean) + 1) };
  });
  return [rows, detectSeparator(sample)];
}

/**
 * Refuses a value such as 1,000, which is a thousand in some countries and 1 in others. Its mark is
 * surely a decimal one if another value has it so, as 2,5 does, or if all values have it.
 */
function checkThousands(rows: Row[], separator: string | undefined): void {
  for (const mark of [",", "."]) {
    // Only spreadsheets set thousands apart with a point, and those that do use one of these.
    if (mark === "." && separator !== ";" && separator !== "\t") continue;
    const isUnclear = (field: string): boolean => field.includes(mark) && GROUPED.test(field);
    const isDecimal = (field: string): boolean =>
      field.includes(mark) && NUMBER.test(field.replace(",", ".")) && !GROUPED.test(field);
    const row = rows.find(({ fields }) => fields.some(isUnclear));
    if (!row || rows.some(({ fields }) => fields.some(isDecimal))) continue;
    if (
      rows.every(({ fields }) => fields.every((field) => isUnclear(field) || CLOSED.test(field)))
    ) continue;
    const column = row.fields.findIndex(isUnclear);
    const field = row.fields[column]!;
    const [small, large] = [Number(field.replace(",", ".")), field.replace(mark, "")];
    const fault = `value ${column + 1} is ${show(field)}, which could be ${small} or ${large}`;
    const [same, other] = mark === "," ? ["comma", "point"] : ["point", "comma"];
    throw new AmbiguousMazeError(`in line ${row.line} of the costs, ${fault}`, [
      { meaning: `it is ${small}`, options: { decimal: same } as ReadOptions },
      { meaning: `it is ${large}`, options: { decimal: other } as ReadOptions },
    ]);
  }
}

/** A number as JavaScript writes it. Without a known decimal mark, either one serves. */
function normalizeNumber(field: string, decimal: DecimalMark | undefined): string {
  if (!decimal) return field.replace(",", ".");
  const [mark, separator] = decimal === "point" ? [".", ","] : [",", "."];
  const bare = field.replace(new RegExp(`(?<=\\d)[${separator}](?=\\d{3}(?!\\d))`, "g"), "");
  return bare.includes(separator) ? "" : bare.replace(mark, ".");
}

/**
 * Reads a cost for each cell of a maze, the top row first. `inf`, `#` or `x` closes a cell. Under a
 * wall the cost is never paid, so there it may also be 0 or less.
 */
export async function readCosts(
  contents: FileContents,
  maze: Maze,
  decimal?: DecimalMark,
): Promise<Float64Array> {
  const { shape } = maze;
  const [rows, separator] = await rowsOf(decodeText(contents), shape.width);
  const unit = maze.walls === "tiles" ? "tiles, its walls included" : "cells";
  const wanted = shape.height * shape.floors;
  if (rows.length !== wanted) {
    const hint = rows.length === wanted + 1
      ? "; if the first is a header, take it out"
      : shape.floors > 1
      ? "; give the rows of each floor in turn, from the lowest"
      : "";
    throw costsError(
      `they have ${rows.length} rows, but the maze has ${sizeOf(shape)} ${unit}${hint}`,
    );
  }
  if (!decimal) checkThousands(rows, separator);
  const costs = new Float64Array(maze.cellCount);
  rows.forEach((row, index) => {
    const [first, width] = spanOfRow(shape, index);
    if (row.fields.length !== width) {
      throw costsError(
        `it has ${row.fields.length} values, but that row of the maze has ${width} ${unit}`,
        row.line,
      );
    }
    row.fields.forEach((field, column) => {
      const number = normalizeNumber(field, decimal);
      const cost = CLOSED.test(field) ? Infinity : NUMBER.test(number) ? Number(number) : NaN;
      if (cost > 0) costs[first + column] = cost;
      else if (cost <= 0 && maze.isSolid(first + column)) costs[first + column] = Infinity;
      else {throw costsError(
          `value ${column + 1} is ${
            show(field)
          }, but a cost is a number above 0, or inf for a closed cell`,
          row.line,
        );}
    });
  });
  return costs;
}
