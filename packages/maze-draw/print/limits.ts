import { LimitError, type Maze } from "@clew/maze-core";
import { layoutOf } from "@clew/maze-core/internal";

/** The most cells. Past these a file is too large to open, or a printed cell is under 0.2 mm wide. */
const LIMITS = { SVG: 1 << 22, PDF: 1 << 20, "a booklet": 1 << 23 };

/** Refuses a number of cells that a format cannot hold. */
export function checkCells(count: number, format: keyof typeof LIMITS): void {
  if (count <= LIMITS[format]) return;
  throw new LimitError(
    `Cannot draw ${count} cells as ${format}: the limit is ${LIMITS[format]}; use PNG or JSON`,
  );
}

/** Refuses what is not a maze, or is too large for a format. */
export function checkDrawable(maze: Maze, format: keyof typeof LIMITS): void {
  checkCells(layoutOf(maze).cells.length, format);
}
