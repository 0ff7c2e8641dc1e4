// A game's map as a maze, with its ends. This module is loaded when `readMaze` first meets a map.

import type { Maze } from "@clew/maze-core";
import { SOLID } from "@clew/maze-core/internal";
import { doubt, type Reading } from "../ambiguity.ts";
import { Draft } from "../draft.ts";
import { findGaps } from "../rim.ts";
import { MapBoard } from "./map_board.ts";
import { MapMarks } from "./map_ends.ts";
import { openMap } from "./open_map.ts";

export async function readMapAsMaze(text: string, reading: Reading): Promise<Maze> {
  const opened = await openMap(text, reading);
  const { map, walls, costs, missingFiles } = opened;
  // A maze has no costs of its own, so a tile that cannot be entered is a wall.
  costs?.forEach((cost, tile) => cost === Infinity && (walls.cells[tile] = SOLID));
  const board = new MapBoard(map, walls);
  const marks = new MapMarks(opened, board.tiles);

  const stairways = walls.floors.length > 1 ? marks.findStairways() : undefined;
  if (stairways?.length === 0) {
    const readings = walls.layers.map((layer) => ({
      meaning: `the maze is layer ${JSON.stringify(layer)} alone`,
      options: { layer },
    }));
    const text =
      'its layers are on several floors, but no object of the class "stairs up" joins them';
    doubt(reading, text, readings);
  }
  const draft = new Draft({ ...board.options, stairways });
  const { cells, shape } = draft.layout;
  board.copy(walls.cells, cells.fill(SOLID));

  const [from, to] = (["from", "to"] as const).map((option) => {
    const [places, end] = [
      reading[option],
      option === "from" ? "entrance" as const : "exit" as const,
    ];
    if (places !== undefined) return board.resolve(option, places);
    for (const tile of marks.findEnd(end, reading)) {
      draft.mark(option === "from" ? "<" : ">", { cell: board.toCell(tile) });
    }
  });
  if (shape.isSquareGrid && !stairways) findGaps(draft);
  reading.onMap?.({
    wallLayers: [...walls.layers],
    costs: costs?.some((cost) => cost !== 1 && cost < Infinity)
      ? board.copy(costs, new Float64Array(cells.length).fill(1))
      : undefined,
    isTransposed: board.isTransposed,
    missingFiles,
  });
  return draft.finish({ ...reading, from, to });
}
