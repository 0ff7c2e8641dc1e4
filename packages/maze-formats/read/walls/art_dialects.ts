// Other ways to draw thin walls in text. Each is spelt again with + - and |, and read as that.

import { InvalidTileError } from "@clew/maze-core";
import { advice, checkCellCount, phrase, show, theOption } from "@clew/maze-core/internal";
import { divisor } from "../divisor.ts";
import type { Draft } from "../draft.ts";
import { indentOf, type Line, longestOf } from "../lines.ts";
import type { ReadOptions } from "../options.ts";
import type { Source } from "../source.ts";
import { draftOfArt } from "./line_art.ts";

/** The box-drawing characters that have an arm to the right, and those that have one up or down. */
const RIGHT = /[─┌└├┬┴┼╶╭╰━┏┗┣┳┻╋╺═╔╚╠╦╩╬]/;
const DOWN = /[│┌┐├┤┬┼╷╭╮┃┏┓┣┫┳╋╻║╔╗╠╣╦╬]/g;
const UPRIGHT = /[│┌┐└┘├┤┬┴┼╵╷╭╮╰╯┃┏┓┗┛┣┫┳┻╋╹╻║╔╗╚╝╠╣╦╩╬]/g;
const BOX = /[\u2500-\u257f]/g;
const REMOVE_IT = phrase`; remove it${
  advice("from", phrase`, and give ${theOption("from", "to")}`)
}`;

/** The distance between the columns that a pattern is found in. */
function pitchOf(rows: string[], pattern: RegExp): number {
  return rows.reduce(
    (pitch, row) =>
      [...row.matchAll(pattern)].reduce((each, { index }) => divisor(each, index), pitch),
    0,
  );
}

function numbered(rows: string[], first: Line): Line[] {
  return rows.map((text, index) => ({ text: text.trimEnd(), number: first.number + index }));
}

/** The rows of some lines, less an indent and all of one length. An empty line is a row too. */
function rowsOf(lines: Line[], indent: number): string[] {
  const [top, length] = [lines[0]!.number, longestOf(lines) - indent];
  const byNumber = new Map(lines.map(({ text, number }) => [number, text]));
  checkCellCount(length * (lines.at(-1)!.number - top + 1));
  return Array.from(
    { length: lines.at(-1)!.number - top + 1 },
    (_, row) => (byNumber.get(top + row) ?? "").slice(indent).padEnd(length),
  );
}

/** Reads box-drawing characters, with a row of cells between two rows of posts or with none. */
export function readBoxArt({ body }: Source, options: ReadOptions): Draft | undefined {
  const lines = body.slice(body.findIndex(({ text }) => text.match(BOX)));
  if (lines.length < 2 || !RIGHT.test(lines[0]!.text) || options.wall !== undefined) {
    return undefined;
  }
  const rows = rowsOf(lines, indentOf(lines));
  const pitch = pitchOf(rows, UPRIGHT) || 2;
  const posts = Array.from(
    { length: Math.ceil(rows[0]!.length / pitch) },
    (_, index) => index * pitch,
  );
  if (
    pitch > 1 &&
    rows.every((row, index) => index % 2 === 0 || !RIGHT.test(row) && !/[╵╷╹╻]/.test(row))
  ) {
    const spelt = rows.map((row, index) =>
      index % 2 === 1
        ? row.replace(BOX, "|")
        : posts.map((at) => `+${row.slice(at + 1, at + pitch).replace(BOX, "-")}`).join("")
    );
    return draftOfArt(numbered(spelt, lines[0]!), options);
  }
  const strayRow = rows.findIndex((row) => /[^\s\u2500-\u257f]/.test(row));
  if (strayRow >= 0) {
    const row = show(rows[strayRow]!.trim());
    const fault = phrase`${row} has a mark where there is no room for cells${REMOVE_IT}`;
    throw new InvalidTileError(fault, lines[0]!.number + strayRow);
  }
  const spelt = rows.flatMap((row) => [
    `${posts.slice(0, -1).map((at) => RIGHT.test(row[at]!) ? "+-" : "+ ").join("")}+`,
    posts.map((at) => row[at]!.match(DOWN) ? "| " : "  ").join(""),
  ]);
  return draftOfArt(numbered(spelt.slice(0, -1), lines[0]!), options);
}

/** Reads art in which `_` is the floor of a cell and `|` its side. */
export function readUnderscoreArt({ body }: Source, options: ReadOptions): Draft | undefined {
  const isArt = body.length > 1 && /^[\s.,]*_[\s_.,]*$/.test(body[0]!.text) &&
    body.slice(1).some(({ text }) => text.includes("|"));
  if (!isArt || options.wall !== undefined) return undefined;
  const sides = body.slice(1);
  const rows = rowsOf(body, Math.min(indentOf(sides), body[0]!.text.search(/\S/)));
  const pitch = Math.max(2, pitchOf(rows, /\|/g));
  const posts = Array.from(
    { length: Math.ceil((rows[0]!.length - 1) / pitch) },
    (_, index) => index * pitch,
  );
  const spelt = rows.flatMap((row, index) => {
    const insides = posts.map((at) => row.slice(at + 1, at + pitch));
    const hidden = insides.findIndex((inside) => !/[_ ]/.test(inside) && inside !== "");
    if (hidden >= 0 && index < rows.length - 1) {
      const mark = show(insides[hidden]);
      const fault = phrase`${mark} hides whether there is a wall below its cell${REMOVE_IT}`;
      throw new InvalidTileError(fault, body[0]!.number + index);
    }
    const floors = `${
      insides.map((inside, at) =>
        `+${(inside.includes("_") || at === hidden ? "-" : " ").repeat(pitch - 1)}`
      ).join("")
    }+`;
    return index === 0 ? [floors] : [row.replace(/[_.,]/g, " "), floors];
  });
  return draftOfArt(numbered(spelt, body[0]!), options);
}
