// A route that fills a shape, after Okamoto and Uehara, "How to make a picturesque maze" (2009).
//
// The shape is rounded to blocks of 2 x 2 cells, and each block starts as a loop of four cells.
// Merging neighbouring loops along a spanning tree of the blocks gives one loop round that tree. So
// that the route can start and finish on opposite sides, a spine of blocks across the shape is
// walked as one path first, and the other loops are merged into it.

import { Direction, distances, type Endpoint } from "@clew/maze-core";
import {
  blankLayout,
  cellPart,
  createShape,
  DisjointSets,
  endpoint,
  firstSide,
  type Grid,
  hasSide,
  type Layout,
  mazeOf,
  NONE,
  Sfc32,
  shuffle,
  sidePart,
  SOLID,
} from "@clew/maze-core/internal";
import { innerWalls } from "./inner_walls.ts";
import { joinRegions } from "./join_regions.ts";
import { maskError } from "./mask.ts";

const { NORTH, WEST } = Direction;

/** How many random spines are tried before both ends are put on one side, which always works. */
const TRIES = 24;

/** The solution of a maze, chosen before the maze is carved. */
export interface PictureRoute {
  /** Its cells, from the entrance to the exit. */
  readonly cells: readonly number[];
  readonly ends: [entrance: Endpoint, exit: Endpoint];
}

/** A path through some blocks: the first block, the side to enter it by, and each side to leave by. */
interface Spine {
  readonly first: number;
  readonly entry: number;
  readonly exits: readonly number[];
}

/** A cell of a block. Corners count clockwise from the top left, so side `s` joins `s` and `s + 1`. */
function cornerOf(board: Grid, blocks: Grid, block: number, corner: number): number {
  const [down, right] = [corner >> 1 & 1, corner + 1 >> 1 & 1];
  return board.cellIn(2 * blocks.rowOf(block) + down, 2 * blocks.columnOf(block) + right);
}

/** The shape at half resolution, as one region. A block is open if two of its cells are. */
function roundToBlocks({ shape, cells }: Layout): Layout {
  const [width, height] = [shape.width >> 1, shape.height >> 1];
  if (width * height === 0) throw maskError("the board must be at least 2 x 2", "reveal");
  const blocks = blankLayout(createShape({ width, height }), "thin");
  blocks.cells.forEach((_, block) => {
    const open = [0, 1, 2, 3].filter((corner) =>
      cells[cornerOf(shape, blocks.shape, block, corner)] !== SOLID
    );
    if (open.length < 2) blocks.cells[block] = SOLID;
  });
  const first = blocks.cells.indexOf(0);
  if (first === NONE) throw maskError("it is too thin to fill a block of 2 x 2 cells", "reveal");
  joinRegions(blocks, first);
  return blocks;
}

/** The open blocks that are nearest to one side of the board, and how far from it they are. */
function findOutermost(
  { shape, cells }: Layout,
  side: number,
): { blocks: number[]; depth: number } {
  for (let depth = 0;; depth++) {
    const blocks = shape.rim(side as Direction, depth, 0).filter((block) => cells[block] !== SOLID);
    if (blocks.length > 0) return { blocks, depth };
  }
}

/** The path across the shape in a random spanning tree of its blocks. */
function chooseSpine(blocks: Layout, walls: Int32Array, entry: number, random: Sfc32): Spine {
  const { shape } = blocks;
  const tree = { ...blocks, cells: blocks.cells.slice() };
  const sets = new DisjointSets(shape.cellCount);
  shuffle(random, walls);
  for (const wall of walls) {
    const [block, side] = [cellPart(wall), sidePart(wall)];
    if (sets.join(block, shape.across(block, side))) shape.link(tree.cells, block, side);
  }
  const first = random.pick(findOutermost(blocks, entry).blocks);
  const away = distances(mazeOf(tree), random.pick(findOutermost(blocks, entry ^ 2).blocks));
  const exits: number[] = [];
  for (let block = first; away[block]! > 0; block = shape.across(block, exits.at(-1)!)) {
    exits.push(
      [0, 1, 2, 3].find((side) =>
        hasSide(tree.cells[block]!, side) && away[shape.across(block, side)]! < away[block]!
      )!,
    );
  }
  return { first, entry, exits: [...exits, entry ^ 2] };
}

