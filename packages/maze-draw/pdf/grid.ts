// Divides a page among its mazes.

import type { Size } from "../print/boxes.ts";
import { createSizer, type Figure } from "./figure.ts";
import type { Frame } from "./paper.ts";

/** A grid with a hole in it looks unfinished, so a full one is chosen unless it is this much worse. */
const FULL = 1.2;

/**
 * Divides a space into `count` equal ones, in the grid that gives some mazes the largest cells.
 * `gap` is left between them, and `text` is the height that each needs for its words.
 */
export function slotsOf(
  space: Frame,
  count: number,
  figures: readonly Figure[],
  { gap, text }: { gap: number; text: number },
): Frame[] {
  if (count === 1) return [space];
  // At a given size of cell, the grid with the most room to spare is the one most sure to hold it.
  const sizers = figures.map(({ maze, look }) =>
    createSizer({ maze, look: { ...look, cellSize: look.cellSize && Infinity } })
  );
  // The smallest cells count for most, as in a harmonic mean.
  const meritOf = (slot: Size): number =>
    1 / sizers.reduce((sum, sizer) => sum + 1 / Math.max(1e-9, sizer(slot).scale), 0);
  const grids = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    const width = (space.width - gap * (columns - 1)) / columns;
    const height = (space.height - gap * (rows - 1)) / rows;
    const merit = meritOf({ width, height: height - text }) * (columns * rows === count ? FULL : 1);
    return { columns, width, height, merit };
  });
  const { columns, width, height } = grids.reduce((a, b) => b.merit > a.merit ? b : a);
  return grids.map((_, index) => ({
    x: space.x + index % columns * (width + gap),
    y: space.y + Math.floor(index / columns) * (height + gap),
    width,
    height,
  }));
}
