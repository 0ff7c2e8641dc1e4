// A finder's answers, with points in place of cells.

import type { Point } from "@clew/maze-core";
import { NONE } from "@clew/maze-core/internal";
import type { FlowField } from "../flow_field.ts";
import type { Path } from "../path.ts";
import type { UnitRange } from "../range.ts";
import type { FieldOfView } from "../sight/view.ts";
import type { Frame } from "./frame.ts";

/** A cheapest path. */
export interface TilePath {
  /** Every tile of it in order, both ends included. With `smooth`, only its waypoints. */
  readonly points: Point[];
  /**
   * The total cost. Each move costs as much as the tile that it enters, multiplied by √2 if it is
   * diagonal.
   */
  readonly cost: number;
}

/** A flow field: the best move from every tile. Later edits of the map do not change it. */
export interface TileField {
  /** The tile to move to from a point; `null` at a goal, and where there is no path. */
  next(point: Point): Point | null;
  /** The cost from a point to its goal, plus that goal's own `cost`; `Infinity` where there is no path. */
  cost(point: Point): number;
  /** The whole path from a point to its goal, or `null`. */
  pathFrom(point: Point): TilePath | null;
}

/** The places that a unit can reach from one place. Later edits of the map do not change it. */
export interface TileRange {
  /** The reachable tiles, in order of cost, starting with the unit's own tile. */
  readonly points: Point[];
  /** The cost of reaching a point; `Infinity` if it is out of range. */
  cost(point: Point): number;
  /** A cheapest path to a point; `null` if it is out of range. */
  pathTo(point: Point): TilePath | null;
}

/** A field of view from one place. Later edits of the map do not change it. */
export interface TileView {
  /** Each visible tile once, starting with the viewer's own. */
  readonly points: Point[];
  /** Whether a point is visible. */
  has(point: Point): boolean;
}

export function toTilePath(frame: Frame, path: Path | null): TilePath | null {
  return path && { points: frame.pointsOf(path.route), cost: path.cost };
}

export function toTileField(frame: Frame, field: FlowField): TileField {
  return {
    next(point): Point | null {
      const cell = field.next(point);
      return cell === NONE ? null : frame.pointOf(cell);
    },
    cost: field.cost,
    pathFrom(point): TilePath | null {
      const route = field.routeFrom(point);
      const points = route && frame.pointsOf(route);
      return points && { points, cost: field.cost(point) - field.cost(points.at(-1)!) };
    },
  };
}

export function toTileRange(frame: Frame, { cells, cost, routeTo }: UnitRange): TileRange {
  return {
    points: frame.pointsOf(cells),
    cost,
    pathTo(point): TilePath | null {
      const route = routeTo(point);
      return toTilePath(frame, route && { route, cost: cost(point) });
    },
  };
}

export function toTileView(frame: Frame, { cells, has }: FieldOfView): TileView {
  return { points: frame.pointsOf(cells), has };
}
