// Which tiles of a Tiled map are its walls: as the options say, or else as its tilesets do.

import { InvalidMazeError } from "@clew/maze-core";
import { advice, phrase, refuse, show, theOption } from "@clew/maze-core/internal";
import { hint } from "../options.ts";
import type { TiledMap, TileLayer } from "./map.ts";
import { doubt, type Reading } from "../ambiguity.ts";

/** A layer, with the id of each tile, and the ids that it has in ascending order. */
export interface Decoded extends TileLayer {
  readonly tiles: Uint32Array;
  readonly ids: number[];
}

/** The ids that are walls, and those that mark each end. */
export interface TileLegend {
  readonly walls: Set<number>;
  readonly ends: Set<number>[];
}

/** How many layers, and ranges of ids for each, a message lists. */
const MAX_LISTED = 16;

/** Some items between commas, and how many more there are. */
export function abridged(items: string[]): string {
  const more = items.length > MAX_LISTED ? ` and ${items.length - MAX_LISTED} more` : "";
  return items.slice(0, MAX_LISTED).join(", ") + more;
}

/** Ascending ids as the options take them, such as `0, 1, 5-9`. */
function formatIds(ids: number[]): string {
  const ranges: string[] = [];
  for (let first = 0, last = 0; first < ids.length; first = ++last) {
    while (ids[last + 1] === ids[last]! + 1) last++;
    ranges.push(
      last - first > 3 ? `${ids[first]}-${ids[last]}` : ids.slice(first, last + 1).join(", "),
    );
  }
  return abridged(ranges);
}

/** Such as `layer "ground" has 1, 2; layer "walls" has 0, 5`. */
function inventory(layers: Decoded[]): string {
  const listed = layers.slice(0, MAX_LISTED).map(({ path, ids }) =>
    `layer ${show(path)} has ${formatIds(ids)}`
  );
  return `${listed.join("; ")}${layers.length > MAX_LISTED ? "; and so on" : ""}`;
}

/** Those of a map's ids that an option names, with numbers and ranges between commas. */
function idsNamed(
  option: "wall" | "floor" | "entrance" | "exit",
  reading: Reading,
  layers: Decoded[],
): number[] | undefined {
  const given = reading[option];
  if (given === undefined) return given;
  const ranges = `${given}`.trim().split(/[\s,]+/).map((word) => /^(\d+)(?:-(\d+))?$/.exec(word));
  const named = layers.flatMap(({ ids }) => ids).filter((id) =>
    ranges.some((range) => range && id >= Number(range[1]) && id <= Number(range[2] ?? range[1]))
  );
  return named.length > 0 && ranges.every(Boolean)
    ? named
    : refuse(option, given, `tile ids that the map has, where ${inventory(layers)}`);
}

/** The walls of a map that the options do not name. */
function wallsOf({ tilesets }: TiledMap, layers: Decoded[], reading: Reading): number[] {
  const used = new Set(layers.flatMap(({ ids }) => ids));
  const walls = tilesets.flatMap((tileset) => tileset.walls);
  const outside = tilesets.find(({ source, firstId }, index) =>
    source &&
    [...used].some((id) => id >= firstId && id < (tilesets[index + 1]?.firstId ?? Infinity))
  )?.source;
  const unread = `its tileset ${show(outside)} is another file, which is not read`;
  const isFromClew = tilesets.some(({ ends }) => ends.flat().some((id) => used.has(id)));
  if (isFromClew || walls.some((id) => used.has(id))) {
    if (outside) {
      const wall = walls.filter((id) => used.has(id));
      const readings = [{
        meaning: "they are all floor (or else add their ids)",
        options: { wall: `${wall}` },
      }];
      doubt(
        reading,
        `more of its tiles may be walls, for ${unread}`,
        wall.length > 0 ? readings : [],
      );
    }
    return walls;
  }
  // A layer of collisions has tiles only where there are walls, but one of ground is the other way round.
  if (reading.layer !== undefined && used.has(0) && used.size > 1) {
    doubt(
      reading,
      `the walls of layer ${show(reading.layer)} could be its tiles or its empty places`,
      [
        { meaning: "its tiles are the walls", options: { floor: 0 } },
        { meaning: "its empty places are the walls", options: { wall: 0 } },
      ],
    );
    return [...used].filter((id) => id > 0);
  }
  const reason = outside ? unread : 'none of its tiles has a true "collides" property';
  const help = phrase`; give ${theOption("wall")} or ${theOption("floor")} the ids of the tiles`;
  const choice = layers.length > 1 ? hint("layer", "picks a layer") : "";
  throw new InvalidMazeError(
    phrase`the Tiled map does not say what is a wall, for ${reason}${
      advice("wall", help)
    }${choice}. With 0 for no tile, ${inventory(layers)}`,
  );
}

/** What the ids in some layers of a map stand for. */
export function createLegend(map: TiledMap, layers: Decoded[], reading: Reading): TileLegend {
  const [wall, floor, ...named] = (["wall", "floor", "entrance", "exit"] as const).map((option) =>
    idsNamed(option, reading, layers)
  );
  const ends = named.map((ids, end) =>
    new Set(ids ?? map.tilesets.flatMap(({ ends }) => ends[end]!))
  );
  const open = new Set([...floor ?? [], ...ends.flatMap((ids) => [...ids])]);
  if (wall?.some((id) => open.has(id))) {
    refuse("wall", reading.wall, "ids that are not floor or an end");
  }
  const others = [...new Set(layers.flatMap(({ ids }) => ids))].filter((id) => !open.has(id));
  const walls = new Set(wall ?? (floor ? others : wallsOf(map, layers, reading)));
  const unnamed = wall && floor ? others.filter((id) => id > 0 && !walls.has(id)) : [];
  if (unnamed.length > 0) {
    const ids = formatIds(unnamed.sort((a, b) => a - b));
    throw new InvalidMazeError(
      phrase`${
        theOption("wall", "floor")
      } leave out ${ids} of the Tiled map's ids; name those too, or give only one`,
    );
  }
  for (const id of open) walls.delete(id);
  return { walls, ends };
}
