// The step that the searches from the entrance share.

import { cellPart, sidePart } from "@clew/maze-core/internal";
import type { SolverEngine } from "../run/solver_engine.ts";
import type { Lead } from "../run/trail.ts";

/** Visits the cell of a lead, which must be new. Returns true when the run wants a pause. */
export function expand(run: SolverEngine, lead: Lead): boolean {
  return expandThrough(run, cellPart(lead), sidePart(lead));
}

/** As `expand`, given the cell and the move that leads back from it. */
export function expandThrough(run: SolverEngine, cell: number, back: number): boolean {
  run.position = cell;
  run.trail.reach(cell, back);
  if (run.trail.isExit(cell)) run.succeed();
  return run.spend() && pauseAt(run, cell);
}

function pauseAt(run: SolverEngine, cell: number): true {
  return run.pause({ type: "expand", cell, from: run.trail.parentOf(cell), agent: 0 });
}
