import { type Box, short, SvgPath } from "@clew/maze-canvas/internal";
import type { Maze } from "@clew/maze-core";
import { checkOptions, type OptionTypes } from "@clew/maze-core/internal";
import { isOnPaper, sizeIn } from "@clew/maze-formats/internal";
import { insetElement } from "./insets.ts";
import { checkDrawable } from "./limits.ts";
import { layOutPicture, type Picture, PICTURE_OPTIONS, type PictureOptions } from "./picture.ts";

/** libxml2 lets go of what it has parsed only between elements that some thousands of bytes part. */
const SEAM = `${" ".repeat(8000)}\n`;

/**
 * Options for an SVG. A size is a number of pixels, or a length such as `"5mm"` or `"0.2in"`. If
 * `cellSize` is such a length, the SVG is measured in millimetres, and a plain number for
 * `wallThickness` means millimetres too.
 */
export interface SvgOptions extends PictureOptions {
  /** The size of a cell. The default is 20 pixels, or 5 millimetres. */
  cellSize?: number | string;
  /** The thickness of thin walls. The default is an eighth of a square cell. */
  wallThickness?: number | string;
  /** The picture's name, for screen readers and tooltips. */
  title?: string;
}

export const SVG_OPTIONS: OptionTypes<SvgOptions> = {
  ...PICTURE_OPTIONS,
  cellSize: "checked later",
  wallThickness: "checked later",
  title: "string",
};

/** The unit that a picture is measured in. */
export function unitOf({ cellSize, wallThickness }: SvgOptions): "px" | "mm" {
  return isOnPaper(cellSize ?? wallThickness) ? "mm" : "px";
}

/** Text that stays text in XML, which has no way at all to hold most control characters. */
function escaped(text: string): string {
  return text.replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ");
}

/** An SVG of some elements within a box, whose unit is `size` pixels or millimetres. */
export function svgDocument(
  elements: string[],
  { left, top, right, bottom }: Box,
  size: number,
  unit: "px" | "mm",
  title = "Maze",
): string {
  const [width, height] = [right - left, bottom - top];
  const box = [left, top, width, height].map(short).join(" ");
  return `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="${box}" ` +
    `width="${short(width * size)}${unit}" height="${short(height * size)}${unit}" ` +
    `stroke-linecap="round" stroke-linejoin="round">\n` +
    `<title>${escaped(title)}</title>\n${elements.join("")}</svg>\n`;
}

/** Checks a board and its options, and lays out the picture. A cell has the size `size`, in `unit`. */
export function planSvg(
  maze: Maze,
  options: SvgOptions,
): { picture: Picture; size: number; unit: "px" | "mm" } {
  checkDrawable(maze, "SVG");
  checkOptions("toSvg", options, SVG_OPTIONS, { toBitmap: ["dpi"], toPdf: ["paper", "caption"] });
  const unit = unitOf(options);
  const size = sizeIn(unit, "cellSize", options.cellSize ?? (unit === "px" ? 20 : 5));
  const { wallThickness } = options;
  const wall = wallThickness === undefined
    ? undefined
    : sizeIn(unit, "wallThickness", wallThickness) / size;
  return { picture: layOutPicture(maze, options, wall), size, unit };
}

/**
 * Returns a maze of any shape as SVG. Each straight run of thin wall is one stroke, so a plotter
 * draws it once.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toSvg } from "@clew/maze-draw";
 *
 * const svg = toSvg(new Maze({ shape: "polar", rings: 4 }), { cellSize: "8mm" });
 * assert.match(svg, /width="[\d.]+mm"/);
 * ```
 */
export function toSvg(maze: Maze, options: SvgOptions = {}): string {
  const { picture: { box, layers, insets }, size, unit } = planSvg(maze, options);
  const paths = layers.map((layer) => {
    const path = new SvgPath();
    layer.trace(path);
    const color = escaped(layer.color);
    const paint = layer.width
      ? `fill="none" stroke="${color}" stroke-width="${+layer.width.toPrecision(4)}"` +
        (layer.isCutSquare ? ' stroke-linecap="butt"' : "")
      // Without smoothing, no seam shows between two shades.
      : `fill="${color}"${
        /heat|floor|gaps/.test(layer.name) ? ' shape-rendering="crispEdges"' : ""
      }`;
    return path.pieces().map((piece) => `<path class="${layer.name}" ${paint} d="${piece}"/>\n`)
      .join(SEAM);
  });
  return svgDocument([...paths, ...insets.map(insetElement)], box, size, unit, options.title);
}
