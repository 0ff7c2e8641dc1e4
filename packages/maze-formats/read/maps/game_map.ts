// A game's map, in the terms that Tiled and LDtk have in common.

import { LimitError } from "@clew/maze-core";
import { MAX_CELLS } from "@clew/maze-core/internal";
import { MAX_TILED_TILES } from "../../write/limits.ts";
import type { MissingFile } from "./linked_files.ts";
import type { Outline } from "./outline.ts";
import type { Projection } from "./projection.ts";

/** The custom properties of a tile or an object, by name. */
export type Properties = Readonly<Record<string, unknown>>;

/** An object on a map: a Tiled object, or an LDtk entity. */
export interface MapObject {
  /** Its name. An LDtk entity is named by its identifier. */
  readonly name: string;
  /** Its class, which older versions of Tiled call its type. */
  readonly class: string;
  /** The name of its layer, after those of any groups, as in `level/doors`. */
  readonly layer: string;
  /** The column of the tile that it is on. */
  readonly x: number;
  /** The row of the tile that it is on, counted downward. */
  readonly y: number;
  /** Its custom properties, including those of its tile and its template. */
  readonly properties: Readonly<Record<string, unknown>>;
}

/** An object, with what is needed to tell which tiles it blocks. */
export interface PlacedObject extends MapObject {
  /** A point or a text has no outline, and an open line has no inside. */
  readonly outline: Outline | "none" | "line";
  /** The id of the tile that it shows, if it is a tile object. */
  readonly tileId?: number;
  /** Its template or tileset, if that could not be loaded. */
  readonly missing?: MissingFile;
}

/** A layer. Its floor is the property `floor` of the layer or of a group, or else 0. */
export interface Layer {
  readonly name: string;
  /** Its name after those of the groups that it is in, as in `level/walls`. */
  readonly path: string;
  readonly floor: number;
}

export interface TileLayer extends Layer {
  /** The id of the tile at each place of the map, row by row from the top. 0 is no tile. */
  readonly tiles: Uint32Array;
  /** The ids in `tiles`, in ascending order. */
  readonly ids: readonly number[];
  /** Whether it has an offset that may stand for height, and so does not say where its tiles are. */
  readonly isRaised?: boolean;
}

export interface ObjectLayer extends Layer {
  readonly objects: readonly PlacedObject[];
}

/** What the `layer` option can name: one layer, or a group with all the layers in it. */
export interface NamedLayers {
  readonly name: string;
  readonly path: string;
  readonly isGroup: boolean;
  readonly layers: readonly Layer[];
}

/** What a tileset says about a tile. */
export interface TileInfo {
  readonly class: string;
  readonly properties: Properties;
  /** Whether it is from the tileset that Clew writes. */
  readonly isClews?: boolean;
  /** Its tileset, if that could not be loaded. */
  readonly missing?: MissingFile;
}

/** A rectangle of tiles. */
export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export interface GameMap extends Bounds {
  readonly editor: "Tiled" | "LDtk";
  readonly projection: Projection;
  /** From the lowest to the one that is drawn on top. */
  readonly tileLayers: readonly TileLayer[];
  readonly objectLayers: readonly ObjectLayer[];
  readonly names: readonly NamedLayers[];
  describeTile(id: number): TileInfo;
}

/** A map has far fewer kinds of tile than this. */
const MAX_IDS = 1 << 16;
const MAX_LAYERS = 1024;

/** Refuses a map that is too large. Call it before any layer is decoded. */
export function checkMapSize({ width, height }: Bounds, tileLayers: number, layers: number): void {
  if (width * height > MAX_TILED_TILES) {
    throw new LimitError(
      `Cannot read a map of ${width} x ${height} tiles: the limit is ${MAX_TILED_TILES} in all`,
    );
  }
  if (tileLayers * width * height > MAX_CELLS) {
    throw new LimitError(
      `Cannot read ${tileLayers} layers of ${
        width * height
      } tiles: the limit is ${MAX_CELLS} in all`,
    );
  }
  if (layers > MAX_LAYERS) {
    throw new LimitError(`Cannot read a map of ${layers} layers: the limit is ${MAX_LAYERS}`);
  }
}

/** The ids in a layer, in ascending order. */
export function listIds(tiles: Uint32Array): number[] {
  const ids = new Set<number>();
  for (let place = 0; place < tiles.length; place++) {
    if (tiles[place] === tiles[place - 1] || ids.add(tiles[place]!).size <= MAX_IDS) continue;
    throw new LimitError(`Cannot read a layer of more than ${MAX_IDS} different tiles`);
  }
  return [...ids].sort((a, b) => a - b);
}

/** The ids in some layers, in ascending order. */
export function listUsedIds(layers: readonly TileLayer[]): number[] {
  return [...new Set(layers.flatMap(({ ids }) => ids))].sort((a, b) => a - b);
}

/** The floor that a layer is on. Where all tiles are on one floor, so are all objects. */
export function floorOf({ tileLayers }: GameMap, layer: Layer): number {
  const first = tileLayers[0]?.floor ?? 0;
  return tileLayers.every(({ floor }) => floor === first) ? first : layer.floor;
}
