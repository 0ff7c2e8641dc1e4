// Puts mazes and text on pages, and notes what is too small to print.

import { type Box, defaultKey } from "@clew/maze-canvas/internal";
import { OptionError, type Point } from "@clew/maze-core";
import { boxOf, type Size, sizeOfBox, turned } from "../print/boxes.ts";
import { type Colors, resolveColors } from "../print/colors.ts";
import type { Pixels } from "../print/end_picture.ts";
import type { Line, Typeface } from "../text/typeface.ts";
import { type Figure, type Fitted, fitted, measureFigure } from "./figure.ts";
import { LABEL_LEADING } from "./labels.ts";
import type { PaperOptions } from "./options.ts";
import { type Frame, lowered, Paper } from "./paper.ts";
import type { DocumentOptions, PdfWriter, Spot } from "./pdf_writer.ts";
import { LEAST, LEAST_PPI, type Remedy, Warnings } from "./warnings.ts";

/** In ems: the height of a line, and how far down it the baseline is. */
export const [LEADING, BASELINE]: [number, number] = [1.3, 1];
/** To keep its type large enough to print, a text may take up this fraction of its frame's height. */
const TEXT_SHARE = 0.3;

/** The lines of a text, the size of their type, and the height that they take with a gap. */
interface Block {
  readonly lines: readonly Line[];
  readonly size: number;
  readonly height: number;
}

/** What a document needs to know besides the user's options. */
export interface Setting extends DocumentOptions {
  /** Its default colours. */
  readonly colors: Colors;
  /** How many pages it will have, if they will be bound. */
  readonly pageCount?: number;
}

/** A document in the making. */
export class Typesetter {
  readonly paper: Paper;
  readonly #onWarning: PaperOptions["onWarning"];
  readonly #warnings = new Warnings();
  /** The colour of the whole sheet, if it has one, and that of text. */
  readonly #tint: string | undefined;
  readonly #ink: string;
  #writer!: PdfWriter;
  /** The option that would give more room on the present page. */
  #remedy: Remedy = "paper";

  private constructor(options: PaperOptions, { colors, pageCount }: Setting) {
    this.#onWarning = options.onWarning;
    this.paper = new Paper(options, pageCount);
    const { background, wall } = resolveColors(options.colors, colors);
    this.#tint = this.paper.bleed > 0 && background !== "none" ? background : undefined;
    // On a tinted sheet, text takes the colour of the walls, which is chosen to show there.
    this.#ink = this.#tint && wall !== "none" ? wall : "black";
  }

  /** Checks the options, and loads the libraries and the font. */
  static async open(options: PaperOptions, setting: Setting): Promise<Typesetter> {
    const typesetter = new Typesetter(options, setting);
    const { PdfWriter } = await import("./pdf_writer.ts");
    typesetter.#writer = await PdfWriter.create({ ...options, ...setting });
    return typesetter;
  }

  get pageCount(): number {
    return this.#writer.pageCount;
  }

  get typeface(): Typeface {
    return this.#writer.typeface;
  }

  /** The size of type on this paper that answers to a size on A4. Small type shrinks least. */
  sized(points: number): number {
    return Math.max(Math.min(points, 8), points * this.paper.typeScale);
  }

  /** Starts a page, and returns the space within its margins. `remedy` would give it more room. */
  page(remedy: Remedy = "paper"): Frame {
    const page = this.paper.page(this.pageCount + 1);
    this.#writer.addPage(page, this.#tint);
    this.#remedy = remedy;
    return page.space;
  }

  /** Writes a line from the left end of its baseline. */
  line(line: Line, start: Spot, size: number, remedy: Remedy = this.#remedy): void {
    this.#warnings.note(this.pageCount, "type", size, remedy);
    this.#writer.text(line, start, size, this.#ink);
  }

