// What Clew needs of a Tiled map, taken from the editor's JSON form, which is not trusted:
// https://doc.mapeditor.org/en/stable/reference/json-map-format/

import { InvalidMazeError, LimitError, type Point } from "@clew/maze-core";
import { show } from "@clew/maze-core/internal";
import { MAX_TILED_TILES } from "../../write/limits.ts";

/** An object of the file. */
export type Fields = Readonly<Record<string, unknown>>;

/**
 * A layer of tiles, whose data is decoded only if it is read. Its floor is the property `floor` of
 * itself or of a group, or else 0.
 */
export interface TileLayer {
  readonly name: string;
  /** Its name after those of the groups that it is in, as in `level/walls`. */
  readonly path: string;
  /** Whether it is drawn half a tile or more away from the map's grid. */
  readonly isShifted: boolean;
  readonly floor: number;
  readonly fields: Fields;
}

/** A tileset. One that is in another file has only `firstId` and `source`. */
export interface Tileset {
  readonly firstId: number;
  readonly source?: string;
  /** The global ids of its walls. */
  readonly walls: number[];
  /** The global ids of the tiles that Clew marks the entrance and the exit with, if it is Clew's. */
  readonly ends: [entrance: number[], exit: number[]];
}

/** An object, by the tile that its middle is on. */
export interface MapObject {
  /** Its name and its class, in lower case. */
  readonly names: string[];
  readonly row: number;
  readonly column: number;
  readonly floor: number;
}

/** An orthogonal map of a fixed size. */
export interface TiledMap {
  readonly width: number;
  readonly height: number;
  readonly tilesets: Tileset[];
  readonly layers: TileLayer[];
  readonly objects: MapObject[];
}

const MAX_GROUP_DEPTH = 64;

/** The error for a map that breaks the format. */
export function damaged(fault: string): InvalidMazeError {
  return new InvalidMazeError(`the Tiled map is damaged: ${fault}`);
}

function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(Object) : [];
}

function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** A number, which in TMX is text, and is left out if it is 0. */
function numberOf(value: unknown): number {
  return typeof value === "number" ? value : Number(textOf(value));
}

function isTrue(value: unknown): boolean {
  return value === true || value === "true";
}

/** Tiled 1.9 alone calls the type of a tile or an object its class. */
function classOf(fields: Fields): string {
  return textOf(fields.type || fields.class);
}

function propertyOf({ properties }: Fields, name: string): unknown {
  return listOf(properties).find((property) => property.name === name)?.value;
}

function tilesetOf(fields: Fields): Tileset {
  const firstId = numberOf(fields.firstgid);
  const decodeIds = (test: (tile: Fields) => boolean): number[] =>
    listOf(fields.tiles).filter(test).map(({ id }) => firstId + numberOf(id));
  const own = (type: string): number[] =>
    decodeIds((tile) => fields.name === "clew" && classOf(tile) === type);
  const colliding = decodeIds((tile) => isTrue(propertyOf(tile, "collides")));
  // Before Tiled 1.2, the properties of tiles stood apart from them.
  for (const [id, properties] of Object.entries(Object(fields.tileproperties))) {
    if (isTrue(Object(properties).collides)) colliding.push(firstId + Number(id));
  }
  const source = textOf(fields.source) || undefined;
  return {
    firstId,
    source,
    walls: [...own("wall"), ...colliding],
    ends: [own("entrance"), own("exit")],
  };
}

/** Checks the fields of a map, and refuses the kinds that are not a grid of squares. */
export function parseTiledMap(fields: Fields): TiledMap {
  const { orientation = "orthogonal" } = fields;
  if (orientation !== "orthogonal") {
    throw new InvalidMazeError(
      `it is a Tiled map whose orientation is ${
        show(orientation)
      }, and Clew reads only orthogonal ones`,
    );
  }
  if (isTrue(fields.infinite) || numberOf(fields.infinite) === 1) {
    throw new InvalidMazeError(
      'it is an infinite Tiled map, which Clew does not read; turn off "Infinite" in its properties',
    );
  }
  const [width, height] = [numberOf(fields.width), numberOf(fields.height)];
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    throw damaged("it has no width and height in tiles");
  }
  if (width * height > MAX_TILED_TILES) {
    throw new LimitError(
      `Cannot read a Tiled map of ${width} x ${height} tiles: the limit is ${MAX_TILED_TILES} in all`,
    );
  }
  const [tileWidth, tileHeight] = [numberOf(fields.tilewidth), numberOf(fields.tileheight)];
  const map: TiledMap = {
    width,
    height,
    tilesets: listOf(fields.tilesets).map(tilesetOf),
    layers: [],
    objects: [],
  };

  const addLayers = (group: Fields, groups: string[], place: Required<Point>): void => {
    if (groups.length > MAX_GROUP_DEPTH) throw damaged("its groups are nested too deeply");
    for (const layer of listOf(group.layers)) {
      const name = textOf(layer.name);
      const [x, y] = [place.x + numberOf(layer.offsetx), place.y + numberOf(layer.offsety)];
      const given = numberOf(propertyOf(layer, "floor") ?? NaN);
      const floor = Number.isInteger(given) ? given : place.floor;
      if (layer.type === "group") addLayers(layer, [...groups, name], { x, y, floor });
      if (layer.type === "tilelayer") {
        const isShifted = Math.abs(x / tileWidth) >= 0.5 || Math.abs(y / tileHeight) >= 0.5;
        map.layers.push({
          name,
          path: [...groups, name].join("/"),
          isShifted,
          floor,
          fields: layer,
        });
      }
      for (const object of listOf(layer.objects)) {
        // An object that is a tile stands on its place, and any other hangs from it.
        const down = numberOf(object.height) / (object.gid ? -2 : 2);
        map.objects.push({
          names: [textOf(object.name), classOf(object)].map((text) => text.toLowerCase()),
          row: Math.floor((y + numberOf(object.y) + down) / tileHeight),
          column: Math.floor((x + numberOf(object.x) + numberOf(object.width) / 2) / tileWidth),
          floor,
        });
      }
    }
  };
  addLayers(fields, [], { x: 0, y: 0, floor: 0 });
  return map;
}
