// The JSON map format of the Tiled editor: https://doc.mapeditor.org/en/stable/reference/json-map-format/

import type { Maze, Point } from "@clew/maze-core";
import { checkOptions, layoutOf, refuse, routeIn, SOLID } from "@clew/maze-core/internal";
import { checkHolds, tiledTileSize } from "./limits.ts";
import { paintTiles } from "./png.ts";
import { checkObjects, createObjects, type TiledObject } from "./tiled_objects.ts";
import type { WriteOptions } from "./tiles.ts";

/** The tileset. A tile's id in a layer is its place here, from 1. */
const TYPES = ["corridor", "wall", "entrance", "exit"];
const [CORRIDOR, WALL, ENTRANCE, EXIT] = [1, 2, 3, 4];

/** How to write a Tiled map. */
export interface TiledOptions extends WriteOptions {
  /** The size of a tile in pixels, up to 1024, or as a length. The default is 16. */
  tileSize?: number | string;
  /** The file name that the map gives for its tileset's image. The default is `clew-tiles.png`. */
  image?: string;
  /** Rectangles to mark as rooms, in the map's tiles, with `x` and `y` at the bottom left. */
  rooms?: readonly (Point & { readonly width: number; readonly height: number })[];
  /** More objects for the lowest floor. One of the class `entrance` or `exit` replaces the default object for that end. */
  objects?: readonly TiledObject[];
}

/** A Tiled map and its tileset, which belong in one folder. */
export interface TiledFiles {
  /** The map, as JSON text. */
  readonly map: string;
  /** The name to save `tileset` under. */
  readonly image: string;
  /** A PNG of four tiles: corridor, wall, entrance and exit. */
  readonly tileset: Uint8Array<ArrayBuffer>;
}

/**
 * Returns a square maze as a Tiled map and its tileset. The entrance, the exit, and any route,
 * rooms or stairs are objects. Each floor has a tile layer and an object layer, with the floor's
 * number in the property `floor`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toTiled } from "@clew/maze-formats";
 *
 * const { map } = await toTiled(Maze.parse("e.#x"));
 * assert.deepEqual(JSON.parse(map).layers[0].data, [3, 1, 2, 4]);
 * ```
 */
export async function toTiled(maze: Maze, options: TiledOptions = {}): Promise<TiledFiles> {
  checkOptions("toTiled", options, {
    route: "checked later",
    tileSize: "checked later",
    image: "string",
    rooms: "checked later",
    objects: "checked later",
  });
  checkHolds("tiled", maze);
  const { image = "clew-tiles.png", rooms = [] } = options;
  const isRoom = (room: object): boolean =>
    ["x", "y", "width", "height"].every((key) => Number.isInteger(Object(room)[key]));
  if (!Array.isArray(rooms) || !rooms.every(isRoom)) {
    refuse("rooms", rooms, "a list of { x, y, width, height }");
  }
  const size = tiledTileSize(options.tileSize);
  const tiles = layoutOf(maze.toTiles());
  const { width, height, floors } = tiles.shape;
  const ids = tiles.cells.map((byte) => byte === SOLID ? WALL : CORRIDOR);
  ids[tiles.entrance.cell] = ENTRANCE;
  ids[tiles.exit.cell] = EXIT;
  const lineOf = (line: number): number => maze.walls === "thin" ? 2 * line + 1 : line;
  const route = routeIn(layoutOf(maze), options.route).map((cell) => {
    const { shape } = maze;
    return tiles.shape.cellIn(
      lineOf(shape.rowOf(cell)),
      lineOf(shape.columnOf(cell)),
      shape.floorOf(cell),
    );
  });
  const objects = createObjects(tiles, size, route, rooms, checkObjects(options.objects ?? []));

  const layers = objects.flatMap((onFloor, floor) => {
    const properties = floors > 1 ? [{ name: "floor", type: "int", value: floor }] : undefined;
    // A floor would hide those below it.
    const layer = { x: 0, y: 0, opacity: 1, visible: floor === 0, properties };
    const names = floors > 1 ? [`floor ${floor}`, `objects ${floor}`] : ["maze", "ends"];
    const data = Array.from(ids.subarray(floor * width * height, (floor + 1) * width * height));
    return [
      { id: 2 * floor + 1, name: names[0], type: "tilelayer", width, height, ...layer, data },
      {
        id: 2 * floor + 2,
        name: names[1],
        type: "objectgroup",
        draworder: "topdown",
        ...layer,
        objects: onFloor,
      },
    ];
  });
  const tileSize = { tilewidth: size, tileheight: size };
  const map = {
    type: "map",
    version: "1.8",
    orientation: "orthogonal",
    renderorder: "right-down",
    infinite: false,
    width,
    height,
    ...tileSize,
    nextlayerid: layers.length + 1,
    nextobjectid: objects.flat().length + 1,
    tilesets: [{
      firstgid: 1,
      name: "clew",
      image,
      imagewidth: TYPES.length * size,
      imageheight: size,
      ...tileSize,
      columns: TYPES.length,
      tilecount: TYPES.length,
      margin: 0,
      spacing: 0,
      tiles: TYPES.map((type, id) => ({ id, type })),
    }],
    layers,
  };
  return { map: `${JSON.stringify(map)}\n`, image, tileset: await paintTiles(".#ex\n", size) };
}
