import type { Maze } from "@clew/maze-core";
import type { OptionTypes } from "@clew/maze-core/internal";
import type { EndPicture } from "../print/end_picture.ts";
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
   * A line of instructions above each maze. By default, weaves, wrapped mazes and mazes with floors
   * have an explanation in English.
   */
  key?: string;
  /**
   * Whether a wide maze is turned on its side where that makes it larger. The default is true,
   * except for a maze whose solution draws a picture.
   */
  turn?: boolean;
}

/** Something that breaks a printer's rule, or is too small to read. */
export interface PrintWarning {
  /** The pages, counted from 1. There are none if it is about the cover. */
  readonly pages: readonly number[];
  /** The option to change. */
  readonly option: string;
  /** The warning, as a sentence. */
  readonly message: string;
  /** Returns the message with each option renamed by `nameOf`, for example to a flag or a label. */
  worded(nameOf?: (option: string) => string | undefined): string;
}

/** The options that `toPdf` and `toBooklet` share. */
export interface PaperOptions extends FigureOptions {
  /**
   * The size once trimmed: `"a3"`, `"a4"`, which is the default, `"a5"`, `"letter"`, `"legal"`, or a
   * width and a height such as `"6x9in"` or `"148x210mm"`.
   */
  paper?: string;
  /** Every margin. The default is from 36 points (half an inch) to 42, or less on paper under 4 inches. */
  margin?: number | string;
  /** The margin at the spine. In a booklet, the default grows with the number of pages. */
  insideMargin?: number | string;
  /** The margin opposite the spine. */
  outsideMargin?: number | string;
  /**
   * The extra paper that the printer will trim from each edge. The background colour extends into
   * it.
   */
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
  /**
   * Is called after the PDF is made, once for each kind of problem, such as lines that are too thin
   * to print.
   */
  onWarning?: (warning: PrintWarning) => void;
}

/** How to print one maze. */
export interface PdfOptions extends PaperOptions, PictureOptions {
  /** A line below the maze, such as its seed. */
  caption?: string;
}

/** How to print a booklet. Any text that is `""` is left out. */
export interface BookletOptions extends PaperOptions {
  /** Whether the first page is a title page, with a maze as an ornament. The default is true. */
  cover?: boolean;
  /** The line below the title. The default counts the mazes. */
  subtitle?: string;
  /** The author's name, for the title page and the cover. */
  author?: string;
  /** The heading of each page of answers. The default is "Solutions". */
  answersHeading?: string;
  /** How many puzzles share a page, up to 36. The default is 1. */
  perPage?: number;
  /**
   * The number of answers on a page, up to 36. 0 leaves the answers out. The default is 4, or fewer
   * if they would be too small to read.
   */
  answersPerPage?: number;
  /** Whether the pages after the title page are numbered. The default is true. */
  pageNumbers?: boolean;
}

/** How to print a book's wraparound cover. */
export interface CoverOptions {
  /** A picture for the front, from `loadPicture`. The default is a maze that is not one of the puzzles. */
  coverPicture?: EndPicture;
  /** A CSS colour for the background. The text is white or black, whichever contrasts more. */
  coverColor?: string;
  /** Paragraphs for the back, one on each line. */
  backText?: string;
  /**
   * How much each page adds to the spine: a number of inches, or a length such as `"0.06mm"`. The
   * default is 0.002252, for white paper. Cream paper is 0.0025.
   */
  pageThickness?: number | string;
}

/** How to print a book's interior and its cover. */
export interface BookOptions extends BookletOptions, CoverOptions {}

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

/** A part of a booklet. Its options override the booklet's options for its own puzzles. */
export interface Section extends FigureOptions {
  /** The title of a chapter, which has a right-hand page. */
  chapter?: string;
  /**
   * Paragraphs, separated by line breaks. They follow the chapter's title or, with no chapter,
   * start a new page.
   */
  text?: string;
  /** A line above that text. */
  heading?: string;
  /** How the paragraphs are aligned. The default is left, or right for a right-to-left script. */
  align?: "left" | "center" | "right";
  /** The type size of the paragraphs, as a length. The default is from 10 to 12 points, by the paper. */
  textSize?: number | string;
  /** A picture above the paragraphs, from `loadPicture`. With no paragraphs, it fills the page. */
  picture?: EndPicture;
  /** Whether the section is printed after the answers. It then cannot have puzzles. */
  afterAnswers?: boolean;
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
  author: "string",
  answersHeading: "string",
  perPage: "checked later",
  answersPerPage: "checked later",
  pageNumbers: "boolean",
};

export const COVER_OPTIONS: OptionTypes<CoverOptions> = {
  coverPicture: "checked later",
  coverColor: "string",
  backText: "string",
  pageThickness: "checked later",
};

export const SECTION_OPTIONS: OptionTypes<Section> = {
  ...FIGURE_OPTIONS,
  chapter: "string",
  text: "string",
  heading: "string",
  align: "string",
  textSize: "checked later",
  picture: "checked later",
  afterAnswers: "boolean",
  perPage: "checked later",
  puzzles: "checked later",
};
