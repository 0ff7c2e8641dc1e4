import { Direction, type Random } from "@clew/maze-core";
import { either, IntList } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";
import { StraightWall } from "./straight_wall.ts";

const { NORTH, WEST } = Direction;

/** The chambers that can still be divided. Their shapes are random, so nothing here branches on one. */
class Chambers {
  /** Three numbers for each: its top left cell, its width and its height. */
  declare private readonly stack: IntList;
  declare private readonly row: number;

  constructor(width: number, height: number) {
    this.row = width;
    this.stack = new IntList();
    this.stack.size = put(this.stack.reserve(3), 0, 0, width, height);
  }

  /** Replaces the last one with its two halves and lays out the wall between them, if there is one. */
  divide(random: Random, wall: StraightWall): boolean {
    const { stack, row } = this;
    const items = stack.reserve(3);
    const top = stack.size - 3;
    if (top < 0) return false;
    const corner = items[top]!;
    const width = items[top + 1]!;
    const height = items[top + 2]!;
    // The longer a side, the likelier it is to be cut: a coin would leave long corridors.
    const upright = +(random.below(width + height) < width);
    const length = wall.length = either(upright, height, width);
    const cut = 1 + random.below(width + height - length - 1);
    const x = either(upright, cut, 0);
    const y = cut - x;
    wall.door = random.below(length);
    wall.first = corner + Math.imul(y, row) + x | 0;
    wall.stride = either(upright, row, 1);
    wall.side = either(upright, WEST, NORTH);
    const size = put(items, top, wall.first, width - x, height - y);
    stack.size = put(items, size, corner, either(upright, x, width), either(upright, height, y));
    return true;
  }
}

/** Puts a chamber on a stack, unless it is a corridor. Returns the stack's new size. */
function put(
  stack: Int32Array,
  size: number,
  corner: number,
  width: number,
  height: number,
): number {
  stack[size] = corner;
  stack[size + 1] = width;
  stack[size + 2] = height;
  return size + (3 & (1 - width & 1 - height) >> 31);
}

function* steps(run: Carver): Generator<void, void> {
  const chambers = new Chambers(run.maze.width, run.maze.height);
  const wall = new StraightWall(run);
  if (run.clear()) yield;
  while (chambers.divide(run.random, wall)) {
    while (wall.build()) yield;
  }
}

/** Recursive division: starts with no inner walls and adds them. */
export const rec: MazeGenerator<"rec"> = /* @__PURE__ */ builtIn({
  name: "rec",
  title: "Recursive division",
  description: "Splits an open chamber with a wall that has one door, then splits each half.",
  texture: "long straight walls and nested boxes",
  shapes: ["square"],
  masks: false,
  steps,
});
