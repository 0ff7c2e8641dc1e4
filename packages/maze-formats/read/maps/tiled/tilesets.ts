// The tilesets of a Tiled map, and what they say about each tile.

import type { Point } from "@clew/maze-core";
import { asList, asNumber, asText, type Fields } from "../fields.ts";
import type { TileInfo } from "../game_map.ts";
import { type LinkedFiles, MissingFile, resolvePath } from "../linked_files.ts";
import { classOf, loadDocument, readProperties } from "./document.ts";

/** A tile, with how it is drawn as an object. */
export interface Tile extends TileInfo {
  readonly width: number;
  readonly height: number;
  readonly offset: Point;
  /** The point of the tile that an object's position stands for, such as `bottomleft`. */
  readonly alignment: string;
}

export class Tileset {
  readonly #fields: Fields;
  readonly #missing: MissingFile | undefined;
  readonly #tiles: Map<number, Fields>;

  constructor(file: Fields | MissingFile) {
    this.#missing = file instanceof MissingFile ? file : undefined;
    const { tiles } = this.#fields = file instanceof MissingFile ? {} : file;
    this.#tiles = new Map(asList(tiles).map((tile) => [asNumber(tile.id), tile]));
  }

  describe(index: number): Tile {
    const { name, tiles, tileproperties, tileoffset, ...tileset } = this.#fields;
    // Before Tiled 1.2, tiles were an object, and their properties stood apart from them.
    const tile = this.#tiles.get(index) ?? {
      ...!Array.isArray(tiles) && Object(Object(tiles)[index]),
      properties: Object(tileproperties)[index],
    };
    const isClews = name === "clew";
    const isWall = isClews && classOf(tile) === "wall";
    return {
      class: classOf(tile),
      properties: { ...isWall && { collides: true }, ...readProperties(tile) },
      isClews,
      missing: this.#missing,
      width: asNumber(tile.width ?? tile.imagewidth ?? tileset.tilewidth),
      height: asNumber(tile.height ?? tile.imageheight ?? tileset.tileheight),
      offset: { x: asNumber(Object(tileoffset).x), y: asNumber(Object(tileoffset).y) },
      alignment: asText(tileset.objectalignment),
    };
  }
}

/** A tileset as a map or a template uses it. */
export interface TilesetUse {
  readonly firstId: number;
  readonly tileset: Tileset;
}

const NO_TILESET: TilesetUse = { firstId: 0, tileset: new Tileset({}) };

/** The tilesets of a map and of its templates. Each file is loaded once. */
export class Tilesets {
  /** The map's own, with the highest ids first. */
  readonly #uses: TilesetUse[] = [];
  readonly #byPath = new Map<string, Tileset>();
  readonly #tiles = new Map<number, Tile>();

  private constructor(readonly files: LinkedFiles) {}

  static async load(map: Fields, files: LinkedFiles): Promise<Tilesets> {
    const tilesets = new Tilesets(files);
    for (const fields of asList(map.tilesets)) tilesets.#uses.push(await tilesets.use(fields));
    tilesets.#uses.sort((a, b) => b.firstId - a.firstId);
    return tilesets;
  }

  /** The tileset that is embedded in `fields`, or that they refer to from the file at `referrer`. */
  async use(fields: Fields, referrer?: string): Promise<TilesetUse> {
    const firstId = asNumber(fields.firstgid);
    if (!asText(fields.source)) return { firstId, tileset: new Tileset(fields) };
    const path = resolvePath(asText(fields.source), referrer);
    const tileset = this.#byPath.get(path) ??
      new Tileset(await loadDocument("tileset", path, this.files));
    this.#byPath.set(path, tileset);
    return { firstId, tileset };
  }

  /** The tile with a global id of the map. */
  describe(id: number): Tile {
    if (!this.#tiles.has(id)) {
      const use = id > 0 && this.#uses.find(({ firstId }) => firstId <= id) || NO_TILESET;
      this.#tiles.set(id, use.tileset.describe(id - use.firstId));
    }
    return this.#tiles.get(id)!;
  }

  /** The global id of a tile in a tileset, if the map uses that tileset. */
  findId(tileset: Tileset, index: number): number | undefined {
    const use = this.#uses.find((use) => use.tileset === tileset);
    return use && use.firstId + index;
  }
}
