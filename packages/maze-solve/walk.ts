import { distances, type Maze, type PassageStep } from "@clew/maze-core";
import { checkType, layoutOf } from "@clew/maze-core/internal";

/**
 * A person's walk through a maze, one side at a time, scored against the shortest route.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Direction, Maze } from "@clew/maze-core";
 * import { Walk } from "@clew/maze-solve";
 *
 * const walk = new Walk(Maze.parse("e#\n.x\n"));
 * assert.equal(walk.go(Direction.EAST), undefined);
 * walk.go(Direction.SOUTH);
 * walk.go(Direction.EAST);
 * assert.deepEqual([walk.done, walk.moves, walk.shortest], [true, 2, 2]);
 * ```
 */
export class Walk {
  /** The moves of the shortest route, or `null` if there is none. */
  readonly shortest: number | null;
  readonly #maze: Maze;
  #position: number;
  #moves = 0;

  /** Starts at the entrance of a copy of the maze. */
  constructor(maze: Maze) {
    layoutOf(maze);
    this.#maze = maze.clone();
    this.#position = maze.entrance.cell;
    const moves = distances(maze)[maze.exit.cell]!;
    this.shortest = moves < 0 ? null : moves;
  }

  /** The cell that the walker is in. */
  get position(): number {
    return this.#position;
  }

  /** How many moves it has made. */
  get moves(): number {
    return this.#moves;
  }

  /** Whether it is at the exit. */
  get done(): boolean {
    return this.#position === this.#maze.exit.cell;
  }

  /** The open sides of the current cell. The list is empty at the exit. */
  get openSides(): number[] {
    return this.done
      ? []
      : [0, 1, 2, 3, 4, 5].filter((side) => this.#maze.isOpen(this.#position, side));
  }

  /** Moves through a side. Returns the step, or `undefined` if that side is not open. */
  go(side: number): PassageStep | undefined {
    checkType("side", side, "number");
    if (!this.openSides.includes(side)) return undefined;
    const from = this.#position;
    this.#position = this.#maze.shape.neighbour(from, side);
    this.#moves++;
    return { type: "move", cell: this.#position, from, agent: 0 };
  }
}
