import { Maze, OptionError } from "@clew/maze-core";
import {
  checkOptions,
  endpoint,
  type Layout,
  layoutOf,
  openAllSides,
  sizeOf,
  SOLID,
  wholeNumber,
} from "@clew/maze-core/internal";

/** How wide the corridors and the walls become, in tiles. */
export interface WidenOptions {
  /** The side of the block of tiles that a cell becomes. The default is 1. */
  corridor?: number;
  /** The thickness of a wall. The default is 1. */
  wall?: number;
}

/** The byte of a tile, with the pillars gone: the corners of walls that no wall reaches. */
function tileAt({ shape, cells }: Layout, row: number, column: number): number {
  const tile = shape.cellIn(row, column);
  const isPillar = row % 2 === 0 && column % 2 === 0 &&
    [0, 1, 2, 3].every((side) => (cells[shape.neighbour(tile, side)] ?? SOLID) !== SOLID);
  return isPillar ? 0 : cells[tile]! & SOLID;
}

/**
 * A square maze as a level of tiles, with wide corridors and no pillars in its rooms. The cell at
 * `x` starts at tile `wall + x * (corridor + wall)`, and so for `y`, `row` and `column`. A maze that
 * is tiles already is taken to be laid out as `toTiles()` lays one out.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { generate, widen } from "@clew/maze-gen";
 *
 * const level = widen(generate({ width: 10, height: 5 }), { corridor: 3, wall: 1 });
 * assert.deepEqual([level.width, level.height], [41, 21]);
 * ```
 */
export function widen(maze: Maze, options: WidenOptions = {}): Maze {
  const { kind, isSquareGrid } = layoutOf(maze).shape;
  if (!isSquareGrid) {
    throw new OptionError(`Cannot widen a ${kind} maze: only plain squares become tiles`);
  }
  checkOptions(options);
  const corridor = wholeNumber("corridor", options.corridor ?? 1, 1);
  const wall = wholeNumber("wall", options.wall ?? 1, 1);
  const narrow = layoutOf(maze.toTiles());
  const { shape } = narrow;
  if (shape.width % 2 === 0 || shape.height % 2 === 0) {
    const size = sizeOf(shape);
    throw new OptionError(
      `Cannot widen ${size} tiles: walls and cells in turn make an odd number each way`,
    );
  }
  /** Where a narrow row or column starts among the wide ones. */
  const startOf = (line: number): number => (line + 1 >> 1) * wall + (line >> 1) * corridor;
  const level = new Maze({
    width: startOf(shape.width),
    height: startOf(shape.height),
    walls: "tiles",
  });
  const wide = layoutOf(level);
  wide.cells.fill(0);
  for (let row = 0; row < shape.height; row++) {
    for (let column = 0; column < shape.width; column++) {
      if (tileAt(narrow, row, column) !== SOLID) continue;
      for (let line = startOf(row); line < startOf(row + 1); line++) {
        wide.cells.fill(
          SOLID,
          line * level.width + startOf(column),
          line * level.width + startOf(column + 1),
        );
      }
    }
  }
  openAllSides(wide);

  /** The middle of a narrow line's wide ones or, at the edge of the board, the outermost. */
  const middleOf = (line: number, count: number): number =>
    line === count - 1 ? startOf(count) - 1 : line && startOf(line) + startOf(line + 1) - 1 >> 1;
  for (const name of ["entrance", "exit"] as const) {
    const { cell } = narrow[name];
    const row = middleOf(shape.rowOf(cell), shape.height);
    wide[name] = endpoint(wide.shape.cellIn(row, middleOf(shape.columnOf(cell), shape.width)));
  }
  return level;
}
