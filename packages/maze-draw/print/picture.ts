// What a printed maze consists of, in units of one cell. SVG and PDF only spell it out.

import { distances, type Maze } from "@clew/maze-core";
import { IntList, type Layout, layoutOf, routeIn, SOLID } from "@clew/maze-core/internal";
import { doorOf, traceMarker } from "../geometry/markers.ts";
import type { ShapeGeometry } from "../geometry/shapes/shape_geometry.ts";
import { geometryFor } from "../geometry/shapes/geometry_for.ts";
import { type Pen, trace, tracePolygon } from "../geometry/segment.ts";
import { mergedWalls } from "../geometry/walls.ts";
import { type Colors, colorsOf, heatColor } from "./colors.ts";

/** What to show in an SVG or a PDF. */
export interface PictureOptions {
  /** A route to draw, such as a solve's `route`. */
  route?: ArrayLike<number>;
  /** Whether to shade each cell by its distance from the entrance. The default is false. */
  heatMap?: boolean;
  /** Whether to mark the start and the finish. The default is true. */
  arrows?: boolean;
  /** Colours in place of the default ones. */
  colors?: Colors;
}

/** One path in one colour. It is stroked if it has a width, and otherwise filled. */
export interface Layer {
  readonly name: string;
  readonly color: string;
  readonly width?: number;
  trace(pen: Pen): void;
}

export interface Picture {
  /** The size, with the margin on every side. */
  readonly width: number;
  readonly height: number;
  readonly margin: number;
  readonly layers: Layer[];
}

const HEAT_BANDS = 48;

function heatLayers(maze: Maze, geometry: ShapeGeometry): Layer[] {
  const moves = distances(maze);
  const farthest = moves.reduce((a, b) => Math.max(a, b), 1);
  const bands = Array.from({ length: HEAT_BANDS }, () => new IntList());
  moves.forEach((distance, cell) =>
    bands[Math.floor(distance / farthest * (HEAT_BANDS - 1))]?.push(cell)
  );
  return bands.flatMap((cells, band) =>
    cells.size === 0 ? [] : [{
      name: "heat",
      color: heatColor(band / (HEAT_BANDS - 1)),
      trace: (pen: Pen) => geometry.traceCells(pen, cells.view()),
    }]
  );
}

function solidCells({ cells }: Layout): Int32Array {
  const solids = new IntList();
  cells.forEach((byte, cell) => byte === SOLID && solids.push(cell));
  return solids.view();
}

function traceRoute(
  pen: Pen,
  { entrance, exit }: Layout,
  geometry: ShapeGeometry,
  route: number[],
): void {
  const centre = geometry.centreOf(route[0]!);
  const start = route[0] === entrance.cell ? doorOf(geometry, entrance) : centre;
  pen.moveTo(start.x, start.y);
  pen.lineTo(centre.x, centre.y);
  for (let index = 1; index < route.length; index++) {
    trace(pen, geometry.linkOf(route[index - 1]!, route[index]!), true);
  }
  if (route.at(-1) === exit.cell) pen.lineTo(doorOf(geometry, exit).x, doorOf(geometry, exit).y);
}

/** Lays out a maze's picture. `wallWidth` is a share of a cell. */
export function pictureOf(maze: Maze, options: PictureOptions, wallWidth?: number): Picture {
  const layout = layoutOf(maze);
  const geometry = geometryFor(layout.shape);
  const colors = colorsOf(options.colors);
  const route = routeIn(layout, options.route);
  const { arrows = true } = options;
  const width = wallWidth ?? geometry.room / 4;
  // On a large board a marker of one cell would be lost.
  const arrow = Math.max(2 * geometry.room, Math.max(geometry.width, geometry.height) / 45);
  const margin = (arrows ? arrow : 0) + Math.max(width, geometry.room / 2);

  const [right, bottom] = [geometry.width + margin, geometry.height + margin];
  const page = [{ x: -margin, y: -margin }, { x: right, y: -margin }, { x: right, y: bottom }, {
    x: -margin,
    y: bottom,
  }];
  const layers: Layer[] = [
    { name: "background", color: colors.background, trace: (pen) => tracePolygon(pen, page) },
    ...options.heatMap ? heatLayers(maze, geometry) : [],
    layout.walls === "tiles"
      ? {
        name: "walls",
        color: colors.wall,
        trace: (pen) => geometry.traceCells(pen, solidCells(layout)),
      }
      : {
        name: "walls",
        color: colors.wall,
        width,
        trace(pen): void {
          for (const segment of mergedWalls(layout, geometry)) trace(pen, segment);
        },
      },
  ];
  if (route.length > 0) {
    layers.push({
      name: "route",
      color: colors.route,
      width: geometry.room * 0.55,
      trace: (pen) => traceRoute(pen, layout, geometry, route),
    });
  }
  for (const name of arrows ? ["entrance", "exit"] as const : []) {
    layers.push({
      name,
      color: colors[name],
      trace: (pen) => traceMarker(pen, geometry, layout[name], name, arrow),
    });
  }
  return {
    width: right + margin,
    height: bottom + margin,
    margin,
    layers: layers.filter(({ color }) => color !== "none"),
  };
}
