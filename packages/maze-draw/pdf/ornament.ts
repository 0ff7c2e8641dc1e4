// The maze that decorates a cover, a title page or a chapter's page.

import type { Maze, ShapeName, ShapeOptions } from "@clew/maze-core";
import { layoutOf, SOLID } from "@clew/maze-core/internal";
import { dfs } from "@clew/maze-gen";

const BOARDS: Record<ShapeName, ShapeOptions> = {
  square: { width: 13, height: 13 },
  hex: { width: 11, height: 13 },
  triangle: { width: 21, height: 13 },
  polar: { rings: 7 },
};
/** A larger mask would be a blot at an ornament's size. */
const MAX_MASKED_CELLS = 2500;

/** A new maze with the cells or the outline of the first puzzle, so that it gives no puzzle away. */
export function createOrnament(puzzles: readonly { maze: Maze }[], name: string): Maze {
  const { maze } = puzzles[0]!;
  const { shape: { name: shape, width, height, floors }, cells, walls } = layoutOf(maze);
  const options = { shape, seed: `ornament for ${name}`, ends: "top-bottom" as const };
  const hasOutline = walls === "thin" && floors === 1 && shape !== "polar" && cells.includes(SOLID);
  if (hasOutline && cells.length <= MAX_MASKED_CELLS) {
    const mask = (x: number, y: number): boolean => !maze.isSolid({ x, y });
    const masked = dfs({ ...options, width, height, mask, bridge: true }).run();
    // A thin outline may hold only one maze.
    const key = `${layoutOf(masked).cells}`;
    const isCopy = ({ maze }: { maze: Maze }): boolean =>
      maze.cellCount === masked.cellCount && `${layoutOf(maze).cells}` === key;
    if (!puzzles.some(isCopy)) return masked;
  }
  return dfs({ ...options, ...BOARDS[shape] }).run();
}
