import { geometryOf } from "@clew/maze-canvas";
import type { Maze } from "@clew/maze-core";
import { checkOptions, type OptionTypes, pickOptions, refuse } from "@clew/maze-core/internal";
import { formatHex8 } from "culori/fn";
import { inUnit, isOnPaper, sizeIn } from "@clew/maze-formats/internal";
import { type Size, sizeOfBox } from "../print/boxes.ts";
import { parseColor, resolveColors } from "../print/colors.ts";
import type { Inset } from "../print/insets.ts";
import { checkDrawable, checkPixels } from "../print/limits.ts";
import { checkPassable, layOutPicture } from "../print/picture.ts";
import { SVG_OPTIONS, type SvgOptions, toSvg, unitOf } from "../print/svg.ts";

/** How to draw a bitmap. */
export interface BitmapOptions extends Omit<SvgOptions, "title"> {
  /**
   * The size of a cell. The default is 5 millimetres if `dpi` is given. Otherwise it is 20 pixels, or
   * fewer on a large board.
   */
  cellSize?: number | string;
  /**
   * The resolution in pixels per inch, which is stored in the file. If a size is given as a length,
   * the default is 300.
   */
  dpi?: number;
}

const { title: _title, ...sharedWithSvg } = SVG_OPTIONS;

export const BITMAP_OPTIONS: OptionTypes<BitmapOptions> = {
  ...sharedWithSvg,
  dpi: "checked later",
};

const MAX_DPI = 9600;
/** Cells shrink from their usual size to keep the board within this many pixels, but stay legible. */
const [DEFAULT_CELL, DEFAULT_SIDE, LEAST_CELL] = [20, 4096, 4];

/** The SVG that a bitmap is drawn from, in pixels. */
interface BitmapPlan {
  readonly drawing: SvgOptions & { cellSize: number };
  readonly dpi: number | undefined;
  readonly insets: Inset[];
  readonly size: Size;
}

/** Checks a board and its options. It refuses a board whose bitmap is too large. */
export function planBitmap(maze: Maze, options: BitmapOptions): BitmapPlan {
  checkDrawable(maze, "a bitmap");
  checkOptions("toBitmap", options, BITMAP_OPTIONS, { toSvg: ["title"], toPng: ["tileSize"] });
  const unit = unitOf(options);
  const isPrinted = unit === "mm" || [options.cellSize, options.wallThickness].some(isOnPaper);
  const dpi = options.dpi ?? (isPrinted ? 300 : undefined);
  if (dpi !== undefined && !(typeof dpi === "number" && dpi >= 1 && dpi <= MAX_DPI)) {
    refuse("dpi", dpi, `from 1 to ${MAX_DPI}`);
  }
  const pixels = (name: "cellSize" | "wallThickness"): number | undefined =>
    options[name] === undefined
      ? undefined
      : inUnit(sizeIn(unit, name, options[name], dpi), unit, "px", dpi);
  const board = geometryOf(maze);
  const fitting = Math.floor(DEFAULT_SIDE / Math.max(board.width, board.height));
  const defaultSize = dpi === undefined
    ? Math.max(LEAST_CELL, Math.min(DEFAULT_CELL, fitting))
    : inUnit(5, "mm", "px", dpi);
  const [cellSize, wallThickness] = [pixels("cellSize") ?? defaultSize, pixels("wallThickness")];
  if (cellSize < 1) refuse("cellSize", options.cellSize ?? "5mm", "at least one pixel");

  const picture = layOutPicture(
    maze,
    { ...options, heatMap: false },
    wallThickness && wallThickness / cellSize,
  );
  const { width, height } = sizeOfBox(picture.box);
  const size = { width: Math.round(width * cellSize), height: Math.round(height * cellSize) };
  checkPassable(picture);
  checkPixels(size.width, size.height, "a bitmap");
  // The rasteriser knows fewer ways to write a colour than CSS has.
  const colors = Object.fromEntries(
    Object.entries(resolveColors(options.colors)).map((
      [name, color],
    ) => [name, formatHex8(parseColor(color)) ?? color]),
  );
  const drawing = {
    ...pickOptions<SvgOptions>(SVG_OPTIONS, options),
    colors,
    cellSize,
    wallThickness,
  };
  return { drawing, dpi, insets: picture.insets, size };
}

/**
 * A maze of any shape as a PNG of the picture that {@linkcode toSvg} draws. The rasteriser is loaded
 * on the first call. For a PNG of tiles, which programs can read back, see `toPng` in maze-formats.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { toBitmap } from "@clew/maze-draw";
 * import { generate } from "@clew/maze-gen";
 *
 * const maze = generate({ shape: "polar", rings: 5 });
 * const png = await toBitmap(maze, { style: "tubes", cellSize: "5mm", dpi: 300 });
 * assert.equal(new TextDecoder().decode(png.subarray(1, 4)), "PNG");
 * ```
 *
 * @throws {LimitError} If it would have more than 2^26 pixels.
 */
export async function toBitmap(
  maze: Maze,
  options: BitmapOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { drawing, dpi, insets } = planBitmap(maze, options);
  const { renderPng, reduced } = await import("./rasterize.ts");
  for (const inset of insets) {
    const { picture } = await reduced(inset, drawing.cellSize);
    drawing[inset.end === "entrance" ? "startPicture" : "finishPicture"] = picture;
  }
  return renderPng(toSvg(maze, drawing), dpi);
}
