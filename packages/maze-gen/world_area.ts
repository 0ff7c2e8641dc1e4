// Any rectangle of a world's tiles, with y downward.

import { LimitError } from "@clew/maze-core";
import { checkObject, wholeNumber } from "@clew/maze-core/internal";
import type { Room } from "./board/rooms.ts";
import type { Rectangle } from "./levels/plan.ts";
import { findDoorways, type TileRoom } from "./levels/rooms.ts";

/** A rectangle of a world's tiles as plain data, for `TileMap.from`. */
export interface Area {
  /** The tiles from the top, with 1 for a wall and 0 for floor. */
  readonly rows: number[][];
  /** The `x` of `rows[0][0]`. */
  readonly left: number;
  /** The `y` of `rows[0][0]`. */
  readonly top: number;
  /** The rooms that lie wholly or partly in the rectangle, in the world's coordinates. */
  readonly rooms: TileRoom[];
}

/** A chunk's tiles from the top, and its rooms in tiles from its bottom left. */
export interface WideChunk {
  readonly rows: number[][];
  readonly rooms: readonly Room[];
}

/** How a world is laid out in tiles. */
export interface ChunkSource {
  /** The size of a chunk, in tiles. */
  readonly width: number;
  readonly height: number;
  /** How many chunks there are on each side of chunk (0, 0). */
  readonly reach: number;
  /** A chunk by its place, whose `y` counts upward. */
  generate(x: number, y: number): WideChunk;
}

const MAX_TILES = 1 << 24;

/** Checks one axis of a rectangle. The outermost chunks are left out, since a room's doors may be in the next. */
function checkSpan(names: [string, string], start: number, length: number, limit: number): void {
  wholeNumber(names[0], start, -limit, limit - 1);
  wholeNumber(names[1], length, 1, limit - start);
}

export function cutArea(rectangle: Rectangle, source: ChunkSource): Area {
  checkObject("rectangle", rectangle);
  const { x: left, y: top, width, height } = rectangle;
  checkSpan(["x", "width"], left, width, (source.reach - 1) * source.width);
  checkSpan(["y", "height"], top, height, (source.reach - 1) * source.height);
  if (Math.max(width, source.width) * Math.max(height, source.height) > MAX_TILES) {
    throw new LimitError(
      `Cannot make an area of ${width} x ${height} tiles: its chunks can have ${MAX_TILES} in all`,
    );
  }
  const columnOf = (x: number): number => Math.floor(x / source.width);
  const rowOf = (y: number): number => Math.floor(y / source.height);
  const chunks = new Map<string, WideChunk>();
  const chunkAt = (column: number, row: number): WideChunk => {
    const key = `${column} ${row}`;
    return chunks.get(key) ?? chunks.set(key, source.generate(column, 0 - row)).get(key)!;
  };
  const isFloor = (x: number, y: number): boolean => {
    const [column, row] = [columnOf(x), rowOf(y)];
    return chunkAt(column, row).rows[y - row * source.height]![x - column * source.width] === 0;
  };

  const rows = Array.from({ length: height }, () => new Array<number>(width));
  const rooms: TileRoom[] = [];
  for (let row = rowOf(top); row <= rowOf(top + height - 1); row++) {
    for (let column = columnOf(left); column <= columnOf(left + width - 1); column++) {
      const [chunk, chunkX, chunkY] = [
        chunkAt(column, row),
        column * source.width,
        row * source.height,
      ];
      for (let y = Math.max(top, chunkY); y < Math.min(top + height, chunkY + source.height); y++) {
        for (
          let x = Math.max(left, chunkX);
          x < Math.min(left + width, chunkX + source.width);
          x++
        ) {
          rows[y - top]![x - left] = chunk.rows[y - chunkY]![x - chunkX]!;
        }
      }
      for (const { x, y, width: across, height: down } of chunk.rooms) {
        const room = {
          x: chunkX + x,
          y: chunkY + source.height - y - down,
          width: across,
          height: down,
        };
        const isInArea = room.x < left + width && room.x + across > left && room.y < top + height &&
          room.y + down > top;
        if (isInArea) rooms.push({ ...room, doors: findDoorways(room, isFloor) });
      }
    }
  }
  return { rows, left, top, rooms };
}
