// What a printed maze consists of, in units of one cell. SVG, PDF and PNG only spell it out.

import type { Pen } from "@clew/maze-canvas";
import {
  type Box,
  geometryFor,
  groupGround,
  type ShapeGeometry,
  STAIR_NUMBER,
  traceDoorNumbers,
  traceFloors,
  traceMarker,
  tracePolygon,
  traceRoute,
  traceTerrain,
} from "@clew/maze-canvas/internal";
import { type Costs, type Maze, OptionError } from "@clew/maze-core";
import {
  advice,
  layoutOf,
  oneOf,
  type OptionTypes,
  phrase,
  routeIn,
  Terrain,
  theOption,
} from "@clew/maze-core/internal";
import { around, boxOf, grown } from "./boxes.ts";
import { type Colors, resolveColors } from "./colors.ts";
import type { EndPictures } from "./end_picture.ts";
import { type Inset, placeInsets } from "./insets.ts";
import { type Layer, STYLES } from "./styles.ts";

/** What to show in an SVG, a PDF or a bitmap. */
export interface PictureOptions extends EndPictures {
  /** A route to draw, such as a solve's `route`. */
  route?: ArrayLike<number>;
  /** Costs to show, in the form that a solver takes. A more expensive cell gets a larger disc. */
  costs?: Costs;
  /**
   * How to show costs. `"discs"`, the default, suits black ink. `"ground"` colours each cell by its
   * cost.
   */
  terrain?: "discs" | "ground";
  /** `"walls"`, the default, draws the walls. `"tubes"` draws the passages as rounded pipes. */
  style?: "walls" | "tubes";
  /** Whether to shade each cell by its distance from the entrance. The default is false. */
  heatMap?: boolean;
  /** Whether to mark the start and the finish. The default is true. */
  arrows?: boolean;
  /** Colours in place of the default ones. */
  colors?: Colors;
}

export const PICTURE_OPTIONS: OptionTypes<PictureOptions> = {
  route: "checked later",
  costs: "checked later",
  terrain: "string",
  style: "string",
  heatMap: "boolean",
  arrows: "boolean",
  colors: "checked later",
  startPicture: "checked later",
  finishPicture: "checked later",
};

const TERRAIN_COLOR = "#b0b0b0";
/** The height of the numbers on the doors of a wrapped rim. */
const NUMBER = 0.46;

/** How a picture is fitted to a page. Lengths are in cells. */
export interface Framing {
  /** The part of the board to show. */
  readonly board?: Box;
  /** No line is thinner than this, unless it would then close the passages. */
  readonly thinnest?: number;
  readonly floorsPerRow?: number;
  /** 1 if the picture will be turned clockwise, and -1 if anticlockwise. */
  readonly turn?: number;
}

export interface Picture {
  readonly geometry: ShapeGeometry;
  /** The board, with a margin on every side. */
  readonly box: Box;
  /** The length of an arrow, or 0 if the ends are not marked. */
  readonly arrow: number;
  /** The width of a wall, and that which the walls leave to a passage. */
  readonly wall: number;
  readonly passage: number;
  /** The width of its thinnest line, and the height of its smallest number. */
  readonly thinnest: number;
  readonly digit: number;
  /** The width of a line that would hide the seams between shades. */
  readonly seam: number;
  /** The pictures at its ends, which go over the layers. */
  readonly insets: Inset[];
  /**
   * From the bottom up: the background, the maze in its style, any terrain and door numbers, the
   * route, the markers, and any stairs.
   */
  readonly layers: Layer[];
}

/** Refuses a picture whose walls are so thick that they meet. */
export function checkPassable({ passage }: Pick<Picture, "passage">): void {
  if (passage > 0) return;
  const help = phrase`: reduce ${theOption("wallThickness")}, or make the cells larger`;
  throw new OptionError(
    phrase`Cannot draw walls that fill the passages${advice("wallThickness", help)}`,
  );
}

