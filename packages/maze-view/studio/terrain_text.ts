// Costs as a setting. `40*1,3*9,21*1` is forty cells that cost 1, three that cost 9, and so on.

import { OptionError } from "@clew/maze-core";
import type { Settings } from "./settings.ts";

/** The text of some costs, which is empty if all are 1. */
export function terrainText(costs: ArrayLike<number> = []): string {
  const runs: string[] = [];
  for (let start = 0, end = 1; start < costs.length; end++) {
    if (costs[end] === costs[start]) continue;
    runs.push(`${end - start}*${costs[start]}`);
    start = end;
  }
  return runs.length === 1 && costs[0] === 1 ? "" : `${runs}`;
}

/** The costs of a text, for a board of some size. The library checks each. */
export function costsOf(text: string, cellCount: number): Float64Array | undefined {
  if (text === "") return undefined;
  const costs = new Float64Array(cellCount);
  let start = 0;
  for (const run of text.split(",")) {
    const [count, cost] = run.split("*").map(Number);
    costs.fill(cost!, start, start += count!);
  }
  if (start === cellCount) return costs;
  throw new OptionError("The terrain is for a board of another size.");
}

/** Costs and diagonals, as a solver and an editor take them. */
export interface Terrain {
  readonly costs: Float64Array | undefined;
  readonly diagonals: boolean;
}

/** The terrain that the settings give a board of some size. */
export function terrainFor(
  { terrain, diagonals }: Pick<Settings, "terrain" | "diagonals">,
  cellCount: number,
): Terrain {
  return { costs: costsOf(terrain, cellCount), diagonals: !!diagonals };
}
