import type { AnyPlace, Maze, Step, TerrainOptions, WorkingState } from "@clew/maze-core";
import {
  checkOptions,
  oneOf,
  refuse,
  resolveOpenCells,
  routeIn,
  Terrain,
  WORKING_STATES,
} from "@clew/maze-core/internal";
import { followGenerator } from "./follow_generator.ts";
import { followSolver } from "./follow_solver.ts";
import { ACTIVE, FILLED, FRONTIER, GROUP, UNBUILT, VISITED } from "./paint.ts";
import { SceneState } from "./scene_state.ts";

/**
 * Options for a {@linkcode Scene}. For a solve, give the same `costs` and `diagonals` that the
 * solver has.
 */
export interface SceneOptions extends TerrainOptions {
  /**
   * Whether the steps come from a generator. The default is false, which means that they come from
   * a solver.
   */
  generating?: boolean;
  /**
   * Which working state to draw. Give the algorithm's `shows` property. The default is `"cells"`.
   */
  shows?: WorkingState;
  /** Where the solve starts, if that is not the maze's entrance. */
  from?: AnyPlace;
  /** The solve's goals, if they are not the maze's exit. */
  to?: AnyPlace | Iterable<AnyPlace>;
}

/** Counts of what a scene shows, for a legend. */
export interface SceneCounts {
  /** The cells that a generator has built, or that a solver has been to. */
  readonly reached: number;
  /** The cells on a generator's stack or walk. */
  readonly active: number;
  /** The cells on the frontier. */
  readonly frontier: number;
  /** The dead ends that are filled. */
  readonly filled: number;
  /** The separate sets of cells, while a maze is being carved. */
  readonly sets: number;
  /** The number of moves in the route so far. */
  readonly route: number;
  /** The agents that are alive. */
  readonly agents: number;
  /** The Pledge algorithm's sum of quarter turns. */
  readonly turns: number | undefined;
}

/** The private side of a scene. */
export let stateOf: (scene: Scene) => SceneState;

/** A scene that looks as another does now, and stays so. It takes no more steps. */
export let stillOf: (scene: Scene) => Scene;

/**
 * The picture of a run in progress, kept up to date from its steps: what has been built or visited,
 * the algorithm's working state, and where its agents are. A `CanvasRenderer` draws it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Scene } from "@clew/maze-canvas";
 * import { prim } from "@clew/maze-gen";
 *
 * const run = prim({ width: 9, height: 9, seed: 1 });
 * const scene = new Scene(run.maze, { generating: true, shows: prim.shows });
 * run.advance(10, (step) => scene.apply(step));
 * assert.equal(scene.counts.reached, 11);
 * ```
 */
export class Scene {
  readonly #state: SceneState;
  readonly #generating: boolean;
  #follow: ((step: Step) => void) | undefined;

  static {
    stateOf = (scene) => scene.#state;
    stillOf = (scene) => {
      const [generating, { shows }] = [scene.#generating, scene.#state];
      const still = new Scene(generating ? scene.maze.clone() : scene.maze, { generating, shows });
      still.#state.copyFrom(scene.#state);
      return still;
    };
  }

  /** Creates a scene for the maze of a run that has not taken a step yet. */
  constructor(readonly maze: Maze, options: SceneOptions = {}) {
    checkOptions("a scene", options, {
      generating: "boolean",
      shows: "checked later",
      costs: "checked later",
      diagonals: "boolean",
      from: "checked later",
      to: "checked later",
    });
    const { generating = false, shows = "cells" } = options;
    oneOf("shows", shows, WORKING_STATES);
    this.#state = new SceneState(maze, shows, generating);
    if (options.costs !== undefined || options.diagonals) {
      this.#state.terrain = new Terrain(this.#state.layout, options);
    }
    for (const [end, option] of [["entrance", "from"], ["exit", "to"]] as const) {
      const places = options[option];
      if (places !== undefined) {
        this.#state.ownEnds[end] = resolveOpenCells(this.#state.layout, places, option);
      }
    }
    this.#generating = generating;
  }

  /** Updates the scene with the run's next step. */
  apply(step: Step): void {
    if (typeof step?.type !== "string") refuse("step", step, "a step of a run");
    this.#follow ??= (this.#generating ? followGenerator : followSolver)(this.#state);
    this.#follow(step);
  }

  /** Ends a solve: removes the agents, and draws the route. The route may be empty. */
  finish(route: ArrayLike<number>): void {
    const state = this.#state;
    const cells = routeIn(state.layout, route);
    state.agents.clear();
    state.line.cut(0);
    for (const cell of cells) state.line.reach(cell);
    state.solved = cells.length > 0;
    state.cells.allChanged = true;
  }

  /** Counts of what the scene shows now. */
  get counts(): SceneCounts {
    const { cells: { tally }, line, agents, carved, turns, openCount } = this.#state;
    const grouped = tally.subarray(GROUP).reduce((a, b) => a + b);
    const built = this.maze.cellCount - tally[UNBUILT]! - tally[FRONTIER]!;
    const waiting = this.#state.shows === "walk" ? tally[ACTIVE]! : 0;
    return {
      reached: this.#generating ? Math.min(openCount, built - waiting) : tally[VISITED]! + grouped,
      active: tally[ACTIVE]!,
      frontier: tally[FRONTIER]!,
      filled: tally[FILLED]!,
      sets: Math.max(1, openCount - carved),
      route: Math.max(0, line.cells.size - 1),
      agents: agents.size,
      turns,
    };
  }
}