/** Lays out a maze's picture. `wallWidth` is a fraction of a cell. */
export function layOutPicture(
  maze: Maze,
  options: PictureOptions,
  wallWidth?: number,
  { board, thinnest = 0, floorsPerRow, turn = 0 }: Framing = {},
): Picture {
  const layout = layoutOf(maze);
  const geometry = geometryFor(layout.shape, floorsPerRow);
  const colors = resolveColors(options.colors);
  const route = routeIn(layout, options.route);
  const { arrows = true, heatMap = false } = options;
  const style = oneOf("style", options.style ?? "walls", ["walls", "tubes"]);
  const look = oneOf("terrain", options.terrain ?? "discs", ["discs", "ground"]);
  const least = Math.min(thinnest, 0.7 * geometry.room, 1.3 * geometry.inset || Infinity);
  const { layers, wall, passage } = STYLES[style]({
    maze,
    geometry,
    colors,
    heatMap,
    wallWidth,
    leastWall: least,
    hasRoute: route.length > 0,
  });
  if (style === "tubes" || options.startPicture || options.finishPicture) {
    checkPassable({ passage });
  }
  if (style === "walls" && geometry.inset > 0) {
    checkPassable({ passage: 2 * geometry.inset - wall });
  }

  board ??= boxOf(geometry);
  const longest = Math.max(board.right - board.left, board.bottom - board.top);
  // On a large board a marker of one cell would be lost.
  const arrow = arrows ? Math.max(2 * geometry.room, longest / 45) : 0;
  const { wrap } = layout.shape.options;
  const margin = Math.max(arrow, wrap ? 2 * NUMBER : 0) + Math.max(wall, geometry.room / 2);
  const hub = style === "walls" ? 2 - wall : passage;
  const insets = placeInsets(options, {
    layout,
    geometry,
    longest,
    arrow,
    wall,
    passage,
    hub,
    isTurned: turn !== 0,
  });
  const box = insets.map(({ box }) => grown(box, geometry.room / 5)).reduce(
    around,
    grown(board, margin),
  );
  const { left, top, right, bottom } = box;
  const page = [[left, top], [right, top], [right, bottom], [left, bottom]] as const;
  layers.unshift({
    name: "background",
    color: colors.background,
    trace: (pen) => tracePolygon(pen, page.map(([x, y]) => ({ x, y }))),
  });
  if (options.costs !== undefined) {
    const terrain = new Terrain(layout, { costs: options.costs });
    // Whole cells of colour would hide tubes, or a heat map.
    const fills = look === "ground" && style === "walls" && !options.heatMap;
    const patches = look === "ground"
      ? groupGround(terrain, layout.cells.keys(), "#ffffff")
      : [{ color: TERRAIN_COLOR, cells: [...layout.cells.keys()] }];
    const patchLayers = patches.map(({ color, cells }): Layer => ({
      name: "terrain",
      color,
      trace: (pen) =>
        fills
          ? traceFloors(pen, layout, geometry, cells)
          : traceTerrain(pen, terrain, geometry, cells),
    }));
    layers.splice(style === "walls" ? -1 : layers.length, 0, ...patchLayers);
  }
  if (wrap) {
    layers.push({
      name: "doors",
      color: colors.wall,
      width: NUMBER / 8,
      trace: (pen) => traceDoorNumbers(pen, layout, geometry, layout.cells.keys(), NUMBER, turn),
    });
  }
  if (route.length > 0 && layout.fillsRoute && style === "walls") {
    const trace = (pen: Pen): void => geometry.traceCells(pen, Int32Array.from(route).sort());
    layers.splice(-1, 0, { name: "route", color: colors.route, trace });
  } else if (route.length > 0) {
    const share = layout.fillsRoute ? 1 : geometry.inset > 0 ? 0.7 : 0.42;
    layers.push({
      name: "route",
      color: colors.route,
      // Much wider than a wall, so that it stands out where there is no colour.
      width: Math.max(share * passage, geometry.room / 4),
      trace: (pen) => traceRoute(pen, layout, geometry, route),
    });
  }
  for (const name of arrows ? ["entrance", "exit"] as const : []) {
    if (layout[name].gap === null && insets.some(({ end }) => end === name)) continue;
    layers.push({
      name,
      color: colors[name],
      trace: (pen) => traceMarker(pen, geometry, layout[name], name, arrow),
    });
  }
  const decorations = [
    ...geometry.labels(),
    ...geometry.decorate(layout, layout.cells.keys(), { passage }),
  ];
  layers.push(...decorations.map(({ ink, ...layer }) => ({ ...layer, color: colors[ink] })));
  const inked = layers.filter(({ color }) => color !== "none")
    .map((layer) => layer.width ? { ...layer, width: Math.max(layer.width, least) } : layer);
  const widths = inked.map(({ width }) => width ?? Infinity);
  return {
    geometry,
    box,
    arrow,
    wall,
    passage,
    thinnest: Math.min(...widths, style === "tubes" ? wall : Infinity),
    digit: wrap ? NUMBER : layout.shape.floors > 1 ? STAIR_NUMBER * passage : Infinity,
    seam: Math.max(0.02, least),
    insets,
    layers: inked,
  };
}
