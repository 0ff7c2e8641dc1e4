// String pulling: from each waypoint, the next is as far along the route as a straight leg can go.

import { OptionError } from "@clew/maze-core";
import { coordinateOf, type Layout, NONE, SOLID } from "@clew/maze-core/internal";
import type { Moves } from "../terrain/moves.ts";
import { createLine, type Line } from "./sight/line.ts";
import type { Task } from "./task.ts";
import { ROUNDING } from "./path.ts";

/** `layout` and `moves` are those of the unit's own map, on which it covers one cell. */
export function* findWaypoints(layout: Layout, moves: Moves, route: number[]): Task<Uint32Array> {
  const { shape } = layout;
  const prices = pricesOf(moves, route);

  /** Whether a move is one step on paper, at the usual price: not a portal, a stair or a wrap. */
  function isPlain(from: number, to: number): boolean {
    return createLine(shape, from, to).isOneStep && moves.rules.custom?.get(from, to) === undefined;
  }

  /** Whether a cell that a leg overlaps has a custom move to the next, the way that the leg goes. */
  function spansCustomMove(leg: Line, cells: Set<number>): boolean {
    return [...cells].some((cell) =>
      [...moves.rules.custom?.outOf.get(cell)?.keys() ?? []].some((to) => {
        const { isOneStep, rows, columns } = createLine(shape, cell, to);
        return cells.has(to) && isOneStep && rows * leg.rows + columns * leg.columns > ROUNDING;
      })
    );
  }

  function canWalk(leg: Line): boolean {
    const overlapped = moves.rules.custom?.outOf.size ? new Set<number>() : undefined;
    const isClear = leg.isClear(layout, true, (cell) => {
      overlapped?.add(cell);
      return !moves.isClosed(cell);
    });
    return isClear && !(overlapped && spansCustomMove(leg, overlapped));
  }

  /** The index of the waypoint after the one at `start`. */
  function* nextAfter(start: number): Task<number> {
    let best = start + 1;
    for (let end = start + 1, cost = 0; end < route.length; end++) {
      yield;
      cost += prices[end]!;
      const leg = createLine(shape, route[start]!, route[end]!);
      if (!isPlain(route[end - 1]!, route[end]!) || !canWalk(leg)) break;
      if (leg.cost((cell) => moves.costOf(cell)) <= cost * (1 + ROUNDING)) best = end;
    }
    return best;
  }

  const waypoints: number[] = [];
  for (let index = 0; index < route.length; index = yield* nextAfter(index)) {
    waypoints.push(route[index]!);
  }
  return Uint32Array.from(waypoints);
}

/** The price of the move into each cell of a route, which must be one that the unit can take. */
function pricesOf(moves: Moves, route: number[]): number[] {
  const prices = route.map((cell, index) => {
    if (moves.cells[cell] === SOLID) return Infinity;
    return index === 0 ? 0 : moves.priceOf(route[index - 1]!, cell);
  });
  const fault = prices.indexOf(Infinity);
  if (fault === NONE) return prices;
  const place = coordinateOf(moves.shape, route[fault]!);
  throw new OptionError(
    `Cannot use the route: the unit cannot move to ${place}; it may be for another size, or the map may have changed`,
    { option: "route" },
  );
}
