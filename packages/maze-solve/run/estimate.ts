import type { SolverEngine } from "./solver_engine.ts";

/** Past this many exits, an estimate costs more than it saves. */
const MAX_EXITS = 64;

/** The exits that estimates are made toward: all, or none. */
export function estimatedExits({ exits }: SolverEngine): number[] {
  return exits.length > MAX_EXITS ? [] : exits;
}

/** A lower bound on the moves from a cell to an exit. */
export function estimate(run: SolverEngine, cell: number): number {
  const { exits } = run;
  return exits.length === 1 ? run.layout.shape.distance(cell, exits[0]!) : estimateMany(run, cell);
}

function estimateMany(run: SolverEngine, cell: number): number {
  const moves = estimatedExits(run).map((exit) => run.layout.shape.distance(cell, exit));
  return moves.length > 0 ? Math.min(...moves) : 0;
}
