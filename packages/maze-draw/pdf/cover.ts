// A wraparound cover: the back, the spine and the front on one sheet. Lengths are in points.

import { OptionError } from "@clew/maze-core";
import { named, phrase, refuse, theOption } from "@clew/maze-core/internal";
import { sizeIn } from "@clew/maze-formats/internal";
import { solve } from "@clew/maze-solve";
import { type Colors, parseColor, toSolidColor } from "../print/colors.ts";
import { checkPicture } from "../print/end_picture.ts";
import type { Titles } from "./book_pages.ts";
import { DEFAULT_TITLE, type Interior, sharpenFor } from "./interior.ts";
import { resolveLook } from "./look.ts";
import type { BookOptions } from "./options.ts";
import { createOrnament } from "./ornament.ts";
import { type Frame, LEAST_MARGIN, lowered, Paper } from "./paper.ts";
import { type ProseLine, setParagraphs } from "./paragraphs.ts";
import { BASELINE, Typesetter } from "./typesetter.ts";
import { createWarning, LEAST } from "./warnings.ts";

const DEFAULT_COLOR = "#17466b";
/** In inches. */
const [DEFAULT_THICKNESS, MAX_THICKNESS] = [0.002252, 0.02];
const BLEED = 9;
/** The most characters on the back. */
const MAX_BACK_TEXT = 10_000;
/** The barcode is 2 by 1.2 inches, and stands a quarter of an inch above the bottom edge. */
const BARCODE_TOP = 86.4 + 18;
/** A thinner book may have no text on its spine, and the text must keep clear of both folds. */
const SPINE_TEXT = { fewestPages: 79, clearance: 4.5, largest: 16 };
/** The numbers of pages that print-on-demand services bind as a paperback. */
const [FEWEST_PAGES, MOST_PAGES] = [24, 828];

/** Each leaf has two pages, so a printer rounds an odd count up. */
function countBoundPages(pageCount: number): number {
  return pageCount + pageCount % 2;
}

/** The cover of one book. Its options are checked when it is opened, before the book has any pages. */
export class Cover {
  readonly #options: BookOptions;
  readonly #paper: Paper;
  readonly #colors: Colors;
  readonly #pageThickness: number;

