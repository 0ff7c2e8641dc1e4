import { Direction, type Endpoint, Maze } from "@clew/maze-core";
import {
  checkedValue,
  checkObject,
  checkOptions,
  endpoint,
  GENERATION_OPTIONS,
  layoutOf,
  namesIn,
  optionsIn,
  type OptionTypes,
  refuse,
  seedText,
  Sfc32,
  SOLID,
  wholeNumber,
} from "@clew/maze-core/internal";
import { findDoors, type Room, type RoomWithDoors } from "./board/rooms.ts";
import { type GenerateOptions, Generation } from "./generation.ts";
import type { Rectangle } from "./levels/plan.ts";
import { checkWidths, widenLayout, type WidenOptions, widenRooms } from "./widen.ts";
import { type Area, cutArea, type WideChunk } from "./world_area.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;

/** How far from chunk (0, 0) the world goes, in chunks, each way. */
const REACH = 2 ** 31;
const DEFAULT_SIDE = 16;

/** Options for the chunks of a world. */
export interface WorldOptions
  extends Pick<GenerateOptions, "seed" | "algorithm" | "braid" | "rooms" | "pick"> {
  /** The number of columns of cells in a chunk. The default is 16. */
  width?: number;
  /** The number of rows of cells in a chunk. The default is 16. */
  height?: number;
}

/** Other options would keep a chunk from being a full rectangle with a door in each edge. */
const WORLD_OPTIONS: OptionTypes<WorldOptions> = {
  seed: "checked later",
  width: "checked later",
  height: "checked later",
  algorithm: "checked later",
  braid: "checked later",
  rooms: "checked later",
  pick: "checked later",
};

/** A rectangle of chunks. */
export interface Region {
  /** Its leftmost column of chunks. */
  readonly x: number;
  /** Its lowest row of chunks. */
  readonly y: number;
  /** Its columns of chunks. */
  readonly width: number;
  /** Its rows of chunks. */
  readonly height: number;
}

/** One piece of a world. */
export interface Chunk {
  /** Its cells and inner walls. The entrance is its west door, and the exit its east door. */
  readonly maze: Maze;
  /** The four doors, indexed by `Direction`. Each has its cell, and the side that is open. */
  readonly doors: readonly Endpoint[];
  /** Its rooms, in its own coordinates. They list only the doors within the chunk. */
  readonly rooms: readonly RoomWithDoors[];
}

/**
 * A square maze without end, in chunks. A chunk depends only on the seed and its place, and so does
 * the one door in each edge that two chunks share. Any rectangle of chunks is therefore connected,
 * and can be made in any order, on any machine. Chunks count `y` upward, within 2^31 either way.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { distances } from "@clew/maze-core";
 * import { World } from "@clew/maze-gen";
 *
 * const world = new World({ seed: 7, width: 8, height: 8 });
 * const maze = world.region({ x: -1, y: -1, width: 3, height: 3 });
 * assert.ok(distances(maze).every((moves) => moves >= 0));
 * assert.equal(world.tiles(1_000_000, -5, { corridor: 3 }).length, 32);
 * ```
 */
export class World {
  /** The seed that repeats this world. */
  readonly seed: string;
  /** The columns of cells in a chunk. */
  readonly width: number;
  /** The rows of cells in a chunk. */
  readonly height: number;
  readonly #options: GenerateOptions;

  /**
   * Creates a world. A world stores no chunks, so its memory use does not grow as it is explored.
   */
  constructor(options: WorldOptions = {}) {
    checkOptions("a world", options, WORLD_OPTIONS, {
      generate: namesIn(GENERATION_OPTIONS),
      "its area and tiles methods": ["corridor", "wall"],
    });
    const used = optionsIn(GENERATION_OPTIONS, options);
    this.seed = seedText(options.seed);
    this.width = checkedValue("width", options.width ?? DEFAULT_SIDE);
    this.height = checkedValue("height", options.height ?? DEFAULT_SIDE);
    const { width, height } = this;
    const { algorithm } = new Generation({ ...used, width, height, algorithm: options.algorithm });
    // A copy, since the caller may change its rooms or its weights later.
    this.#options = { ...structuredClone(used), width, height, algorithm, ends: "corners" };
  }

