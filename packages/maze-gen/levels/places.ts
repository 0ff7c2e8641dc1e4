// Where a level's start, goal and keys go.

import { IntList, NONE } from "@clew/maze-core/internal";
import { floodFill, listSteps, type Plan, WALL } from "./plan.ts";

export interface Places {
  readonly start: number;
  readonly goal: number;
  /** The key for each lock. */
  readonly keys: readonly number[];
}

/** The number of moves from one tile to each other floor tile. */
function measureFrom({ tiles, width }: Plan, source: number): Int32Array {
  const [order, moves] = [new Int32Array(tiles.length), new Int32Array(tiles.length).fill(NONE)];
  const steps = listSteps(width);
  let count = 0;
  moves[order[count++] = source] = 0;
  for (let index = 0; index < count; index++) {
    const tile = order[index]!;
    for (let side = 0; side < 4; side++) {
      const next = tile + steps[side]!;
      if (tiles[next] === WALL || moves[next] !== NONE) continue;
      moves[next] = moves[tile]! + 1;
      order[count++] = next;
    }
  }
  return moves;
}

/** The floor tiles of each zone, without the doors. */
function listZones({ tiles, locks, origin, width }: Plan): Int32Array[] {
  const [open, reached, steps] = [tiles.slice(), new IntList(tiles.length), listSteps(width)];
  for (const tile of locks.flat()) open[tile] = WALL;
  const fillFrom = (source: number): Int32Array => floodFill(open, width, source, reached);
  const beyond = (door: number): number => door + steps.find((step) => open[door + step] !== WALL)!;
  return [fillFrom(origin), ...locks.map(([door]) => fillFrom(beyond(door!)))];
}

/** The first of some tiles with the highest score. */
function findBest(tiles: Int32Array, score: (tile: number) => number): number {
  let [best, highest] = [NONE, -Infinity];
  for (let index = 0; index < tiles.length; index++) {
    const value = score(tiles[index]!);
    if (value > highest) [best, highest] = [tiles[index]!, value];
  }
  return best;
}

/**
 * The start and the goal are as far apart as the first and last zones allow. Each key is at the end of
 * the longest detour in the zone before its lock. Where there are rooms, their centres come first.
 */
export function choosePlaces(plan: Plan): Places {
  const { width, rooms, locks, tiles } = plan;
  const zones = listZones(plan);
  const bonus = new Int32Array(tiles.length);
  for (const room of rooms.length > 1 ? rooms : []) {
    bonus[(room.y + (room.height >> 1)) * width + room.x + (room.width >> 1)] = 2 * tiles.length;
  }
  // A zone lists its tiles outward from where it is entered.
  const goal = zones.at(-1)!.findLast((tile) => bonus[tile]! > 0) ?? zones.at(-1)!.at(-1)!;
  const toGoal = measureFrom(plan, goal);
  const start = findBest(zones[0]!, (tile) => tile === goal ? NONE : toGoal[tile]! + bonus[tile]!);
  if (locks.length === 0) return { start, goal, keys: [] };

  const fromStart = measureFrom(plan, start);
  const detourTo = (tile: number): number => fromStart[tile]! + toGoal[tile]! - toGoal[start]!;
  const score = (tile: number): number =>
    tile === start ? NONE : detourTo(tile) && detourTo(tile) + bonus[tile]!;
  /** The tiles of earlier zones that are off the route, for a zone that has none. */
  const spare: number[] = [];
  const keys = locks.map((_, index) => {
    const best = findBest(zones[index]!, score);
    const key = detourTo(best) > 0 ? best : spare.pop() ?? best;
    for (const tile of zones[index]!) if (tile !== key && detourTo(tile) > 0) spare.push(tile);
    return key;
  });
  return { start, goal, keys };
}
