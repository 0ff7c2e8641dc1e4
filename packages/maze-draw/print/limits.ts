import { LimitError, type Maze } from "@clew/maze-core";
import { advice, layoutOf, phrase, theOption } from "@clew/maze-core/internal";

/** The most cells. Past these a file is too large to open, or a printed cell is under 0.2 mm wide. */
const CELLS = {
  SVG: 1 << 22,
  PDF: 1 << 20,
  "a bitmap": 1 << 20,
  GIF: 1 << 22,
};
/** The most pixels, of a whole bitmap or of one frame. */
const PIXELS = { "a bitmap": 1 << 26, GIF: 1 << 22 };
const MAX_SIDE = 1 << 15;
const MAX_BOOKLET_CELLS = 1 << 23;
export const MAX_PUZZLES = 1000;

function checkCells(count: number, format: keyof typeof CELLS): void {
  if (count <= CELLS[format]) return;
  const others = format === "a bitmap" ? "use SVG or JSON" : "use PNG or JSON";
  throw new LimitError(
    `Cannot draw ${count} cells as ${format}: the limit is ${CELLS[format]}; ${others}`,
  );
}

/** Refuses what is not a maze, or is too large for a format. */
export function checkDrawable(maze: Maze, format: keyof typeof CELLS): void {
  checkCells(layoutOf(maze).cells.length, format);
}

/** Refuses a size in pixels that a format cannot hold. `option` is the one that sets the size. */
export function checkPixels(
  width: number,
  height: number,
  format: keyof typeof PIXELS,
  option = "cellSize",
): void {
  if (width * height <= PIXELS[format] && Math.max(width, height) <= MAX_SIDE) return;
  const limit = `the limit is ${PIXELS[format]} in all, and ${MAX_SIDE} a side`;
  const help = advice(option, phrase`; reduce ${theOption(option)}`);
  throw new LimitError(
    phrase`Cannot draw ${width} x ${height} pixels as ${format}: ${limit}${help}`,
  );
}

/** Refuses a booklet whose mazes, or the first of them, have these numbers of cells. */
export function checkBooklet(cellCounts: number[], which = "its"): void {
  if (cellCounts.length > MAX_PUZZLES) {
    throw new LimitError(
      `Cannot print ${cellCounts.length} mazes: a booklet has from 1 to ${MAX_PUZZLES}`,
    );
  }
  const [largest, total] = [Math.max(...cellCounts), cellCounts.reduce((a, b) => a + b, 0)];
  if (largest > CELLS.PDF) {
    throw new LimitError(
      `Cannot print a maze of ${largest} cells in a booklet: the limit is ${CELLS.PDF}`,
    );
  }
  if (total <= MAX_BOOKLET_CELLS) return;
  throw new LimitError(
    `Cannot print the booklet: ${which} ${cellCounts.length} mazes have ${total} cells, and the limit is ${MAX_BOOKLET_CELLS}; make them fewer or smaller, or make several booklets`,
  );
}
