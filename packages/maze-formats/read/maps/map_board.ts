// The board of a maze that stands for a game's map.

import type { AnyPlace, ShapeOptions } from "@clew/maze-core";
import { blankLayout, createShape, type Layout, resolveOpenCells } from "@clew/maze-core/internal";
import type { GameMap } from "./game_map.ts";
import type { Walls } from "./walls.ts";

/**
 * Clew's hexes lie in rows, with the odd ones shifted. A map whose hexes lie in columns is therefore
 * transposed, and one whose first row is shifted gets a solid row above it.
 */
export class MapBoard {
  /** The map's own rows and columns, in which places are given. */
  readonly tiles: Layout;
  readonly isTransposed: boolean;
  readonly #extraRows: number;

  constructor(readonly map: GameMap, walls: Walls) {
    const { width, height, left, top, projection: { hex } } = map;
    this.tiles = blankLayout(createShape({ width, height, floors: walls.floors.length }), "tiles");
    this.tiles.cells.set(walls.cells);
    this.isTransposed = hex?.endsWith("q") ?? false;
    this.#extraRows = hex ? ((this.isTransposed ? left : top) + +hex.startsWith("even")) & 1 : 0;
  }

  get options(): ShapeOptions {
    const { width, height, floors } = this.tiles.shape;
    const [across, down] = this.isTransposed ? [height, width] : [width, height];
    const shape = this.map.projection.hex ? "hex" : "square";
    return { shape, width: across, height: down + this.#extraRows, floors };
  }

  /** The maze's cell for a tile of the map. */
  toCell(tile: number): number {
    const { width, height } = this.map;
    if (!this.isTransposed) return tile + this.#extraRows * width;
    return (tile % width + this.#extraRows) * height + Math.floor(tile / width);
  }

  /** The maze's cells for an option that names places on the map. */
  resolve(option: "from" | "to", places: AnyPlace | Iterable<AnyPlace>): number[] {
    return resolveOpenCells(this.tiles, places, option).map((tile) => this.toCell(tile));
  }

  /** Copies a value for each tile to its cell. */
  copy<Values extends Uint8Array | Float64Array>(values: Values, target: Values): Values {
    values.forEach((value, tile) => target[this.toCell(tile)] = value);
    return target;
  }
}
