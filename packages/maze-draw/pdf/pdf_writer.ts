// The only module that touches the PDF library. It is loaded when a PDF is first made.

import { PDFDocument, type PDFFont, type PDFPage, type PDFRef } from "@cantoo/pdf-lib";
import type { Glyph } from "@cantoo/fontkit";
import { PathText, short } from "@clew/maze-canvas/internal";
import { OptionError, type Point } from "@clew/maze-core";
import { mix } from "@clew/maze-core/internal";
import { parseColor, toSolidColor } from "../print/colors.ts";
import type { Pixels } from "../print/end_picture.ts";
import type { Picture } from "../print/picture.ts";
import { type Line, Typeface } from "../text/typeface.ts";
import { flatten } from "./flatten.ts";
import type { Frame, Page } from "./paper.ts";

/** A place on a page. */
export interface Spot extends Point {
  /** 1 if what is drawn there is turned a quarter clockwise, and -1 if anticlockwise. */
  readonly turn?: number;
}

export interface DocumentOptions {
  readonly title?: string;
  readonly author?: string;
  readonly font?: Uint8Array;
  /** The weight of the built-in font. */
  readonly weight?: "regular" | "bold";
}

class PdfPath extends PathText {
  moveTo(x: number, y: number): void {
    this.write(`${short(x)} ${short(y)} m\n`);
  }

  lineTo(x: number, y: number): void {
    this.write(`${short(x)} ${short(y)} l\n`);
  }

  /** PDF has no arcs. A cubic curve with handles of this length is within 0.03% of one. */
  protected bend(x: number, y: number, radius: number, start: number, end: number): void {
    const handle = 4 / 3 * Math.tan((end - start) / 4);
    const point = (angle: number, along: number): string => {
      const [cos, sin] = [radius * Math.cos(angle), radius * Math.sin(angle)];
      return `${short(x + cos - along * sin)} ${short(y + sin + along * cos)}`;
    };
    this.write(`${point(start, handle)} ${point(end, -handle)} ${point(end, 0)} c\n`);
  }
}

/**
 * Chooses a colour to fill and stroke with. A grey given as red, green and blue would take all four
 * inks.
 */
function ink(color: string): string {
  const { r, g, b } = parseColor(toSolidColor(color))!;
  const levels = [r, g, b].map(short).join(" ");
  return r === g && g === b ? `${short(r)} g ${short(r)} G` : `${levels} rg ${levels} RG`;
}

/** Writes pages of text and mazes. Places are in points, from the top left of the trimmed page. */
export class PdfWriter {
  readonly #document: PDFDocument;
  #font!: PDFFont;
  /** The glyphs that are about to be written. */
  #glyphs: Glyph[] = [];
  /** A hash of all that have been. */
  #written = 0;
  /** Each picture, on each colour of background. */
  readonly #images = new Map<Pixels, Record<string, PDFRef>>();
  #page!: PDFPage;
  #sheet!: Frame;

  private constructor(document: PDFDocument, readonly typeface: Typeface) {
    this.#document = document;
  }

