// Draws cells as shapes, for when they are large enough to have one.

import { firstSide, NONE, otherSides, SOLID, UP } from "@clew/maze-core/internal";
import type { Box } from "../geometry/shapes/shape_geometry.ts";
import { pointAlong, trace, traceAll, traceCircle } from "../geometry/segment.ts";
import { traceDoorNumbers } from "../geometry/doors.ts";
import { ownsWall } from "../geometry/walls.ts";
import { insetWalls, traceFloors } from "../geometry/weave.ts";
import { FLOOR, UNBUILT } from "../scene/paint.ts";
import { type CanvasFrame, createPalette, onPaper, paintOf, showsWalls } from "./canvas_frame.ts";
import { groupGround } from "./ground.ts";
import { paintDecorations } from "./decorations.ts";

/** In a mark that is narrower than this, in canvas pixels, a number could not be read. */
const MIN_NUMBERED_MARK = 11;

/** Cells that are narrower than this, in CSS pixels, have no room for a grid between them. */
const MIN_GRID_CELL = 6;

/** The cells in or next to some boxes, each once. */
function cellsNear({ geometry, view }: CanvasFrame, boxes: Box[]): number[] {
  const cells: number[] = [];
  const seen = boxes.length > 1 ? new Set<number>() : undefined;
  const pad = view.scale * (geometry.shape.isSquareGrid ? 0.6 : 1.1);
  for (const { left, top, right, bottom } of boxes) {
    const box = { left: left - pad, top: top - pad, right: right + pad, bottom: bottom + pad };
    geometry.forEachIn(onPaper(view, box), (cell) => {
      if (!seen || seen.size < seen.add(cell).size) cells.push(cell);
    });
  }
  return cells;
}

function fillCells(frame: CanvasFrame, cells: number[]): void {
  const { context, state, geometry, theme } = frame;
  const palette = createPalette(frame);
  const byPaint = palette.map((): number[] => []);
  for (const cell of cells) byPaint[paintOf(state, cell)]!.push(cell);
  const isInset = geometry.inset > 0;
  // Between a weave's passages, the ground stays as it was before they were built.
  if (isInset) byPaint[UNBUILT] = cells.filter((cell) => state.layout.cells[cell] !== SOLID);
  byPaint.forEach((group, paint) => {
    if (group.length === 0 || palette[paint] === theme.background && !isInset) return;
    context.fillStyle = palette[paint]!;
    context.beginPath();
    if (paint === UNBUILT) geometry.traceCells(context, group);
    else traceFloors(context, state.layout, geometry, group);
    context.fill();
  });
}

function strokeWalls(
  { context, state, geometry, view, theme }: CanvasFrame,
  cells: number[],
): void {
  const { layout, layout: { shape } } = state;
  const width = Math.max(1, Math.round(view.scale * geometry.room / 4.2));
  // A line an odd number of pixels wide is sharp only through the middle of a pixel.
  context.setTransform(
    view.scale,
    0,
    0,
    view.scale,
    view.x + width % 2 / 2,
    view.y + width % 2 / 2,
  );
  context.lineWidth = width / view.scale;
  context.lineCap = geometry.isRectilinear ? "square" : "round";
  context.strokeStyle = theme.wall;
  context.beginPath();
  for (const cell of cells) {
    if (geometry.inset > 0) {
      for (
        const wall of insetWalls(
          layout,
          geometry,
          cell,
          showsWalls(state, cell) && layout.cells[cell] !== SOLID,
        )
      ) trace(context, wall);
      continue;
    }
    for (let side = 0; side < geometry.edgeCount; side++) {
      if (!ownsWall(layout, geometry, cell, side)) continue;
      if (showsWalls(state, cell) || showsWalls(state, shape.neighbour(cell, side))) {
        geometry.traceEdge(context, cell, side);
      }
    }
  }
  context.stroke();
}

/** Dear ground fills its cells, and their paint shrinks to a disc, so that both show. */
function fillGrounds(frame: CanvasFrame, cells: number[]): void {
  const { context, state, geometry, theme } = frame;
  const palette = createPalette(frame);
  const painted = palette.map((): number[] => []);
  for (const ground of groupGround(state.terrain!, cells, theme.floor)) {
    context.fillStyle = ground.color;
    context.beginPath();
    traceFloors(context, state.layout, geometry, ground.cells);
    context.fill();
    for (const cell of ground.cells) painted[paintOf(state, cell)]!.push(cell);
  }
  painted.forEach((group, paint) => {
    if (group.length === 0 || paint === FLOOR) return;
    context.fillStyle = palette[paint]!;
    context.beginPath();
    for (const cell of group) traceCircle(context, geometry.centreOf(cell), 0.6 * geometry.room);
    context.fill();
  });
}

