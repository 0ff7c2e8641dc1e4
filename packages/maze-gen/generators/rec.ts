import { Direction, type Random } from "@clew/maze-core";
import { either } from "@clew/maze-core/internal";
import type { Carver } from "../carver.ts";
import { builtIn } from "../define.ts";
import type { MazeGenerator } from "../generator_run.ts";
import { StraightWall } from "./straight_wall.ts";

const { NORTH, WEST } = Direction;

/** The chambers that can still be divided, each as its top left cell, its width and its height. */
class Chambers {
  declare private readonly stack: Int32Array;
  declare private readonly row: number;
  size = 0;

  constructor(width: number, height: number) {
    this.row = width;
    this.stack = new Int32Array(3 * (width + height));
    this.#add(0, width, height);
  }

  /** Replaces the last chamber with its two halves, and lays out the wall between them. */
  divide(random: Random, wall: StraightWall): void {
    const { stack, row } = this;
    const top = this.size -= 3;
    const corner = stack[top]!;
    const width = stack[top + 1]!;
    const height = stack[top + 2]!;
    // The longer a side, the likelier it is to be cut: a coin would leave long corridors.
    const upright = +(random.below(width + height) < width);
    const length = wall.length = either(upright, height, width);
    const cut = 1 + random.below(width + height - length - 1);
    const x = either(upright, cut, 0);
    const y = cut - x;
    wall.door = random.below(length);
    wall.stride = either(upright, row, 1);
    wall.side = either(upright, WEST, NORTH);
    this.#add(wall.first = corner + Math.imul(y, row) + x | 0, width - x, height - y);
    this.#add(corner, either(upright, x, width), either(upright, height, y));
  }

  #add(corner: number, width: number, height: number): void {
    const { stack, size } = this;
    stack[size] = corner;
    stack[size + 1] = width;
    stack[size + 2] = height;
    this.size = size + (3 & (1 - width & 1 - height) >> 31);
  }
}

function* steps(run: Carver): Generator<void, void> {
  const chambers = new Chambers(run.maze.width, run.maze.height);
  const wall = new StraightWall(run);
  if (run.clear()) yield;
  while (chambers.size > 0) {
    chambers.divide(run.random, wall);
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
