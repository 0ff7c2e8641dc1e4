import {
  cellPart,
  type CellSide,
  type DisjointSets,
  type Grid,
  shuffle,
  sidePart,
} from "@clew/maze-core/internal";
import { innerWalls } from "../board/inner_walls.ts";
import type { GeneratorEngine } from "../engine/generator_engine.ts";

/** How many walls ahead the sets are drawn into the processor's cache. */
const LOOKAHEAD = 8;

/** The inner walls of a board in random order, for Kruskal's algorithm. */
export class ShuffledWalls {
  declare private readonly walls: Int32Array;
  declare private readonly shape: Grid;
  declare private readonly sets: DisjointSets;
  #taken = 0;

  /** `sets` is where the two cells of each wall will be looked up. */
  constructor(run: GeneratorEngine, sets: DisjointSets) {
    this.walls = innerWalls(run.layout);
    this.shape = run.shape;
    this.sets = sets;
    shuffle(run.random, this.walls);
    run.note?.({ walls: this.walls });
  }

  /** The next wall. There must be one. */
  take(): CellSide {
    const { walls } = this;
    // Walls in random order touch memory at random. On a million cells this hides much of the wait.
    const soon = walls[Math.min(this.#taken + LOOKAHEAD, walls.length - 1)]!;
    this.sets.prefetch(cellPart(soon), this.shape.across(cellPart(soon), sidePart(soon)));
    return walls[this.#taken++]!;
  }
}