/**
 * The route along a spine and round every other block. There is none if some blocks touch the spine
 * only where it has no passage to merge with.
 */
function threadBlocks(
  board: Grid,
  { shape, cells }: Layout,
  walls: Int32Array,
  { first, entry, exits }: Spine,
  random: Sfc32,
): PictureRoute | undefined {
  const links = new Uint8Array(board.cellCount);
  const corner = (block: number, index: number): number => cornerOf(board, shape, block, index);
  const link = (a: number, b: number): unknown => board.link(links, a, board.sideBetween(a, b));
  const unlink = (a: number, b: number): unknown => board.unlink(links, a, board.sideBetween(a, b));
  const isLinked = (a: number, b: number): boolean => hasSide(links[a]!, board.sideBetween(a, b));
  /** Extends the route straight to the rim. */
  const lead = (cell: number, side: number): Endpoint => {
    while (board.neighbour(cell, side) !== NONE) cell = board.link(links, cell, side);
    return endpoint(cell, side);
  };

  let pieces = 0;
  cells.forEach((byte, block) => {
    if (byte === SOLID) return;
    for (let side = 0; side < 4; side++) link(corner(block, side), corner(block, side + 1));
    pieces++;
  });

  // On a chessboard, the spine enters each block on one colour and leaves it on the other.
  const sets = new DisjointSets(shape.cellCount);
  const parity = random.coin();
  let [block, here] = [first, corner(first, entry + (entry + parity) % 2)];
  const entrance = lead(here, entry);
  for (const [index, side] of exits.entries()) {
    const last = corner(block, side + (side + parity + 1) % 2);
    unlink(here, last);
    here = index + 1 < exits.length ? board.link(links, last, side) : last;
    if (here === last) break;
    sets.join(block, block = shape.across(block, side));
    pieces--;
  }
  const exit = lead(here, exits.at(-1)!);

  shuffle(random, walls);
  for (const wall of walls) {
    const [block, side] = [cellPart(wall), sidePart(wall)];
    const [a, b] = [corner(block, side), corner(block, side + 1)];
    const [c, d] = [board.across(a, side), board.across(b, side)];
    if (!isLinked(a, b) || !isLinked(c, d) || !sets.join(block, shape.across(block, side))) {
      continue;
    }
    unlink(a, b);
    unlink(c, d);
    link(a, c);
    link(b, d);
    pieces--;
  }
  if (pieces > 1) return undefined;

  const route = [entrance.cell];
  for (let cell = entrance.cell; cell !== exit.cell; route.push(cell)) {
    const side = firstSide(links[cell]!);
    board.unlink(links, cell, side);
    cell = board.across(cell, side);
  }
  return { cells: route, ends: [entrance, exit] };
}

/** A route from rim to rim that fills the open cells of `picture`, rounded to blocks. */
export function choosePictureRoute(picture: Layout, seed: string): PictureRoute {
  const random = new Sfc32(seed, 8);
  const blocks = roundToBlocks(picture);
  const walls = innerWalls(blocks);
  const leadsFrom = (side: number): number =>
    findOutermost(blocks, side).depth + findOutermost(blocks, side ^ 2).depth;
  // The leads should be short. If they are about as short either way, the route goes lengthwise.
  const { width, height } = blocks.shape;
  const entry = leadsFrom(NORTH) - height / 4 < leadsFrom(WEST) - width / 4 ? NORTH : WEST;
  for (let tries = 0; tries < TRIES; tries++) {
    const spine = chooseSpine(blocks, walls, entry, random);
    const route = threadBlocks(picture.shape, blocks, walls, spine, random);
    if (route) return route;
  }
  const first = random.pick(findOutermost(blocks, entry).blocks);
  return threadBlocks(picture.shape, blocks, walls, { first, entry, exits: [entry] }, random)!;
}
