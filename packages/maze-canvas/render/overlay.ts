// What is drawn over the cells, at a size that can be seen however small they are.

import { doorOf, traceMarker } from "../geometry/markers.ts";
import { line, trace, traceCircle } from "../geometry/segment.ts";
import type { CanvasFrame } from "./canvas_frame.ts";
import { paintDecorations } from "./decorations.ts";

/** The radius of an agent, in canvas pixels. */
export function agentRadius({ geometry, view, pixelRatio, margin }: CanvasFrame): number {
  return Math.max(0.72 * geometry.room * view.scale, Math.min(4.5, margin / 3) * pixelRatio);
}

/** Fills what `draw` traces, with a rim of the background that lifts it off the walls. */
function badge(
  { context, view, theme, pixelRatio }: CanvasFrame,
  color: string,
  draw: () => void,
): void {
  context.beginPath();
  draw();
  context.lineWidth = 2.5 * pixelRatio / view.scale;
  context.strokeStyle = theme.background;
  context.stroke();
  context.fillStyle = color;
  context.fill();
}

/** Strokes a finished route, skipping cells that are less than a pixel from the last one. */
export function strokeWholeRoute(
  { context, state, geometry, view, theme, pixelRatio }: CanvasFrame,
): void {
  const stride = Math.max(1, Math.floor(1 / view.scale));
  context.setTransform(view.scale, 0, 0, view.scale, view.x, view.y);
  context.beginPath();
  let last = { x: Infinity, y: 0 };
  for (let index = 0; index < state.line.cells.size; index += stride) {
    const { x, y } = geometry.centreOf(state.line.cells.at(index));
    // A longer leap than its moves could make is across a wrapped rim.
    context[Math.hypot(x - last.x, y - last.y) <= 2 * stride + 1 ? "lineTo" : "moveTo"](x, y);
    last = { x, y };
  }
  context.lineJoin = "round";
  context.lineWidth = 1.5 * pixelRatio / view.scale;
  context.strokeStyle = theme.route;
  context.stroke();
}

/** Draws the names of floors, the markers of the two ends, and the agents. */
export function paintOverlay(frame: CanvasFrame): void {
  const { context, state, geometry, view: { scale, x, y }, theme, pixelRatio } = frame;
  context.setTransform(scale, 0, 0, scale, x, y);
  context.lineJoin = context.lineCap = "round";
  paintDecorations(frame, geometry.labels());
  const names = state.building ? [] : ["entrance", "exit"] as const;
  const markers = names.flatMap((name) => state.markersOf(name).map((end) => ({ name, end })));
  for (const { name, end } of markers) {
    if (state.solved && state.line.has(end.cell)) {
      const [centre, door] = [geometry.centreOf(end.cell), doorOf(geometry, end)];
      context.beginPath();
      trace(context, line(centre.x, centre.y, door.x, door.y));
      context.lineWidth = geometry.room * 0.8;
      context.strokeStyle = theme.route;
      context.stroke();
    }
    const arrow = (frame.margin - 3) * pixelRatio / scale;
    badge(
      frame,
      theme[name],
      () => traceMarker(context, geometry, end, name, arrow, 5 * pixelRatio / scale),
    );
  }
  for (const { cell, color: own } of state.agents.values()) {
    const color = own === undefined ? theme.route : theme.agents[own]!;
    badge(
      frame,
      color,
      () => traceCircle(context, geometry.centreOf(cell), agentRadius(frame) / scale),
    );
  }
}
