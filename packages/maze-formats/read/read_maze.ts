// The pipeline. A format finds a grid of symbols, or the walls of each cell; a legend says what the
// symbols mean; the ends are found last.

import { type FileContents, Maze } from "@clew/maze-core";
import { checkFileSize, checkOptions, decodeText, refuse } from "@clew/maze-core/internal";
import { Draft } from "./draft.ts";
import { mazeOfGrid } from "./from_grid.ts";
import { readArray } from "./grids/arrays.ts";
import { readCharacters } from "./grids/characters.ts";
import { readMarkedText, readPlainText } from "./grids/clew_text.ts";
import { readValues } from "./grids/matrix.ts";
import { readMovingAi } from "./grids/moving_ai.ts";
import type { SymbolGrid } from "./grids/symbol_grid.ts";
import type { Reading, ReadOptions } from "./options.ts";
import { isPicture } from "./pictures/decode.ts";
import { readPicture } from "./pictures/picture.ts";
import { readSave, refuseJson, refuseOthers } from "./saves.ts";
import { Source } from "./source.ts";
import { readBoxArt, readUnderscoreArt } from "./walls/art_dialects.ts";
import { readLineArt } from "./walls/line_art.ts";
import { readMicromouseNumbers, readTwoMatrices, readWallBits } from "./walls/wall_lists.ts";

/** What a format makes of a text: nothing if it is not its own, or else the stage that it gets to. */
type Found = undefined | string | SymbolGrid | Draft | Maze;

/** The formats of text, from the one with the surest signs to the one that takes anything. */
const FORMATS: readonly ((source: Source, reading: Reading) => Found | Promise<Found>)[] = [
  readSave,
  readPlainText,
  refuseOthers,
  readMovingAi,
  readArray,
  refuseJson,
  readMicromouseNumbers,
  readTwoMatrices,
  readWallBits,
  readLineArt,
  readBoxArt,
  readUnderscoreArt,
  readValues,
  readMarkedText,
  readCharacters,
];

async function readText(source: Source, reading: Reading): Promise<Maze> {
  let found: Found;
  for (const format of FORMATS) found ??= await format(source, reading);
  if (found instanceof Maze) return found;
  if (typeof found === "string") return readText(new Source(found), reading);
  if (source.hasPlaces) found!.gapsInDoubt = "the numbers beside the grid may give others";
  return found instanceof Draft ? found.finish(reading) : mazeOfGrid(found!, reading);
}

/**
 * Reads a maze in any format that Clew knows, which it recognises by content: its own text and
 * JSON, grids of any symbols, arrays, line art, lists of walls, Moving AI maps and pictures. If it
 * could be meant another way, `onDoubt` says so. Libraries are loaded only for the files that need them.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { readMaze } from "@clew/maze-formats";
 *
 * assert.equal(`${await readMaze("2;0;1\r\n1;0;3\r\n")}`, "e.#\n#.x\n");
 * const maze = await readMaze("+--+--+\n|     |\n+--+--+", { from: { x: 0, y: 0 }, to: { x: 1, y: 0 } });
 * assert.equal(maze.walls, "thin");
 * ```
 *
 * @throws {InvalidMazeError} If it is no maze, lacks an end, or can be read in two ways.
 * @throws {SaveError} If it is JSON that does not open.
 * @throws {LimitError} If the file, or the board that it declares, is too large.
 */
export async function readMaze(
  contents: FileContents | ArrayBuffer,
  given: ReadOptions = {},
): Promise<Maze> {
  const file = contents instanceof ArrayBuffer ? new Uint8Array(contents) : contents;
  if (typeof file !== "string" && !(file instanceof Uint8Array)) {
    refuse("contents", file, "a string or bytes");
  }
  checkOptions(given);
  if (given.onDoubt !== undefined && typeof given.onDoubt !== "function") {
    refuse("onDoubt", given.onDoubt, "a function");
  }
  for (const name of ["wall", "floor", "entrance", "exit"] as const) {
    const isSymbols = [given[name] ?? ""].flat().every((symbol) =>
      typeof symbol === "string" || typeof symbol === "number"
    );
    if (!isSymbols) refuse(name, given[name], "one symbol or several");
  }
  // A reader may look at the ends more than once, which an iterator would not allow.
  const [from, to] = [given.from, given.to].map((places) =>
    Symbol.iterator in Object(places) ? [...places as Iterable<number>] : places
  );
  const options = { ...given, from, to };
  checkFileSize(file.length);
  if (typeof file !== "string" && isPicture(file)) {
    return (await readPicture(file, options)).finish(options);
  }
  // deno-lint-ignore no-control-regex
  const text = decodeText(file).replace(/\x1a\s*$/, ""); // DOS ends a file with Control-Z.
  return await readText(new Source(text, options.skip), options);
}
