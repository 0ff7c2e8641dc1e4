import type { AnyPlace, Maze, Point } from "@clew/maze-core";
import { cellOf, checkPoint, layoutOf, refuse, wholeNumber } from "@clew/maze-core/internal";
import { geometryFor } from "./shapes/geometry_for.ts";
import type { Segment } from "./segment.ts";
import { mergedWalls } from "./walls.ts";

/**
 * The positions of a maze's cells and walls. (0, 0) is the top left of its bounding box, and y
 * grows downward. Floors lie side by side, starting with the lowest, with room for a name above
 * each.
 */
export interface Geometry {
  /** The width of the board. */
  readonly width: number;
  /** The height of the board. */
  readonly height: number;
  /** The centre of a cell. */
  centreOf(place: AnyPlace): Point;
  /**
   * Returns one side of a cell as a segment that runs clockwise round the cell, whether or not it
   * is a wall.
   */
  edgeOf(place: AnyPlace, side: number): Segment;
  /** The cell at a point, or `undefined` off the board. */
  cellAt(point: Point): number | undefined;
  /**
   * Returns all the walls, with each straight run or arc as one segment. The gaps at the entrance
   * and the exit are left open. In a weave, the walls are inset from the edges of the cells.
   */
  walls(): Segment[];
}

/** Returns `value` if it is a length above zero. */
export function positive(name: string, value: number): number {
  return Number.isFinite(value) && value > 0 ? value : refuse(name, value, "a number above 0");
}

/**
 * Returns the geometry that Clew's own pictures use. Use it for collisions, for finding the cell
 * under a pointer, or for your own renderer.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { geometryOf } from "@clew/maze-canvas";
 *
 * const geometry = geometryOf(new Maze({ width: 3, height: 1 }), 10);
 * assert.deepEqual(geometry.centreOf(1), { x: 15, y: 5 });
 * assert.equal(geometry.cellAt({ x: 29, y: 1 }), 2);
 * assert.equal(geometry.walls().length, 6);
 * ```
 *
 * @param maze The maze.
 * @param cellSize The width of a square or a hexagon, the side of a triangle, or the depth of a ring.
 */
export function geometryOf(maze: Maze, cellSize = 1): Geometry {
  const layout = layoutOf(maze);
  const { shape } = layout;
  const geometry = geometryFor(shape);
  const size = positive("cellSize", cellSize);
  const point = ({ x, y }: Point): Point => ({ x: x * size, y: y * size });
  const scaled = (segment: Segment): Segment =>
    segment.type === "arc"
      ? { ...segment, centre: point(segment.centre), radius: segment.radius * size }
      : { type: "line", from: point(segment.from), to: point(segment.to) };
  return {
    width: geometry.width * size,
    height: geometry.height * size,
    centreOf: (place) => point(geometry.centreOf(cellOf(shape, place))),
    edgeOf(place, side): Segment {
      const cell = cellOf(shape, place);
      if (!shape.hasSide(cell, wholeNumber("side", side, 0)) || shape.isStair(side)) {
        refuse("side", side, "one that the cell has, and not a stair");
      }
      return scaled(geometry.edgeOf(cell, side));
    },
    cellAt(at): number | undefined {
      checkPoint("point", at);
      const { x, y } = at;
      const cell = geometry.cellAt(x / size, y / size);
      return cell < 0 ? undefined : cell;
    },
    walls: () => Array.from(mergedWalls(layout, geometry), scaled),
  };
}
