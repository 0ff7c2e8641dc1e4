// Fitting, zooming and panning, as functions from one view to the next.

import type { Point } from "@clew/maze-core";
import { checkPoint, checkType } from "@clew/maze-core/internal";
import type { ShapeGeometry } from "../geometry/shapes/shape_geometry.ts";
import type { View } from "./canvas_types.ts";

/** The largest that a cell is zoomed to, in CSS pixels. */
const MAX_CELL = 120;

/** What a board is seen through. Its width and height are in the canvas's own pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Canvas pixels for each CSS pixel. */
  readonly pixelRatio: number;
  /** The CSS pixels to leave on each side of the whole board. */
  readonly margin: number;
}

/** The whole board, in the middle and as large as fits, or at most `maxSide` CSS pixels long. */
export function fitted(board: ShapeGeometry, port: Viewport, maxSide = Infinity): View {
  const { width, height, pixelRatio, margin } = port;
  const room = (side: number): number =>
    Math.max(1, Math.min(side - 2 * margin * pixelRatio, maxSide * pixelRatio));
  const most = Math.min(
    room(width) / board.width,
    room(height) / board.height,
    MAX_CELL * pixelRatio,
  );
  // Squares of a whole number of pixels have sharp walls of one width, which is worth some room.
  const whole = Math.floor(most + 1e-6);
  const scale = board.isRectilinear && whole >= 3 && whole > 0.87 * most ? whole : most;
  return {
    scale,
    x: Math.round((width - board.width * scale) / 2),
    y: Math.round((height - board.height * scale) / 2),
  };
}

/** A view that is moved, but not so far that the board leaves the middle of the viewport. */
export function panned(view: View, board: ShapeGeometry, port: Viewport, by: Point): View {
  checkType("right", by.x, "number");
  checkType("down", by.y, "number");
  const within = (start: number, room: number, extent: number): number =>
    Math.round(Math.min(room / 2, Math.max(room / 2 - extent * view.scale, start)));
  return {
    ...view,
    x: within(view.x + by.x, port.width, board.width),
    y: within(view.y + by.y, port.height, board.height),
  };
}

/** A view that is zoomed about a point, which stays where it is. It goes no farther out than `whole`. */
export function zoomed(
  view: View,
  board: ShapeGeometry,
  port: Viewport,
  { factor, about, whole }: { factor: number; about: Point; whole: View },
): View {
  checkType("factor", factor, "number");
  checkPoint("about", about);
  const scale = Math.min(view.scale * factor, MAX_CELL * port.pixelRatio);
  if (scale <= whole.scale) return whole;
  const shrunk = 1 - scale / view.scale;
  const by = { x: (about.x - view.x) * shrunk, y: (about.y - view.y) * shrunk };
  return panned({ ...view, scale }, board, port, by);
}
