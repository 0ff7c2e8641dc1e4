// Clew's own text, which may have a solve drawn in it.

import { Maze } from "@clew/maze-core";
import { forEachLine, measureRows, SOLID } from "@clew/maze-core/internal";
import { Draft } from "../draft.ts";
import { namesSymbols } from "../options.ts";
import type { Source } from "../source.ts";
import { doubt, type Reading } from "../ambiguity.ts";

/** Whether a text may draw its walls with X: it has no #, and more X than an exit needs. */
function mayHaveWallsOfX(text: string): boolean {
  return !text.includes("#") && text.split(/x/i, 3).length > 2;
}

/** Whether a text is meant as `#.ex`, and so gets that format's errors and no other reading. */
function isNearlyClewText(body: string): boolean {
  if (
    /[%█]|[,;\t]\S/.test(body) ||
    !body.includes(".") && !/^[\s#ex]+$/i.test(body.replaceAll(" ", "?"))
  ) return false;
  if (!body.includes("#") && body.includes("*") || mayHaveWallsOfX(body)) return false;
  // With an S, many an X is a wall or a route, and no exit.
  if (/s/i.test(body) && body.split(/x/i, 4).length > 3) return false;
  // One stray symbol is a typing error, and several are another alphabet.
  if (new Set(body.replace(/^\s+|[#.ex\n]/gim, "")).size > 1) return false;
  // Unless it has both of Clew's ends, an S is another alphabet's start.
  const ends = [/e/i, /x/i].filter((end) => end.test(body)).length;
  return ends === 2 || ends === 1 && !/s/i.test(body);
}

/** Reads the format itself, whose ends the options may replace. */
function read(text: string, reading: Reading): Maze | Draft {
  if (
    (reading.from ?? reading.to ??
      (/e/i.test(text) && /x/i.test(text) ? undefined : reading.onNoEnd)) === undefined
  ) return Maze.parse(text);
  const { width, height, indent } = measureRows(text, "#.ex");
  const draft = new Draft({ width, height });
  let cell = 0;
  forEachLine(text, (row, line) => {
    for (let index = indent; index < row.length; index++, cell++) {
      const tile = row[index]!;
      if (tile === "#") draft.layout.cells[cell] = SOLID;
      else if (tile !== ".") {
        draft.mark(tile.toUpperCase(), { cell, locate: () => ({ line, column: index + 1 }) });
      }
    }
  });
  return draft;
}

/** Reads a file that is nothing but Clew's text. It may have more lines than any other. */
export function readPlainText({ text }: Source, reading: Reading): Maze | Draft | undefined {
  const isPlain = !/[^#.ex\s]/i.test(text) && /[ex]/i.test(text) &&
    (text.includes(".") || !/\S +\S/.test(text));
  return isPlain && !namesSymbols(reading) && !mayHaveWallsOfX(text)
    ? read(text, reading)
    : undefined;
}

/** Reads Clew's text with titles round it, or with `*` on a route and `-` on what a solver abandoned. */
export function readMarkedText({ body }: Source, reading: Reading): Maze | Draft | undefined {
  if (namesSymbols(reading)) return undefined;
  // Titles become blank lines, so that an error still names the right line.
  const text = body.map((line, index) =>
    "\n".repeat(line.number - (body[index - 1]?.number ?? 1)) + line.text
  ).join("");
  const isSolved = !/[^-*#.ex\s]|\S +\S/.test(text) && text.split(/[ex]/, 4).length === 3;
  if (isSolved && /[-#]/.test(text)) return read(text.replace(/[-*]/g, "."), reading);
  if (isSolved && /[ex]\*|\*[ex]/.test(text)) {
    doubt(reading, '"*" could be a wall or a route', [
      { meaning: "it is a wall", options: { wall: "*" } },
      { meaning: "it is a route", options: { floor: "*." } },
    ]);
  }
  return isNearlyClewText(text) ? read(text, reading) : undefined;
}
