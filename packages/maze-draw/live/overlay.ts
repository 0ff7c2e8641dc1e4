// What is drawn over the cells, at a size that can be seen however small they are.

import { doorOf, traceMarker } from "../markers.ts";
import { line, trace, traceCircle } from "../segment.ts";
import type { Stage } from "./stage.ts";

/** The margin that the arrows need, in CSS pixels. */
export const ARROW_ROOM = 22;

/** The radius of an agent, in canvas pixels. */
export function agentRadius({ plan, view, pixelRatio }: Stage): number {
  return Math.max(0.72 * plan.room * view.scale, 4.5 * pixelRatio);
}

/** Fills what `draw` traces, with a rim of the background that lifts it off the walls. */
function badge({ context, view, theme, pixelRatio }: Stage, color: string, draw: () => void): void {
  context.beginPath();
  draw();
  context.lineWidth = 2.5 * pixelRatio / view.scale;
  context.strokeStyle = theme.background;
  context.stroke();
  context.fillStyle = color;
  context.fill();
}

/** Strokes a finished route, skipping cells that are less than a pixel from the last one. */
export function strokeWholeRoute({ context, state, plan, view, theme, pixelRatio }: Stage): void {
  const stride = Math.max(1, Math.floor(1 / view.scale));
  context.setTransform(view.scale, 0, 0, view.scale, view.x, view.y);
  context.beginPath();
  for (let index = 0; index < state.line.cells.size; index += stride) {
    const { x, y } = plan.centreOf(state.line.cells.at(index));
    context.lineTo(x, y);
  }
  context.lineJoin = "round";
  context.lineWidth = 1.5 * pixelRatio / view.scale;
  context.strokeStyle = theme.route;
  context.stroke();
}

/** Draws the markers of the two ends, and the agents. */
export function paintOverlay(stage: Stage): void {
  const { context, state, plan, view: { scale, x, y }, theme, pixelRatio } = stage;
  context.setTransform(scale, 0, 0, scale, x, y);
  context.lineJoin = context.lineCap = "round";
  for (const name of state.building ? [] : ["entrance", "exit"] as const) {
    const end = state.layout[name];
    if (state.solved && state.line.has(end.cell)) {
      const [centre, door] = [plan.centreOf(end.cell), doorOf(plan, end)];
      context.beginPath();
      trace(context, line(centre.x, centre.y, door.x, door.y));
      context.lineWidth = plan.room * 0.8;
      context.strokeStyle = theme.route;
      context.stroke();
    }
    const arrow = (ARROW_ROOM - 3) * pixelRatio / scale;
    badge(
      stage,
      theme[name],
      () => traceMarker(context, plan, end, name, arrow, 5 * pixelRatio / scale),
    );
  }
  for (const { cell, color: own } of state.agents.values()) {
    const color = own === undefined ? theme.route : theme.agents[own]!;
    badge(
      stage,
      color,
      () => traceCircle(context, plan.centreOf(cell), agentRadius(stage) / scale),
    );
  }
}
