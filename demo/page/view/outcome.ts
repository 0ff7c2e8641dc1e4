// What the page says about a run.

import type { SolverRun } from "@clew/maze-solve";
import type { Supervisor } from "@clew/maze-solve/threads";
import type { Show } from "../model/show.ts";
import { figure } from "./parts.tsx";

/** How a solve ended, and why. */
function outcomeOf(
  { result: { status, moves, visited, unit }, algorithm }: SolverRun | Supervisor,
): string {
  if (status === "solved") {
    const length = `${figure(moves!)} ${moves === 1 ? "move" : "moves"}`;
    return `Solved in ${length}${algorithm.shortest ? ", the fewest possible" : ""}.`;
  }
  return status === "no-route"
    ? `No route: after ${figure(visited)} ${unit}, no way is left that could lead to the exit.`
    : "Gave up: the wall it follows leads only back to where it has been. A route may still exist.";
}

/** A sentence on where a show stands. It changes only at each quarter, since it is read aloud. */
export function statusOf({ phase, lanes, timeline }: Show): string {
  const { run, position, length, measured, seeking, target } = timeline!;
  if (run.done && phase === "solve") return outcomeOf(lanes[0]!.solve!);
  if (run.done) return phase === "build" ? "The maze is built." : "The race is over.";
  const doing = { build: "Building", solve: "Solving", race: "Racing", play: "" }[phase];
  const quarter = measured ? Math.floor(4 * (seeking ? target : position) / length) : 0;
  return doing +
    (["…", ": a quarter of the way…", ": half way…", ": three quarters of the way…"][quarter] ??
      "…");
}