/** Outlines the cells that are not built yet, so that a board is a grid before its first step. */
function strokeGrid(frame: CanvasFrame, cells: number[]): void {
  const { context, state, geometry, view: { scale }, theme, pixelRatio } = frame;
  if (2 * geometry.room * scale < MIN_GRID_CELL * pixelRatio) return;
  const isBare = (cell: number): boolean => cell !== NONE && paintOf(state, cell) === UNBUILT;
  context.lineWidth = Math.max(pixelRatio / scale, geometry.room / 8);
  context.lineCap = "butt";
  context.strokeStyle = theme.background;
  context.beginPath();
  for (const cell of cells.filter(isBare)) {
    for (let side = 0; side < geometry.edgeCount; side++) {
      const next = geometry.beyond(cell, side);
      if (next < cell && isBare(next)) geometry.traceEdge(context, cell, side);
    }
  }
  context.stroke();
}

/** The numbers stand in the margin, and are left out where they would be too small to read. */
function strokeDoorNumbers(frame: CanvasFrame, cells: number[]): void {
  const { context, state, geometry, view: { scale }, theme, margin, pixelRatio } = frame;
  const size = Math.min(0.46, 0.5 * margin * pixelRatio / scale);
  if (size * scale < 5) return;
  context.lineWidth = size / 7;
  context.lineCap = context.lineJoin = "round";
  context.strokeStyle = theme.wall;
  context.beginPath();
  traceDoorNumbers(context, state.layout, geometry, cells, size);
  context.stroke();
}

function strokeLine({ context, state, geometry, theme }: CanvasFrame, cells: number[]): void {
  context.lineWidth = geometry.room * (state.solved ? 0.8 : 0.5);
  context.lineCap = "round";
  context.strokeStyle = theme.route;
  context.save();
  if (geometry.shape.options.wrap) {
    // The line stops at the rim, beyond which a door's number stands.
    context.beginPath();
    context.rect(0, 0, geometry.width, geometry.height);
    context.clip();
  }
  context.beginPath();
  const waysOf = (cell: number): number[] => [state.line.before(cell), state.line.after(cell)];
  for (const cell of cells) {
    const before = state.line.before(cell);
    if (before !== NONE) traceAll(context, geometry.linkOf(before, cell, waysOf));
    // Where the next cell may be far off on paper, it may not be among these.
    const after = geometry.hasJumps && state.line.has(cell) ? state.line.after(cell) : NONE;
    if (after !== NONE) traceAll(context, geometry.linkOf(cell, after, waysOf));
  }
  context.stroke();
  context.restore();
}

function fillRoute({ context, state, geometry, theme }: CanvasFrame, cells: number[]): void {
  context.fillStyle = theme.route;
  context.beginPath();
  geometry.traceCells(context, cells.filter((cell) => state.line.has(cell)));
  context.fill();
}

/** One dot in a passage for each time that it was taken. */
function fillMarks({ context, state, geometry, theme }: CanvasFrame, cells: number[]): void {
  const [once, twice] = state.marks!;
  context.fillStyle = theme.wall;
  context.beginPath();
  for (const cell of cells) {
    for (let sides = once[cell]!; sides !== 0; sides = otherSides(sides)) {
      const side = firstSide(sides);
      const isStair = side >= geometry.edgeCount;
      if (!isStair && geometry.shape.neighbour(cell, side) > cell) continue;
      for (const share of twice[cell]! >> side & 1 ? [0.36, 0.64] : [0.5]) {
        const { x, y } = geometry.centreOf(cell);
        // A stair has no edge, so its dots are in a corner of the cell at each of its ends.
        const at = isStair
          ? { x: x + 0.7 * share - 0.1, y: y + (side === UP ? -0.36 : 0.36) }
          : pointAlong(geometry.edgeOf(cell, side), share);
        traceCircle(context, at, geometry.room / 6);
      }
    }
  }
  context.fill();
}

/** Draws all that is in some boxes of pixels. The caller clips to them. */
export function paintShapes(frame: CanvasFrame, boxes: Box[]): void {
  const { context, state, view: { scale, x, y }, theme } = frame;
  const cells = cellsNear(frame, boxes);
  context.fillStyle = theme.background;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(scale, 0, 0, scale, x, y);
  fillCells(frame, cells);
  if (state.terrain?.costs) fillGrounds(frame, cells);
  if (state.building) strokeGrid(frame, cells);
  const fillsRoute = state.solved && state.layout.fillsRoute;
  if (fillsRoute) fillRoute(frame, cells);
  strokeWalls(frame, cells);
  if (state.layout.shape.options.wrap) strokeDoorNumbers(frame, cells);
  if (!fillsRoute) strokeLine(frame, cells);
  const room = {
    passage: 1.76 * frame.geometry.room,
    smallestNumbered: MIN_NUMBERED_MARK / frame.view.scale,
  };
  paintDecorations(frame, frame.geometry.decorate(state.layout, cells, room));
  if (state.marks) fillMarks(frame, cells);
}
