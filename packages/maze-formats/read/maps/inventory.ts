// What a map has, as an error message lists it for the user to choose from.

import { advice, Phrase, phrase, theOption } from "@clew/maze-core/internal";
import { formatOptions } from "../ambiguity.ts";
import { isTrue } from "./fields.ts";
import { type GameMap, listUsedIds, type NamedLayers, type TileLayer } from "./game_map.ts";

/** How many ranges of ids a message lists for one layer. Layers and properties are never left out. */
const MAX_RANGES = 1000;

export function listNames(names: readonly string[]): string {
  return [...new Set(names)].map((name) => JSON.stringify(name)).join(", ");
}

/** Ascending ids as the options take them, such as `0,1,5-9`. */
export function formatIds(ids: readonly number[]): string {
  const ranges: string[] = [];
  for (let first = 0, last = 0; first < ids.length; first = ++last) {
    while (ids[last + 1] === ids[last]! + 1) last++;
    ranges.push(
      last - first > 1 ? `${ids[first]}-${ids[last]}` : ids.slice(first, last + 1).join(),
    );
  }
  const more = ranges.length > MAX_RANGES ? " and more" : "";
  return ranges.slice(0, MAX_RANGES).join() + more;
}

/** Such as `layer "ground" has 1,2; layer "walls" has 0,5`. */
export function listTileIds(layers: readonly TileLayer[]): string {
  return layers.map(({ path, ids }) => `layer ${JSON.stringify(path)} has ${formatIds(ids)}`)
    .join("; ");
}

function describeLayer(map: GameMap, { isGroup, layers: [layer] }: NamedLayers): string {
  if (isGroup) return "a group";
  const tiles = map.tileLayers.find((each) => each === layer);
  if (tiles) {
    return `${map.editor === "LDtk" ? "values" : "tile ids"} ${formatIds(tiles.ids)}`;
  }
  const { length } = map.objectLayers.find((each) => each === layer)!.objects;
  return `${length} object${length === 1 ? "" : "s"}`;
}

/** The properties that are true of some tile or object on a map. */
function listTrueProperties(map: GameMap): string[] {
  const owners = [
    ...listUsedIds(map.tileLayers).map(map.describeTile),
    ...map.objectLayers.flatMap(({ objects }) => objects),
  ];
  const names = owners.flatMap(({ properties }) =>
    Object.keys(properties).filter((name) => isTrue(properties[name]))
  );
  return [...new Set(names)];
}

/** Sentences that list every way to choose a map's walls, with the options to copy. */
export function listChoices(map: GameMap): Phrase {
  const choices = new Phrase((nameOf) => {
    const layers = map.names.map((each) =>
      `${formatOptions({ layer: each.path }, nameOf)} (${describeLayer(map, each)})`
    );
    const properties = listTrueProperties(map).map((name) =>
      [{ wallProperty: name }, { floorProperty: name }].map((each) => formatOptions(each, nameOf))
        .join(" or ")
    );
    const byProperty = properties.length > 0
      ? ` Or choose a property: ${properties.join(", ")}.`
      : "";
    return `. Choose one or more of its layers: ${layers.join(", ")}.${byProperty}`;
  });
  const ids = map.editor === "LDtk" ? "the IntGrid values" : "the tile ids (0 is no tile)";
  return advice(
    "layer",
    phrase`${choices} Or list ${ids} in ${theOption("wall")} or ${theOption("floor")}`,
  );
}
