import type { AnyPlace, Maze, TerrainOptions } from "@clew/maze-core";
import {
  cellOf,
  checkOptions,
  type Layout,
  layoutOf,
  NONE,
  openCellOf,
  refuse,
  SOLID,
  Terrain,
} from "@clew/maze-core/internal";
import { CostSearch } from "../terrain/cost_search.ts";
import { fieldOf, type FlowField } from "./flow_field.ts";
import { buildIndex, type Index } from "./index/build_index.ts";
import { JumpSearch } from "./jump_search.ts";
import { NearestSearch } from "./nearest.ts";
import type { Path } from "./path.ts";

/** How to answer one query. */
export interface FindOptions {
  /**
   * Where `to` cannot be reached, or is a wall, go to the reachable cell that is nearest to it:
   * the fewest moves away if there were no walls and, of equals, the cheapest to reach.
   */
  nearest?: boolean;
}

/**
 * Answers many queries of one maze, each with a cheapest route. It follows edits of the maze.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { PathFinder } from "@clew/maze-solve/paths";
 *
 * const paths = new PathFinder(Maze.parse("e..#x")).prepare();
 * assert.equal(paths.find(0, 2)?.cost, 2);
 * assert.equal(paths.find(0, 4), null);
 * assert.equal(paths.find(0, 4, { nearest: true })?.route.at(-1), 2);
 * ```
 */
export class PathFinder {
  readonly #layout: Layout;
  readonly #terrain: Terrain;
  readonly #search: CostSearch;
  readonly #jumps: JumpSearch;
  readonly #goals = [NONE];
  #nearest: NearestSearch | undefined;
  #index: Index | undefined;
  /** The revision of the maze that the index is for. */
  #revision = NONE;

  /** Reads the costs, once. */
  constructor(maze: Maze, options: TerrainOptions = {}) {
    this.#layout = layoutOf(maze);
    checkOptions(options);
    this.#terrain = new Terrain(this.#layout, options);
    this.#search = new CostSearch(this.#terrain, maze.cellCount);
    this.#jumps = new JumpSearch(this.#search);
  }

  /** A cheapest route between two open places, or `null` if there is none. */
  find(from: AnyPlace, to: AnyPlace, options?: FindOptions): Path | null {
    if (options !== undefined) checkOptions(options);
    const nearest = options?.nearest ?? false;
    if (typeof nearest !== "boolean") refuse("nearest", nearest, "true or false");
    const layout = this.#layout;
    const start = openCellOf(layout, from, "from");
    const goal = cellOf(layout.shape, to, "to");
    if (layout.cells[goal] === SOLID && !nearest) {
      refuse("to", to, 'an open cell, not a wall, unless "nearest" is set');
    }
    const index = this.#currentIndex();
    if (nearest && !index?.regions.joins(start, goal)) {
      // Bounds hold only within a region, and this goal may lie outside it.
      this.#start(start, goal, undefined);
      return (this.#nearest ??= new NearestSearch(this.#search)).find(start, goal, index?.regions);
    }
    if (start === goal) return { route: Uint32Array.of(start), cost: 0 };
    if (this.#terrain.isClosed(goal) || index?.regions.joins(start, goal) === false) return null;
    return index?.router?.find(start, goal) ?? this.#searchFor(start, goal, index);
  }

  /**
   * Builds an index that makes queries much faster, for a map that stays as it is. An edit of the
   * maze or of a cost drops the index, until this is called again; answers stay right without it.
   */
  prepare(): this {
    // A maze that is still being generated changes with no word of it.
    if (this.#currentIndex() || this.#layout.revision === NONE) return this;
    this.#index = buildIndex(this.#terrain);
    this.#revision = this.#layout.revision;
    return this;
  }

  /**
   * The way from every cell to a place, or to the cheapest of any number. Ask again after a change.
   */
  flowTo(goals: AnyPlace | Iterable<AnyPlace>): FlowField {
    const places = Symbol.iterator in Object(goals)
      ? [...goals as Iterable<AnyPlace>]
      : [goals as AnyPlace];
    const cells = places.map((place) => openCellOf(this.#layout, place, "goals"));
    return fieldOf(this.#layout, this.#terrain, cells);
  }

  /** Changes the price of entering one cell: above 0, or `Infinity` to close it. */
  setCost(place: AnyPlace, cost: number): void {
    const cell = cellOf(this.#layout.shape, place);
    if (cost === this.#terrain.costOf(cell)) return;
    this.#terrain.setCost(cell, cost);
    this.#index = undefined;
  }

  #currentIndex(): Index | undefined {
    if (this.#revision !== this.#layout.revision) this.#index = undefined;
    return this.#index;
  }

  #start(start: number, goal: number, index: Index | undefined): void {
    this.#goals[0] = goal;
    this.#search.bounds = index?.landmarks;
    this.#search.start(start, this.#goals);
  }

  #searchFor(start: number, goal: number, index: Index | undefined): Path | null {
    const search = this.#search;
    const { diagonals, isEven } = this.#terrain;
    this.#start(start, goal, index);
    if (diagonals && isEven && this.#layout.walls === "tiles") return this.#jumps.find(start, goal);
    return search.reach(goal) ? { route: search.routeTo(goal), cost: search.costTo(goal) } : null;
  }
}
