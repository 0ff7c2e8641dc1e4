import type { Maze } from "@clew/maze-core";
import { checkOptions, namesIn } from "@clew/maze-core/internal";
import { checkDrawable } from "../print/limits.ts";
import { type Look, resolveLook } from "./look.ts";
import { BOOKLET_OPTIONS, PDF_OPTIONS, type PdfOptions } from "./options.ts";
import { Typesetter } from "./typesetter.ts";

const INKS = { wall: "black" };

/** Checks a board and its options, and opens a document with no pages. */
export async function planPdf(
  maze: Maze,
  options: PdfOptions,
): Promise<{ look: Look; setter: Typesetter }> {
  checkDrawable(maze, "PDF");
  checkOptions("toPdf", options, PDF_OPTIONS, { toBooklet: namesIn(BOOKLET_OPTIONS) });
  const look = resolveLook(options, INKS);
  const setter = await Typesetter.open(options, { colors: INKS });
  const texts = { ...options, ...look };
  for (const name of ["title", "caption", "startLabel", "finishLabel", "key"] as const) {
    setter.typeface.checked(texts[name] ?? "", name);
  }
  return { look, setter };
}

/**
 * Returns a maze of any shape as a one-page vector PDF, with its font embedded. The PDF library is
 * loaded on the first call.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toPdf } from "@clew/maze-draw";
 *
 * const pdf = await toPdf(Maze.parse("e.#\n#.x\n"), { title: "Find the way", paper: "letter" });
 * assert.equal(new TextDecoder().decode(pdf.subarray(0, 4)), "%PDF");
 * ```
 *
 * @throws {OptionError} If the font cannot show a text, or the maze does not fit at `cellSize`.
 */
export async function toPdf(
  maze: Maze,
  options: PdfOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { look, setter } = await planPdf(maze, options);
  const below = setter.text(options.title ?? "", setter.page(), setter.sized(22), 2);
  const frame = setter.footnote(options.caption ?? "", below, setter.sized(10));
  const figure = { maze, look, route: options.route };
  setter.inspect(setter.maze(figure, frame), figure);
  return setter.save();
}
