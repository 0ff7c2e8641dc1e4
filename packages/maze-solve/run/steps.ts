// The steps that a solver takes. Each enters itself in the trail, and returns true when the run
// wants a pause.

import { cellPart, NONE, sidePart } from "@clew/maze-core/internal";
import type { SolverEngine } from "./solver_engine.ts";
import { enter, isBackward, type Lead, root, ruleOut } from "./trail.ts";

export function move(run: SolverEngine, cell: number): boolean {
  return walk(run, "move", run.position, cell, 0);
}

export function backtrack(run: SolverEngine, cell: number): boolean {
  return walk(run, "backtrack", run.position, cell, 0);
}

/** Moves any agent. */
export function walk(
  run: SolverEngine,
  type: "move" | "backtrack",
  from: number,
  cell: number,
  agent: number,
): boolean {
  root(run.trail, from);
  arrive(run, from, cell);
  return run.passageStep(type, cell, from, agent);
}

export function fill(run: SolverEngine, cell: number): boolean {
  ruleOut(run.trail, cell);
  return run.cellStep("fill", cell, 0);
}

/** Expands any cell, for any agent, in a search from either end. */
export function expandFrom(run: SolverEngine, from: number, cell: number, agent: number): boolean {
  if (from !== NONE) arrive(run, from, cell);
  else root(run.trail, cell);
  return run.passageStep("expand", cell, from, agent);
}

/** Expands the cell of a lead, which must be new, in a search from the entrance. */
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

/** Enters a cell, and ends the run if that joins the entrance to an exit. */
function arrive(run: SolverEngine, from: number, cell: number): void {
  const { trail } = run;
  const isJoined = enter(trail, from, cell);
  if (!isBackward(trail, cell)) run.position = cell;
  if (!isJoined) return;
  if (isBackward(trail, from)) run.onward = from;
  else if (isBackward(trail, cell)) [run.position, run.onward] = [from, cell];
  run.succeed();
}
