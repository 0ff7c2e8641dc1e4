import { TextPicture } from "../io/text.ts";
import { coordinateOf, type Layout } from "./layout.ts";
import { sizeOf } from "./shapes/grid.ts";

/** The most cells each way that a description draws. */
const MAX_DRAWN_SIDE = 50;

/** What `console.log` prints for a maze: its board and its ends, and its text if that is small. */
export function describeLayout(layout: Layout): string {
  const { shape, walls } = layout;
  const board = `${shape.kind}, ${sizeOf(shape)}, ${walls === "thin" ? "thin walls" : "tiles"}`;
  const [from, to] = [layout.entrance, layout.exit].map(({ cell }) => coordinateOf(shape, cell));
  const heading = `Maze (${board}) from ${from} to ${to}`;
  const isDrawn = shape.can.text && Math.max(shape.width, shape.height) <= MAX_DRAWN_SIDE;
  return isDrawn ? `${heading}\n${new TextPicture(layout)}`.trimEnd() : heading;
}
