// The tiles of a map that its objects and layers mark as a maze's ends and stairs.

import { InvalidMazeError } from "@clew/maze-core";
import { type Layout, phrase, SOLID, type Wording } from "@clew/maze-core/internal";
import { doubt, placeOf, type Reading } from "../ambiguity.ts";
import { askFor } from "../options.ts";
import { floorOf, type Layer, listUsedIds, type PlacedObject, type TileLayer } from "./game_map.ts";
import type { OpenMap } from "./open_map.ts";
import { findNamedIds } from "./wall_rule.ts";

/** What may mark each end. Names in a later list count only if the map has none in an earlier one. */
const NAMES = {
  entrance: [["entrance", "start"], ["player"], ["spawn"]],
  exit: [["exit", "finish", "goal"]],
};

/** Finds marked tiles. Each is given as a cell of `tiles`, which has the map's rows and columns. */
export class MapMarks {
  constructor(readonly opened: OpenMap, readonly tiles: Layout) {}

  /** The cells from which a stair leads up. */
  findStairways(): number[] {
    const { cells, shape: { width, height } } = this.tiles;
    const feet = this.#findObjects(["stairs down"]).map((cell) => cell - width * height);
    const stairways = [...this.#findObjects(["stairs up"]), ...feet];
    if (stairways.every((cell) => cells[cell] === 0 && cells[cell + width * height] === 0)) {
      return stairways;
    }
    throw new InvalidMazeError("a stair of the Tiled map leads into a wall, or to no floor");
  }

  findEnd(end: "entrance" | "exit", reading: Reading): number[] {
    const { map } = this.opened;
    const option = end === "entrance" ? "from" : "to";
    const choose = (cell: number): Partial<Reading> => ({
      [option]: placeOf(this.tiles.shape, cell),
    });
    const namedIds = findNamedIds(end, reading, map.tileLayers);
    const ids = new Set(
      namedIds ?? listUsedIds(map.tileLayers).filter((id) => {
        const tile = map.describeTile(id);
        return tile.isClews && tile.class === end;
      }),
    );
    const tiles = ids.size > 0 ? this.#findTiles(map.tileLayers, (id) => ids.has(id)) : [];
    if (namedIds) return tiles;

    const [rank, objects] = this.#findByName(NAMES[end]);
    const stray = objects.find((cell) => !tiles.includes(cell));
    if (tiles.length > 0 && stray !== undefined && rank === 0) {
      doubt(reading, `a tile and an object mark different places as its ${end}`, [
        { meaning: "the tile is right", options: choose(tiles[0]!) },
        { meaning: "the object is right", options: choose(stray) },
      ]);
    }
    if (tiles.length > 0) return tiles;
    if (rank > 0 && objects.length > 1) {
      const readings = objects.slice(0, 16).map((cell, index) => ({
        meaning: `number ${index + 1} is the ${end}`,
        options: choose(cell),
      }));
      doubt(reading, `${objects.length} places are named "${NAMES[end][rank]}"`, readings);
    }
    // A template that is missing may be what names the end.
    for (const { objects: all } of objects.length === 0 ? map.objectLayers : []) {
      all.find(({ missing, name }) => missing?.kind === "template" && !name)?.missing?.refuse();
    }
    return objects;
  }

  /** The cells of the objects, or else of the layers, that have a name from the first list that any has. */
  #findByName(lists: readonly string[][]): [rank: number, cells: number[]] {
    const { tileLayers, objectLayers } = this.opened.map;
    const help = askFor("from", "to");
    for (const [rank, names] of lists.entries()) {
      const isNamed = ({ name }: Layer): boolean => names.includes(name.toLowerCase());
      const objects = this.#findObjects(names, help);
      const cells = objects.length > 0 ? objects : [
        ...objectLayers.filter(isNamed).flatMap((layer) =>
          layer.objects.flatMap((object) => this.#locate(object, layer, names[0]!, help))
        ),
        ...this.#findTiles(tileLayers.filter(isNamed), (id) => id > 0),
      ];
      if (cells.length > 0) return [rank, [...new Set(cells)]];
    }
    return [0, []];
  }

  /** The open cells that have a tile which passes a test. */
  #findTiles(layers: readonly TileLayer[], test: (id: number) => boolean): number[] {
    const cells: number[] = [];
    for (const layer of layers) {
      const first = this.#firstCellOf(layer);
      layer.tiles.forEach((id, place) => {
        if (test(id) && this.tiles.cells[first + place] === 0) cells.push(first + place);
      });
    }
    return cells;
  }

  /** The cells under the objects that have one of some names or classes. */
  #findObjects(names: readonly string[], help: Wording | string = ""): number[] {
    return this.opened.map.objectLayers.flatMap((layer) =>
      layer.objects
        .filter((object) =>
          [object.name, object.class].some((name) => names.includes(name.toLowerCase()))
        )
        .flatMap((object) => this.#locate(object, layer, names[0]!, help))
    );
  }

  /** The cell under an object, unless its floor is not being read. `help` follows the error for a misplaced one. */
  #locate(object: PlacedObject, layer: Layer, role: string, help: Wording | string): number[] {
    const { left, top, width, height } = this.opened.map;
    const [first, row, column] = [this.#firstCellOf(layer), object.y - top, object.x - left];
    if (first < 0) return [];
    if (object.missing?.kind === "template") object.missing.refuse();
    const isOnMap = row >= 0 && row < height && column >= 0 && column < width;
    const cell = first + row * width + column;
    if (isOnMap && this.tiles.cells[cell] !== SOLID) return [cell];
    const where = isOnMap
      ? `on a wall, in row ${row} and column ${column} (counted from 0)`
      : "off the map";
    throw new InvalidMazeError(phrase`the object for its ${role} is ${where}${help}`);
  }

  /** The first cell of a layer's floor. It is negative if that floor is not being read. */
  #firstCellOf(layer: Layer): number {
    const { map, walls } = this.opened;
    return walls.floors.indexOf(floorOf(map, layer)) * map.width * map.height;
  }
}
