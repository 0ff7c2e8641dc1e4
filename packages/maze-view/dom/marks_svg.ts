// Marks as SVG, in cells. It lies over a canvas, so marks never dirty the canvas's picture.

import type { Theme } from "@clew/maze-canvas";
import {
  line,
  pointAlong,
  type ShapeGeometry,
  SvgPath,
  trace,
  traceCircle,
} from "@clew/maze-canvas/internal";
import { svg } from "./elements.ts";
import { colorOfTone, type Mark } from "../board/marks.ts";

/** Labels in cells that are narrower than this, in CSS pixels, could not be read. */
const MIN_LABELLED_CELL = 17;

function traceMark(pen: SvgPath, geometry: ShapeGeometry, mark: Mark): void {
  if (mark.type === "area") return geometry.traceCells(pen, mark.cells);
  const centre = geometry.centreOf(mark.cell);
  if (mark.type === "ring") return traceCircle(pen, centre, 0.82 * geometry.room);
  if (mark.type === "label") return;
  if (mark.side >= geometry.edgeCount) {
    // A stair has no edge, so the cells at both its ends are marked.
    const beyond = geometry.centreOf(geometry.shape.neighbour(mark.cell, mark.side));
    return [centre, beyond].forEach((point) => traceCircle(pen, point, geometry.room));
  }
  if (mark.type === "side") return geometry.traceEdge(pen, mark.cell, mark.side);
  const door = pointAlong(geometry.edgeOf(mark.cell, mark.side), 0.5);
  const [dx, dy] = [door.x - centre.x, door.y - centre.y];
  const [x, y] = [centre.x + 1.5 * dx, centre.y + 1.5 * dy];
  trace(pen, line(centre.x + 0.6 * dx, centre.y + 0.6 * dy, x, y));
  for (const hand of [-0.35, 0.35]) {
    trace(pen, line(x, y, x - 0.4 * dx + hand * dy, y - 0.4 * dy - hand * dx));
  }
}

function labelSvg(
  mark: Mark & { type: "label" },
  geometry: ShapeGeometry,
  theme: Theme,
  cellSize: number,
): SVGElement[] {
  if (!mark.at && 2 * geometry.room * cellSize < MIN_LABELLED_CELL) return [];
  const { x, y } = mark.at ?? geometry.centreOf(mark.cell);
  const lines = mark.text.split("\n");
  const longest = Math.max(...lines.map(({ length }) => length));
  const size = mark.at
    ? Math.max(geometry.room / Math.sqrt(longest), 14 / cellSize)
    : geometry.room * Math.min(0.85, 1.1 / lines.length, 2.1 / longest);
  const color = mark.tone === "held" ? theme.wall : colorOfTone(mark.tone, theme);
  // Browsers will not set type below a pixel, so it is set large and then shrunk.
  return lines.map((text, index) => {
    const middle = y + size * (index - (lines.length - 1) / 2);
    const transform = `translate(${x} ${middle}) scale(${size / 16})`;
    return svg("text", { transform, fill: color }, text);
  });
}

/** The contents of an SVG group that shows marks, where a cell is `cellSize` CSS pixels wide. */
export function marksSvg(
  marks: readonly Mark[],
  geometry: ShapeGeometry,
  theme: Theme,
  cellSize: number,
): SVGElement[] {
  const paths = new Map<string, { mark: Mark; pen: SvgPath }>();
  for (const mark of marks.filter(({ type }) => type !== "label")) {
    const kind = `${mark.type} ${mark.tone}`;
    if (!paths.has(kind)) paths.set(kind, { mark, pen: new SvgPath() });
    traceMark(paths.get(kind)!.pen, geometry, mark);
  }
  const shapes = [...paths].map(([kind, { mark: { type, tone }, pen }]) => {
    const color = colorOfTone(tone, theme);
    const width = Math.max(1.5 / cellSize, geometry.room * (type === "side" ? 0.28 : 0.12));
    const dashes = type === "side" && (tone === "now" || tone === "next")
      ? `0 ${1.8 * width}`
      : "none";
    const paint: Record<string, string | number> = type === "area"
      ? { fill: color, "fill-opacity": 0.22 }
      : { fill: "none", stroke: color, "stroke-width": width, "stroke-dasharray": dashes };
    return svg("path", { class: kind, d: `${pen}`, "stroke-linecap": "round", ...paint });
  });
  const labels = svg("g", {
    "font-family": "system-ui, sans-serif",
    "font-size": 16,
    "font-weight": 600,
    "text-anchor": "middle",
    "dominant-baseline": "central",
    stroke: theme.background,
    "stroke-width": 3,
    "stroke-linejoin": "round",
    "paint-order": "stroke",
  });
  for (const mark of marks) {
    if (mark.type === "label") labels.append(...labelSvg(mark, geometry, theme, cellSize));
  }
  return [...shapes, labels];
}
