// Grids of characters, one a tile, in other people's alphabets.

import { RaggedMazeError } from "@clew/maze-core";
import { LINE_ENDING, refuse, wholeNumber } from "@clew/maze-core/internal";
import { indentOf, type Line, longestOf } from "../lines.ts";
import type { Source } from "../source.ts";
import { SymbolGrid } from "./symbol_grid.ts";
import { AmbiguousMazeError, doubt, type Reading } from "../ambiguity.ts";

const MAX_BLANK_ROWS = 1 << 16;
/** With changes at this many columns, all of them even, tiles are surely printed twice. */
const SURE_OF_DOUBLING = 4;
/** The first of the code points that Unicode leaves to programs. */
const PRIVATE = 0xe000;

/** Lines in which one code unit stands for each emoji, so that an index is a column; and the emoji. */
function withNarrowEmoji(lines: Line[]): [Line[], string[]] {
  const emoji = new Map<string, number>();
  const standIn = (found: string): string => {
    const symbol = found.replaceAll("\ufe0f", "");
    if (!emoji.has(symbol)) emoji.set(symbol, Math.min(emoji.size, 256));
    return String.fromCharCode(PRIVATE + emoji.get(symbol)!);
  };
  const pattern =
    /[\p{Extended_Pictographic}\u{10000}-\u{10ffff}][\ufe0f\p{Emoji_Modifier}]*(?:\u200d.\ufe0f?)*/gu;
  const narrow = lines.map(({ text, number }) => ({
    number,
    text: /[^\0-\xff]/.test(text) ? text.replace(pattern, standIn) : text,
  }));
  return [narrow, [...emoji.keys()]];
}

/** Some programs print each tile twice, to make it square. With no marks, nothing else is lost by halving. */
function withoutDoubling(lines: Line[], reading: Reading): Line[] {
  const [indent, longest] = [indentOf(lines), longestOf(lines)];
  const isHalf = reading.width === (longest - indent) / 2;
  const isInPairs = (isHalf || (reading.from ?? reading.to ?? reading.width) === undefined) &&
    lines.length > 2 && longest > indent + 4 &&
    lines.every(({ text }) =>
      text.length % 2 === indent % 2 && text.slice(indent).replace(/([^\p{L}\d])\1/guy, "") === ""
    );
  if (!isInPairs) return lines;
  // Each column at which some row changes is even by chance half the time.
  const changes = new Set<number>();
  for (const { text } of lines) {
    for (let at = indent + 2; at < text.length && changes.size < SURE_OF_DOUBLING; at += 2) {
      if (text[at] !== text[at - 1]) changes.add(at);
    }
  }
  if (changes.size === 0) return lines;
  // A border that is one row thick and two columns wide is evidence enough.
  const hasWideBorder = lines[0]!.text !== lines[1]!.text && changes.has(indent + 2);
  if (changes.size < SURE_OF_DOUBLING && !hasWideBorder && !isHalf) {
    doubt(reading, "its characters come in pairs, so each tile could be printed twice", [
      { meaning: "each pair is one tile", options: { width: (longest - indent) / 2 } },
      { meaning: "each character is a tile", options: { width: longest - indent } },
    ]);
  }
  return lines.map(({ text, number }) => ({
    text: text.slice(indent).replace(/(.)./g, "$1"),
    number,
  }));
}

/** Some programs print a space between tiles. Read as floor, those would put holes in every wall. */
function withoutSpacing(lines: Line[]): Line[] {
  const indent = indentOf(lines);
  const spaced = lines.length > 2 && longestOf(lines) > indent + 2 &&
    lines.every(({ text }) =>
      [...text.slice(indent)].every((glyph, at) => at % 2 === 0 || glyph === " ")
    );
  if (!spaced) return lines;
  return lines.map(({ text, number }) => ({
    text: text.slice(indent).replace(/(.) /g, "$1"),
    number,
  }));
}

