import type { Maze } from "@clew/maze-core";
import type { OptionTypes } from "@clew/maze-core/internal";
import { PICTURE_OPTIONS, type PictureOptions } from "../print/picture.ts";

/**
 * How a maze is drawn on paper. A length is a number of points, or a text with its unit, such as
 * `"0.5in"`, `"12mm"` or `"36pt"`.
 */
export interface FigureOptions extends Omit<PictureOptions, "route"> {
  /** The size of a cell. By default a maze is as large as fits, with cells of up to 56 points. */
  cellSize?: number | string;
  /** The thickness of thin walls, as a length. The default is an eighth of a cell, and at least 0.75 points. */
  wallThickness?: number | string;
  /** A word beside the entrance's arrow. A booklet's default is "Start". */
  startLabel?: string;
  /** A word beside the exit's arrow. A booklet's default is "Finish". */
  finishLabel?: string;
  /**
   * A line of instructions above each maze. By default a weave, a wrapped maze or one with floors
   * has one, in English.
   */
  key?: string;
  /** Whether a wide maze is turned on its side where that makes it larger. The default is true. */
  turn?: boolean;
}

/** Something on some pages that is too small to print or to read. */
export interface PrintWarning {
  /** The pages, counted from 1. */
  readonly pages: readonly number[];
  /** The option that would help. */
  readonly option: string;
  /** All of that, in a sentence. */
  readonly message: string;
  /** The message, with each option as `nameOf` calls it, such as by a flag or a label. */
  worded(nameOf?: (option: string) => string | undefined): string;
}

/** What a page and a booklet have in common. */
export interface PaperOptions extends FigureOptions {
  /**
   * The size once trimmed: `"a3"`, `"a4"`, which is the default, `"a5"`, `"letter"`, `"legal"`, or a
   * width and a height such as `"6x9in"` or `"148x210mm"`.
   */
  paper?: string;
  /** Every margin. The default is a twelfth of the paper's shorter side, up to 42 points. */
  margin?: number | string;
  /** The margin at the spine. In a booklet, the default is half as wide again as the others. */
  insideMargin?: number | string;
  /** The margin opposite the spine. */
  outsideMargin?: number | string;
  /** How much the printer will cut off each edge. The background then reaches the sheet's edge. */
  bleed?: number | string;
  /** Whether the edge at the spine has bleed too. The default is true. */
  insideBleed?: boolean;
  /** A heading. */
  title?: string;
  /**
   * A TrueType or OpenType font. The default, DejaVu Sans, has Latin, Greek, Cyrillic, Hebrew and
   * Arabic.
   */
  font?: Uint8Array;
  /** Hears of each kind of thing that is too small to print or to read, once the PDF is made. */
  onWarning?: (warning: PrintWarning) => void;
}

/** How to print one maze. */
export interface PdfOptions extends PaperOptions, PictureOptions {
  /** A line below the maze, such as its seed. */
  caption?: string;
}

/** How to print a booklet. Any text that is `""` is left out. */
export interface BookletOptions extends PaperOptions {
  /** Whether the first page is a cover, with the title and a maze. The default is true. */
  cover?: boolean;
  /** The line below the title. The default counts the mazes. */
  subtitle?: string;
  /** The heading of each page of answers. The default is "Solutions". */
  answersHeading?: string;
  /** How many puzzles share a page, up to 36. The default is 1. */
  perPage?: number;
  /**
   * How many answers share a page, up to 36, and 0 leaves them out. The default is 4, or fewer where
   * those could not be read.
   */
  answersPerPage?: number;
  /** Whether the pages after the cover are numbered. The default is true. */
  pageNumbers?: boolean;
}

/** One maze of a booklet. */
export interface Puzzle {
  /** The maze. */
  readonly maze: Maze;
  /** Its solution, for the back of the booklet. */
  readonly route: ArrayLike<number>;
  /**
   * A line above the maze and its answer. The default is "Maze" and its number. Here and in the
   * caption, `{stars}` stands for its difficulty within the booklet, from one star to five.
   */
  readonly heading?: string;
  /** A line below the maze, such as its seed. */
  readonly caption?: string;
}

/** A part of a booklet. Any option that it has takes the place of the booklet's, for its puzzles. */
export interface Section extends FigureOptions {
  /** The title of a chapter, which has a right-hand page. */
  chapter?: string;
  /** Paragraphs, a line each. They follow the chapter's title, or else start a page of their own. */
  text?: string;
  /** A line above that text. */
  heading?: string;
  /** How many of its puzzles share a page. */
  perPage?: number;
  /** Its puzzles, which start on a new page. */
  puzzles?: Iterable<Puzzle>;
}

const { route: _route, ...withoutRoute } = PICTURE_OPTIONS;

const FIGURE_OPTIONS: OptionTypes<FigureOptions> = {
  ...withoutRoute,
  cellSize: "checked later",
  wallThickness: "checked later",
  startLabel: "string",
  finishLabel: "string",
  key: "string",
  turn: "boolean",
};

const PAPER_OPTIONS: OptionTypes<PaperOptions> = {
  ...FIGURE_OPTIONS,
  paper: "string",
  margin: "checked later",
  insideMargin: "checked later",
  outsideMargin: "checked later",
  bleed: "checked later",
  insideBleed: "boolean",
  title: "string",
  font: "checked later",
  onWarning: "function",
};

export const PDF_OPTIONS: OptionTypes<PdfOptions> = {
  ...PAPER_OPTIONS,
  route: "checked later",
  caption: "string",
};

export const BOOKLET_OPTIONS: OptionTypes<BookletOptions> = {
  ...PAPER_OPTIONS,
  cover: "boolean",
  subtitle: "string",
  answersHeading: "string",
  perPage: "checked later",
  answersPerPage: "checked later",
  pageNumbers: "boolean",
};

export const SECTION_OPTIONS: OptionTypes<Section> = {
  ...FIGURE_OPTIONS,
  chapter: "string",
  text: "string",
  heading: "string",
  perPage: "checked later",
  puzzles: "checked later",
};
