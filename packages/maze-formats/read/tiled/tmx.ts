// Tiled's XML form, spelt again as its JSON one: https://doc.mapeditor.org/en/stable/reference/tmx-map-format/
// This module is loaded when a TMX file is first read.

import { LimitError } from "@clew/maze-core";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import { damaged, type Fields } from "./map.ts";

/** Each is held as an object. Only the old encoding with an element for each tile has so many. */
const MAX_TAGS = 1 << 22;

const LAYER_TYPES = new Map([["layer", "tilelayer"], ["objectgroup", "objectgroup"], [
  "group",
  "group",
]]);

function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  const elements = element?.children.filter((child) => child instanceof XmlElement) ?? [];
  return elements.filter((child) => name === undefined || child.name === name);
}

/** An element's attributes, and its custom properties. */
function parseFields(element: XmlElement): Fields {
  const properties = childrenOf(childrenOf(element, "properties")[0]);
  return { ...element.attributes, properties: properties.map(({ attributes }) => attributes) };
}

function tilesetOf(element: XmlElement): Fields {
  return { ...element.attributes, tiles: childrenOf(element, "tile").map(parseFields) };
}

function dataOf(element: XmlElement): Fields {
  const { attributes, attributes: { encoding }, text } = element;
  if (encoding === undefined) {
    return { data: childrenOf(element, "tile").map((tile) => Number(tile.attributes.gid ?? 0)) };
  }
  // What is between the commas of a layer is what is between those of an array.
  return { ...attributes, data: encoding === "csv" ? JSON.parse(`[${text}]`) : text };
}

function readLayers(parent: XmlElement): Fields[] {
  return childrenOf(parent).filter(({ name }) => LAYER_TYPES.has(name)).map((layer) => ({
    ...parseFields(layer),
    ...childrenOf(layer, "data").map(dataOf)[0],
    type: LAYER_TYPES.get(layer.name),
    layers: readLayers(layer),
    objects: childrenOf(layer, "object").map(({ attributes }) => attributes),
  }));
}

/** The fields of a TMX file. */
export function parseTmx(text: string): Fields {
  for (let at = text.indexOf("<"), tags = 0; at >= 0; at = text.indexOf("<", at + 1)) {
    if (++tags <= MAX_TAGS) continue;
    throw new LimitError(
      `Cannot read more than ${MAX_TAGS} tags of XML: save the layers as CSV or Base64`,
    );
  }
  try {
    const root = parseXml(text.trimStart()).root!;
    // The layers of an infinite map are in chunks, and it is refused without them.
    const layers = root.attributes.infinite === "1" ? [] : readLayers(root);
    return { ...root.attributes, tilesets: childrenOf(root, "tileset").map(tilesetOf), layers };
  } catch (error) {
    const isOfData = error instanceof SyntaxError;
    throw damaged(
      isOfData ? "a layer is not numbers between commas" : (error as Error).message.split("\n")[0]!,
    );
  }
}
