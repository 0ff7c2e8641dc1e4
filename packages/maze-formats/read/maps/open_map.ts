// From a map's file to its walls and costs.

import { InvalidMazeError, OptionError } from "@clew/maze-core";
import { named, phrase } from "@clew/maze-core/internal";
import type { Reading } from "../ambiguity.ts";
import type { Fields } from "./fields.ts";
import type { GameMap } from "./game_map.ts";
import { readLdtkLevel } from "./ldtk.ts";
import { LinkedFiles } from "./linked_files.ts";
import { findCosts } from "./tile_costs.ts";
import { parseXmlDocument } from "./tiled/document.ts";
import { readTiledMap } from "./tiled/map.ts";
import { findWalls, type Walls } from "./walls.ts";

export interface OpenMap {
  readonly map: GameMap;
  readonly walls: Walls;
  readonly costs: Float64Array | undefined;
  readonly missingFiles: string[];
}

async function parseFields(text: string): Promise<Fields> {
  if (/^\s*</.test(text)) return await parseXmlDocument(text);
  try {
    return Object(JSON.parse(text));
  } catch (error) {
    throw new InvalidMazeError(`the map is damaged or cut short: ${(error as Error).message}`);
  }
}

export function refuseNonMap(): never {
  throw new InvalidMazeError("it is not a Tiled map, an LDtk project or an LDtk level");
}

/** Opens a map of either editor, from its text or its parsed JSON. */
export async function openMap(file: string | Fields, reading: Reading): Promise<OpenMap> {
  const fields = typeof file === "string" ? await parseFields(file) : file;
  const isLdtk = "layerInstances" in fields || "levels" in fields || "worlds" in fields;
  if (!isLdtk && !Array.isArray(fields.layers)) refuseNonMap();
  if (!isLdtk && reading.level !== undefined) {
    const message = phrase`Cannot use ${
      named("level")
    }: the file is a Tiled map, which has no levels`;
    throw new OptionError(message, { option: "level", given: reading.level });
  }
  const files = new LinkedFiles(reading.load);
  const map = await (isLdtk ? readLdtkLevel(fields, files, reading) : readTiledMap(fields, files));
  if (map.names.length === 0) {
    throw new InvalidMazeError("the map has no layer of tiles or objects");
  }
  const walls = findWalls(map, reading);
  const costs = findCosts(map, walls, reading.costProperty);
  return { map, walls, costs, missingFiles: files.missing.map(({ path }) => path) };
}
