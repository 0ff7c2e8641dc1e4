// Among the cheapest routes, one with the fewest turns. A search settles every cell that such a route
// can pass. The moves that keep to a cheapest route are then walked back from the ends, a straight
// line at a time and breadth first, so the start is met by the fewest lines.

import { NONE } from "@clew/maze-core/internal";
import type { CostSearch } from "../terrain/cost_search.ts";
import { IN } from "../terrain/moves.ts";
import { type Path, ROUNDING } from "./path.ts";
import type { Task } from "./task.ts";

/** `search` is from `from`, and has settled every cell of each cheapest route to `ends`. */
export function* fewestTurns(
  search: CostSearch,
  from: number,
  ends: readonly number[],
): Task<Path> {
  const { moves } = search;
  /** For each cell that has been met, the far end of its line and the move back along it. */
  const lines = new Map<number, { end: number; back: number }>();
  /** For each cell, the moves by which a line has gone back from it. */
  const followed = new Map<number, number>();

  const isCheapest = (before: number, cell: number, price: number): boolean =>
    search.isSettled(before) &&
    search.costTo(before) + price <= search.costTo(cell) * (1 + ROUNDING);

  function followLine(end: number, first: number): void {
    // A portal has no direction, and is a line by itself.
    const line = { end, back: moves.moveBetween(end, first) };
    if (!lines.has(first)) lines.set(first, line);
    for (let cell = first; line.back !== NONE;) {
      const backs = followed.get(cell) ?? 0;
      const before = moves.neighbour(cell, line.back);
      if ((backs & 1 << line.back) !== 0 || before === NONE) return;
      followed.set(cell, backs | 1 << line.back);
      if (!isCheapest(before, cell, moves.priceOf(before, cell))) return;
      if (!lines.has(cell = before)) lines.set(cell, line);
    }
  }

  for (const end of ends) lines.set(end, { end: NONE, back: NONE });
  // A map is walked in the order of its entries, those added on the way included.
  for (const cell of lines.keys()) {
    if (lines.has(from)) break;
    yield;
    const count = moves.list(cell, IN);
    const befores = [...moves.ends.subarray(0, count)];
    befores.filter((before, index) => isCheapest(before, cell, moves.prices[index]!))
      .forEach((before) => followLine(cell, before));
  }
  const route = [from];
  for (let line = lines.get(from)!; line.end !== NONE; line = lines.get(line.end)!) {
    const stretch: number[] = [];
    for (let cell = line.end; cell !== route.at(-1); cell = moves.neighbour(cell, line.back)) {
      stretch.push(cell);
      if (line.back === NONE) break;
    }
    while (stretch.length > 0) route.push(stretch.pop()!);
  }
  return { route: Uint32Array.from(route), cost: search.costTo(route.at(-1)!) };
}
