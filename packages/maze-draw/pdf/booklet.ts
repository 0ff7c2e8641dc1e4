import { checkOptions, namesIn } from "@clew/maze-core/internal";
import { Cover } from "./cover.ts";
import { printInterior } from "./interior.ts";
import {
  BOOKLET_OPTIONS,
  type BookletOptions,
  type BookOptions,
  COVER_OPTIONS,
  type Puzzle,
  type Section,
  SECTION_OPTIONS,
} from "./options.ts";

const OPTIONS_ELSEWHERE = {
  "a section": namesIn(SECTION_OPTIONS),
  "a puzzle": ["route", "caption"],
};

/** The two files that a print-on-demand service asks for. */
export interface Book {
  /** The pages, as `toBooklet` makes them. */
  readonly interior: Uint8Array<ArrayBuffer>;
  /** The back, the spine and the front, on one sheet with bleed. */
  readonly cover: Uint8Array<ArrayBuffer>;
  /** The number of pages in the interior. */
  readonly pageCount: number;
  /** The width of the spine, in inches. */
  readonly spine: number;
}

/**
 * Returns a booklet as a PDF, with a title page, up to 1000 puzzles, and their answers at the back.
 * It uses only black ink by default, and embeds its font. To add chapters and pages of text, put
 * sections in the list of puzzles.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { toBooklet } from "@clew/maze-draw";
 * import { generate } from "@clew/maze-gen";
 * import { solve } from "@clew/maze-solve";
 *
 * const maze = generate({ width: 10, height: 13 });
 * const puzzles = [{ maze, route: solve(maze).route, heading: "Warm up" }];
 * const pdf = await toBooklet(puzzles, { paper: "6x9in", bleed: "0.125in", cover: false });
 * assert.equal(new TextDecoder().decode(pdf.subarray(0, 4)), "%PDF");
 * ```
 *
 * @throws {OptionError} If the font cannot show a text, or a maze does not fit at `cellSize`. If a
 * section's option is at fault, the error's `section` is the index of that section in `puzzles`.
 */
export async function toBooklet(
  puzzles: Iterable<Puzzle | Section>,
  options: BookletOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  checkOptions("toBooklet", options, BOOKLET_OPTIONS, {
    ...OPTIONS_ELSEWHERE,
    toBook: namesIn(COVER_OPTIONS),
  });
  return (await printInterior(puzzles, options)).pdf;
}

/**
 * A book's interior, as {@linkcode toBooklet} makes it, and the wraparound cover that fits it. The
 * cover has an eighth of an inch of bleed, and leaves room on the back for the printer's barcode.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { PuzzleSeries, toBook } from "@clew/maze-draw";
 *
 * const puzzles = new PuzzleSeries(new Array(20).fill({ width: 9, height: 12 }));
 * const book = await toBook(puzzles, { paper: "6x9in", title: "Mazes", coverColor: "teal" });
 * assert.equal(book.pageCount, 26);
 * ```
 *
 * @throws {OptionError} As `toBooklet` does, or if `backText` does not fit above the barcode.
 */
export async function toBook(
  puzzles: Iterable<Puzzle | Section>,
  options: BookOptions = {},
): Promise<Book> {
  checkOptions("toBook", options, { ...BOOKLET_OPTIONS, ...COVER_OPTIONS }, OPTIONS_ELSEWHERE);
  const cover = await Cover.open(options);
  const interior = await printInterior(puzzles, options);
  const { pdf, pageCount } = interior;
  const spine = +(cover.spineFor(pageCount) / 72).toFixed(6);
  return { interior: pdf, cover: await cover.print(interior), pageCount, spine };
}
