// Values between separators, as spreadsheets and programs save them.

import { InvalidMazeError, RaggedMazeError } from "@clew/maze-core";
import { advice, phrase, show, theOption } from "@clew/maze-core/internal";
import type { Line } from "../lines.ts";
import type { Source } from "../source.ts";
import { SymbolGrid } from "./symbol_grid.ts";

/** Whether a text is of values: it has separators all through, or digits and none of the usual walls. */
function isOfValues({ body }: Source): boolean {
  const sample = body.slice(0, 64).map(({ text }) => text.trim().slice(0, 4096));
  const count = (pattern: RegExp): number => sample.join("\n").match(pattern)?.length ?? 0;
  const isSeparated = sample.every((text) => /^[^,;\t]{0,12}([,;\t][^,;\t]{0,12}){2}/.test(text));
  // A spreadsheet's #DIV/0! does not make a grid of it.
  const isNumeric = count(/[0-3]|\w"?[,;\t]/g) > count(/[#*%█]|\.\./g) &&
    !/^[^,;\t]*[#*%█][^,;\t]*$/.test(sample.join(""));
  return isSeparated || isNumeric;
}

/** What is between the values of a line. A semicolon comes first: beside it, a comma may be a decimal mark. */
export function detectSeparator(line: string): string | undefined {
  return [";", "\t", ","].find((mark) => line.includes(mark));
}

/** What splits lines like `sample` into their values. */
export async function splitterFor(sample: string): Promise<(line: string) => string[]> {
  const separator = detectSeparator(sample);
  if (!separator) {
    return /\s/.test(sample) ? (line) => line.trim().split(/\s+/) : (line) => [...line.trim()];
  }
  const format = (await import("d3-dsv")).dsvFormat(separator);
  return (line) => format.parseRows(line)[0]!;
}

/** A field as one character: `1.0`, `1e+00`, `"1"` and ` 1` are all 1. */
export function symbolOf(field: string): string {
  return field.length === 1
    ? field
    : field.trim().replace(/^"(.*)"$/, "$1").replace(/^(\d)(?:[.,]0+)?(?:e\+?0+)?$/i, "$1").replace(
      /^true$/i,
      "1",
    ).replace(/^false$/i, "0");
}

/** Reads values. Empty rows, and empty columns at either side, are not part of the maze. */
export async function readValues(source: Source): Promise<SymbolGrid | undefined> {
  const lines = source.body.filter(({ text }) => /[^\s,;"]/.test(text));
  if (lines.length === 0 || !isOfValues(source)) return undefined;
  const split = await splitterFor(lines[0]!.text.trim());
  const symbolsOf = ({ text }: Line): string[] => {
    const symbols = split(text).map(symbolOf);
    return symbols.slice(0, symbols.findLastIndex((symbol) => symbol.trim() !== "") + 1);
  };
  const first = symbolsOf(lines[0]!);
  const start = (symbols: string[]): number =>
    Math.max(0, symbols.findIndex((symbol) => symbol.trim() !== ""));
  const left = start(first) &&
    lines.reduce((least, line) => Math.min(least, start(symbolsOf(line))), Infinity);
  // Where a sheet has no numbers, its floor may be the cells that are empty.
  const isNumeric = first.some((symbol) => /\d/.test(symbol)) || /\d/.test(lines.at(-1)!.text);
  const right = isNumeric
    ? first.length
    : lines.reduce((most, line) => Math.max(most, symbolsOf(line).length), 0);
  const width = Math.max(1, right - left);
  const grid = new SymbolGrid("values", width, lines.length, (cell) => {
    const { text, number: line } = lines[Math.floor(cell / width)]!;
    return { text, line, column: left + cell % width + 1 };
  });
  lines.forEach((line, row) => {
    const symbols = symbolsOf(line);
    if (isNumeric ? symbols.length !== right : split(line.text).length < right) {
      const fault = `it has ${symbols.length - left} values, but line ${lines[0]!.number} (${
        show(lines[0]!.text)
      }) has ${width}`;
      const ifHeader = row < 5 && symbols.length > right
        ? advice("skip", phrase`; if that line is a header, leave it out with ${theOption("skip")}`)
        : "";
      throw new RaggedMazeError(phrase`${fault}${ifHeader}`, line.number);
    }
    for (let column = 0; column < width; column++) {
      grid.set(row * width + column, symbols[left + column]?.trim() || (isNumeric ? "" : " "));
    }
  });
  if (
    first.slice(left).join("") === "0123" &&
    lines.slice(1).every(({ text }) => !/[23a-z]/i.test(text))
  ) {
    const skip = advice("skip", phrase`, which ${theOption("skip")} leaves out`);
    const fault =
      phrase`0,1,2,3 looks like column numbers${skip}; if it is a row, mark its ends S and E`;
    throw new InvalidMazeError(fault, lines[0]!.number);
  }
  return grid;
}
