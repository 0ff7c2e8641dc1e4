import { Direction, type Maze, OptionError } from "@clew/maze-core";
import { MAX_FILE_BYTES } from "@clew/maze-core/internal";
import { MAX_LINES } from "../read/lines.ts";
import { checkOutput, type WriteOptions } from "./tiles.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;

/**
 * A square maze as line art, with S at the entrance, E at the exit and `*` on a route. A solid cell
 * is drawn walled in.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toAscii } from "@clew/maze-formats";
 *
 * assert.equal(toAscii(Maze.parse("ex")), "+---+---+\n| S   E |\n+---+---+\n");
 * ```
 */
export function toAscii(maze: Maze, { route = [] }: WriteOptions = {}): string {
  const { width, height, entrance, exit, shape } = maze;
  if (!shape.isSquareGrid) {
    throw new OptionError(`Cannot write a ${shape.name} maze as line art: use JSON, SVG or PDF`);
  }
  checkOutput("line art", (4 * width + 2) * (2 * height + 1), MAX_FILE_BYTES, "bytes");
  checkOutput("line art", 2 * height + 1, MAX_LINES, "lines");
  const onRoute = new Uint8Array(maze.cellCount);
  for (const cell of Array.from(route)) onRoute[cell] = 1;
  // A gap into a masked cell would read back as a passage.
  const isOpen = (cell: number, side: number): boolean =>
    maze.isOpen(cell, side) ||
    [entrance, exit].some((end) =>
      end.cell === cell && end.gap === side && shape.neighbour(cell, side) < 0
    );
  const inside = (cell: number): string => {
    if (cell === entrance.cell) return cell === exit.cell ? "S E" : " S ";
    return cell === exit.cell ? " E " : onRoute[cell] ? " * " : "   ";
  };

  const lines: string[] = [];
  for (let row = 0; row < height; row++) {
    const cells = Array.from({ length: width }, (_, column) => row * width + column);
    const walls = (side: number): string =>
      `${cells.map((cell) => isOpen(cell, side) ? "+   " : "+---").join("")}+\n`;
    const middle = cells.map((cell) => (isOpen(cell, WEST) ? " " : "|") + inside(cell)).join("");
    lines.push(walls(NORTH), `${middle}${isOpen(cells.at(-1)!, EAST) ? " " : "|"}\n`);
    if (row === height - 1) lines.push(walls(SOUTH));
  }
  return lines.join("");
}
