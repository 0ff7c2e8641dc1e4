import { LimitError } from "@clew/maze-core";
import { forEachLine } from "@clew/maze-core/internal";

/** The most rows of a text in someone else's format. Each row is held as an object. */
export const MAX_LINES = 1 << 22;

/** A line that is not blank, less its trailing space. */
export interface Line {
  readonly text: string;
  /** Its place in the file, from 1. */
  readonly number: number;
}

/** The lines of a text that are not blank. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  forEachLine(text, (line, number) => {
    if (number > MAX_LINES) {
      throw new LimitError(`Cannot read more than ${MAX_LINES} lines of this kind`);
    }
    lines.push({ text: line, number });
  });
  return lines;
}

/** Whether a line is prose. It errs toward no: a row that is kept by mistake gets an error. */
function isTitle({ text }: Line): boolean {
  if (text.length > 400) return false;
  if (/^\s*```\w*$/.test(text)) return true; // The fence of a block copied from Markdown.
  if (/^[\w\s=]*("""|''')\\?$/.test(text)) return true; // The quotes of a Python string.
  if (text.trim() === '""') return true; // An empty row, as a writer of CSV spells it.
  const words = text.match(/\p{L}{3,}|[^\P{L}\p{sc=Latin}]{2,}/gu) ?? [];
  const walls = text.match(/[#*%█|+]/g)?.length ?? 0;
  const values = text.split(/[\s,;]+/).filter((field) => /^"?[01]"?$/.test(field)).length;
  const isWord = (word: string): boolean =>
    new Set(word.toLowerCase().replace(/[exo]/g, "")).size > 1 && !/(.)\1\1/.test(word);
  return walls < 2 && values < 2 && !/[01]{3}\p{L}|\p{L}[01]{3}|\.\.|\.\p{L}+\./u.test(text) &&
    words.some(isWord);
}

/** Lines without the titles above them and the captions below. */
export function withoutTitles(lines: Line[]): Line[] {
  // Words with only separators between them are rows, if there is no other kind of row.
  const isRow = lines.some((line) => !isTitle(line))
    ? (line: Line): boolean => !isTitle(line)
    : ({ text }: Line): boolean => /^\s*\w+(?:[,;\t]\w+)+$/.test(text);
  const first = lines.findIndex(isRow);
  return first < 0 ? [] : lines.slice(first, lines.findLastIndex(isRow) + 1);
}

/** Lines without the empty rows that a spreadsheet saves above and below its values, as separators alone. */
export function withoutEmptyRows(lines: Line[]): Line[] {
  const hasValues = ({ text }: Line): boolean => /[^\s,;"]/.test(text);
  const rows = lines.slice(lines.findIndex(hasValues), lines.findLastIndex(hasValues) + 1);
  // In a grid of characters, a row of commas may be floor.
  return rows.slice(0, 8).some(({ text }) => /\d"?[,;]"?\d/.test(text)) ? rows : lines;
}

/** The width of the white space that all lines start with. */
export function indentOf(lines: Line[]): number {
  return lines.reduce((least, { text }) => Math.min(least, text.search(/\S/)), Infinity);
}

/** The length of the longest line. */
export function longestOf(lines: Line[]): number {
  return lines.reduce((most, { text }) => Math.max(most, text.length), 0);
}
