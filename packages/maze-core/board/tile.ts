import { show } from "../checks/values.ts";
import { InvalidTileError } from "../checks/errors.ts";

/** The kinds of tile. */
export const TileType = {
  CORRIDOR: "CORRIDOR",
  ENTRANCE: "ENTRANCE",
  EXIT: "EXIT",
  WALL: "WALL",
} as const;

/** One of the kinds of tile. */
export type TileType = "CORRIDOR" | "ENTRANCE" | "EXIT" | "WALL";

const CHARACTERS = { CORRIDOR: ".", ENTRANCE: "e", EXIT: "x", WALL: "#" };

/** Makes the view of a maze's cell. */
export let createTile: (maze: object, cell: number, type: TileType) => Tile;

/** Whether a tile is a view of this maze. */
export let belongsTo: (tile: Tile, maze: object) => boolean;

/**
 * A read-only view of one cell. A maze returns the same object for a place until an edit changes
 * the type of that place, so tiles work with `===`, `includes` and `Set`.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze, TileType } from "@clew/maze-core";
 *
 * const maze = Maze.parse("e.x");
 * const tile = maze.getTileAtLocation({ x: 0, y: 0 });
 * assert.equal(tile.type, TileType.ENTRANCE);
 * assert.equal(tile, maze.getEntrance());
 * ```
 */
export class Tile {
  readonly #maze: object | undefined;

  static {
    createTile = (maze, cell, type) => new Tile(type, cell, maze);
    belongsTo = (tile, maze) => tile instanceof Tile && tile.#maze === maze;
  }

  private constructor(
    /** The type that the cell had when the tile was returned. */
    readonly type: TileType,
    /** The index of the cell, or -1 for a tile made by {@linkcode Tile.fromChar}. */
    readonly cell: number,
    maze?: object,
  ) {
    this.#maze = maze;
  }

  /** The tile that a character of the text format stands for. It belongs to no maze. */
  static fromChar(character: string): Tile {
    for (const type of Object.keys(CHARACTERS) as TileType[]) {
      if (CHARACTERS[type] === `${character}`.toLowerCase()) return new Tile(type, -1);
    }
    throw new InvalidTileError(`${show(character)} is not one of # . e x`);
  }

  /** Whether the tile can be walked on. It is false only for a wall. */
  isNavigable(): boolean {
    return this.type !== "WALL";
  }

  /**
   * Whether `other` is at the same place in the same maze. Tiles from `fromChar` are equal if they
   * have the same type.
   */
  equals(other: Tile | undefined): boolean {
    return other instanceof Tile && this.#maze === other.#maze &&
      (this.#maze ? this.cell === other.cell : this.type === other.type);
  }

  /** The tile's character in the text format. */
  toString(): string {
    return CHARACTERS[this.type];
  }
}
