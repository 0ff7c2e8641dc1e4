// From text to placed glyphs. This module, and with it the font libraries, is loaded on demand.

import { create, type Font, type Glyph } from "@cantoo/fontkit";
import { OptionError } from "@clew/maze-core";
import { advice, phrase, refuse, show, theOption } from "@clew/maze-core/internal";
import bidiFactory, { type Bidi } from "bidi-js";

/** A glyph, and where it is from the start of its line, in ems. Up is positive. */
export interface Placed {
  readonly glyph: Glyph;
  readonly x: number;
  readonly y: number;
}

/** A line of text as it is seen, from left to right. */
export interface Line {
  readonly glyphs: Placed[];
  /** In ems. */
  readonly width: number;
  /** Whether its paragraph starts at the right. */
  readonly isRightToLeft: boolean;
}

const BUILT_IN = {
  regular: () => import("./regular.generated.ts"),
  bold: () => import("./bold.generated.ts"),
};

/** Decoding a font's tables takes most of the time of a small PDF, so it is done once. */
const opened: Partial<Record<keyof typeof BUILT_IN, Font>> = {};

/**
 * A built-in font, with shared tables and glyphs of its own. A glyph keeps the characters that it
 * first stood for, so sharing those would let one document change the text of the next. fontkit has
 * no public way to empty its cache of glyphs, `_glyphs`, so deno.json pins its exact version.
 */
async function builtIn(weight: keyof typeof BUILT_IN): Promise<Font> {
  const { WOFF } = await BUILT_IN[weight]();
  opened[weight] ??= create(Uint8Array.from(atob(WOFF), (byte) => byte.charCodeAt(0))) as Font;
  return Object.create(opened[weight], { _glyphs: { value: {} } });
}

// Its types call the factory the default export, though the module is the factory itself.
const bidi = (bidiFactory as unknown as () => Bidi)();

/** A font that sets lines of text, in any direction. */
export class Typeface {
  /** The script that the font library gives each character. */
  readonly #scripts = new Map<string, string>();

  private constructor(readonly font: Font) {}

  /** Opens a font file or, if none is given, DejaVu Sans in some weight. */
  static async open(
    file: Uint8Array | undefined,
    weight: keyof typeof BUILT_IN,
  ): Promise<Typeface> {
    if (file === undefined) return new Typeface(await builtIn(weight));
    if (!ArrayBuffer.isView(file) && !((file as unknown) instanceof ArrayBuffer)) {
      refuse("font", file, "the bytes of a TrueType or OpenType file");
    }
    try {
      const font = create(new Uint8Array(file)) as Font;
      // A collection or a damaged file opens, and fails only when it is used.
      font.layout("a").glyphs.forEach(({ path }) => path.bbox);
      return new Typeface(font);
    } catch (cause) {
      throw new OptionError(
        "Cannot use the font: it must be a TrueType or OpenType file of one font",
        { option: "font", cause },
      );
    }
  }

  has(character: string): boolean {
    return this.font.hasGlyphForCodePoint(character.codePointAt(0)!);
  }

  /** Returns a text as it will be set, if the font has all its characters. `option` is its source. */
  checked(typed: string, option?: string): string {
    const text = typed.normalize().replace(/\s+/g, " ").trim();
    const missing = [...text].find((character) =>
      !this.has(character) &&
      !/\p{Default_Ignorable_Code_Point}/u.test(character)
    );
    if (!missing) return text;
    const help = phrase`; give ${theOption("font")} a TrueType or OpenType font that has it`;
    throw new OptionError(
      phrase`Cannot print ${show(text)}: the font has no ${show(missing)}${advice("font", help)}`,
      { option, given: typed },
    );
  }

  /** Sets a text on one line. If it is part of a paragraph, that decides its direction. */
  line(typed: string, paragraph = typed): Line {
    const text = this.checked(typed);
    const isRightToLeft = bidi.getEmbeddingLevels(paragraph.trim()).paragraphs[0]?.level === 1;
    const embedding = bidi.getEmbeddingLevels(text, isRightToLeft ? "rtl" : "ltr");
    const { levels } = embedding;
    const mirrored = bidi.getMirroredCharactersMap(text, levels);
    const characters = text.split("").map((unit, index) => mirrored.get(index) ?? unit);
    const order = bidi.getReorderedIndices(text, embedding);

    const scripts = this.#findScripts(text);
    const { unitsPerEm } = this.font;
    const glyphs: Placed[] = [];
    let pen = 0;
    const isOneRun = (a: number, b: number): boolean =>
      Math.abs(a - b) === 1 && levels[a] === levels[b] && scripts[a] === scripts[b];
    // Each run of one direction and one script is shaped in the order that it is read, by the rules
    // of that script, so that its letters join.
    for (let first = 0, end = 1; first < order.length; first = end++) {
      const level = levels[order[first]!]!;
      while (isOneRun(order[end - 1]!, order[end]!)) end++;
      const start = Math.min(order[first]!, order[end - 1]!);
      const run = this.font.layout(
        characters.slice(start, start + end - first).join(""),
        { rtlm: false },
        null,
        null,
        level % 2 === 1 ? "rtl" : "ltr",
      );
      run.positions!.forEach(({ xOffset, yOffset, xAdvance }, index) => {
        const glyph = run.glyphs[index]!;
        glyphs.push({ glyph, x: (pen + xOffset) / unitsPerEm, y: yOffset / unitsPerEm });
        pen += xAdvance;
      });
    }
    return { glyphs, width: pen / unitsPerEm, isRightToLeft };
  }

  /** Breaks a text between words into up to `most` lines of about one length, to fit some ems. */
  lines(typed: string, width: number, most: number): Line[] {
    const text = this.checked(typed);
    const whole = this.line(text);
    const count = Math.min(most, Math.ceil(whole.width / width));
    if (count <= 1) return [whole];
    const rows = Array.from({ length: count }, (): string[] => []);
    for (const { 0: word, index } of text.matchAll(/\S+/g)) {
      rows[Math.floor((index + word.length / 2) / text.length * count)]!.push(word);
    }
    return rows.filter((row) => row.length > 0).map((row) => this.line(row.join(" "), text));
  }

  /** Fills lines of some ems with a text. It breaks after a space or a dash, and else where it must. */
  wrapped(typed: string, width: number): Line[] {
    const text = this.checked(typed);
    const widthOf = (row: string): number => this.line(row).width;
    const pieces = text.split(/(?<=[ _-])/).flatMap((word) =>
      widthOf(word) <= width
        ? word
        : Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment)
    );
    const rows = [""];
    for (const piece of pieces) {
      if (rows.at(-1) !== "" && widthOf(rows.at(-1) + piece) > width) rows.push(piece);
      else rows[rows.length - 1] += piece;
    }
    return rows.filter((row) => row.trim() !== "").map((row) => this.line(row, text));
  }

  /** The script of each unit of a text. Spaces, digits and marks take that of the letter before. */
  #findScripts(text: string): string[] {
    let script = "";
    const scripts = [...text].flatMap((character) => {
      if (!/\p{Script=Common}|\p{Script=Inherited}/u.test(character)) {
        script = this.#scripts.get(character) ?? `${this.font.layout(character).script}`;
        this.#scripts.set(character, script);
      }
      return Array<string>(character.length).fill(script);
    });
    const first = scripts.find(Boolean) ?? "";
    return scripts.map((each) => each || first);
  }
}
