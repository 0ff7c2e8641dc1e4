// What a person has done to a maze, apart from the maze, so that it can outlast a change of that.

import type { Endpoint, Maze, Shape } from "@clew/maze-core";
import { isOuterSide, layoutOf, NONE } from "@clew/maze-core/internal";
import { costsOf, encodeRuns, type Runs } from "./terrain.ts";
import { type End, ENDS } from "../editor/handles.ts";

/** The two cells that a wall stands between. */
export type Pair = readonly [number, number];

/** How a maze differs from the one that was generated or opened. It is plain data. */
export interface Edits {
  /** Walls. */
  readonly built: readonly Pair[];
  readonly erased: readonly Pair[];
  /** Cells that were made solid, and open. */
  readonly filled: readonly number[];
  readonly dug: readonly number[];
  readonly entrance?: Endpoint;
  readonly exit?: Endpoint;
  readonly terrain: Runs;
}

export const NO_EDITS: Edits = { built: [], erased: [], filled: [], dug: [], terrain: [] };

export function countWalls({ built, erased, filled, dug }: Edits): number {
  return built.length + erased.length + filled.length + dug.length;
}

export function movedEnds(edits: Edits): End[] {
  return ENDS.filter((end) => edits[end]);
}

/** Whether the maze itself is changed, and not only its terrain. */
export function altersMaze(edits: Edits): boolean {
  return countWalls(edits) + movedEnds(edits).length > 0;
}

export function isEdited(edits: Edits): boolean {
  return altersMaze(edits) || edits.terrain.length > 0;
}

/** A text that equal edits share. */
export function keyOf({ built, erased, filled, dug, entrance, exit, terrain }: Edits): string {
  const ends = [entrance, exit].map((end) => end && [end.cell, end.gap]);
  return JSON.stringify([built, erased, filled, dug, ends, terrain.join(";")]);
}

/** A copy of a maze with some edits made. It throws if they do not fit it. */
export function edited(base: Maze, edits: Edits): Maze {
  const maze = base.clone();
  const place = (end: End, cell: number, gap: number | null): void =>
    maze[end === "exit" ? "setExit" : "setEntrance"](cell, gap);
  // An end can stand in no solid cell, and its gap may lead into one.
  for (const cell of edits.dug) maze.setSolid(cell, false);
  for (const end of movedEnds(edits)) place(end, edits[end]!.cell, null);
  for (const cell of edits.filled) maze.setSolid(cell, true);
  for (const end of movedEnds(edits)) place(end, edits[end]!.cell, edits[end]!.gap);
  for (const [cell, next] of edits.built) maze.closeWall(cell, next);
  for (const [cell, next] of edits.erased) maze.openWall(cell, next);
  return maze;
}

/** The cells whose sides, or whether they are solid, differ between two mazes on one board. */
function differing(a: Maze, b: Maze): number[] {
  const [cells, others, found] = [layoutOf(a).cells, layoutOf(b).cells, [] as number[]];
  cells.forEach((byte, cell) => byte !== others[cell] && found.push(cell));
  return found;
}

/** The edits that lead from `base` to `maze`. The ends in `placed` count even where they have not moved. */
export function editsBetween(
  base: Maze,
  maze: Maze,
  costs: Float64Array | undefined,
  placed: readonly End[],
): Edits {
  const turned = differing(base, maze).filter((cell) => base.isSolid(cell) !== maze.isSolid(cell));
  const hasMoved = (end: End): boolean =>
    placed.includes(end) || base[end].cell !== maze[end].cell || base[end].gap !== maze[end].gap;
  const ofCells: Edits = {
    ...NO_EDITS,
    filled: turned.filter((cell) => maze.isSolid(cell)),
    dug: turned.filter((cell) => !maze.isSolid(cell)),
    ...Object.fromEntries(ENDS.filter(hasMoved).map((end) => [end, { ...maze[end] }])),
    terrain: encodeRuns(costs),
  };
  const between = edited(base, ofCells);
  const cells = differing(between, maze);
  const passagesOnlyIn = (one: Maze, other: Maze): Pair[] =>
    cells.flatMap((cell) =>
      one.neighbours(cell).filter((next) => next > cell && !other.neighbours(cell).includes(next))
        .map((next): Pair => [cell, next])
    );
  return {
    ...ofCells,
    built: passagesOnlyIn(between, maze),
    erased: passagesOnlyIn(maze, between),
  };
}

/** The cell of another board that is in the same place as a cell, or `NONE`. */
export function counterpart(cell: number, from: Shape, to: Shape): number {
  return from.isRound === to.isRound
    ? to.cellIn(from.rowOf(cell), from.columnOf(cell), from.floorOf(cell))
    : NONE;
}

/** Terrain on another board, with each cell where it was. What lies off that board is left out. */
export function terrainOn(terrain: Runs, from: Shape, to: Shape): Runs {
  if (terrain.length === 0) return terrain;
  const costs = new Float64Array(to.cellCount).fill(1);
  costsOf(terrain, from.cellCount)!.forEach((cost, cell) => {
    const there = cost === 1 ? NONE : counterpart(cell, from, to);
    if (there !== NONE) costs[there] = cost;
  });
  return encodeRuns(costs);
}

/** Those of the walls, cells and ends of some edits that can be made in another maze too. */
export function editsOn(edits: Edits, from: Shape, maze: Maze): Omit<Edits, "terrain"> {
  const move = (cell: number): number => counterpart(cell, from, maze.shape);
  const dug = edits.dug.map(move).filter((cell) => cell !== NONE);
  const wasOpen = (cell: number): boolean =>
    cell !== NONE && (!maze.isSolid(cell) || dug.includes(cell));
  const [first, last] = ENDS.map((end) => edits[end] ? move(edits[end].cell) : NONE)
    .map((cell, index) => wasOpen(cell) ? cell : maze[ENDS[index]!].cell);
  // An end that has stayed may have come to where the other was moved.
  const cells = first === last ? ENDS.map((end) => maze[end].cell) : [first!, last!];
  const filled = edits.filled.map(move).filter((cell) => cell !== NONE && !cells.includes(cell));
  const ofCells = { ...NO_EDITS, dug, filled };
  const ends = ENDS.flatMap((end, index) =>
    edits[end] && move(edits[end].cell) === cells[index] ? [[end, cells[index]!] as const] : []
  );
  const withGaps = (gapOf: (end: End, cell: number) => number | null): Edits => ({
    ...ofCells,
    ...Object.fromEntries(ends.map(([end, cell]) => [end, { cell, gap: gapOf(end, cell) }])),
  });
  const board = edited(maze, withGaps(() => null));
  const walls = (pairs: readonly Pair[]): Pair[] =>
    pairs.map(([cell, next]): Pair => [move(cell), move(next)]).filter(([cell, next]) =>
      cell !== NONE && !board.isSolid(cell) && board.adjacent(cell).includes(next)
    );
  const gapOf = (end: End, cell: number): number | null => {
    const { gap } = edits[end]!;
    return gap !== null && isOuterSide(layoutOf(board), cell, gap) ? gap : null;
  };
  return { ...withGaps(gapOf), built: walls(edits.built), erased: walls(edits.erased) };
}
