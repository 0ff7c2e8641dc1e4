import type { OptionTable } from "./option.ts";

/** What a solve may be told, besides its seed and its ends. */
export interface SolveChoices {
  costs?: ArrayLike<number> | ((cell: number) => number);
  diagonals?: boolean;
  maxThreads?: number;
}

const WEIGHING = ["dijkstra", "astar"];

/** The options of a solve. */
export const SOLVE_OPTIONS: OptionTable<SolveChoices> = {
  costs: { kind: "costs", algorithms: WEIGHING, since: 2 },
  diagonals: { kind: "switch", default: false, board: "diagonals", algorithms: WEIGHING, since: 2 },
  maxThreads: { kind: "whole", min: 1, max: 1000, default: 8, since: 1 },
};
