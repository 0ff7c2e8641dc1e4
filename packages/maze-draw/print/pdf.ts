import type { Maze } from "@clew/maze-core";
import { checkOptional, checkOptions, oneOf, refuse, wholeNumber } from "@clew/maze-core/internal";
import { positive } from "../geometry/geometry.ts";
import type { Frame, PdfWriter } from "./pdf_writer.ts";
import { checkCells, checkDrawable } from "./limits.ts";
import { pictureOf, type PictureOptions } from "./picture.ts";

const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
const MARGIN = 42;
const MAX_PUZZLES = 1000;

/** What a page and a booklet have in common. */
export interface PaperOptions extends Omit<PictureOptions, "route"> {
  /** The size of the paper. The default is `"a4"`. */
  paper?: "a4" | "letter";
  /** A heading. */
  title?: string;
  /** A TrueType or OpenType font, for text beyond the Western European letters of the default. */
  font?: Uint8Array;
  /** The thickness of thin walls, as a share of a cell. The default is an eighth of a square one. */
  wallShare?: number;
}

/** How to print one maze. */
export interface PdfOptions extends PaperOptions, PictureOptions {
  /** A line below the maze, such as its seed. */
  caption?: string;
}

/** One maze of a booklet. */
export interface Puzzle {
  /** The maze. */
  readonly maze: Maze;
  /** Its solution, for the back of the booklet. */
  readonly route: ArrayLike<number>;
  /** A line below the maze, such as its seed. */
  readonly caption?: string;
}

async function open(options: PdfOptions): Promise<PdfWriter> {
  checkOptions(options);
  const { paper = "a4", title = "", font } = options;
  for (const name of ["title", "caption"] as const) checkOptional(name, options[name], "string");
  const size = PAPERS[oneOf("paper", paper, ["a4", "letter"])];
  return (await import("./pdf_writer.ts")).PdfWriter.create(size, title, font);
}

function draw(pdf: PdfWriter, maze: Maze, options: PdfOptions, frame: Frame): void {
  const share = options.wallShare === undefined
    ? undefined
    : positive("wallShare", options.wallShare);
  pdf.picture(pictureOf(maze, options, share), frame);
}

/** Starts a page with a heading and a caption, and returns the space between them. */
function page(pdf: PdfWriter, heading = "", caption = ""): Frame {
  const line = { x: MARGIN, width: pdf.width - 2 * MARGIN };
  pdf.addPage();
  if (heading) pdf.text(heading, { ...line, y: MARGIN + 24 }, 22);
  if (caption) pdf.text(caption, { ...line, y: pdf.height - MARGIN }, 10, 0.4);
  return { ...line, y: MARGIN + 44, height: pdf.height - 2 * MARGIN - 68 };
}

/**
 * A maze of any shape on one page of a PDF, as vectors. The PDF library is loaded on the first call.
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
 * @throws {OptionError} If the font cannot show the title or the caption.
 */
export async function toPdf(maze: Maze, options: PdfOptions = {}): Promise<Uint8Array> {
  checkDrawable(maze, "PDF");
  const pdf = await open(options);
  draw(pdf, maze, options, page(pdf, options.title, options.caption));
  return pdf.save();
}

/**
 * A booklet as a PDF: a cover, a numbered maze on each page, and the solutions at the back, four to
 * a page. It takes up to 1000 puzzles, and stops reading `puzzles` as soon as they are too large.
 *
 * @throws {OptionError} If the font cannot show the title or a caption.
 */
export async function toBooklet(
  puzzles: Iterable<Puzzle>,
  options: PaperOptions = {},
): Promise<Uint8Array> {
  checkOptions(options);
  const isPuzzle = (puzzle: Puzzle): boolean => Object(puzzle).maze !== undefined;
  if (!(Symbol.iterator in Object(puzzles))) {
    refuse("puzzles", puzzles, "a list of { maze, route }");
  }
  const title = options.title ?? "Mazes";
  const pdf = await open({ ...options, title });
  const cover = page(pdf);
  pdf.text(title, { ...cover, y: 0.24 * pdf.height }, 40);

  const all: Puzzle[] = [];
  let cellCount = 0;
  for (const puzzle of puzzles) {
    if (!isPuzzle(puzzle)) refuse("puzzles", puzzle, "a list of { maze, route }");
    checkDrawable(puzzle.maze, "PDF");
    checkCells(cellCount += puzzle.maze.cellCount, "a booklet");
    wholeNumber("a number of puzzles of", all.push(puzzle), 1, MAX_PUZZLES);
  }
  wholeNumber("a number of puzzles of", all.length, 1, MAX_PUZZLES);
  const subtitle = all.length === 1
    ? "1 maze, with its solution"
    : `${all.length} mazes, with solutions`;
  pdf.text(subtitle, { ...cover, y: 0.24 * pdf.height + 34 }, 14, 0.4);
  const emblem = {
    x: 0.22 * pdf.width,
    y: 0.38 * pdf.height,
    width: 0.56 * pdf.width,
    height: 0.42 * pdf.height,
  };
  draw(pdf, all[0]!.maze, { ...options, arrows: false }, emblem);

  all.forEach(({ maze, caption }, index) =>
    draw(pdf, maze, options, page(pdf, `Maze ${index + 1}`, caption))
  );
  for (let first = 0; first < all.length; first += 4) {
    const space = page(pdf, "Solutions");
    const [width, height] = [space.width / 2, space.height / 2];
    all.slice(first, first + 4).forEach(({ maze, route }, index) => {
      const [x, y] = [space.x + index % 2 * width, space.y + (index >> 1) * height];
      pdf.text(`Maze ${first + index + 1}`, { x, y: y + 30, width }, 12);
      draw(pdf, maze, { ...options, route }, {
        x: x + 6,
        y: y + 36,
        width: width - 12,
        height: height - 60,
      });
    });
  }
  return pdf.save();
}
