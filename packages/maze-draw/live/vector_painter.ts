// Draws cells as shapes, for when they are large enough to have one.

import { firstSide, NONE, otherSides } from "@clew/maze-core/internal";
import type { Box } from "../plans/plan.ts";
import { pointAlong, trace, traceCircle } from "../segment.ts";
import { ownsWall } from "../walls.ts";
import { onPaper, paintOf, paletteOf, showsWalls, type Stage } from "./stage.ts";

/** The cells in or next to some boxes, each once. */
function cellsNear({ plan, view }: Stage, boxes: Box[]): number[] {
  const cells: number[] = [];
  const seen = boxes.length > 1 ? new Set<number>() : undefined;
  const pad = view.scale * (plan.shape.name === "square" ? 0.6 : 1.1);
  for (const { left, top, right, bottom } of boxes) {
    const box = { left: left - pad, top: top - pad, right: right + pad, bottom: bottom + pad };
    plan.forEachIn(onPaper(view, box), (cell) => {
      if (!seen || seen.size < seen.add(cell).size) cells.push(cell);
    });
  }
  return cells;
}

function fillCells(stage: Stage, cells: number[]): void {
  const { context, state, plan, theme } = stage;
  const palette = paletteOf(stage);
  const byPaint = palette.map((): number[] => []);
  for (const cell of cells) byPaint[paintOf(state, cell)]!.push(cell);
  const { shape } = plan;
  byPaint.forEach((group, paint) => {
    if (group.length === 0 || palette[paint] === theme.background) return;
    context.fillStyle = palette[paint];
    context.beginPath();
    for (let index = 0; index < group.length; index++) {
      const cell = group[index]!;
      if (shape.name !== "square") {
        plan.traceCell(context, cell);
        continue;
      }
      let length = 1;
      const column = shape.columnOf(cell);
      for (; group[index + 1] === cell + length && column + length < shape.width; length++) index++;
      context.rect(column, shape.rowOf(cell), length, 1);
    }
    context.fill();
  });
}

function strokeWalls({ context, state, plan, view, theme }: Stage, cells: number[]): void {
  const { layout, layout: { shape } } = state;
  const width = Math.max(1, Math.round(view.scale * plan.room / 4.2));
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
  context.lineCap = shape.name === "square" ? "square" : "round";
  context.strokeStyle = theme.wall;
  context.beginPath();
  for (const cell of cells) {
    for (let side = 0; side < shape.sideCount; side++) {
      if (!ownsWall(layout, cell, side)) continue;
      if (showsWalls(state, cell) || showsWalls(state, shape.neighbour(cell, side))) {
        plan.traceEdge(context, cell, side);
      }
    }
  }
  context.stroke();
}

function strokeLine({ context, state, plan, theme }: Stage, cells: number[]): void {
  context.lineWidth = plan.room * (state.solved ? 0.8 : 0.5);
  context.lineCap = "round";
  context.strokeStyle = theme.route;
  context.beginPath();
  for (const cell of cells) {
    const before = state.line.before(cell);
    if (before !== NONE) trace(context, plan.linkOf(before, cell));
  }
  context.stroke();
}

/** One dot in a passage for each time that it was taken. */
function fillMarks({ context, state, plan, theme }: Stage, cells: number[]): void {
  const [once, twice] = state.marks!;
  context.fillStyle = theme.wall;
  context.beginPath();
  for (const cell of cells) {
    for (let sides = once[cell]!; sides !== 0; sides = otherSides(sides)) {
      const side = firstSide(sides);
      if (plan.shape.neighbour(cell, side) > cell) continue;
      for (const share of twice[cell]! >> side & 1 ? [0.36, 0.64] : [0.5]) {
        traceCircle(context, pointAlong(plan.edgeOf(cell, side), share), plan.room / 6);
      }
    }
  }
  context.fill();
}

/** Draws all that is in some boxes of pixels. The caller clips to them. */
export function paintShapes(stage: Stage, boxes: Box[]): void {
  const { context, state, view: { scale, x, y }, theme } = stage;
  const cells = cellsNear(stage, boxes);
  context.fillStyle = theme.background;
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.setTransform(scale, 0, 0, scale, x, y);
  fillCells(stage, cells);
  strokeWalls(stage, cells);
  strokeLine(stage, cells);
  if (state.marks) fillMarks(stage, cells);
}
