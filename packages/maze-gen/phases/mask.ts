import { OptionError } from "@clew/maze-core";
import {
  blankLayout,
  CellSet,
  coordinateOf,
  createShape,
  decodeText,
  firstSide,
  forEachLine,
  IntList,
  isRound,
  type Layout,
  measureRows,
  NONE,
  otherSides,
  refuse,
  SOLID,
} from "@clew/maze-core/internal";
import type { GeneratorOptions } from "../run/options.ts";

/** Takes out of `cells` all that are joined to `start` through it. Returns how many they were. */
export function removeRegion({ shape }: Layout, cells: CellSet, start: number): number {
  const waiting = new IntList();
  let count = 0;
  cells.delete(start);
  for (waiting.push(start); waiting.size > 0; count++) {
    const cell = waiting.pop();
    for (let sides = cells.sidesFrom(cell); sides !== 0; sides = otherSides(sides)) {
      const next = shape.across(cell, firstSide(sides));
      cells.delete(next);
      waiting.push(next);
    }
  }
  return count;
}

function maskError(fault: string): OptionError {
  return new OptionError(`Cannot use the mask: ${fault}`);
}

function textRows(mask: string): string[] {
  const text = decodeText(mask);
  try {
    measureRows(text, "#.");
  } catch (error) {
    throw maskError((error as Error).message.replace(/.*?: /, ""));
  }
  const rows: string[] = [];
  forEachLine(text, (line) => rows.push(line.trim()));
  return rows.length > 0 ? rows : ["#"];
}

/** The board before any wall is opened, and how many of its cells are not solid. */
export function startingBoard(
  options: GeneratorOptions,
  bridge?: (layout: Layout, start: number) => void,
): [layout: Layout, openCount: number] {
  const { mask } = options;
  if (mask && isRound(options.shape)) throw maskError("a polar board has no rows and columns");
  const rows = typeof mask === "string" ? textRows(mask) : undefined;
  const { width = rows?.[0]?.length, height = rows?.length } = options;
  const shape = createShape({ ...options, width, height });
  const layout = blankLayout(shape, "thin");
  const { cells } = layout;
  if (mask === undefined) return [layout, cells.length];
  if (!rows && typeof mask !== "function") refuse("mask", mask, "text or a function");

  for (let cell = 0; cell < cells.length; cell++) {
    const { x, y } = coordinateOf(shape, cell);
    const row = rows?.[(shape.rowOf(cell) + 0.5) * rows.length / shape.height | 0];
    const open = row
      ? row[(x + 0.5) * row.length / shape.width | 0] === "."
      : (mask as (x: number, y: number) => boolean)(x, y);
    if (!open) cells[cell] = SOLID;
  }
  const first = cells.indexOf(0);
  if (first === NONE) throw maskError("it has no open cell");
  bridge?.(layout, first);
  const unreached = new CellSet(layout);
  const openCount = removeRegion(layout, unreached, first);
  const apart = cells.findIndex((_, cell) => unreached.has(cell));
  if (apart === NONE) return [layout, openCount];
  const [a, b] = [first, apart].map((cell) => coordinateOf(shape, cell));
  throw maskError(`${a} and ${b} are in separate regions; the "bridge" option joins them`);
}
