// A Tiled map, from the fields of its JSON form.

import { InvalidMazeError, type Point } from "@clew/maze-core";
import { show } from "@clew/maze-core/internal";
import { asList, asNumber, asText, type Fields, isCount, isTrue } from "../fields.ts";
import {
  type Bounds,
  checkMapSize,
  type GameMap,
  type Layer,
  listIds,
  type NamedLayers,
  type ObjectLayer,
  type PlacedObject,
  type TileLayer,
} from "../game_map.ts";
import type { LinkedFiles } from "../linked_files.ts";
import { hexagonal, isometric, orthogonal, type Projection } from "../projection.ts";
import { damaged, readProperties } from "./document.ts";
import { type Chunk, decodeLayer } from "./layer_data.ts";
import { ObjectReader } from "./objects.ts";
import { Tilesets } from "./tilesets.ts";

const MAX_GROUP_DEPTH = 64;
/** Tiled keeps a tile's coordinates in 32 bits. */
const MAX_COORDINATE = 2 ** 31;

/** A layer or a group of the file, with what it inherits from the groups that it is in. */
interface Entry extends Layer {
  readonly fields: Fields;
  readonly offset: Point;
  readonly parents: readonly Entry[];
}

function listEntries(group: Fields, parents: readonly Entry[] = []): Entry[] {
  if (parents.length > MAX_GROUP_DEPTH) throw damaged("its groups are nested too deeply");
  const parent = parents.at(-1);
  return asList(group.layers).flatMap((fields) => {
    const [name, floor] = [asText(fields.name), asNumber(readProperties(fields).floor ?? NaN)];
    const entry: Entry = {
      name,
      path: parent ? `${parent.path}/${name}` : name,
      floor: Number.isInteger(floor) ? floor : parent?.floor ?? 0,
      fields,
      offset: {
        x: (parent?.offset.x ?? 0) + asNumber(fields.offsetx),
        y: (parent?.offset.y ?? 0) + asNumber(fields.offsety),
      },
      parents,
    };
    return [entry, ...fields.type === "group" ? listEntries(fields, [...parents, entry]) : []];
  });
}

function createProjection(fields: Fields): Projection {
  const { orientation = "orthogonal", staggeraxis, staggerindex } = fields;
  const [width, height] = [asNumber(fields.tilewidth), asNumber(fields.tileheight)];
  if (!isCount(width) || !isCount(height)) throw damaged("its tiles have no width and height");
  if (orientation === "orthogonal") return orthogonal(width, height);
  if (orientation === "isometric") return isometric(width, height);
  if (orientation === "hexagonal") {
    const layout = `${staggerindex === "even" ? "even" : "odd"}-${
      staggeraxis === "x" ? "q" : "r"
    }` as const;
    return hexagonal(width, height, asNumber(fields.hexsidelength), layout);
  }
  const kind = orientation === "staggered" ? "staggered isometric" : show(orientation);
  throw new InvalidMazeError(
    `the Tiled map's orientation is ${kind}; Clew reads orthogonal, isometric and hexagonal maps`,
  );
}

/** How many whole tiles a layer's offset moves it by. */
function findShift({ offset }: Entry, map: Fields): Point {
  const round = (pixels: number, side: unknown): number => Math.ceil(pixels / asNumber(side) - 0.5);
  return { x: round(offset.x, map.tilewidth), y: round(offset.y, map.tileheight) };
}

function listChunks({ fields, path }: Entry, map: Fields, shift: Point): Chunk[] {
  const isInfinite = isTrue(map.infinite) || asNumber(map.infinite) === 1;
  const { data, width = map.width, height = map.height } = fields;
  // An empty layer of an infinite map has no chunks.
  const isEmpty = isInfinite && (Array.isArray(data) ? data.length === 0 : !asText(data).trim());
  const whole: Fields[] = isEmpty ? [] : [{ data, width, height }];
  return (fields.chunks ? asList(fields.chunks) : whole).map((chunk) => {
    const [left, top] = [asNumber(chunk.x) + shift.x, asNumber(chunk.y) + shift.y];
    const [width, height] = [asNumber(chunk.width), asNumber(chunk.height)];
    const isPlace = (value: number): boolean =>
      Number.isInteger(value) && Math.abs(value) <= MAX_COORDINATE;
    if (isPlace(left) && isPlace(top) && isCount(width) && isCount(height)) {
      return { left, top, width, height, data: chunk.data };
    }
    throw damaged(`layer ${show(path)} has no position and size in tiles`);
  });
}

