// The objects of a Tiled map: their templates, and where they lie.

import type { Point } from "@clew/maze-core";
import { show } from "@clew/maze-core/internal";
import { asList, asNumber, asText, type Fields } from "../fields.ts";
import type { PlacedObject } from "../game_map.ts";
import { MissingFile, resolvePath, wrongKind } from "../linked_files.ts";
import { capsule, ellipse, type Figure, findCentre, polygon, rectangle } from "../outline.ts";
import { type Axes, type Projection, transform, UPRIGHT } from "../projection.ts";
import { classOf, damaged, loadDocument, readProperties } from "./document.ts";
import { ID_BITS } from "./layer_data.ts";
import type { Tile, Tilesets } from "./tilesets.ts";

/** The defaults that a template gives to its objects. */
interface Template {
  readonly fields: Fields;
  readonly tile?: Tile;
  readonly tileId?: number;
  readonly missing?: MissingFile;
}

function rotate([a, b]: Axes, degrees: number): Axes {
  const [cos, sin] = [Math.cos(degrees * Math.PI / 180), Math.sin(degrees * Math.PI / 180)];
  const turn: Axes = [{ x: cos, y: sin }, { x: -sin, y: cos }];
  return [transform(turn, a), transform(turn, b)];
}

/** The shape of an object that is not a tile. A line that ends where it starts is a polygon. */
function createFigure(fields: Fields): Figure | "none" | "line" {
  const [width, height] = [asNumber(fields.width), asNumber(fields.height)];
  const points = asList(fields.polygon ?? fields.polyline)
    .map(({ x, y }) => ({ x: asNumber(x), y: asNumber(y) }));
  const [first, last] = [points[0], points.at(-1)!];
  if (!first) {
    if (fields.point) return "none";
    return (fields.ellipse ? ellipse : fields.capsule ? capsule : rectangle)(width, height);
  }
  return fields.polygon || Math.hypot(first.x - last.x, first.y - last.y) < 1
    ? polygon(points)
    : "line";
}

/** The ground that a tile object stands on. On an isometric map that is the diamond at its foot. */
function createTileFigure(fields: Fields, tile: Tile, { axes }: Projection): Figure {
  const isIsometric = axes !== UPRIGHT;
  const width = asNumber(fields.width) || tile.width;
  const height = asNumber(fields.height) || tile.height;
  const isAligned = /top|bottom|left|right|center/.test(tile.alignment);
  const alignment = isAligned ? tile.alignment : isIsometric ? "bottom" : "bottomleft";
  const share = (low: string, high: string): number =>
    alignment.includes(low) ? 0 : alignment.includes(high) ? 1 : 0.5;
  const x = tile.offset.x * width / (tile.width || 1) - share("left", "right") * width;
  const y = tile.offset.y * height / (tile.height || 1) - share("top", "bottom") * height;
  if (!isIsometric) return rectangle(width, height, { x, y });
  const [depth, foot] = [Math.min(height, width * axes[0].y / axes[0].x), y + height];
  return polygon([
    { x: x + width / 2, y: foot - depth },
    { x: x + width, y: foot - depth / 2 },
    { x: x + width / 2, y: foot },
    { x, y: foot - depth / 2 },
  ]);
}

/** Reads the objects of one map. Each template is loaded once. */
export class ObjectReader {
  readonly #templates = new Map<string, Template>();

  constructor(readonly tilesets: Tilesets, readonly projection: Projection) {}

  /** `offset` is that of the object's layer and groups, in pixels on screen. */
  async read(given: Fields, layer: string, offset: Point): Promise<PlacedObject> {
    const { projection } = this;
    const template = await this.#findTemplate(asText(given.template));
    const fields = { ...template.fields, ...given };
    const id = asNumber(given.gid) & ID_BITS;
    const { tile, tileId } = id ? { tile: this.tilesets.describe(id), tileId: id } : template;

    const position = transform(projection.axes, { x: asNumber(fields.x), y: asNumber(fields.y) });
    const origin = { x: position.x + offset.x, y: position.y + offset.y };
    const axes = rotate(tile ? UPRIGHT : projection.axes, asNumber(fields.rotation));
    const figure = tile ? createTileFigure(fields, tile, projection) : createFigure(fields);
    const outline = typeof figure === "string" ? figure : { figure, origin, axes };
    const { x, y } = projection.tileAt(typeof outline === "string" ? origin : findCentre(outline));
    if (!Number.isFinite(x + y)) {
      throw damaged(`the position or size of an object in layer ${show(layer)} is not a number`);
    }
    return {
      name: asText(fields.name),
      class: classOf(given) || classOf(template.fields) || tile?.class || "",
      layer,
      x,
      y,
      properties: {
        ...tile?.properties,
        ...readProperties(template.fields),
        ...readProperties(given),
      },
      outline: fields.text ? "none" : outline,
      tileId,
      missing: template.missing ?? tile?.missing,
    };
  }

  async #findTemplate(source: string): Promise<Template> {
    if (!source) return { fields: {} };
    const path = resolvePath(source);
    if (!this.#templates.has(path)) this.#templates.set(path, await this.#loadTemplate(path));
    return this.#templates.get(path)!;
  }

  async #loadTemplate(path: string): Promise<Template> {
    const file = await loadDocument("template", path, this.tilesets.files);
    if (file instanceof MissingFile) return { fields: {}, missing: file };
    if (!file.object) throw wrongKind("template", path);
    const fields: Fields = Object(file.object);
    if (fields.template) {
      throw damaged(
        `its template ${JSON.stringify(path)} refers to another template, which is not allowed`,
      );
    }
    const id = asNumber(fields.gid) & ID_BITS;
    if (!id) return { fields };
    // A template numbers its tile by its own tileset, and not by the map's.
    const { firstId, tileset } = await this.tilesets.use(Object(file.tileset), path);
    const index = id - firstId;
    return { fields, tile: tileset.describe(index), tileId: this.tilesets.findId(tileset, index) };
  }
}