  /** Generates one chunk. */
  chunk(x: number, y: number): Chunk {
    checkPlace(x, y);
    const generation = new Generation({ ...this.#options, seed: this.#seedAt(x, y) });
    const maze = generation.run();
    const doors = this.#findDoors(x, y);
    Object.assign(layoutOf(maze), { entrance: doors[WEST], exit: doors[EAST] });
    return { maze, doors, rooms: generation.rooms };
  }

  /**
   * A rectangle of chunks as one maze, with the doors between them open. Its entrance is the west
   * door of the bottom left chunk, and its exit the east door of the top right one.
   */
  region(region: Region): Maze {
    return this.#assemble(region).maze;
  }

  /**
   * Returns the rooms of a region, in the coordinates of the region's maze. Their doors include
   * those that lead to other chunks.
   */
  rooms(region: Region): RoomWithDoors[] {
    const { maze, rooms } = this.#assemble(region);
    return rooms.map((room) => ({ ...room, doors: findDoors(maze, room) }));
  }

  /**
   * Returns one chunk as rows of tiles, with 1 for a wall and 0 for floor. The rows include the
   * chunk's west and south walls; its neighbours have the other two. Each cell takes `corridor +
   * wall` tiles in each direction, so chunks can be laid side by side.
   */
  tiles(x: number, y: number, options: WidenOptions = {}): number[][] {
    return this.#widenChunk(x, y, checkWidths(options, "tiles")).rows;
  }

  /**
   * Any rectangle of tiles, with its rooms, as data for `TileMap.from`. Here `y` counts downward, as it
   * does in `TileMap`, and (0, 0) is the top left tile of chunk (0, 0).
   */
  area(rectangle: Rectangle, options: WidenOptions = {}): Area {
    const { corridor, wall } = checkWidths(options, "area");
    // A rectangle may have more fields, as a room does, but these two would be ignored.
    for (const name of ["corridor", "wall"]) {
      const misplaced = Object(rectangle)[name];
      if (misplaced !== undefined) refuse(name, misplaced, "in the second argument of area");
    }
    return cutArea(rectangle, {
      width: this.width * (corridor + wall),
      height: this.height * (corridor + wall),
      reach: REACH,
      generate: (x, y) => this.#widenChunk(x, y, options),
    });
  }

  #widenChunk(x: number, y: number, options: WidenOptions): WideChunk {
    const { maze, doors, rooms } = this.chunk(x, y);
    // The two doors that are this chunk's to show become the ends, which `widen` leaves open.
    Object.assign(layoutOf(maze), { entrance: doors[WEST], exit: doors[SOUTH] });
    const { shape, cells } = widenLayout(maze, options);
    const wall = options.wall ?? 1;
    const rows = Array.from({ length: shape.height - wall }, (_, row) => {
      const first = shape.cellIn(row + wall, 0);
      return Array.from(
        cells.subarray(first, first + shape.width - wall),
        (byte) => +(byte === SOLID),
      );
    });
    if (this.#doorsMeetAt(x, y)) rows.slice(-wall).forEach((row) => row.fill(0, 0, wall));
    return { rows, rooms: widenRooms(rooms, options) };
  }

  #assemble(region: Region): { maze: Maze; rooms: Room[] } {
    checkObject("region", region);
    const { x, y } = region;
    checkPlace(x, y);
    const columns = wholeNumber("width", region.width, 1, REACH - x + 1);
    const rows = wholeNumber("height", region.height, 1, REACH - y + 1);
    const { width, height } = this;
    const maze = new Maze({ width: columns * width, height: rows * height });
    const layout = layoutOf(maze);
    const { shape, cells } = layout;
    const rooms: Room[] = [];
    // From the bottom left, so that the chunks to the west and the south are already there.
    for (let up = 0; up < rows; up++) {
      for (let across = 0; across < columns; across++) {
        const { maze: chunk, doors, rooms: own } = this.chunk(x + across, y + up);
        const corner = shape.cellIn((rows - 1 - up) * height, across * width);
        const placed = (cell: number): number =>
          corner + Math.floor(cell / width) * shape.width + cell % width;
        const bytes = layoutOf(chunk).cells;
        for (let first = 0; first < bytes.length; first += width) {
          cells.set(bytes.subarray(first, first + width), placed(first));
        }
        if (across > 0) shape.link(cells, placed(doors[WEST]!.cell), WEST);
        if (up > 0) shape.link(cells, placed(doors[SOUTH]!.cell), SOUTH);
        if (across + up === 0) layout.entrance = endpoint(placed(doors[WEST]!.cell), WEST);
        layout.exit = endpoint(placed(doors[EAST]!.cell), EAST);
        for (const room of own) {
          rooms.push({ ...room, x: room.x + across * width, y: room.y + up * height });
        }
      }
    }
    return { maze, rooms };
  }

  #seedAt(x: number, y: number): string {
    return `${this.seed}@${x},${y}`;
  }

  /** The row of a chunk's west door, from the top, and the column of its south door. */
  #drawDoors(x: number, y: number): { row: number; column: number } {
    const random = new Sfc32(this.#seedAt(x, y), 6);
    return { row: random.below(this.height), column: random.below(this.width) };
  }

  #findDoors(x: number, y: number): Endpoint[] {
    const { width, height } = this;
    const { row, column } = this.#drawDoors(x, y);
    return [
      endpoint(this.#drawDoors(x, y + 1).column, NORTH),
      endpoint(this.#drawDoors(x + 1, y).row * width + width - 1, EAST),
      endpoint((height - 1) * width + column, SOUTH),
      endpoint(row * width, WEST),
    ];
  }

  /** Whether four doors surround a chunk's bottom left corner, so that no wall reaches it. */
  #doorsMeetAt(x: number, y: number): boolean {
    const { row, column } = this.#drawDoors(x, y);
    return row === this.height - 1 && column === 0 && this.#drawDoors(x, y - 1).row === 0 &&
      this.#drawDoors(x - 1, y).column === this.width - 1;
  }
}

function checkPlace(x: number, y: number): void {
  wholeNumber("x", x, -REACH, REACH);
  wholeNumber("y", y, -REACH, REACH);
}
