/**
 * A step that involves two neighbouring cells.
 *
 * - `carve` opens the wall between them, and `wall` closes it.
 * - `move` takes an agent from one to the other.
 * - `backtrack` does so along the way it came, and abandons `from`.
 * - `expand` is a search taking `cell` from its frontier, having reached it through `from`.
 */
export interface PassageStep {
  /** What happened. */
  readonly type: "carve" | "wall" | "move" | "backtrack" | "expand";
  /** The cell that the step arrives at. */
  readonly cell: number;
  /** The cell that it leaves, or -1 where a walk or a search starts. */
  readonly from: number;
  /** The agent that made the step. It is 0 unless the algorithm has several agents. */
  readonly agent: number;
  /** For a move by the Pledge algorithm, the sum of its quarter turns. Right turns are positive. */
  readonly turns?: number;
}

/**
 * A step that concerns one cell.
 *
 * - `erase` takes the cell off a random walk, or off a list of active cells.
 * - `fill` rules it out as a dead end.
 * - `spawn` starts an agent, or a maze, there; `die` ends an agent.
 * - `restart` forgets the route so far, and starts again there.
 * - `clear` opens every inner wall of the board; its cell is 0.
 */
export interface CellStep {
  /** What happened. */
  readonly type: "erase" | "fill" | "spawn" | "die" | "restart" | "clear";
  /** The cell. */
  readonly cell: number;
  /** The agent that made the step. It is 0 unless the algorithm has several agents. */
  readonly agent: number;
}

/** A step that places the entrance or the exit. */
export interface EndpointStep {
  /** Which end it places. */
  readonly type: "entrance" | "exit";
  /** The cell that the end is in. */
  readonly cell: number;
  /** The side of the cell that is its gap, or `null`. */
  readonly gap: number | null;
  /** Always 0. */
  readonly agent: number;
}

/** One thing that an algorithm did. Later releases may add types: ignore those you do not know. */
export type Step = PassageStep | CellStep | EndpointStep;
