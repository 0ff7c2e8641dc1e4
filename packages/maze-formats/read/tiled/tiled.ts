// Maps of the Tiled editor, as JSON or TMX.

import { InvalidMazeError, LimitError } from "@clew/maze-core";
import { MAX_CELLS, parseSave, refuse, show, SOLID } from "@clew/maze-core/internal";
import { Draft } from "../draft.ts";
import { askFor } from "../options.ts";
import { findGaps } from "../rim.ts";
import type { Source } from "../source.ts";
import { decodeIds } from "./layer_data.ts";
import { type Fields, parseTiledMap, type TiledMap } from "./map.ts";
import { TileBoard } from "./tile_board.ts";
import { abridged, createLegend, type Decoded } from "./tile_ids.ts";
import { doubt, placeOf, type Reading } from "../ambiguity.ts";

/** For each end: its option, its mark in a draft, and what an object that stands for it is called. */
const ENDS = [
  { option: "from", mark: "<", names: ["entrance", "start"] },
  { option: "to", mark: ">", names: ["exit", "finish", "goal"] },
] as const;
/** A map has far fewer kinds of tile than this. */
const MAX_IDS = 1 << 16;

async function parseFields(text: string): Promise<Fields | undefined> {
  if (/^\s*\{/.test(text)) {
    return /"tilesets"\s*:|"type"\s*:\s*"tilelayer"/.test(text) ? parseSave(text) : undefined;
  }
  const isTmx = /^\s*</.test(text) &&
    /<map\s[^>]*\b(orientation|tilewidth)\s*=/.test(text.slice(0, 4096));
  return isTmx ? (await import("./tmx.ts")).parseTmx(text) : undefined;
}

/** Decodes the layer with a name, or else all the layers of tiles. */
async function readLayers(map: TiledMap, wanted: string | undefined): Promise<Decoded[]> {
  const byPath = map.layers.filter(({ path }) => wanted === undefined || path === wanted);
  const chosen = byPath.length > 0 ? byPath : map.layers.filter(({ name }) => name === wanted);
  if (map.layers.length === 0) throw new InvalidMazeError("the Tiled map has no layer of tiles");
  if (wanted !== undefined && chosen.length !== 1) {
    const paths = abridged(map.layers.map(({ path }) => show(path)));
    refuse(
      "layer",
      wanted,
      `the name of just one of the map's layers of tiles, which are ${paths}`,
    );
  }
  const count = map.width * map.height;
  if (chosen.length * count > MAX_CELLS) {
    throw new LimitError(
      `Cannot read ${chosen.length} layers of ${count} tiles: the limit is ${MAX_CELLS} in all; name one layer`,
    );
  }
  const layers: Decoded[] = [];
  for (const layer of chosen) {
    const tiles = await decodeIds(layer, count);
    layers.push({ ...layer, tiles, ids: distinct(tiles) });
  }
  return layers;
}

/** The ids in a layer, in ascending order. */
function distinct(tiles: Uint32Array): number[] {
  const ids = new Set<number>();
  for (let cell = 0; cell < tiles.length; cell++) {
    if (tiles[cell] === tiles[cell - 1] || ids.add(tiles[cell]!).size <= MAX_IDS) continue;
    throw new LimitError(`Cannot read a layer of more than ${MAX_IDS} different tiles`);
  }
  return [...ids].sort((a, b) => a - b);
}

/** Reads a Tiled map. */
export async function readTiled({ text }: Source, reading: Reading): Promise<Draft | undefined> {
  const fields = await parseFields(text);
  if (!fields) return undefined;
  const map = parseTiledMap(fields);
  const layers = await readLayers(map, reading.layer);
  const legend = createLegend(map, layers, reading);
  const shifted = layers.find(({ isShifted, ids }) =>
    isShifted && ids.some((id) => id > 0 && legend.walls.has(id))
  );
  if (shifted) {
    throw new InvalidMazeError(
      `layer ${
        show(shifted.path)
      } of the Tiled map has an offset, which Clew does not read; set it to 0`,
    );
  }

  const board = new TileBoard(map, layers, legend);
  const [{ width, height }, stairways] = [map, board.stairways()];
  if (stairways?.length === 0) {
    const readings = layers.map(({ path: layer }) => ({
      meaning: `the maze is layer ${show(layer)} alone`,
      options: { layer },
    }));
    doubt(
      reading,
      'its layers are on several floors, but no object of the class "stairs up" joins them',
      readings,
    );
  }
  const draft = new Draft({ width, height, floors: board.floors.length, stairways });
  draft.layout.cells.set(board.cells);
  ENDS.forEach(({ option, mark, names }, end) => {
    if (reading[option] !== undefined) return;
    const tiles = board.marked[end]!.filter((cell) => board.cells[cell] !== SOLID);
    const objects = reading[names[0]] === undefined
      ? board.cellsUnder(names, askFor("from", "to"))
      : [];
    if (tiles.length > 0 && objects.some((cell) => !tiles.includes(cell))) {
      const object = objects.find((cell) => !tiles.includes(cell))!;
      doubt(reading, `a tile and an object mark different places as its ${names[0]}`, [
        {
          meaning: "the tile is right",
          options: { [option]: placeOf(draft.layout.shape, tiles[0]!) },
        },
        {
          meaning: "the object is right",
          options: { [option]: placeOf(draft.layout.shape, object) },
        },
      ]);
    }
    for (const cell of tiles.length > 0 ? tiles : objects) draft.mark(mark, { cell });
  });
  if (!stairways) findGaps(draft);
  return draft;
}
