// Which moves a pointer has traced through a maze.

import type { Maze, Point } from "@clew/maze-core";
import type { ShapeGeometry } from "@clew/maze-canvas/internal";
import { NONE } from "@clew/maze-core/internal";
import { apart } from "@clew/maze-view/internal";

/** A finger cuts corners, so the walker catches up with one that is this many moves ahead. */
const LEASH = 4;
/** It does so only through cells whose centres the pointer has come this near to, in cells. */
const CUT = 0.9;

/** Follows one drag. */
export class Tracing {
  readonly #maze: Maze;
  readonly #geometry: ShapeGeometry;
  /** The cells that the pointer has been in or near since the last move. */
  readonly #passed = new Set<number>();

  constructor(maze: Maze, geometry: ShapeGeometry) {
    [this.#maze, this.#geometry] = [maze, geometry];
  }

  /** The cells that a walker enters as the pointer goes on to a point near its last. */
  follow(here: number, point: Point): number[] {
    const geometry = this.#geometry;
    const away = (cell: number): number => apart(point, geometry.centreOf(cell));
    const { x, y } = point;
    geometry.forEachIn({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 }, (cell) => {
      if (away(cell) < CUT) this.#passed.add(cell);
    });
    const target = geometry.cellAt(x, y);
    // A pointer that only grazes a cell, or trembles on an edge, has not entered it.
    if (target === NONE || away(target) > away(here) - geometry.room / 2) return [];
    this.#passed.add(target);
    const route = this.#findRoute(here, target);
    if (route.length > 0) this.#passed.clear();
    return route;
  }

  /** A cell that touches the walker's is one move away or none: it may be behind a wall, or a bridge. */
  #findRoute(here: number, target: number): number[] {
    const [maze, geometry] = [this.#maze, this.#geometry];
    const { shape } = maze;
    const sides = Array.from({ length: geometry.edgeCount }, (_, side) => side);
    const most = sides.some((side) => geometry.beyond(here, side) === target) ? 1 : LEASH;
    const routes = new Map<number, number[]>([[here, []]]);
    for (const [cell, route] of routes) {
      for (const next of route.length < most ? maze.neighbours(cell) : []) {
        const isTraced = this.#passed.has(next) && shape.floorOf(next) === shape.floorOf(cell);
        if (isTraced && !routes.has(next)) routes.set(next, [...route, next]);
      }
    }
    return routes.get(target) ?? [];
  }
}
