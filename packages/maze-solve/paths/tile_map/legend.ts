// What each value in a map's rows means.

import { OptionError, type Point } from "@clew/maze-core";
import { isCost, MAX_COST, refuse, show } from "@clew/maze-core/internal";

/** The value of a tile. Values are compared as text, so `1` and `"1"` are the same. */
export type TileValue = number | string | boolean;

/** The cost of entering a tile with each value: above 0, or `Infinity` for one that blocks movement but not sight. */
export type TileCosts = Readonly<Record<string, number>> | ReadonlyMap<TileValue, number>;

/** One of a map's values, and its meaning. */
export interface Kind {
  readonly value: TileValue;
  readonly isWall: boolean;
  readonly cost: number;
}

const DEFAULT_WALLS = ["1", "true", "#"];
const DEFAULT_FLOORS = ["0", "false", ".", " "];

function isTileValue(value: unknown): value is TileValue {
  return typeof value === "string" || typeof value === "boolean" || Number.isFinite(value);
}

/** Some costs as pairs, with each value as text. */
export function listCosts(costs: TileCosts = {}): [value: string, cost: number][] {
  if (costs instanceof Map) return Array.from(costs, ([value, cost]) => [`${value}`, cost]);
  if (Object(costs).constructor !== Object && Object.getPrototypeOf(Object(costs)) !== null) {
    refuse("costs", costs, "an object with a cost for each value, such as { 2: 5 }");
  }
  return Object.entries(costs);
}

export class Legend {
  /** The values that were given as walls, as text. */
  readonly walls: ReadonlySet<string> | undefined;
  readonly costs: ReadonlyMap<string, number>;
  readonly #kinds = new Map<unknown, Kind>();

  constructor(walls: Iterable<TileValue> | undefined, costs: TileCosts | undefined) {
    const list = walls !== undefined && Symbol.iterator in Object(walls) ? [...walls] : undefined;
    if (walls !== undefined && !list?.every(isTileValue)) {
      refuse("walls", walls, "a list of the values that are walls, such as [1]");
    }
    this.walls = list && new Set(list.map(String));
    this.costs = new Map(listCosts(costs));
    for (const [value, cost] of this.costs) {
      if (!isCost(cost)) {
        refuse(
          "costs",
          cost,
          `a number above 0 and up to ${MAX_COST}, or Infinity, for the value ${value}`,
        );
      }
      if (!this.#isWall(value)) continue;
      const advice = walls
        ? "take it out of walls or costs"
        : "to make it floor, pass your own list of walls, such as walls: [0]";
      throw new OptionError(`Cannot give the value ${value} a cost: it is a wall; ${advice}`, {
        option: "costs",
      });
    }
  }

  /** The meaning of a value, or `undefined` if it has none. */
  find(value: unknown): Kind | undefined {
    const known = this.#kinds.get(value);
    if (known || !isTileValue(value)) return known;
    const [text, isWall] = [`${value}`, this.#isWall(`${value}`)];
    if (!isWall && !this.walls && !this.costs.has(text) && !DEFAULT_FLOORS.includes(text)) {
      return undefined;
    }
    const kind = { value, isWall, cost: this.costs.get(text) ?? 1 };
    this.#kinds.set(value, kind);
    return kind;
  }

  #isWall(text: string): boolean {
    return this.walls?.has(text) ?? DEFAULT_WALLS.includes(text);
  }
}

/** Throws the error for a value that has no meaning. */
export function refuseValue(option: string, value: unknown, point: Point): never {
  const reason = isTileValue(value)
    ? "it is neither a wall nor floor; give it a cost in costs, or list the values that are walls in walls"
    : "a tile must be a finite number, a string, true or false";
  throw new OptionError(`Cannot use the tile value ${show(value)} at ${show(point)}: ${reason}`, {
    option,
    given: value,
  });
}
