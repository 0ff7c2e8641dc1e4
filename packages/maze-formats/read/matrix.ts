// Matrices of 0 and 1, as spreadsheets save them.

import { InvalidMazeError, InvalidTileError, type Maze, RaggedMazeError } from "@clew/maze-core";
import { oneOf, show, SOLID } from "@clew/maze-core/internal";
import { Draft } from "./draft.ts";
import type { Line } from "./lines.ts";
import { AmbiguousMazeError, type ReadOptions } from "./options.ts";
import { rim } from "./rim.ts";

/** Whether lines hold a matrix: they have more digits or separated ends than walls. */
export function isMatrix(body: string): boolean {
  const sample = body.slice(0, 4096);
  const count = (pattern: RegExp): number => sample.match(pattern)?.length ?? 0;
  // A spreadsheet's #DIV/0! does not make a grid of it.
  return count(/[0-3]|\w"?[,;\t]/g) > count(/[#*%█]/g);
}

async function splitterFor(sample: string): Promise<(line: string) => string[]> {
  // A semicolon comes first: where it separates, a comma may be a decimal mark.
  const separator = [";", "\t", ","].find((mark) => sample.includes(mark));
  if (!separator) {
    return /\s/.test(sample) ? (line) => line.trim().split(/\s+/) : (line) => [...line.trim()];
  }
  const format = (await import("d3-dsv")).dsvFormat(separator);
  return (line) => format.parseRows(line)[0]!;
}

/** A field as one character: `1.0`, `1e+00`, `"1"` and ` 1` are all 1. */
function symbolOf(field: string): string {
  return field.length === 1
    ? field
    : field.trim().replace(/^"(.*)"$/, "$1").replace(/^(\d)(?:[.,]0+)?(?:e\+?0+)?$/i, "$1");
}

/** Reads a matrix. Empty rows, and empty columns at either side, are not part of it. */
export async function readMatrix(allLines: Line[], options: ReadOptions): Promise<Maze> {
  const wall = oneOf("wall", `${options.wall ?? 1}`, ["1", "0"]);
  const lines = allLines.filter(({ text }) => /[^\s,;"]/.test(text));
  const split = await splitterFor(lines[0]!.text.trim());
  const symbolsOf = (text: string): string[] => {
    const symbols = split(text).map(symbolOf);
    return symbols.slice(0, symbols.findLastIndex((symbol) => symbol.trim() !== "") + 1);
  };
  const first = symbolsOf(lines[0]!.text);
  // Only columns that are empty all the way down are not part of it.
  const start = (symbols: string[]): number => symbols.findIndex((symbol) => symbol.trim() !== "");
  const left = start(first) &&
    lines.reduce((least, { text }) => Math.min(least, start(symbolsOf(text))), Infinity);
  const width = first.length - left;
  const draft = new Draft(width, lines.length);

  lines.forEach(({ text, number: line }, row) => {
    const symbols = symbolsOf(text);
    symbols.forEach((symbol, index) => {
      if (index < left || /^[0-3SEGFABX]$/i.test(symbol)) return;
      const fault = `${show(symbol)} in ${
        show(text)
      } is not 0, 1, or an end (2, 3, S, E, G, F, A, B, X)`;
      throw new InvalidTileError(fault, line, index + 1);
    });
    if (symbols.length !== first.length) {
      const fault = `it has ${symbols.length - left} values, but line ${lines[0]!.number} (${
        show(lines[0]!.text)
      }) has ${width}`;
      throw new RaggedMazeError(fault, line);
    }
    for (let index = left, cell = row * width; index < symbols.length; index++, cell++) {
      const symbol = symbols[index]!;
      if (symbol === wall) draft.layout.cells[cell] = SOLID;
      else if (symbol > "1") draft.mark(symbol.toUpperCase(), { cell, line, column: index + 1 });
    }
  });
  const { cells, shape } = draft.layout;
  const isHeader = width === 4 && first.slice(left).join("") === "0123" &&
    lines.slice(1).every(({ text }) => !/[23a-z]/i.test(text));
  if (isHeader) {
    throw new InvalidMazeError(
      "0,1,2,3 looks like column numbers: remove that line or, if it is a row, mark its ends S and E",
      lines[0]!.number,
    );
  }
  const rimIsOpen = lines.length > 4 && width > 4 &&
    rim(shape.width, shape.height).every((cell) => cells[cell] !== SOLID);
  const inside = (width - 2) * (lines.length - 2);
  if (
    options.wall === undefined && rimIsOpen &&
    2 * cells.filter((byte) => byte === SOLID).length > inside
  ) {
    throw new AmbiguousMazeError(
      "its border is all 0 and its inside mostly 1, so its walls could be either",
      "wall",
    );
  }
  return draft.finish(options);
}
