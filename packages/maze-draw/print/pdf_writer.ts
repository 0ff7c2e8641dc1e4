// The only module that touches the PDF library. It is loaded when a PDF is first made.

import { PDFDocument, type PDFFont, type PDFPage, rgb, StandardFonts } from "@cantoo/pdf-lib";
import { OptionError } from "@clew/maze-core";
import { refuse, show } from "@clew/maze-core/internal";
import { rgbOf } from "./colors.ts";
import { PathText, short } from "./path_text.ts";
import type { Picture } from "./picture.ts";

/** A rectangle in points, measured from the top left of a page. */
export interface Frame {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A cell is printed no larger than this, in points, however small its maze. */
const MAX_CELL = 56;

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

/** A colour as red, green and blue from 0 to 1. One that is partly clear is mixed with the paper. */
function components(color: string): string {
  const { r, g, b, alpha = 1 } = rgbOf(color) ?? refuse("colour", color, "a colour that prints");
  return [r, g, b].map((level) => short(1 - alpha * (1 - level))).join(" ");
}

async function embed(document: PDFDocument, font: Uint8Array | undefined): Promise<PDFFont> {
  if (!font) return document.embedFont(StandardFonts.Helvetica);
  document.registerFontkit((await import("@cantoo/fontkit")).default);
  try {
    return await document.embedFont(font, { subset: true });
  } catch (cause) {
    throw new OptionError(
      "Cannot use the font: it must be a TrueType or OpenType file of one font",
      { cause },
    );
  }
}

/** Writes pages of text and mazes. */
export class PdfWriter {
  readonly #document: PDFDocument;
  readonly #font: PDFFont;
  readonly #glyphs: Set<number>;
  #page!: PDFPage;

  private constructor(
    document: PDFDocument,
    font: PDFFont,
    readonly width: number,
    readonly height: number,
  ) {
    this.#document = document;
    this.#font = font;
    this.#glyphs = new Set(font.getCharacterSet());
  }

  static async create(
    size: readonly [number, number],
    title: string,
    font?: Uint8Array,
  ): Promise<PdfWriter> {
    // With no dates in it, the same mazes make the same file.
    const document = await PDFDocument.create({ updateMetadata: false });
    if (title) document.setTitle(title);
    document.setCreator("Clew");
    return new PdfWriter(document, await embed(document, font), ...size);
  }

  addPage(): void {
    this.#page = this.#document.addPage([this.width, this.height]);
  }

  /** Writes a line, centred in the width of a frame and shrunk to fit it, with its baseline at the frame's top. */
  text(typed: string, { x, y, width }: Omit<Frame, "height">, size: number, grey = 0.12): void {
    const text = typed.normalize().replace(/\s+/g, " ");
    const missing = [...text].find((glyph) => !this.#glyphs.has(glyph.codePointAt(0)!));
    if (missing) {
      const advice = 'give the "font" option a TrueType or OpenType font that has it';
      throw new OptionError(
        `Cannot print ${show(text)}: the font has no ${show(missing)}; ${advice}`,
      );
    }
    const natural = this.#font.widthOfTextAtSize(text, size);
    const shrink = Math.min(1, width / natural);
    this.#page.drawText(text, {
      x: x + (width - natural * shrink) / 2,
      y: this.height - y,
      size: size * shrink,
      font: this.#font,
      color: rgb(grey, grey, grey),
    });
  }

  /** Draws a picture as large as fits, in the middle of a frame. */
  picture({ width, height, margin, layers }: Picture, frame: Frame): void {
    const scale = Math.min(frame.width / width, frame.height / height, MAX_CELL);
    const left = frame.x + (frame.width - width * scale) / 2 + margin * scale;
    const top = frame.y + (frame.height - height * scale) / 2 + margin * scale;
    const path = new PdfPath();
    path.write(
      `q ${scale.toFixed(8)} 0 0 ${(-scale).toFixed(8)} ${short(left)} ${
        short(this.height - top)
      } cm 1 J 1 j\n`,
    );
    for (const layer of layers) {
      const color = components(layer.color);
      // A hairline round each shade hides the seams between them.
      const seams = layer.name === "heat";
      path.write(`${color} rg ${color} RG ${short(layer.width ?? 0.02)} w\n`);
      layer.trace(path);
      path.write(layer.width ? "S\n" : seams ? "B\n" : "f\n");
    }
    const { context } = this.#document;
    this.#page.node.addContentStream(context.register(context.flateStream(`${path}Q\n`)));
  }

  save(): Promise<Uint8Array> {
    return this.#document.save();
  }
}
