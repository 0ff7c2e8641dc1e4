// A level of the LDtk editor: https://ldtk.io/json/

import { InvalidMazeError, OptionError, type Point } from "@clew/maze-core";
import { named, phrase, show } from "@clew/maze-core/internal";
import { doubt, type Reading } from "../ambiguity.ts";
import { asList, asNumber, asText, type Fields, isCount } from "./fields.ts";
import {
  type Bounds,
  checkMapSize,
  type GameMap,
  listIds,
  type PlacedObject,
  type TileLayer,
} from "./game_map.ts";
import { listNames } from "./inventory.ts";
import { type LinkedFiles, MissingFile, resolvePath, wrongKind } from "./linked_files.ts";
import { rectangle } from "./outline.ts";
import { orthogonal, type Projection, UPRIGHT } from "./projection.ts";

function damaged(fault: string): InvalidMazeError {
  return new InvalidMazeError(`the LDtk file is damaged: ${fault}`);
}

/** The levels of a project, or a level's own file. Names that several worlds share start with the world's. */
function listLevels(file: Fields): { name: string; fields: Fields }[] {
  if ("layerInstances" in file) return [{ name: asText(file.identifier), fields: file }];
  const levels = [file, ...asList(file.worlds)].flatMap((world) =>
    asList(world.levels).map((fields) => ({ world, name: asText(fields.identifier), fields }))
  );
  const isUnique = new Set(levels.map(({ name }) => name)).size === levels.length;
  return levels.map(({ world, name, fields }) => ({
    name: isUnique ? name : `${asText(world.identifier)}/${name}`,
    fields,
  }));
}

function chooseLevel(file: Fields, reading: Reading): Fields {
  const [levels, { level }] = [listLevels(file), reading];
  if (levels.length === 0) throw new InvalidMazeError("the LDtk project has no levels");
  if (level === undefined && levels.length > 1) {
    const readings = levels.map(({ name }) => ({
      meaning: `you want ${name}`,
      options: { level: name },
    }));
    doubt(reading, `the LDtk project has ${levels.length} levels`, readings);
  }
  const chosen = levels.find(({ name }) => level === undefined || name === level);
  if (chosen) return chosen.fields;
  const names = listNames(levels.map(({ name }) => name));
  const message = phrase`Cannot use ${named("level")} ${show(level)}: the levels are ${names}`;
  throw new OptionError(message, { option: "level", given: level });
}

/** A level with its layers, which may be in a file of their own. */
async function loadLevel(level: Fields, files: LinkedFiles): Promise<Fields> {
  if (level.layerInstances || !asText(level.externalRelPath)) return level;
  const path = resolvePath(asText(level.externalRelPath));
  const file = await files.read("level", path);
  if (file instanceof MissingFile) file.refuse();
  try {
    const fields: Fields = typeof file === "string" ? Object(JSON.parse(file)) : file;
    if (Array.isArray(fields.layerInstances)) return fields;
  } catch {
    // The parser's message would quote the file.
  }
  throw wrongKind("level", path);
}

function readPair(pair: unknown): Point {
  return { x: asNumber(Object(pair)[0]), y: asNumber(Object(pair)[1]) };
}

function offsetOf(layer: Fields): Point {
  return { x: asNumber(layer.__pxTotalOffsetX), y: asNumber(layer.__pxTotalOffsetY) };
}

/** The value of an IntGrid at the centre of each tile of the map, whose grid may be finer. */
function readIntGrid(layer: Fields, { width, height }: Bounds, side: number): TileLayer {
  const [name, values, offset] = [asText(layer.__identifier), layer.intGridCsv, offsetOf(layer)];
  const [columns, rows] = [asNumber(layer.__cWid), asNumber(layer.__cHei)];
  const isValue = (value: number): boolean => value === value >>> 0;
  if (!Array.isArray(values) || values.length !== columns * rows || !values.every(isValue)) {
    throw damaged(`layer ${show(name)} does not have ${columns} x ${rows} values in "intGridCsv"`);
  }
  const lineAt = (tile: number, offset: number): number =>
    Math.floor(((tile + 0.5) * side - offset) / asNumber(layer.__gridSize));
  const tiles = new Uint32Array(width * height).map((_, place) => {
    const column = lineAt(place % width, offset.x);
    const row = lineAt(Math.floor(place / width), offset.y);
    return column >= 0 && column < columns ? values[row * columns + column] ?? 0 : 0;
  });
  return { name, path: name, floor: 0, tiles, ids: listIds(tiles) };
}

