// What the options mean for a map: which layers count, and which of their tiles and objects block.

import { InvalidMazeError, OptionError } from "@clew/maze-core";
import { named, phrase, refuse, show, suggestion, theOption } from "@clew/maze-core/internal";
import type { ReadOptions } from "../options.ts";
import { isTrue } from "./fields.ts";
import {
  type GameMap,
  type Layer,
  listUsedIds,
  type ObjectLayer,
  type PlacedObject,
  type TileLayer,
} from "./game_map.ts";
import { formatIds, listNames, listTileIds } from "./inventory.ts";

/** The property that marks a wall, unless the options name another. */
export const COLLIDES = "collides";

/** What blocks in each layer that counts. A place is a wall if any of its tiles or objects is. */
export interface WallRule {
  readonly tiles: ReadonlyMap<TileLayer, ReadonlySet<number>>;
  readonly objects: ReadonlyMap<ObjectLayer, readonly PlacedObject[]>;
  /** Whether a place is a wall if none of these layers has a tile there. */
  readonly isEmptyAWall: boolean;
}

/** The layers that a name stands for. A page's field can hold several names between commas. */
function findLayers(map: GameMap, name: string): Layer[] {
  const byPath = map.names.filter(({ path }) => path === name);
  const found = byPath.length > 0
    ? byPath
    : map.names.filter(({ path }) => path.endsWith(`/${name}`));
  const paths = [...new Set(found.map(({ path }) => path))];
  if (paths.length === 1) return found.flatMap(({ layers }) => layers);
  if (paths.length === 0 && name.includes(",")) {
    return name.split(",").flatMap((part) => findLayers(map, part.trim()));
  }
  const all = map.names.map(({ path }) => path);
  const reason = paths.length > 1
    ? `it could be any of ${listNames(paths)}`
    : `the map has no such layer${suggestion(name, map.names.map(({ name }) => name))}; it has ${
      listNames(all) || "none"
    }`;
  const message = phrase`Cannot use ${named("layer")} ${show(name)}: ${reason}`;
  throw new OptionError(message, { option: "layer", given: name });
}

/** The ids in some layers that an option names, as numbers and ranges between commas. */
export function findNamedIds(
  option: "wall" | "floor" | "entrance" | "exit",
  options: ReadOptions,
  layers: readonly TileLayer[],
): number[] | undefined {
  const given = options[option];
  if (given === undefined) return given;
  const ranges = `${given}`.trim().split(/[\s,]+/).map((word) => /^(\d+)(?:-(\d+))?$/.exec(word));
  const ids = listUsedIds(layers).filter((id) =>
    ranges.some((range) => range && id >= Number(range[1]) && id <= Number(range[2] ?? range[1]))
  );
  if (ids.length > 0 && ranges.every(Boolean)) return ids;
  const inventory = listTileIds(layers) || "no layer of tiles is chosen";
  return refuse(option, given, `tile ids that the map has, where ${inventory}`);
}

/** Those of some ids whose tiles have a true property. It needs their tilesets. */
function findMarkedIds(map: GameMap, ids: readonly number[], property: string): number[] {
  return ids.filter((id) => {
    const { properties, missing } = map.describeTile(id);
    return missing ? missing.refuse() : isTrue(properties[property]);
  });
}

/** The ids that are walls, if the options name walls or floor by id or by property. */
function chooseWallIds(
  map: GameMap,
  layers: TileLayer[],
  options: ReadOptions,
): Set<number> | undefined {
  const used = listUsedIds(layers);
  const [wall, floor] = (["wall", "floor"] as const).map((option) => {
    const [ids, property] = [findNamedIds(option, options, layers), options[`${option}Property`]];
    return property === undefined ? ids : [...ids ?? [], ...findMarkedIds(map, used, property)];
  });
  if (!wall && !floor) return undefined;
  const ends = (["entrance", "exit"] as const).flatMap((end) =>
    findNamedIds(end, options, map.tileLayers) ??
      used.filter((id) => map.describeTile(id).isClews && map.describeTile(id).class === end)
  );
  const open = new Set([...floor ?? [], ...ends]);
  const both = wall?.filter((id) => open.has(id)) ?? [];
  if (both.length > 0) {
    const option = options.wall === undefined ? "wallProperty" : "wall";
    refuse(
      option,
      options[option],
      `a choice that leaves out tile id ${both[0]}, which is floor or an end`,
    );
  }
  const others = used.filter((id) => !open.has(id));
  const walls = new Set(wall ?? others);
  const unnamed = others.filter((id) => floor && id > 0 && !walls.has(id));
  if (unnamed.length === 0) return walls;
  throw new InvalidMazeError(
    phrase`${theOption("wall", "floor")} leave out the map's tile ids ${
      formatIds(unnamed)
    }; name those too, or give only one option`,
  );
}

/** In a named layer, the walls are the tiles that are marked, or all its tiles if none is. */
function findLayerWalls(map: GameMap, layer: TileLayer): Set<number> {
  const marked = findMarkedIds(map, layer.ids, COLLIDES);
  const isFromClew = layer.ids.some((id) => map.describeTile(id).isClews);
  return new Set(marked.length > 0 || isFromClew ? marked : layer.ids.filter((id) => id > 0));
}

/** The objects that block in a layer that `layer` names: all, unless their properties say otherwise. */
function findNamedObstacles({ objects }: ObjectLayer, options: ReadOptions): PlacedObject[] {
  const { wallProperty, floorProperty } = options;
  for (const { missing } of objects) missing?.refuse();
  if (
    wallProperty !== undefined &&
    objects.some(({ properties }) => Object.hasOwn(properties, wallProperty))
  ) {
    return objects.filter(({ properties }) => isTrue(properties[wallProperty]));
  }
  return objects.filter(({ properties }) =>
    `${properties[COLLIDES]}` !== "false" && !(floorProperty && isTrue(properties[floorProperty]))
  );
}

/** The objects that block where no layer is named: those with the property, or with a wall's tile. */
function findMarkedObstacles(
  { objects }: ObjectLayer,
  { wall, wallProperty }: ReadOptions,
  wallIds: ReadonlySet<number> | undefined,
): PlacedObject[] {
  return objects.filter(({ properties, tileId, missing }) => {
    const showsWall = wall !== undefined && tileId !== undefined && wallIds!.has(tileId);
    const mayShowWall = showsWall || wall !== undefined && missing?.kind === "template";
    if (mayShowWall || wallProperty !== undefined) missing?.refuse();
    return showsWall || wallProperty !== undefined && isTrue(properties[wallProperty]);
  });
}

/** The rule that some options give. They must name layers, ids or a property. */
export function createWallRule(map: GameMap, options: ReadOptions): WallRule {
  const names = options.layer === undefined ? undefined : [options.layer].flat();
  const chosen = names && new Set(names.flatMap((name) => findLayers(map, name)));
  const isChosen = (layer: Layer): boolean => chosen?.has(layer) ?? true;
  const tileLayers = map.tileLayers.filter(isChosen);
  const wallIds = chooseWallIds(map, tileLayers, options);
  return {
    tiles: new Map(tileLayers.map((layer) => [layer, wallIds ?? findLayerWalls(map, layer)])),
    objects: new Map(
      map.objectLayers.filter(isChosen).map((layer) => [
        layer,
        chosen ? findNamedObstacles(layer, options) : findMarkedObstacles(layer, options, wallIds),
      ]),
    ),
    isEmptyAWall: wallIds?.has(0) ?? false,
  };
}
