import type { MazeGenerator } from "@clew/maze-gen";
import type { SolverInfo } from "@clew/maze-solve";
import { Supervisor } from "@clew/maze-solve/threads";
import type { JSX } from "preact";
import type { Lane, Show } from "../model/show.ts";
import { revision } from "../model/state.ts";
import { type Entry, Legend } from "./legend.tsx";

function buildingEntries({ scene: { counts }, algorithm }: Lane): (Entry | false)[] {
  const { shows } = algorithm!;
  return [
    shows === "sets"
      ? ["cell", "groups", "Separate sets", counts.sets]
      : ["cell", "floor", "In the maze", counts.reached],
    shows === "stack" && ["cell", "active", "On the stack", counts.active],
    shows === "walk" && ["cell", "active", "On the walk", counts.active],
    shows === "frontier" && ["cell", "frontier", "On the frontier", counts.frontier],
    ["cell", "unbuilt", "Not reached yet"],
    ["dot", "route", "The last step"],
  ];
}

function solvingEntries({ scene: { counts }, algorithm, solve }: Lane): (Entry | false)[] {
  const { shows } = algorithm!;
  const threads = solve instanceof Supervisor && solve.threads;
  const walks = shows !== "frontier" && shows !== "agents";
  const route = solve!.status === "solved"
    ? "Route"
    : shows === "stack"
    ? "Stack: the route so far"
    : walks && "Route so far";
  return [
    threads
      ? ["dot", "agents", "Live threads, a colour each", threads.live]
      : ["dot", "route", walks ? "Where it is" : "Being expanded"],
    threads && ["cell", "frontier", "Waiting for a thread", threads.waiting],
    threads && ["none", "floor", "Agents so far", threads.agents],
    ["cell", "visited", shows === "frontier" ? "Expanded" : "Visited", counts.reached],
    !threads && solve!.positions.size > 1 && ["back", "groups", "Expanded from the exit"],
    shows === "frontier" && ["cell", "frontier", "Open set", counts.frontier],
    counts.filled > 0 && ["cell", "filled", "Dead ends filled", counts.filled],
    shows === "marks" && ["marks", "wall", "A mark for each pass"],
    counts.turns !== undefined && ["none", "floor", "Sum of quarter turns", counts.turns],
    route && ["line", "route", route, counts.route],
  ];
}

function promiseOf({ complete, shortest }: SolverInfo): string {
  if (shortest) return "Always finds a shortest route.";
  return complete
    ? "Always finds a route, if there is one."
    : "Solves any maze without loops; with loops it may give up.";
}

/** How the algorithm at work works, and what the colours on the board mean. */
export function Lesson({ show }: { show: Show }): JSX.Element {
  revision.value;
  const lane = show.lanes[0]!;
  const algorithm = lane.algorithm!;
  const building = show.phase === "build";
  return (
    <section class="lesson" aria-labelledby="lesson">
      <h2 id="lesson">{algorithm.title}</h2>
      <p>{algorithm.description}</p>
      <p class="quiet">
        {building
          ? `Texture: ${(algorithm as MazeGenerator).texture}.`
          : promiseOf(algorithm as SolverInfo)}
      </p>
      <Legend ends={!building} entries={building ? buildingEntries(lane) : solvingEntries(lane)} />
    </section>
  );
}
