import type { ShapeOptions } from "@clew/maze-core";
import { checkOptions, GENERATION_OPTIONS, namesIn, wholeNumber } from "@clew/maze-core/internal";
import { fitMask, maskText } from "./fit_mask.ts";

/** A board and the shape of its solution, as a generator's options. */
export interface FittedReveal {
  /** The number of columns. */
  readonly width: number;
  /** The number of rows. */
  readonly height: number;
  /** A character for each cell, with `.` where the solution runs. */
  readonly reveal: string;
}

/** The most blocks of 2 x 2 cells that are left round the shape, and their fraction of a small board. */
const [MARGIN, MARGIN_SHARE] = [2, 1 / 8];

/** The rows of blocks if no size is given. Pixel art gets a block for each pixel. */
function defaultRows(mask: string): number {
  const { height } = fitMask(mask);
  return height === mask.trim().split(/\s+/).length ? height : Math.round(0.6 * height);
}

/**
 * Scales a shape for the generator option `reveal`. It keeps the shape's proportions, aligns it with
 * the blocks of 2 x 2 cells, and leaves a margin of ordinary maze round it. If `width` or `height`
 * is left out, it follows from the shape.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { fitReveal, maskFromText } from "@clew/maze-draw";
 * import { generate } from "@clew/maze-gen";
 *
 * const maze = generate(fitReveal(await maskFromText("HI"), { width: 40 }));
 * assert.equal(maze.width, 40);
 * ```
 *
 * @param mask Rows with `.` for the shape and `#` round it, as from `maskFromText` or `maskFromPicture`.
 * @param options The size of the board, in cells.
 */
export function fitReveal(
  mask: string,
  options: Pick<ShapeOptions, "width" | "height"> = {},
): FittedReveal {
  checkOptions("fitReveal", options, { width: "checked later", height: "checked later" }, {
    generate: namesIn(GENERATION_OPTIONS),
  });
  const [columns, rows] = (["width", "height"] as const).map((name) =>
    options[name] === undefined ? undefined : wholeNumber(name, options[name], 2) >> 1
  );
  const shortest = Math.min(columns ?? Infinity, rows ?? Infinity);
  const margin = Math.min(MARGIN, Math.floor(MARGIN_SHARE * shortest));
  const inner = (blocks?: number): number | undefined => blocks && blocks - 2 * margin;
  const blocks = fitMask(mask, {
    width: inner(columns),
    height: columns ?? rows ? inner(rows) : defaultRows(mask),
  });
  const { width = 2 * (blocks.width + 2 * margin), height = 2 * (blocks.height + 2 * margin) } =
    options;
  const lines = blocks.mask.split("\n");
  const isOpen = (cell: number): boolean =>
    lines[(cell / width >> 1) - margin]?.[(cell % width >> 1) - margin] === ".";
  return { width, height, reveal: maskText(width, height, isOpen) };
}
