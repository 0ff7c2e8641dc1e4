// What it costs to enter each tile of a map, from a property of its tiles.

import { InvalidMazeError } from "@clew/maze-core";
import { isCost, phrase, refuse, show, SOLID } from "@clew/maze-core/internal";
import { hint } from "../options.ts";
import { floorOf, type GameMap, listUsedIds } from "./game_map.ts";
import type { Walls } from "./walls.ts";

function parseCost(id: number, property: string, value: unknown): number {
  const cost = typeof value !== "string" ? value : /^inf(inity)?$/i.test(value) ? Infinity : +value;
  if (isCost(cost)) return cost as number;
  const help = hint("costProperty", "chooses another property, and an empty name turns costs off");
  throw new InvalidMazeError(
    phrase`tile ${id} has the ${show(property)} ${
      show(value)
    }, but a cost is a number above 0, or "inf"${help}`,
  );
}

/**
 * A cost for each cell of `walls`, or `undefined` if all are 1. Of the tiles at one place, the top one
 * that has the property counts, so that a road can cross a swamp.
 */
export function findCosts(
  map: GameMap,
  walls: Walls,
  given: string | undefined,
): Float64Array | undefined {
  const property = given ?? "cost";
  if (property === "") return undefined;
  const values = new Map<number, unknown>();
  for (const id of listUsedIds(map.tileLayers)) {
    const { properties, missing } = map.describeTile(id);
    if (given !== undefined) missing?.refuse();
    if (Object.hasOwn(properties, property)) values.set(id, properties[property]);
  }
  if (values.size === 0) {
    return given === undefined
      ? given
      : refuse("costProperty", given, "a property that a tile on the map has");
  }
  const size = map.width * map.height;
  const costs = new Float64Array(walls.cells.length).fill(1);
  for (const layer of map.tileLayers) {
    const first = size * walls.floors.indexOf(floorOf(map, layer));
    if (first < 0) continue;
    layer.tiles.forEach((id, place) => {
      if (!values.has(id) || walls.cells[first + place] === SOLID) return;
      costs[first + place] = parseCost(id, property, values.get(id));
    });
  }
  return costs.some((cost) => cost !== 1) ? costs : undefined;
}
