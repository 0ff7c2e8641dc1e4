/**
 * Paths for games: cheapest routes on a map that changes, for units of any size, with ranges, fields of
 * view, and flow fields that lead a crowd to a goal or away from a threat. {@linkcode TileMap} takes
 * your own array of tiles, and {@linkcode PathFinder} takes any of Clew's mazes.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { TileMap } from "@clew/maze-solve/paths";
 *
 * const map = new TileMap([".~.", "..."], { costs: { "~": 9 } });
 * assert.equal(map.find({ x: 0, y: 0 }, { x: 2, y: 0 })?.cost, 4);
 * assert.deepEqual(map.flowTo({ x: 2, y: 0 }).next({ x: 0, y: 0 }), { x: 0, y: 1 });
 * ```
 *
 * @module
 */

export type { FlowField } from "./flow_field.ts";
export type {
  AsyncFindOptions,
  FindOptions,
  FlowOptions,
  PathFinderOptions,
  RangeOptions,
  UnitOptions,
  ViewOptions,
} from "./options.ts";
export type { Path } from "./path.ts";
export { PathFinder } from "./path_finder.ts";
export type { Goal } from "./places.ts";
export type { UnitRange } from "./range.ts";
export type { FieldOfView } from "./sight/view.ts";
export type { HexLayout } from "./tile_map/frame.ts";
export type { TileCosts, TileValue } from "./tile_map/legend.ts";
export type { TileMapData, TileMapOptions, TileRows } from "./tile_map/map_data.ts";
export type { TileField, TilePath, TileRange, TileView } from "./tile_map/results.ts";
export { type TileGoal, TileMap } from "./tile_map/tile_map.ts";