function readEntity(entity: Fields, layer: Fields, projection: Projection): PlacedObject {
  const [name, offset, side] = [
    asText(entity.__identifier),
    offsetOf(layer),
    asNumber(layer.__gridSize),
  ];
  const [cell, pivot, position] = [entity.__grid, entity.__pivot, entity.px].map(readPair);
  const [width, height] = [asNumber(entity.width), asNumber(entity.height)];
  const origin = {
    x: offset.x + position!.x - pivot!.x * width,
    y: offset.y + position!.y - pivot!.y * height,
  };
  const { x, y } = projection.tileAt({
    x: offset.x + (cell!.x + 0.5) * side,
    y: offset.y + (cell!.y + 0.5) * side,
  });
  if (!Number.isFinite(x + y + origin.x + origin.y)) {
    throw damaged(`the position or size of the entity ${show(name)} is not a number`);
  }
  const values = asList(entity.fieldInstances).map((
    field,
  ) => [asText(field.__identifier), field.__value]);
  return {
    name,
    class: name,
    layer: asText(layer.__identifier),
    x,
    y,
    properties: Object.fromEntries(values),
    outline: { figure: rectangle(width, height), origin, axes: UPRIGHT },
  };
}

/** The size of the map's tiles: the finest grid among the IntGrid layers that are named, or else among all. */
function chooseGridSize(layers: Fields[], names: readonly unknown[]): number {
  const grids = layers.filter(({ __type }) => __type === "IntGrid");
  const chosen = [grids.filter(({ __identifier }) => names.includes(__identifier)), grids, layers]
    .find(({ length }) => length > 0);
  if (!chosen) {
    throw new InvalidMazeError("the LDtk level has no IntGrid layer and no entity layer");
  }
  return chosen.reduce((least, layer) => Math.min(least, asNumber(layer.__gridSize)), Infinity);
}

/** Reads the IntGrid layers and the entities of one level. */
export async function readLdtkLevel(
  file: Fields,
  files: LinkedFiles,
  reading: Reading,
): Promise<GameMap> {
  const level = await loadLevel(chooseLevel(file, reading), files);
  // LDtk lists its layers from the top.
  const layers = asList(level.layerInstances).reverse()
    .filter(({ __type }) => __type === "IntGrid" || __type === "Entities");
  const side = chooseGridSize(layers, [reading.layer].flat());
  const [width, height] = [level.pxWid, level.pxHei].map((size) =>
    Math.ceil(asNumber(size) / side)
  );
  if (![width!, height!, ...layers.map((layer) => asNumber(layer.__gridSize))].every(isCount)) {
    throw damaged("the level or one of its grids has no size");
  }
  const bounds = { left: 0, top: 0, width: width!, height: height! };
  const grids = layers.filter(({ __type }) => __type === "IntGrid");
  checkMapSize(bounds, grids.length, layers.length);

  const projection = orthogonal(side, side);
  const tileLayers = grids.map((layer) => readIntGrid(layer, bounds, side));
  const objectLayers = layers.filter(({ __type }) => __type === "Entities").map((layer) => ({
    name: asText(layer.__identifier),
    path: asText(layer.__identifier),
    floor: 0,
    objects: asList(layer.entityInstances).map((entity) => readEntity(entity, layer, projection)),
  }));
  const names = [...tileLayers, ...objectLayers].map((layer) => ({
    name: layer.name,
    path: layer.path,
    isGroup: false,
    layers: [layer],
  }));
  const describeTile: GameMap["describeTile"] = () => ({ class: "", properties: {} });
  return { editor: "LDtk", ...bounds, projection, tileLayers, objectLayers, names, describeTile };
}
