import type { AnyPlace } from "@clew/maze-core";
import {
  cellOf,
  firstSide,
  type Layout,
  NONE,
  otherSides,
  spread,
  type Terrain,
} from "@clew/maze-core/internal";
import { CostWave } from "./cost_wave.ts";

/** The way from every cell to the cheapest of some goals, as the map was when it was made. */
export interface FlowField {
  /** The cost from a place to a goal; `Infinity` where there is no route. */
  cost(place: AnyPlace): number;
  /** The cell to move to from a place; -1 at a goal, and where there is no route. */
  next(place: AnyPlace): number;
}

/** For each cell, its cost to a goal, and one more than the move toward it, or 0. */
type Flow = [costs: Float64Array, moves: Uint8Array];

/** Marks, beside its move, a cell whose neighbours have heard of its cost. */
const PASSED_ON = 16;

/** Dijkstra's algorithm, backward from the goals. */
export function flow(terrain: Terrain, goals: readonly number[]): Flow {
  const { shape } = terrain;
  const costs = new Float64Array(shape.cellCount).fill(Infinity);
  const moves = new Uint8Array(shape.cellCount);
  const wave = new CostWave(terrain.leastCost);
  for (const goal of goals) wave.add(goal, costs[goal] = 0);
  for (let cell = wave.take(); cell !== NONE; cell = wave.take()) {
    if (moves[cell]! >= PASSED_ON) continue;
    moves[cell]! |= PASSED_ON;
    const onward = costs[cell]!;
    const price = terrain.costOf(cell);
    for (let ways = terrain.movesFrom(cell); ways !== 0; ways = otherSides(ways)) {
      const way = firstSide(ways);
      const before = shape.across(cell, way);
      const cost = onward + price * terrain.lengthOf(way);
      if (cost >= costs[before]!) continue;
      costs[before] = cost;
      moves[before] = shape.backSide(cell, way) + 1;
      wave.add(before, cost);
    }
  }
  return [costs, moves];
}

/** Where every move costs 1, a breadth-first search serves, and the way on is found when asked for. */
function evenField(layout: Layout, goals: number[]): FlowField {
  const { shape } = layout;
  const cells = layout.cells.slice();
  const moves = new Int32Array(cells.length).fill(NONE);
  spread(layout, goals, moves);
  return {
    cost(place): number {
      const cost = moves[cellOf(shape, place)]!;
      return cost === NONE ? Infinity : cost;
    },
    next(place): number {
      const cell = cellOf(shape, place);
      if (moves[cell]! <= 0) return NONE;
      for (let sides = cells[cell]!;; sides = otherSides(sides)) {
        const next = shape.across(cell, firstSide(sides));
        if (moves[next]! < moves[cell]!) return next;
      }
    },
  };
}

/** The field of a map as it is now. */
export function fieldOf(layout: Layout, terrain: Terrain, goals: number[]): FlowField {
  if (terrain.isEven && !terrain.diagonals) return evenField(layout, goals);
  const { shape } = terrain;
  const [costs, moves] = flow(terrain, goals);
  return {
    cost: (place) => costs[cellOf(shape, place)]!,
    next(place): number {
      const cell = cellOf(shape, place);
      const move = moves[cell]! % PASSED_ON - 1;
      return move === NONE ? NONE : shape.across(cell, move);
    },
  };
}
