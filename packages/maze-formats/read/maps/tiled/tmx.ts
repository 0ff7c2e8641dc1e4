// Converts Tiled's XML form to its JSON form: https://doc.mapeditor.org/en/stable/reference/tmx-map-format/
// This module is loaded when a TMX file is first read.

import { LimitError } from "@clew/maze-core";
import { parseXml, XmlElement } from "@rgrove/parse-xml";
import type { Fields } from "../fields.ts";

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

function parseProperty(element: XmlElement): Fields {
  // A text of several lines stands between the tags.
  const { name, type, value = element.text } = element.attributes;
  if (type === "bool") return { name, value: value === "true" };
  if (type === "int" || type === "float" || type === "object") {
    return { name, value: Number(value) };
  }
  if (type !== "class") return { name, value };
  const members = parseProperties(element).map(({ name, value }) => [name, value]);
  return { name, value: Object.fromEntries(members) };
}

function parseProperties(element: XmlElement): Fields[] {
  return childrenOf(childrenOf(element, "properties")[0]).map(parseProperty);
}

/** An element's attributes, and its custom properties. */
function parseFields(element: XmlElement): Fields {
  return { ...element.attributes, properties: parseProperties(element) };
}

function parseTile(element: XmlElement): Fields {
  const image = childrenOf(element, "image")[0]?.attributes;
  return { ...parseFields(element), imagewidth: image?.width, imageheight: image?.height };
}

function parseTileset(element: XmlElement): Fields {
  return {
    ...element.attributes,
    tileoffset: childrenOf(element, "tileoffset")[0]?.attributes,
    tiles: childrenOf(element, "tile").map(parseTile),
  };
}

function parsePoints(points: string): Fields[] {
  return points.trim().split(/\s+/).map((pair) => pair.split(",")).map(([x, y]) => ({ x, y }));
}

/** A child of an object, other than its properties, gives its shape. */
function parseObject(element: XmlElement): Fields {
  const shapes = childrenOf(element).map((
    { name, attributes: { points } },
  ) => [name, points === undefined || parsePoints(points)]);
  return { ...Object.fromEntries(shapes), ...parseFields(element) };
}

function parseTiles(element: XmlElement, encoding: string | undefined): unknown {
  if (encoding === undefined) {
    return childrenOf(element, "tile").map((tile) => Number(tile.attributes.gid ?? 0));
  }
  // What is between the commas of a layer is what is between those of an array.
  return encoding === "csv" ? JSON.parse(`[${element.text}]`) : element.text;
}

function parseData(element: XmlElement): Fields {
  const { attributes, attributes: { encoding } } = element;
  const chunks = childrenOf(element, "chunk").map((chunk) => ({
    ...chunk.attributes,
    data: parseTiles(chunk, encoding),
  }));
  return {
    ...attributes,
    ...chunks.length > 0 ? { chunks } : { data: parseTiles(element, encoding) },
  };
}

function parseLayers(parent: XmlElement): Fields[] {
  return childrenOf(parent).filter(({ name }) => LAYER_TYPES.has(name)).map((layer) => ({
    ...parseFields(layer),
    ...childrenOf(layer, "data").map(parseData)[0],
    type: LAYER_TYPES.get(layer.name),
    layers: parseLayers(layer),
    objects: childrenOf(layer, "object").map(parseObject),
  }));
}

/** The fields of a map, a tileset or a template. `type` says which it is. */
export function parseTmx(text: string): Fields {
  for (let at = text.indexOf("<"), tags = 0; at >= 0; at = text.indexOf("<", at + 1)) {
    if (++tags <= MAX_TAGS) continue;
    throw new LimitError(
      `Cannot read more than ${MAX_TAGS} tags of XML: save the layers as CSV or Base64`,
    );
  }
  const root = parseXml(text.trimStart()).root!;
  const [type, tilesets] = [root.name, childrenOf(root, "tileset").map(parseTileset)];
  if (type === "tileset") return { ...parseTileset(root), type };
  if (type !== "template") return { ...root.attributes, type, tilesets, layers: parseLayers(root) };
  return { type, tileset: tilesets[0], object: childrenOf(root, "object").map(parseObject)[0] };
}
