import { Direction, distances, type Endpoint, type Maze, type Random } from "@clew/maze-core";
import {
  CellSet,
  endpoint,
  isOuterSide,
  type Layout,
  layoutOf,
  NONE,
  SOLID,
} from "@clew/maze-core/internal";
import { removeRegion } from "./mask.ts";
import type { EndsRule } from "./options.ts";

/** The two ends of a maze. */
export type Ends = [entrance: Endpoint, exit: Endpoint];

/** Lists the sides of a cell that face the outside. */
type Outside = (cell: number) => number[];

const { NORTH, EAST, SOUTH } = Direction;
const SIDES = [0, 1, 2, 3, 4, 5];

/** The side of a cell that faces in a direction. */
function sideFacing({ shape }: Layout, direction: number): number {
  return shape.name === "hex" ? direction + (direction >> 1) : direction;
}

/** The open cells of the outermost row or column that has any, or the rim of a polar board. */
function outerWall(layout: Layout, direction: number): number[] {
  const { shape, cells } = layout;
  if (shape.name === "polar") direction = SOUTH;
  const level = direction % 2 === 0;
  const [lines, length] = level ? [shape.height, shape.width] : [shape.width, shape.height];
  const side = sideFacing(layout, direction);
  const open: number[] = [];
  // Only every other triangle has a side to the north, or to the south.
  const facing: number[] = [];
  for (let depth = 0; open.length === 0; depth++) {
    const line = direction === SOUTH || direction === EAST ? lines - 1 - depth : depth;
    for (let along = 0; along < length; along++) {
      const cell = level ? shape.cellIn(line, along) : shape.cellIn(along, line);
      if (cells[cell] !== SOLID) (shape.hasSide(cell, side) ? facing : open).push(cell);
    }
    if (facing.length > 0) return facing;
  }
  return open;
}

/** A mask's holes: the solid cells that no solid cells join to the edge of the board. */
function holesOf(layout: Layout): CellSet {
  const { shape, cells } = layout;
  const holes = new CellSet(layout, true);
  const isOnEdge = (cell: number): boolean =>
    SIDES.some((side) => shape.hasSide(cell, side) && shape.neighbour(cell, side) === NONE);
  cells.forEach((_, cell) => {
    if (holes.has(cell) && isOnEdge(cell)) removeRegion(layout, holes, cell);
  });
  return holes;
}

/** The outside is the edge of the board and the solid cells joined to it, but not a mask's holes. */
function outsideOf(layout: Layout): Outside {
  // Most boards have no solid cell, so the holes are not looked for until one is met.
  let holes: CellSet | undefined;
  const isHole = (cell: number): boolean => cell !== NONE && (holes ??= holesOf(layout)).has(cell);
  return (cell) =>
    SIDES.filter((side) =>
      isOuterSide(layout, cell, side) && !isHole(layout.shape.neighbour(cell, side))
    );
}

/** The outer cell with the longest route from another. */
function farthestFrom(maze: Maze, from: number, outside: Outside): number {
  return distances(maze, from).reduce(
    (best, moves, cell, all) => moves > all[best]! && outside(cell).length > 0 ? cell : best,
    from,
  );
}

/** The open cell nearest to the middle of the board. */
function middle({ shape, cells }: Layout): number {
  const centre = shape.name === "polar" ? 0 : shape.cellIn(shape.height >> 1, shape.width >> 1);
  if (cells[centre] !== SOLID) return centre;
  const away = (cell: number): number =>
    cells[cell] === SOLID ? Infinity : shape.distance(cell, centre);
  return cells.reduce((best, _, cell) => away(cell) < away(best) ? cell : best, 0);
}

/** Chooses an entrance and an exit. `"farthest"` needs the passages to be carved. */
export function chooseEnds(maze: Maze, rule: EndsRule | number[], random: Random): Ends {
  const layout = layoutOf(maze);
  const { shape } = layout;
  const outside = outsideOf(layout);
  const direction = rule === "opposite" || rule === "center" ? random.below(4) : NORTH;
  const near = outerWall(layout, direction);
  const far = outerWall(layout, direction ^ 2);
  let entrance = rule === "corners" ? near[0]! : random.pick(near);
  let exit = far.at(-1)!;
  if (typeof rule !== "string") {
    [entrance, exit] = rule as [number, number];
  } else if (rule === "farthest") {
    // In a tree, the cell farthest from any cell is one end of a longest route.
    entrance = farthestFrom(maze, entrance, outside);
    exit = farthestFrom(maze, entrance, outside);
  } else if (rule === "center") {
    exit = middle(layout);
    // On a narrow or hollow board, the middle may be on the rim.
    if (entrance === exit) entrance = [...far, ...near].find((cell) => cell !== exit) ?? exit;
  } else if (shape.name === "polar") {
    exit = far[(entrance - far[0]! + (far.length >> 1)) % far.length]!;
  } else if (rule === "opposite" && far.length > 1) {
    exit = random.pick(far.filter((cell) => cell !== entrance));
  }

  const withGap = (cell: number, facing: number, taken = NONE): Endpoint => {
    const sides = outside(cell).filter((side) => side !== taken);
    return endpoint(cell, sides.find((side) => side === sideFacing(layout, facing)) ?? sides[0]);
  };
  const first = withGap(entrance, direction);
  const taken = exit === entrance ? first.gap ?? NONE : NONE;
  return [first, rule === "center" ? endpoint(exit) : withGap(exit, direction ^ 2, taken)];
}
