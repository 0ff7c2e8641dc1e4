// The ways to draw the maze itself. Each gives the layers between the background and the route.

import type { Pen } from "@clew/maze-canvas";
import {
  isOpenCorner,
  mergedWalls,
  type ShapeGeometry,
  trace,
  traceFloors,
  traceMouth,
  tracePassages,
  tracePolygon,
  traceStubs,
} from "@clew/maze-canvas/internal";
import { Direction, distances, type Maze } from "@clew/maze-core";
import { IntList, type Layout, layoutOf, SOLID } from "@clew/maze-core/internal";
import { type Colors, heatColor, mixShade } from "./colors.ts";

/** One path in one colour. It is stroked if it has a width, and otherwise filled. */
export interface Layer {
  readonly name: string;
  readonly color: string;
  readonly width?: number;
  /** Whether a stroke stops at its ends, which are otherwise rounded. */
  readonly isCutSquare?: boolean;
  trace(pen: Pen): void;
}

/** What a style draws from. `wallWidth` is a fraction of a cell, if one is asked for. */
interface Subject {
  readonly maze: Maze;
  readonly geometry: ShapeGeometry;
  readonly colors: Required<Colors>;
  readonly heatMap: boolean;
  readonly hasRoute: boolean;
  readonly wallWidth: number | undefined;
  readonly leastWall: number;
}

/** A maze in some style, with the widths that its walls and its passages have. */
interface Styled {
  readonly layers: Layer[];
  readonly wall: number;
  readonly passage: number;
}

const HEAT_BANDS = 48;
/** How much of the room between two passages a tube takes up. */
const TUBE = 0.86;

/** The cells of each shade of a heat map, from near to far. */
function heatBands(moves: Int32Array): { color: string; cells: Int32Array }[] {
  const farthest = moves.reduce((a, b) => Math.max(a, b), 1);
  const bands = Array.from({ length: HEAT_BANDS }, () => new IntList());
  moves.forEach((distance, cell) =>
    distance >= 0 && bands[Math.floor(distance / farthest * (HEAT_BANDS - 1))]!.push(cell)
  );
  return bands.flatMap((cells, band) =>
    cells.size === 0 ? [] : [{ color: heatColor(band / (HEAT_BANDS - 1)), cells: cells.view() }]
  );
}

function cellsOf({ cells }: Layout, kind: "solid" | "open"): Int32Array {
  const found = new IntList();
  cells.forEach((byte, cell) => (byte === SOLID ? "solid" : "open") === kind && found.push(cell));
  return found.view();
}

function walls(
  { maze, geometry, colors, heatMap, wallWidth, leastWall, hasRoute }: Subject,
): Styled {
  const layout = layoutOf(maze);
  const wall = Math.max(leastWall, wallWidth ?? geometry.room / 4);
  const layers = (heatMap ? heatBands(distances(maze)) : []).map(({ color, cells }): Layer => ({
    name: "heat",
    color,
    trace: (pen) => traceFloors(pen, layout, geometry, cells),
  }));
  // Without a shade, the gaps between a weave's passages could be taken for passages. With one, a
  // grey answer would be lost.
  const shade = geometry.inset > 0 && !hasRoute && mixShade(colors);
  if (shade) {
    const open = cellsOf(layout, "open");
    layers.unshift(
      { name: "gaps", color: shade, trace: (pen) => geometry.traceCells(pen, open) },
      {
        name: "floor",
        color: colors.background,
        trace: (pen) => traceFloors(pen, layout, geometry, open),
      },
    );
  }
  const isTiled = layout.walls === "tiles";
  layers.push({
    name: "walls",
    color: colors.wall,
    width: isTiled ? undefined : wall,
    trace(pen): void {
      if (isTiled) return geometry.traceCells(pen, cellsOf(layout, "solid"));
      for (const segment of mergedWalls(layout, geometry)) trace(pen, segment);
    },
  });
  return { layers, wall, passage: 2 * geometry.room - (isTiled ? 0 : wall) };
}

/** A tube is a wide line in the colour of the walls, with a narrower one inside it. */
function tubes({ maze, geometry, colors, heatMap, wallWidth, leastWall }: Subject): Styled {
  const layout = layoutOf(maze);
  const defaultWall = geometry.room / 5.5;
  const wall = Math.max(leastWall, wallWidth ?? defaultWall);
  // Thinner walls make a tube no wider inside, where it might run into the next.
  const passage = TUBE * Math.min(2 * geometry.room, geometry.rowPitch) -
    2 * Math.max(wall, defaultWall);
  const ends = [layout.entrance, layout.exit].filter(({ gap }) => gap !== null);
  const pipes = (name: string, color: string, width: number, beyond: number): Layer[] => [
    { name, color, width, trace: (pen) => tracePassages(pen, layout, geometry) },
    ...ends.map((end): Layer => ({
      name,
      color,
      width,
      isCutSquare: true,
      trace: (pen) => traceMouth(pen, geometry, end, beyond),
    })),
    ...geometry.hasSplitPassages
      ? [{
        name,
        color,
        width,
        isCutSquare: true,
        trace: (pen: Pen) => traceStubs(pen, layout, geometry, 1 - passage / 2 - wall, beyond),
      }]
      : [],
  ];
  const floor = colors.background === "none" ? "#ffffff" : colors.background;
  const moves = heatMap ? distances(maze) : new Int32Array();
  // The tubes of a room would leave a post between each four cells.
  const rooms = (name: string, color: string, cells: Int32Array): Layer[] => {
    const corners = cells.filter((cell) => isOpenCorner(layout, geometry, cell, Direction.EAST));
    const trace = (pen: Pen): void => {
      for (const { x, y } of Array.from(corners, (cell) => geometry.centreOf(cell))) {
        tracePolygon(pen, [{ x, y }, { x: x + 1, y }, { x: x + 1, y: y + 1 }, { x, y: y + 1 }]);
      }
    };
    return corners.length > 0 ? [{ name, color, trace }] : [];
  };
  const layers = [
    ...pipes("walls", colors.wall, passage + 2 * wall, 0.03),
    ...rooms("floor", floor, cellsOf(layout, "open")),
    ...pipes("floor", floor, passage, 0.06),
    ...heatBands(moves).flatMap(({ color, cells }): Layer[] => [...rooms("heat", color, cells), {
      name: "heat",
      color,
      width: passage,
      trace: (pen) =>
        tracePassages(pen, layout, geometry, cells, (next, cell) => moves[next]! <= moves[cell]!),
    }]),
  ];
  return { layers, wall, passage };
}

export const STYLES: Record<"walls" | "tubes", (subject: Subject) => Styled> = { walls, tubes };
