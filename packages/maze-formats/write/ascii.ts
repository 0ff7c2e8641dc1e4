import { Direction, type Maze } from "@clew/maze-core";
import { checkOptions, layoutOf, routeIn } from "@clew/maze-core/internal";
import { checkHolds } from "./limits.ts";
import type { WriteOptions } from "./tiles.ts";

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
export function toAscii(maze: Maze, options: WriteOptions = {}): string {
  checkHolds("ascii", maze);
  checkOptions("toAscii", options, { route: "checked later" });
  const { width, height, entrance, exit, shape } = maze;
  const onRoute = new Uint8Array(maze.cellCount);
  for (const cell of routeIn(layoutOf(maze), options.route)) onRoute[cell] = 1;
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
