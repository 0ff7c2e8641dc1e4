// The walls of a map: those that the options choose, or else those on which every candidate agrees.

import { InvalidMazeError } from "@clew/maze-core";
import { phrase, show, SOLID } from "@clew/maze-core/internal";
import { doubt, type Interpretation, type Reading } from "../ambiguity.ts";
import type { ReadOptions } from "../options.ts";
import {
  floorOf,
  type GameMap,
  type Layer,
  listUsedIds,
  type ObjectLayer,
  type PlacedObject,
} from "./game_map.ts";
import { formatIds, listChoices, listNames } from "./inventory.ts";
import { checkWork, forEachCovered, type Outline } from "./outline.ts";
import { COLLIDES, createWallRule } from "./wall_rule.ts";

export interface Walls {
  /** The floors that the chosen layers are on, from the lowest. */
  readonly floors: readonly number[];
  /** For each tile of each floor, `SOLID` or 0. */
  readonly cells: Uint8Array;
  /** The layers that gave a wall. */
  readonly layers: readonly string[];
}

interface Candidate extends Interpretation {
  readonly walls: Walls;
}

const WALL_OPTIONS = ["layer", "wall", "floor", "wallProperty", "floorProperty"] as const;
const SUGGESTS_WALLS = /collision|collide|wall|obstacle|solid|block/i;

function listOutlines(layer: ObjectLayer, objects: readonly PlacedObject[]): Outline[] {
  return objects.flatMap(({ outline, x, y }) => {
    if (outline !== "line") return outline === "none" ? [] : outline;
    throw new InvalidMazeError(
      `layer ${
        show(layer.path)
      } has an open polyline at (${x}, ${y}), which covers no tiles; make it a polygon, or give it a false "${COLLIDES}" property`,
    );
  });
}

/** The walls that some options give. */
function drawWalls(map: GameMap, options: ReadOptions): Walls {
  const [rule, size] = [createWallRule(map, options), map.width * map.height];
  const counted: Layer[] = [...rule.tiles.size > 0 ? rule.tiles.keys() : rule.objects.keys()];
  const floors = [...new Set(counted.map((layer) => floorOf(map, layer)))].sort((a, b) => a - b);
  const cells = new Uint8Array(size * floors.length);
  const sources = new Set<Layer>();
  const outlines = new Map(
    [...rule.objects].map(([layer, objects]) => [layer, listOutlines(layer, objects)]),
  );
  checkWork([...outlines.values()].flat(), map);

  floors.forEach((floor, index) => {
    const onFloor = cells.subarray(index * size, (index + 1) * size);
    const stacked = [...rule.tiles].filter(([layer]) => floorOf(map, layer) === floor);
    if (rule.isEmptyAWall) {
      onFloor.fill(SOLID);
      for (const [{ tiles }] of stacked) tiles.forEach((id, place) => id && (onFloor[place] = 0));
      if (onFloor.includes(SOLID)) { for (const [layer] of stacked) sources.add(layer); }
    }
    for (const [layer, ids] of stacked) {
      if (!layer.ids.some((id) => id > 0 && ids.has(id))) continue;
      if (layer.isRaised) {
        throw new InvalidMazeError(
          `layer ${
            show(layer.path)
          } has an offset, which on an isometric or hexagonal map could mean either a height or a shift along the ground; set it to 0`,
        );
      }
      sources.add(layer);
      layer.tiles.forEach((id, place) => id && ids.has(id) && (onFloor[place] = SOLID));
    }
    for (const [layer, shapes] of outlines) {
      if (floorOf(map, layer) !== floor) continue;
      for (const outline of shapes) {
        forEachCovered(outline, map, (place) => {
          onFloor[place] = SOLID;
          sources.add(layer);
        });
      }
    }
  });
  return { floors, cells, layers: [...new Set([...sources].map(({ path }) => path))] };
}

function listCandidates(map: GameMap): Candidate[] {
  const createCandidate = (meaning: string, options: ReadOptions): Candidate => ({
    meaning: `the walls are ${meaning}`,
    options,
    walls: drawWalls(map, options),
  });
  const marked = createCandidate(`what is marked "${COLLIDES}"`, { wallProperty: COLLIDES });
  // A maze that Clew wrote may have no walls at all.
  const isFromClew = listUsedIds(map.tileLayers).some((id) => map.describeTile(id).isClews);
  const hasMarkedTiles = isFromClew ||
    map.tileLayers.some(({ path }) => marked.walls.layers.includes(path));
  const isOfObjects = (layer: Layer): boolean => "objects" in layer;
  const paths = map.names.flatMap(({ name, path, layers }) => {
    if (map.editor === "LDtk" && !layers.some(isOfObjects)) return path;
    if (!SUGGESTS_WALLS.test(name)) return [];
    return hasMarkedTiles ? layers.filter(isOfObjects).map(({ path }) => path) : path;
  });
  const byName = [...new Set(paths)].map((layer) =>
    createCandidate(`layer ${JSON.stringify(layer)}`, { layer })
  );
  return [marked, ...byName].filter((each) =>
    each.walls.layers.length > 0 || each === marked && isFromClew
  );
}

function isSame(a: Walls, b: Walls): boolean {
  return `${a.floors}` === `${b.floors}` && a.cells.every((cell, index) => cell === b.cells[index]);
}

function findDefaultWalls(map: GameMap, reading: Reading): Walls {
  const candidates = listCandidates(map);
  const first = candidates[0]?.walls;
  if (!first) {
    throw new InvalidMazeError(phrase`the map does not say what is a wall${listChoices(map)}`);
  }
  const layer = [...new Set(candidates.flatMap(({ walls }) => walls.layers))];
  if (candidates.every(({ walls }) => isSame(walls, first))) return { ...first, layers: layer };
  // Of a layer in which only some objects are marked, only those count.
  const hasMarkedObjects = candidates[0]!.options.wallProperty !== undefined &&
    map.objectLayers.some(({ path, name }) =>
      first.layers.includes(path) && !SUGGESTS_WALLS.test(name)
    );
  // That property would leave out the tiles of a layer that counts by its name, so they go by id.
  const named = map.tileLayers.filter(({ path }) =>
    layer.includes(path) && !first.layers.includes(path)
  );
  const wall = formatIds(listUsedIds(named).filter((id) => id > 0));
  const options = { layer, ...hasMarkedObjects && { wallProperty: COLLIDES, ...wall && { wall } } };
  const readings = [
    { meaning: `the walls are in all of ${listNames(layer)}`, options },
    ...candidates.map(({ meaning, options }) => ({ meaning, options })),
  ];
  doubt(
    reading,
    phrase`the map has several candidates for its walls, and they differ${listChoices(map)}`,
    readings,
  );
  return drawWalls(map, options);
}

export function findWalls(map: GameMap, reading: Reading): Walls {
  const isChosen = WALL_OPTIONS.some((option) => reading[option] !== undefined);
  const walls = isChosen ? drawWalls(map, reading) : findDefaultWalls(map, reading);
  const hasNoWall = isChosen && walls.layers.length === 0;
  if (!hasNoWall && walls.cells.includes(0)) return walls;
  const cause = isChosen ? "the options leave" : `the walls in ${listNames(walls.layers)} leave`;
  throw new InvalidMazeError(
    phrase`${cause} the map with no ${hasNoWall ? "wall" : "floor"} at all${listChoices(map)}`,
  );
}
