// Where a map's tiles are drawn. Objects are compared with tiles there, in pixels with y downward.

import type { Point } from "@clew/maze-core";

/** Which rows (`r`) or columns (`q`) of hexes are shifted to the right or down. */
export type HexLayout = "odd-r" | "even-r" | "odd-q" | "even-q";

/** A linear map, as the images of (1, 0) and (0, 1). */
export type Axes = readonly [Point, Point];

export const UPRIGHT: Axes = [{ x: 1, y: 0 }, { x: 0, y: 1 }];

export interface Projection {
  readonly hex?: HexLayout;
  /** The directions on screen of an object's own x and y. */
  readonly axes: Axes;
  centreOf(tile: Point): Point;
  tileAt(pixel: Point): Point;
}

export function transform([a, b]: Axes, { x, y }: Point): Point {
  return { x: a.x * x + b.x * y, y: a.y * x + b.y * y };
}

export function invert([a, b]: Axes): Axes {
  const determinant = a.x * b.y - a.y * b.x;
  return [
    { x: b.y / determinant, y: -a.y / determinant },
    { x: -b.x / determinant, y: a.x / determinant },
  ];
}

/** Rounds down a value that a rotation may have left just below a whole number. */
function floorNear(value: number): number {
  return Math.floor(value + 1e-9);
}

function createLattice(tileAxes: Axes, axes: Axes): Projection {
  const inverse = invert(tileAxes);
  return {
    axes,
    centreOf: ({ x, y }) => transform(tileAxes, { x: x + 0.5, y: y + 0.5 }),
    tileAt(pixel): Point {
      const { x, y } = transform(inverse, pixel);
      return { x: floorNear(x), y: floorNear(y) };
    },
  };
}

export function orthogonal(width: number, height: number): Projection {
  return createLattice([{ x: width, y: 0 }, { x: 0, y: height }], UPRIGHT);
}

/** On an isometric map, Tiled measures objects along the tiles' edges, with `height` pixels to a tile. */
export function isometric(width: number, height: number): Projection {
  const slope = width / height / 2;
  return createLattice(
    [{ x: width / 2, y: height / 2 }, { x: -width / 2, y: height / 2 }],
    [{ x: slope, y: 0.5 }, { x: -slope, y: 0.5 }],
  );
}

function transpose({ x, y }: Point): Point {
  return { x: y, y: x };
}

/** `side` is the length of the two edges of a hex that are parallel to an edge of the screen. */
export function hexagonal(width: number, height: number, side: number, hex: HexLayout): Projection {
  if (hex.endsWith("q")) {
    const rows = hexagonal(height, width, side, hex === "odd-q" ? "odd-r" : "even-r");
    return {
      hex,
      axes: UPRIGHT,
      centreOf: (tile) => transpose(rows.centreOf(transpose(tile))),
      tileAt: (pixel) => transpose(rows.tileAt(transpose(pixel))),
    };
  }
  // Tiled spaces hexes by whole pixels.
  const [across, down] = [width & ~1 || 1, ((height & ~1) + side >> 1) || 1];
  const shiftOf = (row: number): number => (row & 1) === +(hex === "odd-r") ? across / 2 : 0;
  const centreOf = ({ x, y }: Point): Point => ({
    x: (x + 0.5) * across + shiftOf(y),
    y: y * down + (height >> 1),
  });
  return {
    hex,
    axes: UPRIGHT,
    centreOf,
    tileAt(pixel): Point {
      const above = Math.floor((pixel.y - (height >> 1)) / down);
      const [a, b] = [above, above + 1].map((y) => {
        const tile = { x: floorNear((pixel.x - shiftOf(y)) / across), y };
        const centre = centreOf(tile);
        return { tile, distance: Math.hypot(centre.x - pixel.x, centre.y - pixel.y) };
      });
      return a!.distance < b!.distance ? a!.tile : b!.tile;
    },
  };
}
