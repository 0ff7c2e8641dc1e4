import { checkSquare, type Layout, refuse, wholeNumber } from "@clew/maze-core/internal";
import type { Phase } from "../../run/generator_engine.ts";
import type { Room, RoomOptions } from "../../run/options.ts";
import { openRooms } from "./open.ts";
import { placeRooms, roomMap } from "./place.ts";

/** Where a generation's rooms will be, which is settled before its first step. */
export interface RoomPlan {
  readonly options: Required<RoomOptions>;
  readonly list: readonly Room[];
  /** For each cell, the number of its room, from 1, or 0. */
  readonly roomAt: Int32Array;
  /** The phase that follows the carving. */
  readonly open: Phase;
}

export function planRooms(rooms: RoomOptions, board: Layout, seed: string): RoomPlan {
  if (!rooms || typeof rooms !== "object") refuse("rooms", rooms, "an object such as { count: 6 }");
  checkSquare(board.shape.name, { rooms: rooms.count });
  const min = wholeNumber("rooms.min", rooms.min ?? (rooms.max === 2 ? 2 : 3), 2);
  const max = wholeNumber("rooms.max", rooms.max ?? Math.max(min, 7), min);
  const options = { count: wholeNumber("rooms.count", rooms.count, 0), min, max };
  const list = placeRooms(board, options, seed);
  const roomAt = roomMap(board.shape, list);
  return { options, list, roomAt, open: (run) => openRooms(run, roomAt, list.length) };
}