  private constructor(options: BookOptions) {
    const { coverColor = DEFAULT_COLOR, pageThickness = DEFAULT_THICKNESS } = options;
    const color = !/^[\da-f]+$/i.test(coverColor) && parseColor(coverColor);
    if (!color) refuse("coverColor", coverColor, "a CSS colour such as navy or #1a2b3c");
    const background = toSolidColor(coverColor);
    const { r, g, b } = parseColor(background)!;
    const isDark = 0.2126 * r ** 2.2 + 0.7152 * g ** 2.2 + 0.0722 * b ** 2.2 < 0.2;
    this.#colors = {
      background,
      wall: isDark ? "white" : "black",
      route: isDark ? "#ffb938" : "#c2410c",
    };
    const inches = sizeIn("in", "pageThickness", pageThickness);
    if (inches > MAX_THICKNESS) {
      refuse("pageThickness", pageThickness, `at most ${MAX_THICKNESS}in`);
    }
    this.#pageThickness = 72 * inches;
    checkPicture("coverPicture", options.coverPicture);
    this.#paper = new Paper(options);
    this.#options = options;
  }

  static async open(options: BookOptions): Promise<Cover> {
    const cover = new Cover(options);
    const setter = await cover.#openSheet(0);
    for (const name of ["title", "subtitle", "author"] as const) {
      setter.typeface.checked(options[name] ?? "", name);
    }
    cover.#fitBackText(setter);
    return cover;
  }

  /** The width of the spine. */
  spineFor(pageCount: number): number {
    return countBoundPages(pageCount) * this.#pageThickness;
  }

  async print({ pageCount, titles, sections }: Interior): Promise<Uint8Array<ArrayBuffer>> {
    const spine = this.spineFor(pageCount);
    const setter = await this.#openSheet(spine);
    const first = sections.find(({ puzzles }) => puzzles.length > 0)!;
    const ornament = createOrnament(
      sections.flatMap(({ puzzles }) => puzzles),
      `cover ${titles.title}`,
    );
    const look = resolveLook(
      { style: first.look.style, arrows: false, turn: false, key: "" },
      this.#colors,
    );
    const drawMaze = (frame: Frame, route?: ArrayLike<number>): unknown =>
      Math.min(frame.width, frame.height) > 72 &&
      setter.maze(
        { maze: ornament, route, look: { ...look, wallShare: 0.16 }, isCopy: true },
        frame,
      );
    setter.page();

    const { coverPicture } = this.#options;
    const middle = this.#printTitles(setter, titles, this.#panelAt(this.#paper.width + spine));
    if (coverPicture) {
      setter.picture(await sharpenFor(coverPicture, middle), middle, "coverPicture");
    } else drawMaze(middle);
    drawMaze(shrunk(this.#printBackText(setter), 0.6), solve(ornament).route);
    if (countBoundPages(pageCount) >= SPINE_TEXT.fewestPages) {
      this.#printSpine(setter, titles, spine);
    }
    this.#checkPageCount(pageCount);
    return await setter.save("the cover");
  }

  async #openSheet(spine: number): Promise<Typesetter> {
    const { title = DEFAULT_TITLE, author, font, onWarning } = this.#options;
    const { width, height } = this.#paper;
    const paper = `${2 * width + spine}x${height}pt`;
    const options = { title, font, onWarning, paper, margin: 0, bleed: BLEED };
    return await Typesetter.open(options, { colors: this.#colors, author, weight: "bold" });
  }

  /** The space within the margins of the back or the front. */
  #panelAt(left: number): Frame {
    const { width, height } = this.#paper;
    const margin = Math.min(Math.max(LEAST_MARGIN, width / 11), width / 6);
    return { x: left + margin, y: margin, width: width - 2 * margin, height: height - 2 * margin };
  }

  /** The back, down to a little above the barcode. */
  get #backPanel(): Frame {
    const panel = this.#panelAt(0);
    return { ...panel, height: this.#paper.height - BARCODE_TOP - 9 - panel.y };
  }

  /** Returns the space that the titles leave for a picture. */
  #printTitles(setter: Typesetter, { title, subtitle, author }: Titles, panel: Frame): Frame {
    const unit = Math.min(panel.width, 0.7 * panel.height) / 100;
    const below = setter.text(title, lowered(panel, 3 * unit), 13 * unit, 3);
    const above = setter.footnote(
      author,
      setter.text(subtitle, below, Math.max(8, 4.6 * unit), 2),
      Math.max(8, 6 * unit),
    );
    return { ...lowered(above, 4 * unit), height: above.height - 8 * unit };
  }

  /** The back's paragraphs, in the largest type that fits. */
  #fitBackText({ typeface }: Typesetter): { lines: ProseLine[]; size: number } {
    const { backText = "" } = this.#options;
    const { width, height: room } = this.#backPanel;
    typeface.checked(backText.slice(0, MAX_BACK_TEXT), "backText");
    for (
      let size = Math.max(10, Math.round(width / 28));
      size >= LEAST.type && backText.length <= MAX_BACK_TEXT;
      size--
    ) {
      const lines = setParagraphs(typeface, backText, { width, size, align: "center" });
      const height = lines.reduce((sum, { advance }) => sum + advance, 0);
      if (height <= Math.max(0, room)) return { lines, size };
    }
    const message = phrase`Cannot fit ${named("backText")} above the barcode: make it shorter`;
    throw new OptionError(message, { option: "backText" });
  }

  /** Returns the space that the text leaves above the barcode. */
  #printBackText(setter: Typesetter): Frame {
    const { lines, size } = this.#fitBackText(setter);
    let frame = this.#backPanel;
    for (const { line, indent, advance } of lines) {
      setter.line(line, { x: frame.x + indent, y: frame.y + BASELINE * size }, size);
      frame = lowered(frame, advance);
    }
    return frame;
  }

  /** Prints the title, and the author if there is room, from the top of the spine downward. */
  #printSpine(setter: Typesetter, { title, author }: Titles, spine: number): void {
    const { width, height } = this.#paper;
    const { unitsPerEm } = setter.typeface.font;
    for (const text of [[title, author].filter(Boolean).join("  ·  "), title]) {
      const line = setter.typeface.line(text);
      const boxes = line.glyphs.map(({ glyph }) => glyph.path.bbox);
      const top = Math.max(...boxes.map(({ maxY }) => maxY)) / unitsPerEm;
      const bottom = Math.min(...boxes.map(({ minY }) => minY)) / unitsPerEm;
      const size = Math.min(
        SPINE_TEXT.largest,
        (spine - 2 * SPINE_TEXT.clearance) / (top - bottom),
        (height - 2 * LEAST_MARGIN) / line.width,
      );
      if (!(size >= LEAST.type)) continue;
      const x = width + (spine - (top + bottom) * size) / 2;
      return setter.line(line, { x, y: (height - line.width * size) / 2, turn: 1 }, size);
    }
  }

  #checkPageCount(pageCount: number): void {
    if (countBoundPages(pageCount) >= FEWEST_PAGES && pageCount <= MOST_PAGES) return;
    const fault =
      `The book has ${pageCount} pages, and printers bind from ${FEWEST_PAGES} to ${MOST_PAGES}`;
    const help = pageCount > MOST_PAGES
      ? phrase`print fewer mazes, or increase ${theOption("perPage")}`
      : "add more mazes, or put fewer on each page";
    this.#options.onWarning?.(createWarning([], "perPage", phrase`${fault}; ${help}`));
  }
}

/** A fraction of a frame, about its middle. */
function shrunk({ x, y, width, height }: Frame, share: number): Frame {
  const rest = (1 - share) / 2;
  return {
    x: x + rest * width,
    y: y + rest * height,
    width: share * width,
    height: share * height,
  };
}
