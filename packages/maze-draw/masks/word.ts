import { LimitError } from "@clew/maze-core";
import { checkOptions, checkType, refuse } from "@clew/maze-core/internal";
import { maskText } from "./fit_mask.ts";

/** How to draw a word as a mask. */
export interface WordOptions {
  /**
   * A TrueType or OpenType font. Heavy ones leave most room for a maze. The default is DejaVu Sans
   * Bold.
   */
  font?: Uint8Array;
}

const MAX_CHARACTERS = 100;
/** The rows of the mask for each em, and between two baselines. */
const [EM, LEADING] = [128, 128];

/**
 * Draws text as a mask. Each line of the text becomes a row of letters. Pass the result to
 * {@linkcode fitMask}, and generate with `bridge: true` to join the letters. The font is loaded on
 * the first call.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { fitMask, maskFromText } from "@clew/maze-draw";
 * import { generate } from "@clew/maze-gen";
 *
 * const board = fitMask(await maskFromText("MOM"), { height: 16 });
 * const maze = generate({ ...board, bridge: true, ends: board.across });
 * assert.ok(maze.width > 3 * maze.height);
 * ```
 *
 * @throws {OptionError} If the font lacks a character, or the text is blank.
 */
export async function maskFromText(text: string, options: WordOptions = {}): Promise<string> {
  checkType("text", text, "string");
  checkOptions("maskFromText", options, { font: "checked later" }, {
    fitMask: ["shape", "width", "height"],
  });
  if (text.length > MAX_CHARACTERS) {
    throw new LimitError(
      `Cannot make a mask of ${text.length} characters: the limit is ${MAX_CHARACTERS}`,
    );
  }
  const [{ Typeface }, { pixelsOf }] = await Promise.all([
    import("../text/typeface.ts"),
    import("../raster/rasterize.ts"),
  ]);
  const typeface = await Typeface.open(options.font, "bold");
  const scale = EM / typeface.font.unitsPerEm;
  const outlines = text.trim().split(/\s*\n\s*/).flatMap((row, index) => {
    const { glyphs, width } = typeface.line(row);
    return glyphs.map(({ glyph, x, y }) =>
      glyph.path.transform(scale, 0, 0, -scale, EM * (x - width / 2), LEADING * index - EM * y)
    );
  }).filter(({ commands }) => commands.length > 0);
  if (outlines.length === 0) refuse("the text of a mask", text, "one that has a letter");

  const edge = (side: "minX" | "minY" | "maxX" | "maxY", pick: typeof Math.min): number =>
    Math.round(pick(...outlines.map(({ bbox }) => bbox[side])));
  const [left, top] = [edge("minX", Math.min), edge("minY", Math.min)];
  const width = Math.max(1, edge("maxX", Math.max) - left);
  const height = Math.max(1, edge("maxY", Math.max) - top);
  const pixels = await pixelsOf(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${width} ${height}">${
      outlines.map((outline) => `<path d="${outline.toSVG()}"/>`).join("")
    }</svg>`,
  );
  return maskText(width, height, (pixel) => pixels[4 * pixel + 3]! >= 128);
}
