// The pipeline. A format finds a grid of symbols, or the walls of each cell; a legend says what the
// symbols mean; the ends are found last.

import { type FileContents, Maze, OptionError } from "@clew/maze-core";
import { checkFileSize, checkOptions, named, phrase, refuse } from "@clew/maze-core/internal";
import { Draft } from "./draft.ts";
import { detectPictureType, isGameMap, refuseByKind } from "./file_kinds.ts";
import { mazeOfGrid } from "./from_grid.ts";
import { readArray } from "./grids/arrays.ts";
import { readCharacters } from "./grids/characters.ts";
import { readMarkedText, readPlainText } from "./grids/clew_text.ts";
import { readValues } from "./grids/matrix.ts";
import { readMovingAi } from "./grids/moving_ai.ts";
import type { SymbolGrid } from "./grids/symbol_grid.ts";
import {
  checkReadOptions,
  MAP_OPTION_TYPES,
  READ_OPTIONS,
  type ReadOption,
  type ReadOptions,
} from "./options.ts";
import { readPicture } from "./pictures/picture.ts";
import { readSave, refuseJson, refuseOthers } from "./saves.ts";
import { Source } from "./source.ts";
import { readBoxArt, readUnderscoreArt } from "./walls/art_dialects.ts";
import { readLineArt } from "./walls/line_art.ts";
import { readMicromouseNumbers, readTwoMatrices, readWallBits } from "./walls/wall_lists.ts";
import { type AmbiguousMazeError, type Reading, settleDoubts } from "./ambiguity.ts";
import { decodeText } from "./decode_text.ts";

/** What a format makes of a text: nothing if it is not its own, or else the stage that it gets to. */
type Found = undefined | string | SymbolGrid | Draft | Maze;

/** A kind of file, and the options that it has a use for, besides the ends. */
interface Format {
  readonly name: string;
  readonly takes: readonly ReadOption[];
}

interface TextFormat extends Format {
  read(source: Source, reading: Reading): Found | Promise<Found>;
}

const MARKS = ["skip", "entrance", "exit"] as const;
const SYMBOLS = [...MARKS, "wall", "floor"] as const;

const PICTURE: Format = { name: "a picture", takes: ["wall", "floor", "width"] };

const GAME_MAP: Format = {
  name: "a game map",
  takes: [...SYMBOLS, "layer", "wallProperty", "floorProperty", "costProperty", "level"],
};

async function readGameMap({ text }: Source, reading: Reading): Promise<Found> {
  if (!isGameMap(text)) return undefined;
  checkUsed(GAME_MAP, reading);
  return await (await import("./maps/map_maze.ts")).readMapAsMaze(text, reading);
}

/** The formats of text, from the one with the surest signs to the one that takes anything. */
const FORMATS: readonly TextFormat[] = [
  { ...GAME_MAP, read: readGameMap },
  { name: "a saved maze", takes: ["skip"], read: readSave },
  { name: "Clew's text", takes: ["skip"], read: readPlainText },
  { name: "no text", takes: [], read: refuseOthers },
  { name: "a Moving AI map", takes: ["skip", "wall", "floor"], read: readMovingAi },
  { name: "an array", takes: [...SYMBOLS, "layer"], read: readArray },
  { name: "other JSON", takes: [], read: refuseJson },
  { name: "a micromouse file", takes: ["skip"], read: readMicromouseNumbers },
  { name: "two matrices of walls", takes: ["skip"], read: readTwoMatrices },
  { name: "a number for each cell's walls", takes: ["skip"], read: readWallBits },
  { name: "line art", takes: MARKS, read: readLineArt },
  { name: "box drawing", takes: MARKS, read: readBoxArt },
  { name: "line art", takes: MARKS, read: readUnderscoreArt },
  { name: "a matrix", takes: SYMBOLS, read: readValues },
  { name: "Clew's text", takes: ["skip"], read: readMarkedText },
  { name: "a grid of characters", takes: [...SYMBOLS, "width"], read: readCharacters },
];

/** Refuses an option that a kind of file has no use for. */
function checkUsed({ name, takes }: Format, reading: Reading): void {
  for (const option of Object.keys(READ_OPTIONS) as ReadOption[]) {
    const given = reading[option];
    if (given === undefined || ["from", "to", ...takes].includes(option)) continue;
    const message = phrase`Cannot use ${
      named(option)
    }: the file is ${name}, which does not take that option`;
    throw new OptionError(message, { option, given, wanted: "left out" });
  }
}

async function readText(source: Source, reading: Reading): Promise<Maze> {
  for (const format of FORMATS) {
    const found = await format.read(source, reading);
    if (found === undefined) continue;
    if (typeof found === "string") {
      return readText(new Source(found), { ...reading, layer: undefined });
    }
    checkUsed(format, reading);
    if (found instanceof Maze) return found;
    if (source.hasPlaces) found.gapsInDoubt = "the numbers beside the grid may give other ends";
    return found instanceof Draft ? found.finish(reading) : mazeOfGrid(found, reading);
  }
  throw new Error("The last format takes any text");
}

async function readFile(file: FileContents, reading: Reading): Promise<Maze> {
  checkFileSize(file.length);
  if (typeof file !== "string" && await detectPictureType(file)) {
    checkUsed(PICTURE, reading);
    return (await readPicture(file, reading)).finish(reading);
  }
  // deno-lint-ignore no-control-regex
  const text = decodeText(file).replace(/\x1a\s*$/, ""); // DOS ends a file with Control-Z.
  refuseByKind(text);
  return await readText(new Source(text, reading.skip), reading);
}

/** As `readMaze`, but it returns the likelier reading of an ambiguous file, and adds to `reading.doubts`. */
export async function readLikelierMaze(file: FileContents, reading: Reading): Promise<Maze> {
  checkReadOptions(reading);
  // A reader may look at the ends more than once, which an iterator would not allow.
  const [from, to] = [reading.from, reading.to].map((places) =>
    Symbol.iterator in Object(places) ? [...places as Iterable<number>] : places
  );
  return await readFile(file, { ...reading, from, to });
}

/**
 * Reads a maze, and recognises its format from its contents. It reads Clew's text and JSON,
 * character grids, arrays, line art, lists of walls, Tiled, LDtk and Moving AI maps, and pictures.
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
 * @throws {AmbiguousMazeError} If it can be read in two ways, and there is no `onDoubt`.
 * @throws {InvalidMazeError} If it is no maze, or lacks an end.
 * @throws {SaveError} If it is JSON that does not open.
 * @throws {LimitError} If the file, or the board that it declares, is too large.
 */
export async function readMaze(
  contents: FileContents | ArrayBuffer,
  options: ReadOptions = {},
): Promise<Maze> {
  const file = contents instanceof ArrayBuffer ? new Uint8Array(contents) : contents;
  if (typeof file !== "string" && !(file instanceof Uint8Array)) {
    refuse("contents", file, "a string or bytes");
  }
  checkOptions("readMaze", options, {
    ...MAP_OPTION_TYPES,
    from: "checked later",
    to: "checked later",
    entrance: "checked later",
    exit: "checked later",
    skip: "number",
    width: "number",
    onDoubt: "function",
    onMap: "function",
  });
  const doubts: AmbiguousMazeError[] = [];
  return await settleDoubts(
    readLikelierMaze(file, { ...options, doubts }),
    doubts,
    options.onDoubt,
  );
}
