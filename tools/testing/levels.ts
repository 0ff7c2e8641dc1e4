// A finder on a map that is edited at random, beside the plain description of that map.

import * as fc from "fast-check";
import type { Maze } from "@clew/maze-core";
import { Sfc32 } from "@clew/maze-core/internal";
import { PathFinder } from "@clew/maze-solve/paths";
import { blockAt, type Ground, grounds } from "./terrains.ts";

const EDITS = ["wall", "door", "cost", "bar", "portal", "reset", "prepare"] as const;

/** A kind of edit. A door is a cell whose cost is 1 or `Infinity`. */
export type Edit = typeof EDITS[number];

export class Level {
  readonly maze: Maze;
  readonly paths: PathFinder;
  readonly random: Sfc32;
  readonly #rules: Ground;
  readonly #costs: number[];
  #custom: [from: number, to: number, cost: number][] = [];
  readonly #kinds: readonly Edit[];
  /** The cell of the last edit, which the next may undo. */
  #last = 0;

  constructor(given: Ground, seed: number, kinds: readonly Edit[]) {
    this.maze = given.maze.clone();
    this.paths = new PathFinder(this.maze, {
      costs: given.costs,
      diagonals: given.diagonals,
      cutCorners: given.cutCorners,
      diagonalCost: given.diagonalCost,
    });
    this.random = new Sfc32(`${seed}`);
    this.#rules = given;
    this.#costs = given.costs?.slice() ?? Array(this.maze.cellCount).fill(1);
    this.#kinds = kinds;
    if (this.random.below(2) === 0) this.paths.prepare();
  }

  /** Makes a few edits. Returns the map as it then is for a unit of some size, and a place it fits. */
  next(): { ground: Ground; size: number; from: number } {
    const { maze, random } = this;
    for (let left = random.below(4); left > 0; left--) this.#edit(random.pick(this.#kinds));
    for (let size = maze.shape.can.tiles ? random.pick([1, 1, 2, 2, 3]) : 1;; size--) {
      const ground = { ...this.#rules, maze, costs: this.#costs, custom: this.#custom, size };
      for (let tries = 0; tries < 20 || size === 1; tries++) {
        const from = this.anyCell();
        if (blockAt(ground, from).length > 0) return { ground, size, from };
      }
    }
  }

  anyCell(): number {
    return this.random.below(this.maze.cellCount);
  }

  #edit(kind: Edit): void {
    const { maze, paths, random } = this;
    const cell = this.#last = random.below(3) === 0 ? this.#last : this.anyCell();
    const beside = maze.isSolid(cell) ? [] : maze.adjacent(cell);
    const near = beside.length > 0 ? random.pick(beside) : undefined;
    if (kind === "prepare") paths.prepare();
    else if (kind === "wall") this.#turnWall(cell, near);
    else if (kind === "door") this.#setCost(cell, this.#costs[cell] === 1 ? Infinity : 1);
    else if (kind === "cost") this.#setCost(cell, random.pick([0.01, 1, 1.5, 5, 5, 1e290]));
    else if (kind === "reset") this.#reset();
    else {
      const to = kind === "portal" && random.below(2) === 0 ? this.anyCell() : near;
      const cost = kind === "bar" ? Infinity : random.pick([0.001, 1, 2.5, 40]);
      if (to === undefined || to === cell) return;
      paths.setMove(cell, to, cost);
      this.#custom.push([cell, to, cost]);
    }
  }

  #turnWall(cell: number, near: number | undefined): void {
    const { maze } = this;
    if (maze.walls === "thin" && near !== undefined && this.random.below(4) > 0) {
      maze[maze.neighbours(cell).includes(near) ? "closeWall" : "openWall"](cell, near);
    } else if (cell !== maze.entrance.cell && cell !== maze.exit.cell) {
      maze.setSolid(cell, !maze.isSolid(cell));
    }
  }

  #setCost(cell: number, cost: number): void {
    this.paths.setCost(cell, this.#costs[cell] = cost);
  }

  #reset(): void {
    if (this.#custom.length === 0) return;
    const [from, to] = this.random.pick(this.#custom);
    this.paths.resetMove(from, to);
    this.#custom = this.#custom.filter((move) => move[0] !== from || move[1] !== to);
  }
}

/** Makers of levels on some grounds, with every rule for diagonals, and some of these edits. */
export function levels(
  on: fc.Arbitrary<Ground> = grounds(),
  kinds: readonly Edit[] = EDITS,
): fc.Arbitrary<() => Level> {
  const rules = fc.record({
    cutCorners: fc.constantFrom(false, false, true),
    diagonalCost: fc.constantFrom(Math.SQRT2, Math.SQRT2, 1, 1.5, 2),
  });
  const edits = fc.subarray([...kinds], { minLength: 1 });
  return fc.tuple(on, rules, edits, fc.nat()).map(([ground, rules, edits, seed]) => () =>
    new Level(ground.diagonals ? { ...ground, ...rules } : ground, seed, edits)
  );
}