  static async create(
    { title, author, font, weight = "regular" }: DocumentOptions,
  ): Promise<PdfWriter> {
    // With no dates in it, the same mazes make the same file.
    const document = await PDFDocument.create({ updateMetadata: false });
    if (title) document.setTitle(title);
    if (author) document.setAuthor(author);
    document.setCreator("Clew");
    const writer = new PdfWriter(document, await Typeface.open(font, weight));
    // The library copies a font's outlines as they are stored, and this format stores them otherwise.
    if (writer.typeface.font.type === "WOFF2") {
      throw new OptionError(
        "Cannot embed a WOFF2 font in a PDF: give the same font as a .ttf, an .otf or a .woff",
        { option: "font" },
      );
    }
    // The library would set each text again, in one direction. This font gives it the glyphs as set.
    const layout = { value: () => ({ glyphs: writer.#glyphs }) };
    document.registerFontkit({ create: () => Object.create(writer.typeface.font, { layout }) });
    writer.#font = await document.embedFont(new Uint8Array(), { subset: true });
    return writer;
  }

  get pageCount(): number {
    return this.#document.getPageCount();
  }

  /** Starts a page, and covers its whole sheet if a colour is given. */
  addPage({ sheet, trim }: Page, color?: string): void {
    this.#sheet = sheet;
    this.#page = this.#document.addPage([sheet.width, sheet.height]);
    this.#page.setBleedBox(0, 0, sheet.width, sheet.height);
    this.#page.setTrimBox(-sheet.x, -sheet.y, trim.width, trim.height);
    if (color) this.#add(`q ${ink(color)} 0 0 ${short(sheet.width)} ${short(sheet.height)} re f Q`);
  }

  /** Writes a line from the left end of its baseline. */
  text({ glyphs }: Line, start: Spot, size: number, color: string): void {
    this.#glyphs = glyphs.map(({ glyph }) => glyph);
    this.#written = this.#glyphs.reduce((hash, { id }) => mix(hash, id), this.#written);
    const codes = this.#font.encodeText("").asString();
    const { unitsPerEm } = this.typeface.font;
    let pen = 0;
    const shown = glyphs.map(({ glyph, x, y }, index) => {
      // Kerning and marks move a glyph from where the one before it left off.
      const rise = y === (glyphs[index - 1]?.y ?? 0) ? "" : `] TJ ${short(y * size)} Ts [`;
      const back = short(1000 * (pen - x));
      pen = x + glyph.advanceWidth / unitsPerEm;
      return `${rise}${back || ""}<${codes.slice(4 * index, 4 * index + 4)}>`;
    });
    this.#page.node.setFontDictionary(this.#document.context.obj("Text"), this.#font.ref);
    const at = this.#matrix(start, 1, 1);
    this.#add(`q BT ${ink(color)} /Text ${short(size)} Tf ${at} Tm [${shown.join("")}] TJ ET Q`);
  }

  /** Draws a picture's layers, with its origin at a place and `scale` points to a cell. */
  picture({ layers, seam }: Picture, origin: Spot, scale: number): void {
    const path = new PdfPath();
    path.write(`q ${this.#matrix(origin, scale, -scale)} cm 1 j\n`);
    for (const layer of layers) {
      // A line round each shade hides the seams between them.
      const seams = layer.name === "heat";
      const width = layer.width ?? (seams ? seam : 0);
      path.write(`${ink(layer.color)}\n`);
      if (width) path.write(`${+width.toFixed(6)} w ${+!layer.isCutSquare} J\n`);
      layer.trace(path);
      path.write(layer.width ? "S\n" : seams ? "B\n" : "f\n");
    }
    this.#add(`${path}Q`);
  }

  /** Draws a picture over a frame. However often that is, the file holds the picture once. */
  image(picture: Pixels, { x, y, width, height }: Frame, background: string): void {
    const known = this.#images.get(picture) ?? {};
    this.#images.set(picture, known);
    known[background] ??= this.#embed(picture, background);
    const name = this.#page.node.newXObject("Picture", known[background]);
    this.#add(`q ${this.#matrix({ x, y: y + height }, width, height)} cm ${name} Do Q`);
  }

  save(): Promise<Uint8Array<ArrayBuffer>> {
    // The name of part of a font starts with six capitals, which tell it from other parts.
    const letterOf = (place: number): string =>
      String.fromCharCode(65 + (this.#written >>> 0) / 26 ** place % 26);
    const tag = [0, 1, 2, 3, 4, 5].map(letterOf).join("");
    // pdf-lib takes the name only before any text is set, so deno.json pins its exact version.
    const { embedder } = this.#font as unknown as { embedder: { customName: string } };
    embedder.customName = `${tag}+${this.typeface.font.postscriptName ?? "Font"}`;
    return this.#document.save();
  }

  #embed(picture: Pixels, background: string): PDFRef {
    const { context } = this.#document;
    const { levels, isGrey } = flatten(picture, background);
    return context.register(context.flateStream(levels, {
      Type: "XObject",
      Subtype: "Image",
      Width: picture.width,
      Height: picture.height,
      BitsPerComponent: 8,
      ColorSpace: isGrey ? "DeviceGray" : "DeviceRGB",
    }));
  }

  /** What takes units across and up to points at a spot. PDF measures from the sheet's bottom left. */
  #matrix({ x, y, turn }: Spot, across: number, up: number): string {
    const sheet = this.#sheet;
    const scaling = turn ? [0, -turn * across, turn * up, 0] : [across, 0, 0, up];
    const shift = [x - sheet.x, sheet.y + sheet.height - y].map(short);
    return [...scaling.map((factor) => +factor.toFixed(6)), ...shift].join(" ");
  }

  #add(commands: string): void {
    const { context } = this.#document;
    this.#page.node.addContentStream(context.register(context.flateStream(`${commands}\n`)));
  }
}
