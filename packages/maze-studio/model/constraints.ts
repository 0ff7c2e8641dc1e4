// Which options and algorithms go with the rest. The table of options decides.

import type { SolverName } from "@clew/maze-core";
import {
  type Choices,
  findByName,
  findConflict,
  type OptionName,
  OPTIONS,
} from "@clew/maze-core/internal";
import { solvers } from "@clew/maze-solve";
import type { Settings } from "./settings.ts";

/** Why an option cannot be used with some choices, if it cannot. `generator` is the title of theirs. */
export function optionReason(
  name: OptionName,
  choices: Choices,
  generator?: string,
): string | undefined {
  const conflict = findConflict(name, choices);
  if (conflict?.with === "reveal") {
    return "This is not available while the mask shapes the solution.";
  }
  if (conflict) return `It ${conflict.reason}.`;
  // The option may make a board that the generator cannot run on.
  const { shape, generator: algorithm } = choices;
  const alone = { shape, generator: algorithm, [name]: choices[name] || OPTIONS[name].bare };
  const isRefused = findConflict("generator", alone) &&
    !findConflict("generator", { shape, generator: algorithm });
  return isRefused ? `Not with ${generator}.` : undefined;
}

/** Why a solver cannot run with some choices, if it cannot. */
export function solverReason(name: SolverName, choices: Choices): string | undefined {
  const conflict = findConflict("solver", {
    ...choices,
    solver: findByName("solver", name, solvers),
  });
  return conflict?.with === "costs" ? "takes no terrain" : conflict?.reason;
}

/** Settings whose solvers can all run, and a sentence for each one that had to go. */
export function withSolversFor(
  settings: Settings,
  choices: Choices,
): [Settings, notices: string[]] {
  const titleOf = (name: SolverName): string => findByName("solver", name, solvers).title;
  const spares = (["bfs", "dfs", "astar", "dijkstra"] as const).filter((name) =>
    !solverReason(name, choices)
  );
  const notices: string[] = [];
  const fits = (name: SolverName, outcome: string): boolean => {
    const reason = solverReason(name, choices);
    if (reason) notices.push(`${titleOf(name)} ${reason}, so ${outcome}.`);
    return !reason;
  };
  if (settings.mode === "race") {
    const rivals = settings.rivals.map((name) =>
      name && fits(name, "it is out of the race") ? name : ""
    );
    for (const spare of spares) {
      if (rivals.filter(Boolean).length < 2 && !rivals.includes(spare)) {
        rivals[rivals.indexOf("")] = spare;
      }
    }
    return [{ ...settings, rivals }, notices];
  }
  const stays = settings.mode === "play" ||
    fits(settings.solver, `${titleOf(spares[0]!)} is used instead`);
  return [stays ? settings : { ...settings, solver: spares[0]! }, notices];
}
