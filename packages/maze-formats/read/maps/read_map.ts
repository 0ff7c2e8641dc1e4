import { checkOptions, SOLID } from "@clew/maze-core/internal";
import { AmbiguousMazeError, type Reading, settleDoubts } from "../ambiguity.ts";
import { isGameMap, refuseByKind } from "../file_kinds.ts";
import {
  checkReadOptions,
  MAP_OPTION_TYPES,
  type MapContents,
  type MapOptions,
} from "../options.ts";
import { floorOf, type GameMap, type MapObject } from "./game_map.ts";
import { decodeContents } from "./linked_files.ts";
import { type OpenMap, openMap, refuseNonMap } from "./open_map.ts";

/** A game's map as plain data, for `TileMap.from`. */
export interface MapData {
  /** The tiles, from the top: 0 is floor, 1 is a wall, and any other value is floor with a cost. */
  readonly rows: number[][];
  /** The cost of entering a tile with each value from 2. */
  readonly costs: Record<number, number>;
  /** The `x` of `rows[0][0]`. It is 0 unless the map is infinite. */
  readonly left: number;
  /** The `y` of `rows[0][0]`. It is 0 unless the map is infinite. */
  readonly top: number;
  /** The layout of a hexagonal map. */
  readonly hex?: "odd-r" | "even-r" | "odd-q" | "even-q";
  /** The objects or entities of every layer. */
  readonly objects: MapObject[];
  /** The layers that the walls came from. */
  readonly wallLayers: string[];
  /** The files that could not be loaded. They cannot change the walls, but may hold costs or objects' details. */
  readonly missingFiles: string[];
}

/** Refuses walls on several floors, since a `TileMap` has one. */
function checkOneFloor(map: GameMap, floors: readonly number[]): void {
  if (floors.length === 1) return;
  const readings = floors.map((floor) => ({
    meaning: `you want floor ${floor}`,
    options: {
      layer: map.tileLayers.filter((layer) => layer.floor === floor).map(({ path }) => path),
    },
  }));
  throw new AmbiguousMazeError(`the map has ${floors.length} floors`, readings);
}

function toMapData({ map, walls, costs, missingFiles }: OpenMap): MapData {
  const { left, top, width, height, projection: { hex } } = map;
  checkOneFloor(map, walls.floors);
  const prices = [...new Set(costs)].filter((cost) => cost !== 1).sort((a, b) => a - b);
  const valueOfCost = new Map(prices.map((cost, index) => [cost, index + 2]));
  const valueAt = (place: number): number =>
    walls.cells[place] === SOLID ? 1 : costs && valueOfCost.get(costs[place]!) || 0;
  const objects = map.objectLayers.filter((layer) => floorOf(map, layer) === walls.floors[0])
    .flatMap(({ objects }) => objects);
  return {
    rows: Array.from(
      { length: height },
      (_, y) => Array.from({ length: width }, (_, x) => valueAt(y * width + x)),
    ),
    costs: Object.fromEntries(prices.map((cost) => [valueOfCost.get(cost), cost])),
    left,
    top,
    ...hex && { hex },
    objects: objects.map(({ outline: _, tileId: _id, missing: _file, ...object }) => object),
    wallLayers: [...walls.layers],
    missingFiles,
  };
}

/**
 * Reads a Tiled map or a level of an LDtk project, as data for `TileMap.from`. It opens no files
 * itself: `load` supplies any tilesets, templates and levels that the map refers to.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { readMap } from "@clew/maze-formats";
 *
 * const layers = [{ type: "tilelayer", name: "rocks", data: [0, 7, 0] }];
 * const map = { width: 3, height: 1, tilewidth: 16, tileheight: 16, layers };
 * assert.deepEqual((await readMap(map, { layer: "rocks" })).rows, [[0, 1, 0]]);
 * ```
 *
 * @throws {AmbiguousMazeError} If it has several levels, or several candidates for its walls.
 * @throws {InvalidMazeError} If it is damaged, does not say what is a wall, or needs a missing file.
 * @throws {LimitError} If it is too large.
 */
export async function readMap(contents: MapContents, options: MapOptions = {}): Promise<MapData> {
  const file = decodeContents("contents", contents);
  checkOptions("readMap", options, MAP_OPTION_TYPES, {
    readMaze: ["from", "to", "entrance", "exit", "onDoubt"],
  });
  checkReadOptions(options);
  if (typeof file === "string" && !isGameMap(file)) {
    refuseByKind(file);
    refuseNonMap();
  }
  const reading: Reading = { ...options, doubts: [] };
  return toMapData(await settleDoubts(openMap(file, reading), reading.doubts));
}
