// What is said about a player.

import { engineOf, hasTerrain, listed } from "@clew/maze-core/internal";
import { GeneratorRun } from "@clew/maze-gen";
import type { SolverRun } from "@clew/maze-solve";
import { Supervisor } from "@clew/maze-solve/threads";
import { counted, formatError } from "../words.ts";
import type { AnyRun, Lane } from "./lane.ts";
import type { Player } from "./player.ts";

type Solve = SolverRun | Supervisor;

function formatOutcome(run: Solve): string {
  const { result: { status, moves, cost, visited, unit }, algorithm } = run;
  if (status === "solved" && hasTerrain(run)) {
    const rounded = +cost!.toFixed(2);
    return `Solved in ${counted(moves!, "move")}, at a cost of ${rounded}: the least possible.`;
  }
  if (status === "solved") {
    return `Solved in ${counted(moves!, "move")}${
      algorithm.shortest ? ", the fewest possible" : ""
    }.`;
  }
  if (status === "no-route") {
    return `No route: after ${
      counted(visited, unit.slice(0, -1))
    }, no way is left that could lead to the exit.`;
  }
  const why = algorithm.custom
    ? "it has no step left to take"
    : "the wall it follows leads only back to where it has been";
  return `Gave up: ${why}. A route may still exist.`;
}

/** The lanes of a race that have reached the exit in the fewest steps. */
export function findWinners(lanes: readonly Lane[]): Lane[] {
  const solved = lanes.filter(({ run }) => (run as Solve).status === "solved");
  const fewest = Math.min(...solved.map(({ run }) => run.steps));
  return solved.filter(({ run }) => run.steps === fewest);
}

/** How a lane of a race has ended, in a word or two. */
export function formatResult({ run }: Lane): string {
  return {
    solved: counted(run.steps, "step"),
    "no-route": "no route",
    "gave-up": "gave up",
    paused: "",
  }[(run as Solve).status];
}

function verdictOf(lanes: readonly Lane[]): string {
  const winners = findWinners(lanes).map(({ run }) => run);
  if (!winners[0]) return "The race is over, and nobody reached the exit.";
  const names = [...new Set(winners.map(({ algorithm }) => algorithm.title))];
  return `${listed(names, "and")} ${names.length > 1 ? "tie" : "wins"}, in ${
    counted(winners[0].steps, "step")
  }.`;
}

/** What a user's algorithm got wrong, if that showed at its end. */
export function complaintOf(run: AnyRun): string | undefined {
  return run instanceof Supervisor ? undefined : engineOf(run).complaint;
}

/** A sentence on where a player stands. It changes only at each quarter, since it is read aloud. */
export function formatStatus(player: Player): string {
  const { lanes, position, length, measured, error } = player;
  const { run } = lanes[0]!;
  if (error) return formatError(error);
  if (player.preparing) return "Finishing the maze…";
  if (player.done) {
    if (lanes.length > 1) return verdictOf(lanes);
    const complaint = complaintOf(run);
    if (complaint) return `${complaint}.`;
    return run instanceof GeneratorRun ? "The maze is built." : formatOutcome(run);
  }
  const doing = player.phase === "build" ? "Building" : lanes.length > 1 ? "Racing" : "Solving";
  const quarter = measured ? Math.floor(4 * position / length) : 0;
  const share =
    ["", ": a quarter of the way", ": half way", ": three quarters of the way"][quarter] ?? "";
  if (player.playing || player.seeking) return `${doing}${share}…`;
  return `Paused ${position > 0 ? "while" : "before"} ${doing.toLowerCase()}${share}.`;
}