  /** What `text` would leave of a frame. */
  below(text: string, frame: Frame, size: number, lines = 1): Frame {
    return lowered(frame, this.#block(text, frame, size, lines).height);
  }

  /** Writes a text in the middle of the top of a frame, and returns what is left of the frame. */
  text(text: string, frame: Frame, size: number, lines = 1): Frame {
    const block = this.#block(text, frame, size, lines);
    this.#write(block, frame, 0.5);
    return lowered(frame, block.height);
  }

  /** As `text`, at the bottom of a frame. `align` is 0 for the left, and 1 for the right. */
  footnote(text: string, frame: Frame, size: number, align = 0.5): Frame {
    const block = this.#block(text, frame, size, 1);
    const y = frame.y + frame.height - LEADING * block.size * block.lines.length;
    this.#write(block, { ...frame, y }, align);
    return { ...frame, height: frame.height - block.height };
  }

  /** How a maze would fit a frame that has no more text to come. */
  fit(figure: Figure, frame: Frame): Fitted {
    if (Math.min(frame.width, frame.height) < 12) {
      throw new OptionError("Cannot fit the mazes: use larger paper, or put fewer on a page");
    }
    return fitted(figure, frame, this.typeface, this.sized(11));
  }

  /** Draws a maze, below its key, as large as fits a frame. `drop` is 0 for its top, and 0.5 for its middle. */
  maze(figure: Figure, whole: Frame, drop = 0.5): Fitted {
    const { maze, look } = figure;
    const key = look.key ?? defaultKey(maze, !!(look.startPicture || look.finishPicture));
    const frame = this.text(key, whole, this.sized(10), 3);
    const fit = this.fit(figure, frame);
    const { picture, labels, labelSize, box, scale, turn } = fit;
    const { height } = turn ? turned(sizeOfBox(box)) : sizeOfBox(box);
    const centre = {
      x: frame.x + frame.width / 2,
      y: frame.y + drop * (frame.height - height * scale) + height * scale / 2,
    };
    /** Where on the page the middle of a part of the picture is. */
    const middleOf = ({ left, top, right, bottom }: Box): Point => {
      const x = scale * (left + right - box.left - box.right) / 2;
      const y = scale * (top + bottom - box.top - box.bottom) / 2;
      return { x: centre.x + (turn ? -turn * y : x), y: centre.y + (turn ? turn * x : y) };
    };

    this.#writer.picture(picture, { ...middleOf(boxOf({ width: 0, height: 0 })), turn }, scale);
    for (const inset of picture.insets) {
      const { width, height } = turn ? turned(sizeOfBox(inset.box)) : sizeOfBox(inset.box);
      const option = inset.end === "entrance" ? "startPicture" : "finishPicture";
      const size = { width: width * scale, height: height * scale };
      this.#image(inset.picture, middleOf(inset.box), size, option, look.colors.background);
    }
    for (const { lines, box, isAlong } of labels) {
      this.#label(lines, middleOf(box), isAlong, labelSize);
    }
    return fit;
  }

  /** Draws a picture as large as fits a frame, and returns its height. `drop` is as for `maze`. */
  picture(picture: Pixels, frame: Frame, option: Remedy, drop = 0.5): number {
    const scale = Math.min(frame.width / picture.width, frame.height / picture.height);
    const [width, height] = [scale * picture.width, scale * picture.height];
    const y = frame.y + drop * (frame.height - height) + height / 2;
    this.#image(picture, { x: frame.x + frame.width / 2, y }, { width, height }, option, "none");
    return height;
  }

  /** Notes what is too small to print or to read in a maze that was drawn on this page. */
  inspect(fit: Fitted, { look }: Figure): void {
    const asked = look.wallThickness !== undefined && "wallThickness";
    const isThick = fit.picture.wall > fit.picture.passage;
    for (const [measure, points] of measureFigure(fit)) {
      const isOfWalls = measure === "line" || measure === "passage" && isThick;
      const remedy = isOfWalls && asked || (look.cellSize ? "cellSize" : this.#remedy);
      this.#warnings.note(this.pageCount, measure, points, remedy);
    }
    if (fit.scale < (look.cellSize ?? 0)) {
      this.#warnings.add(this.pageCount, "cell", fit.scale, this.#remedy);
    }
  }

  /** `place` is what warnings call a sheet that has no page number. */
  async save(place?: string): Promise<Uint8Array<ArrayBuffer>> {
    const file = await this.#writer.save();
    for (const warning of this.#warnings.list(place)) this.#onWarning?.(warning);
    return file;
  }

  /**
   * A text that is too wide is broken into up to `most` lines, and then shrunk. Where that would be
   * too small to print it takes more lines instead, if there is room.
   */
  #block(text: string, frame: Frame, preferred: number, most: number): Block {
    if (text.trim() === "") return { lines: [], size: preferred, height: 0 };
    const blockOf = (lines: Line[], largest: number): Block => {
      const size = Math.min(largest, ...lines.map(({ width }) => frame.width / width));
      return { lines, size, height: LEADING * size * lines.length + preferred / 3 };
    };
    const shrunk = blockOf(this.typeface.lines(text, frame.width / preferred, most), preferred);
    if (shrunk.size >= LEAST.type) return shrunk;
    const ems = frame.width / LEAST.type;
    // Lines of one length look better than full ones, if they are no more.
    const full = blockOf(this.typeface.wrapped(text, ems), LEAST.type);
    const even = blockOf(this.typeface.lines(text, ems, full.lines.length), LEAST.type);
    if (full.height > TEXT_SHARE * frame.height) return shrunk;
    return even.size < LEAST.type ? full : even;
  }

  #image(picture: Pixels, { x, y }: Point, size: Size, option: Remedy, background: string): void {
    const ppi = 72 * picture.width / size.width;
    if (Math.round(ppi) < LEAST_PPI) this.#warnings.add(this.pageCount, "resolution", ppi, option);
    const frame = { x: x - size.width / 2, y: y - size.height / 2, ...size };
    this.#writer.image(picture, frame, background === "none" ? this.#tint ?? "white" : background);
  }

  /** Writes some lines about a point. If `isAlong`, they read from the bottom upward. */
  #label(lines: readonly Line[], { x, y }: Point, isAlong: boolean, size: number): void {
    lines.forEach((line, index) => {
      const across = -line.width * size / 2;
      const down = (0.35 + LABEL_LEADING * (index - (lines.length - 1) / 2)) * size;
      const start = isAlong ? { x: x + down, y: y - across } : { x: x + across, y: y + down };
      this.line(line, { ...start, turn: isAlong ? -1 : 0 }, size);
    });
  }

  #write({ lines, size }: Block, frame: Frame, align: number): void {
    lines.forEach((line, index) => {
      const x = frame.x + align * (frame.width - line.width * size);
      this.line(line, { x, y: frame.y + (BASELINE + index * LEADING) * size }, size);
    });
  }
}