/** The rectangle of the text that is the maze. */
interface Frame {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

function createGrid(
  lines: Line[],
  { top, bottom, left, right }: Frame,
  emoji: string[],
): SymbolGrid {
  const width = right - left;
  const rows = new Map(lines.map(({ text, number }) => [number, text]));
  const symbolOf = (glyph: string): string => emoji[glyph.charCodeAt(0) - PRIVATE] ?? glyph;
  const grid = new SymbolGrid("characters", width, bottom - top + 1, (cell) => {
    const line = top + Math.floor(cell / width);
    return {
      line,
      column: left + cell % width + 1,
      get text(): string {
        return (rows.get(line) ?? "").replace(/[\ue000-\ue100]/g, symbolOf);
      },
    };
  });
  for (let line = top, cell = 0; line <= bottom; line++) {
    const text = rows.get(line) ?? "";
    for (let index = left; index < right; index++) grid.set(cell++, symbolOf(text[index] ?? " "));
  }
  return grid;
}

/** Where the floor is spaces, a row may have lost those at its end, or be nothing else. */
function checkRectangle(lines: Line[], left: number, spaceFloor: boolean): void {
  const width = lines[0]!.text.length - left;
  const isDoubleSpaced = lines.length > 2 &&
    lines.every(({ number }, row) => row === 0 || number > lines[row - 1]!.number + 1);
  if (spaceFloor && !isDoubleSpaced) return;
  lines.forEach(({ text, number }, row) => {
    const line = lines[0]!.number + row;
    const length = number === line ? text.length - left : 0;
    if (length !== width) {
      throw new RaggedMazeError(`row ${row + 1} has ${length} tiles, but row 1 has ${width}`, line);
    }
  });
}

/** Reads a grid of characters. Any text can be one. */
export function readCharacters({ text, body: given }: Source, options: Reading): SymbolGrid {
  const [narrow, emoji] = withNarrowEmoji(given);
  const lines = withoutDoubling(withoutSpacing(narrow), options);
  const [indent, longest] = [indentOf(lines), longestOf(lines)];
  const hasOtherFloor = lines.some((line) => /[-.=_O0-9\ue000-\ue100]/.test(line.text));
  const spaceFloor = !hasOtherFloor ||
    lines.some((line) => /[ \u00a0]/.test(line.text.slice(indent)));
  const read = (frame: Frame): SymbolGrid => createGrid(lines, frame, emoji);
  const frame = {
    top: lines[0]!.number,
    bottom: lines.at(-1)!.number,
    left: indent,
    right: longest,
  };

  /** Whether a column is an outer wall, perhaps with gaps, so that spaces beyond it are not floor. */
  const isBorder = (column: number): boolean => {
    const isFloor = lines.map((line) => (line.text[column] ?? " ") === " ");
    const gaps = isFloor.filter(Boolean).length;
    // In a small grid, only its corners tell a wall with gaps from an obstacle near the edge.
    return (isFloor[0] || isFloor.at(-1) ? 4 : 2) * gaps < lines.length;
  };
  const bordered = isBorder(longest - 1);
  if (!spaceFloor || bordered) checkRectangle(lines, indent, spaceFloor);
  if (!spaceFloor) {
    const { width = longest - indent } = options;
    if (width !== longest - indent) {
      refuse("width", width, `${longest - indent}, as in each row of the file`);
    }
    return read(frame);
  }
  if (!isBorder(indent) && !lines.some((line) => line.text.includes("\t"))) frame.left = 0;
  if (options.width !== undefined) {
    return read({
      ...frame,
      right: frame.left + wholeNumber("width", options.width, longest - frame.left),
    });
  }
  if (bordered) return read(frame);

  // The right edge is open, so only the spaces at the ends of the rows say where it is.
  const raw = text.split(LINE_ENDING, frame.bottom + MAX_BLANK_ROWS);
  const isFloorRow = (row = ""): boolean => row.length >= longest && row.trim() === "";
  while (isFloorRow(raw[frame.top - 2])) frame.top--;
  while (isFloorRow(raw[frame.bottom])) frame.bottom++;
  const shortest = raw.slice(frame.top - 1, frame.bottom)
    .reduce((least, row) => Math.min(least, row.length), Infinity);
  if (shortest >= longest) return read({ ...frame, right: shortest });
  const width = longest - frame.left;
  const rival = {
    grid: read({ ...frame, right: longest + 1 }),
    fault: new AmbiguousMazeError(
      "its trailing spaces have been removed, and its route depends on its width",
      [
        { meaning: "its longest row has the full width", options: { width } },
        { meaning: "it has floor to the right of that row", options: { width: width + 1 } },
      ],
    ),
  };
  return Object.assign(read(frame), { rival });
}
