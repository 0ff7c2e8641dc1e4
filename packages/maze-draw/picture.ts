// What a printed maze consists of, in units of one cell. SVG and PDF only spell it out.

import { distances, LimitError, type Maze } from "@clew/maze-core";
import { cellOf, IntList, type Layout, layoutOf, refuse, SOLID } from "@clew/maze-core/internal";
import { doorOf, traceMarker } from "./markers.ts";
import type { Plan } from "./plans/plan.ts";
import { planFor } from "./plans/plan_for.ts";
import { type Pen, trace, tracePolygon } from "./segment.ts";
import { mergedWalls } from "./walls.ts";

/** The colours of a picture, each a CSS colour. */
export interface Colors {
  /** Behind everything. `"none"` leaves it clear, which suits a plotter. */
  background?: string;
  /** The walls. */
  wall?: string;
  /** The route. */
  route?: string;
  /** The marker at the entrance. */
  entrance?: string;
  /** The marker at the exit. */
  exit?: string;
}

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

const COLORS = {
  background: "#ffffff",
  wall: "#1f2430",
  route: "#d55e00",
  entrance: "#00795a",
  exit: "#a63c7b",
};
const HEAT_BANDS = 48;
/** From near to far. They darken steadily, so that the order shows without colour too. */
const HEAT_STOPS = [[255, 250, 205], [160, 220, 175], [80, 175, 205], [110, 110, 205]];

function colorsOf(given: Colors = {}): Required<Colors> {
  const colors = { ...COLORS };
  for (const [name, color] of Object.entries(given)) {
    if (!Object.hasOwn(COLORS, name)) refuse("colour name", name, Object.keys(COLORS).join(" or "));
    if (color === undefined) continue;
    if (
      !/^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|(rgb|hsl)a?\([\d\s.,%/]+\))$/i.test(color)
    ) {
      refuse(`${name} colour`, color, "a CSS colour such as navy or #1a2b3c");
    }
    colors[name as keyof Colors] = color;
  }
  return colors;
}

function heatColor(share: number): string {
  const place = share * (HEAT_STOPS.length - 1);
  const stop = Math.min(Math.floor(place), HEAT_STOPS.length - 2);
  const mixed = HEAT_STOPS[stop]!.map((near, i) =>
    Math.round(near + (place - stop) * (HEAT_STOPS[stop + 1]![i]! - near))
  );
  return `#${mixed.map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

function heatLayers(maze: Maze, plan: Plan): Layer[] {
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
      trace: (pen: Pen) => cells.view().forEach((cell) => plan.traceCell(pen, cell)),
    }]
  );
}

/** Fills the solid cells. On squares, each stretch of a row is one rectangle. */
function traceSolids(pen: Pen, { shape, cells }: Layout, plan: Plan): void {
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] !== SOLID) continue;
    if (shape.name !== "square") {
      plan.traceCell(pen, cell);
      continue;
    }
    const [left, y] = [shape.columnOf(cell), shape.rowOf(cell)];
    while (cells[shape.neighbour(cell, 1)] === SOLID) cell++;
    const right = shape.columnOf(cell) + 1;
    tracePolygon(pen, [{ x: left, y }, { x: right, y }, { x: right, y: y + 1 }, {
      x: left,
      y: y + 1,
    }]);
  }
}

function traceRoute(pen: Pen, { entrance, exit }: Layout, plan: Plan, route: number[]): void {
  const centre = plan.centreOf(route[0]!);
  const start = route[0] === entrance.cell ? doorOf(plan, entrance) : centre;
  pen.moveTo(start.x, start.y);
  pen.lineTo(centre.x, centre.y);
  for (let index = 1; index < route.length; index++) {
    trace(pen, plan.linkOf(route[index - 1]!, route[index]!), true);
  }
  if (route.at(-1) === exit.cell) pen.lineTo(doorOf(plan, exit).x, doorOf(plan, exit).y);
}

/** Refuses a maze that would make a file too large to open. */
export function checkDrawable(
  { cellCount }: { cellCount: number },
  format: string,
  limit: number,
): void {
  if (cellCount <= limit) return;
  throw new LimitError(
    `Cannot draw ${cellCount} cells as ${format}: the limit is ${limit}; use PNG or JSON`,
  );
}

/** Lays out a maze's picture. `wallWidth` is a share of a cell. */
export function pictureOf(maze: Maze, options: PictureOptions, wallWidth?: number): Picture {
  const layout = layoutOf(maze);
  const plan = planFor(layout.shape);
  const colors = colorsOf(options.colors);
  const route = Array.from(options.route ?? [], (cell) => cellOf(layout.shape, cell, "route cell"));
  const { arrows = true } = options;
  const width = wallWidth ?? plan.room / 4;
  // On a large board a marker of one cell would be lost.
  const arrow = Math.max(2 * plan.room, Math.max(plan.width, plan.height) / 45);
  const margin = (arrows ? arrow : 0) + Math.max(width, plan.room / 2);

  const [right, bottom] = [plan.width + margin, plan.height + margin];
  const page = [{ x: -margin, y: -margin }, { x: right, y: -margin }, { x: right, y: bottom }, {
    x: -margin,
    y: bottom,
  }];
  const layers: Layer[] = [
    { name: "background", color: colors.background, trace: (pen) => tracePolygon(pen, page) },
    ...options.heatMap ? heatLayers(maze, plan) : [],
    layout.walls === "tiles"
      ? { name: "walls", color: colors.wall, trace: (pen) => traceSolids(pen, layout, plan) }
      : {
        name: "walls",
        color: colors.wall,
        width,
        trace(pen): void {
          for (const segment of mergedWalls(layout, plan)) trace(pen, segment);
        },
      },
  ];
  if (route.length > 0) {
    layers.push({
      name: "route",
      color: colors.route,
      width: plan.room * 0.55,
      trace: (pen) => traceRoute(pen, layout, plan, route),
    });
  }
  for (const name of arrows ? ["entrance", "exit"] as const : []) {
    layers.push({
      name,
      color: colors[name],
      trace: (pen) => traceMarker(pen, plan, layout[name], name, arrow),
    });
  }
  return {
    width: right + margin,
    height: bottom + margin,
    margin,
    layers: layers.filter(({ color }) => color !== "none"),
  };
}
