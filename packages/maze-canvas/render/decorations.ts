import type { Decoration } from "../geometry/shapes/shape_geometry.ts";
import type { CanvasFrame } from "./canvas_frame.ts";

/** Paints what a geometry shows besides its walls. No line is thinner than a pixel. */
export function paintDecorations(
  { context, theme, view }: CanvasFrame,
  decorations: Decoration[],
): void {
  for (const { ink, width, trace } of decorations) {
    context.fillStyle = context.strokeStyle = theme[ink];
    context.lineCap = context.lineJoin = "round";
    context.lineWidth = Math.max(1 / view.scale, width ?? 0);
    context.beginPath();
    trace(context);
    if (width === undefined) context.fill();
    else context.stroke();
  }
}
