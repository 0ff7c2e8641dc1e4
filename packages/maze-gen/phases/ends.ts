import { Direction, distances, type Endpoint, type EndsRule, type Maze } from "@clew/maze-core";
import {
  endpoint,
  isOuterSide,
  type Layout,
  layoutOf,
  NONE,
  Sfc32,
  SOLID,
} from "@clew/maze-core/internal";
import { removeRegion } from "../board/mask.ts";
import type { Start } from "../board/start.ts";
import type { GeneratorEngine } from "../engine/generator_engine.ts";
import { CellSet } from "../board/cell_set.ts";

/** The two ends of a maze. */
type Ends = [entrance: Endpoint, exit: Endpoint];

/** Lists the sides of a cell that face the outside. */
type Outside = (cell: number) => number[];

const SIDES = [0, 1, 2, 3, 4, 5];

/** The open cells of the outermost row, column or ring of a floor that has any. */
function outerWall({ shape, cells }: Layout, direction: Direction, floor: number): number[] {
  for (let depth = 0;; depth++) {
    const open = shape.rim(direction, depth, floor).filter((cell) => cells[cell] !== SOLID);
    // Only every other triangle has a side to the north, or to the south.
    const facing = open.filter((cell) => shape.hasSide(cell, shape.sideFacing(direction)));
    if (open.length > 0) return facing.length > 0 ? facing : open;
  }
}

/** A mask's holes: the solid cells that no solid cells join to the edge of the board. */
function findHoles(layout: Layout): CellSet {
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
  const isHole = (cell: number): boolean =>
    cell !== NONE && (holes ??= findHoles(layout)).has(cell);
  return (cell) =>
    SIDES.filter((side) =>
      isOuterSide(layout, cell, side) && !isHole(layout.shape.neighbour(cell, side))
    );
}

/** The two outer cells, of the lowest floor and of the highest, that have the longest route. */
function farthestPair(maze: Maze, low: number, high: number, outside: Outside): [number, number] {
  const { shape } = maze;
  /** Of the outer cells on the floor of `near`, or any there if it has no rim, the farthest. */
  const farthest = (from: number, near: number): { cell: number; moves: number } => {
    const all = distances(maze, from);
    const fits = (cell: number): boolean =>
      shape.floorOf(cell) === shape.floorOf(near) && (!shape.can.rim || outside(cell).length > 0);
    const cell = all.reduce(
      (best, moves, cell) => moves > all[best]! && fits(cell) ? cell : best,
      near,
    );
    return { cell, moves: all[cell]! };
  };
  // In a tree, the cell of a set that is farthest from anywhere is an end of the set's longest route.
  const first = farthest(low, low).cell;
  const second = farthest(first, first).cell;
  if (shape.floors === 1) return [first, second];
  const [a, b] = [farthest(first, high), farthest(second, high)];
  return a.moves >= b.moves ? [first, a.cell] : [second, b.cell];
}

/** The open cell nearest to the middle of the highest floor. */
function middle({ shape, cells }: Layout): number {
  const top = cells.length - cells.length / shape.floors;
  const centre = top + shape.centre;
  if (cells[centre] !== SOLID) return centre;
  const away = (cell: number): number =>
    cell < top || cells[cell] === SOLID ? Infinity : shape.distance(cell, centre);
  return cells.reduce((best, _, cell) => away(cell) < away(best) ? cell : best, 0);
}

/** Two different open cells, each pair as likely as any other. */
function anyTwo({ cells }: Layout, random: Sfc32): Ends {
  const anyBut = (taken: number): number => {
    while (true) {
      const cell = random.below(cells.length);
      if (cells[cell] !== SOLID && cell !== taken) return cell;
    }
  };
  const entrance = anyBut(NONE);
  return [endpoint(entrance), endpoint(anyBut(entrance))];
}

/** Chooses an entrance and an exit. `"farthest"` needs the passages to be carved. */
function chooseEnds(maze: Maze, rule: EndsRule | number[], random: Sfc32): Ends {
  const layout = layoutOf(maze);
  const { shape } = layout;
  if (rule === "random") return anyTwo(layout, random);
  const outside = outsideOf(layout);
  const isRandom = rule === "opposite" || rule === "center";
  const isSided = rule === "top-bottom" || rule === "left-right";
  const fixed = rule === "left-right" ? Direction.WEST : Direction.NORTH;
  let direction = isRandom ? random.below(4) as Direction : fixed;
  // Edges that are joined are no walls, and have no gap.
  const axis = direction === Direction.NORTH || direction === Direction.SOUTH ? "y" : "x";
  if (shape.options.wrap === axis) direction = (direction + 3) % 4 as Direction;
  const opposite = (direction + 2) % 4 as Direction;
  const near = outerWall(layout, direction, 0);
  const far = outerWall(layout, opposite, shape.floors - 1);
  let entrance = rule === "corners" ? near[0]! : random.pick(near);
  let exit = far.at(-1)!;
  if (typeof rule !== "string") {
    [entrance, exit] = rule as [number, number];
  } else if (rule === "farthest") {
    [entrance, exit] = farthestPair(maze, entrance, exit, outside);
  } else if (rule === "center") {
    exit = middle(layout);
    // On a narrow or hollow board, the middle may be on the rim.
    if (entrance === exit) entrance = [...far, ...near].find((cell) => cell !== exit) ?? exit;
  } else if (shape.isRound) {
    if (isSided) entrance = near[Math.floor(near.length * direction / 4)]!;
    exit = far[(entrance - far[0]! + (far.length >> 1)) % far.length]!;
  } else if ((rule === "opposite" || isSided) && far.length > 1) {
    exit = random.pick(far.filter((cell) => cell !== entrance));
  }

  const withGap = (cell: number, facing: Direction, taken = NONE): Endpoint => {
    const sides = outside(cell).filter((side) => side !== taken);
    return endpoint(cell, sides.find((side) => side === shape.sideFacing(facing)) ?? sides[0]);
  };
  const first = withGap(entrance, direction);
  const taken = exit === entrance ? first.gap ?? NONE : NONE;
  return [first, rule === "center" ? endpoint(exit) : withGap(exit, opposite, taken)];
}

/** The phase that places the ends. Their cells are chosen at once, if the rule allows it. */
export function placeEnds(run: GeneratorEngine, { settings, route }: Start): Generator<void, void> {
  // Where all edges are joined, the far side from any of them is the middle.
  const rule = settings.ends === "opposite" && !run.shape.can.rim ? "center" : settings.ends!;
  // The ends draw on a stream of their own, so that a seed gives the same walls with any ends.
  const random = new Sfc32(run.seed, 1);
  const early = route?.ends ?? chooseEnds(run.maze, rule === "farthest" ? "corners" : rule, random);
  [run.layout.entrance, run.layout.exit] = early;
  return place(run, () => rule === "farthest" ? chooseEnds(run.maze, rule, random) : early);
}

function* place(run: GeneratorEngine, ends: () => Ends): Generator<void, void> {
  const [entrance, exit] = ends();
  if (run.place("entrance", entrance)) yield;
  if (run.place("exit", exit)) yield;
}
