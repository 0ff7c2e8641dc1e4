// Painted costs, which lie in patches, as runs of equal cells.

import { OptionError } from "@clew/maze-core";

/** Every cell's cost, row by row. Where all are 1 there are no runs. */
export type Runs = readonly (readonly [count: number, cost: number])[];

export function encodeRuns(costs: ArrayLike<number> = []): Runs {
  const runs: [number, number][] = [];
  for (let start = 0, end = 1; start < costs.length; end++) {
    if (costs[end] === costs[start]) continue;
    runs.push([end - start, costs[start]!]);
    start = end;
  }
  return runs.length === 1 && costs[0] === 1 ? [] : runs;
}

/** The costs on a board of some size. The library checks each. */
export function costsOf(runs: Runs, cellCount: number): Float64Array | undefined {
  if (runs.length === 0) return undefined;
  const costs = new Float64Array(cellCount);
  let start = 0;
  for (const [count, cost] of runs) costs.fill(cost, start, start += count);
  if (start === cellCount) return costs;
  throw new OptionError("The terrain is for a board of another size.");
}
