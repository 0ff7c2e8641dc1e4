// From the rooms that a dungeon asks for, in tiles, to rooms of cells.

import { OptionError, type RoomOptions } from "@clew/maze-core";
import { wholeNumber } from "@clew/maze-core/internal";
import { countCells } from "./lattice.ts";
import type { LevelSettings } from "./options.ts";

/** The default sides of a room, in tiles. */
const [MIN_SIDE, MAX_SIDE] = [5, 9];
/** The fraction of the board that the default rooms take, with a cell of space beside each. */
const COVERAGE = 0.58;

export function chooseRoomCells(settings: LevelSettings): Required<RoomOptions> {
  const { rooms, corridor, width, height } = settings;
  const [board, pitch] = [countCells(settings), corridor + 1];
  const toCells = (tiles: number): number => (tiles + 1) / pitch;
  const [givenMin, givenMax] = (["min", "max"] as const).map((name) =>
    rooms[name] === undefined
      ? undefined
      : wholeNumber(`rooms.${name}`, rooms[name], name === "max" && rooms.min || 1)
  );
  const largest = Math.min(board.width, board.height, Math.floor(toCells(givenMax ?? Infinity)));
  const min = Math.max(
    2,
    Math.ceil(givenMin === undefined ? Math.min(toCells(MIN_SIDE), largest) : toCells(givenMin)),
  );
  const max = givenMax === undefined
    ? Math.min(Math.max(min + 1, Math.floor(toCells(MAX_SIDE))), largest)
    : largest;
  if (min > max) {
    const sides = [2, 3, 4].map((cells) => pitch * cells - 1).join(", ");
    throw new OptionError(
      `Cannot make rooms of that size: with corridors ${corridor} wide, their sides are ${sides} and so on, and they must fit in ${width} x ${height} tiles`,
      { option: "rooms.min", given: rooms },
    );
  }
  const fitting = COVERAGE * board.width * board.height / ((min + max) / 2 + 1) ** 2;
  return {
    count: wholeNumber("rooms.count", rooms.count ?? Math.max(1, Math.round(fitting)), 1),
    min,
    max,
  };
}
