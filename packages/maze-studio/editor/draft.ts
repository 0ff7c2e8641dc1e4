import type { Maze, Point } from "@clew/maze-core";
import { isOuterSide, layoutOf, NONE } from "@clew/maze-core/internal";
import { apart, sidesOf } from "@clew/maze-view/internal";
import type { End } from "./handles.ts";
import { nearest } from "../points.ts";

/** A maze and its terrain, as they are being edited. A change that cannot be made is passed over. */
export class Draft {
  readonly maze: Maze;
  costs: Float64Array | undefined;
  /** The ends that have no place yet, in the order that they are asked for. */
  unplaced: readonly End[];

  /** Takes copies. */
  constructor(from: { maze: Maze; costs?: Float64Array; unplaced?: readonly End[] }) {
    this.maze = from.maze.clone();
    this.costs = from.costs?.slice();
    this.unplaced = from.unplaced ?? [];
  }

  paint(cell: number, cost: number): void {
    if (cell === NONE || this.maze.isSolid(cell)) return;
    (this.costs ??= new Float64Array(this.maze.cellCount).fill(1))[cell] = cost;
  }

  /** Removes a cell's terrain, or opens it if it is solid. Returns whether there was either. */
  clear(cell: number): boolean {
    const { maze, costs } = this;
    if (cell === NONE) return false;
    const [wasSolid, hadTerrain] = [maze.isSolid(cell), (costs?.[cell] ?? 1) !== 1];
    if (hadTerrain) costs![cell] = 1;
    if (wasSolid) maze.setSolid(cell, false);
    if (wasSolid && maze.walls === "thin") {
      for (const next of maze.adjacent(cell)) maze.openWall(cell, next);
    }
    return wasSolid || hadTerrain;
  }

  /** Closes or opens a side. By default it turns it the other way. */
  setWall(cell: number, side: number, closed: boolean = this.maze.isOpen(cell, side)): void {
    const { maze } = this;
    const next = maze.shape.neighbour(cell, side);
    if (next === NONE || maze.isSolid(cell) || maze.isSolid(next)) return;
    maze[closed ? "closeWall" : "openWall"](cell, next);
  }

  /** Makes a cell solid or open. By default it turns it the other way. */
  setSolid(cell: number, solid?: boolean): void {
    const { maze } = this;
    if (cell === NONE || cell === maze.entrance.cell || cell === maze.exit.cell) return;
    maze.setSolid(cell, solid ?? !maze.isSolid(cell));
  }

  /** Moves an end. On the outside of a thin-walled maze it gets a gap, as near to `toward` as can be. */
  place(end: End, cell: number, toward?: Point): void {
    const { maze, unplaced } = this;
    const other = end === "exit" ? "entrance" : "exit";
    if (cell === NONE || maze.isSolid(cell)) return;
    if (cell === maze[other].cell && !unplaced.includes(other)) return;
    const outer = sidesOf(maze.shape, cell).filter(({ side, angle }) =>
      maze.walls === "thin" && angle !== undefined && isOuterSide(layoutOf(maze), cell, side)
    );
    const gap = nearest(outer, ({ at }) => toward ? apart(at, toward) : 0);
    maze[end === "exit" ? "setExit" : "setEntrance"](cell, gap?.side);
    this.unplaced = unplaced.filter((each) => each !== end);
  }
}