/** An infinite map is the rectangle that holds its chunks. */
function findBounds(map: Fields, chunks: readonly Chunk[], hasChunks: boolean): Bounds {
  if (hasChunks) {
    return chunks.reduce<Bounds>((a, b) => {
      const [left, top] = [Math.min(a.left, b.left), Math.min(a.top, b.top)];
      const width = Math.max(a.left + a.width, b.left + b.width) - left;
      return { left, top, width, height: Math.max(a.top + a.height, b.top + b.height) - top };
    }, chunks[0]!);
  }
  const [width, height] = [asNumber(map.width), asNumber(map.height)];
  if (isCount(width) && isCount(height)) return { left: 0, top: 0, width, height };
  throw damaged("it has no width and height in tiles");
}

/** Reads a map, with the tilesets and templates that it refers to. */
export async function readTiledMap(fields: Fields, files: LinkedFiles): Promise<GameMap> {
  const projection = createProjection(fields);
  const entries = listEntries(fields);
  const isOrthogonal = (fields.orientation ?? "orthogonal") === "orthogonal";
  const encoded = entries.filter((entry) => entry.fields.type === "tilelayer").map((entry) => {
    const shift = findShift(entry, fields);
    const isRaised = !isOrthogonal && (shift.x !== 0 || shift.y !== 0);
    return {
      entry,
      isRaised,
      chunks: listChunks(entry, fields, isRaised ? { x: 0, y: 0 } : shift),
    };
  });
  const chunks = encoded.flatMap(({ chunks }) => chunks);
  const hasChunks = encoded.some(({ entry }) => asList(entry.fields.chunks).length > 0);
  const { left, top, width, height } = findBounds(fields, chunks, hasChunks);
  const bounds = { left, top, width, height };
  // Chunks may overlap, and so hold more tiles than their layers do.
  const declared = chunks.reduce((sum, chunk) => sum + chunk.width * chunk.height, 0);
  const depth = Math.max(encoded.length, Math.floor(declared / (width * height)));
  checkMapSize(bounds, depth, entries.length);

  const layers = new Map<Entry, Layer>();
  const tileLayers: TileLayer[] = [];
  for (const { entry, entry: { name, path, floor }, isRaised, chunks } of encoded) {
    const tiles = await decodeLayer(entry, chunks, bounds);
    tileLayers.push({ name, path, floor, isRaised, tiles, ids: listIds(tiles) });
    layers.set(entry, tileLayers.at(-1)!);
  }
  const tilesets = await Tilesets.load(fields, files);
  const [reader, objectLayers] = [new ObjectReader(tilesets, projection), [] as ObjectLayer[]];
  for (const entry of entries.filter(({ fields }) => fields.type === "objectgroup")) {
    const [{ name, path, floor, offset }, objects] = [entry, [] as PlacedObject[]];
    for (const object of asList(entry.fields.objects)) {
      objects.push(await reader.read(object, path, offset));
    }
    objectLayers.push({ name, path, floor, objects });
    layers.set(entry, objectLayers.at(-1)!);
  }

  const names = entries.map((entry): NamedLayers => ({
    name: entry.name,
    path: entry.path,
    isGroup: entry.fields.type === "group",
    layers: entries.filter((other) => other === entry || other.parents.includes(entry))
      .flatMap((other) => layers.get(other) ?? []),
  })).filter(({ layers }) => layers.length > 0);
  const describeTile = tilesets.describe.bind(tilesets);
  return { editor: "Tiled", ...bounds, projection, tileLayers, objectLayers, names, describeTile };
}
