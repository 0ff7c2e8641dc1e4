import { type FileContents, InvalidMazeError, Maze, SaveError } from "@clew/maze-core";
import {
  checkFileSize,
  decodeText,
  layoutOf,
  nearestEnds,
  openCellsOf,
  parseSave,
  show,
  unseal,
} from "@clew/maze-core/internal";
import { withLabelsMovedIn } from "./art_labels.ts";
import { readCharacters } from "./characters.ts";
import { readClewText } from "./clew_text.ts";
import { isLineArt, readLineArt } from "./line_art.ts";
import { linesOf, withoutTitles } from "./lines.ts";
import { isMatrix, readMatrix } from "./matrix.ts";
import { movingAiStart, readMovingAi } from "./moving_ai.ts";
import type { ReadOptions } from "./options.ts";
import { readPng } from "./png.ts";
import { isPng } from "./png_pixels.ts";

/** Reads a saved maze, or the maze of a saved solve. */
function readSave(text: string, { from, to }: ReadOptions): Maze {
  const saved = parseSave(text);
  if ("tilesets" in Object(saved)) {
    throw new SaveError("foreign", "Clew writes Tiled maps, but does not read them");
  }
  if (saved.format === "clew-generation") {
    throw new SaveError("foreign", "it is a maze still to be generated; resume it first");
  }
  const maze = saved.format === "clew-solve"
    ? unseal("clew-solve", saved, (run) => Maze.fromJSON(run.maze))
    : Maze.fromJSON(saved);
  const starts = openCellsOf(layoutOf(maze), from ?? maze.entrance.cell, "from");
  const goals = openCellsOf(layoutOf(maze), to ?? maze.exit.cell, "to");
  const [entrance, exit] = nearestEnds(maze, starts, goals);
  if (entrance !== maze.entrance.cell) maze.setEntrance(entrance);
  if (exit !== maze.exit.cell) maze.setExit(exit);
  return maze;
}

/** Whether a text may draw its walls with X: it has no #, and more X than an exit needs. */
function mayHaveWallsOfX(text: string): boolean {
  return !text.includes("#") && text.split(/x/i, 3).length > 2;
}

/** Whether a text is meant as `#.ex`, and so gets that format's errors and no other reading. */
function isNearlyClewText(body: string): boolean {
  if (/[%█]/.test(body) || !/[#.]/.test(body) && !/^[\sex]+$/i.test(body)) return false;
  if (!body.includes("#") && body.includes("*") || mayHaveWallsOfX(body)) return false;
  // With an S and no x, a capital E is another alphabet's end.
  return /x/i.test(body) || body.includes("e") || body.includes("E") && !body.includes("S");
}

/**
 * Reads a maze in any format that Clew knows, which it recognises by content: its own text and
 * JSON, character grids, line art, micromouse files, matrices, Moving AI maps and PNG bitmaps. The
 * libraries for CSV and PNG are loaded only when such a file is read.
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
  // A reader may look at the ends more than once, which an iterator would not allow.
  const [from, to] = [given.from, given.to].map((places) =>
    Symbol.iterator in Object(places) ? [...places as Iterable<number>] : places
  );
  const options = { ...given, from, to };
  checkFileSize(file.length);
  if (typeof file !== "string" && isPng(file)) return await readPng(file, options);

  // deno-lint-ignore no-control-regex
  const text = decodeText(file).replace(/\x1a\s*$/, ""); // DOS ends a file with Control-Z.
  if (/^\s*\{/.test(text)) return readSave(text, options);
  const plain = !/[^#.ex\s]/i.test(text) && /[ex]/i.test(text) && options.wall === undefined;
  if (plain && !mayHaveWallsOfX(text)) return readClewText(text, options);
  if (/^\s*(<\?xml|<svg|%PDF)/.test(text)) {
    throw new InvalidMazeError("Clew writes SVG and PDF, but does not read them");
  }
  // deno-lint-ignore no-control-regex
  if (/[\x00-\x08]/.test(text)) throw new InvalidMazeError("it is neither text nor a PNG");

  const all = linesOf(text);
  const header = movingAiStart(all);
  if (header >= 0) return readMovingAi(all.slice(header), options);
  const lines = withoutTitles(all);
  if (lines.length === 0) {
    throw new InvalidMazeError(
      all[0] ? `${show(all[0].text)} is not a row of a maze` : "it is empty",
      all[0]?.number,
    );
  }
  const body = lines.map((line) => line.text).join("\n");
  const art = lines.findIndex((line) => isLineArt(line.text));
  if (art >= 0) {
    const titles = lines.slice(0, art).findLastIndex((line) => !/[|+]/.test(line.text));
    return readLineArt(withLabelsMovedIn(lines, titles + 1), options);
  }
  if (isMatrix(body)) return await readMatrix(lines, options);
  if (options.wall !== undefined || !isNearlyClewText(body)) {
    return readCharacters(text, lines, options);
  }
  // Titles become blank lines, so that an error still names the right line.
  const rows = lines.map((line, index) =>
    "\n".repeat(line.number - (lines[index - 1]?.number ?? 1)) + line.text
  );
  return readClewText(rows.join(""), options);
}
