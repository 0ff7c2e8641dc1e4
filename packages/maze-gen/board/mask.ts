import { type GeneratorOptions, InvalidMazeError, OptionError } from "@clew/maze-core";
import {
  advice,
  blankLayout,
  coordinateOf,
  createShape,
  firstSide,
  forEachLine,
  IntList,
  type Layout,
  measureRows,
  named,
  NONE,
  otherSides,
  phrase,
  SOLID,
  theOption,
} from "@clew/maze-core/internal";
import { joinRegions } from "./join_regions.ts";
import { CellSet } from "./cell_set.ts";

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

type MaskOption = "mask" | "reveal";

export function maskError(fault: unknown, option: MaskOption = "mask"): OptionError {
  const subject = option === "mask" ? "the mask" : phrase`the shape for ${named(option)}`;
  return new OptionError(phrase`Cannot use ${subject}: ${fault}`, { option });
}

function textRows(mask: string, option: MaskOption): string[] {
  const text = mask.replace(/^\ufeff/, "");
  try {
    measureRows(text, "#.");
  } catch (error) {
    throw error instanceof InvalidMazeError ? maskError(error.fault, option) : error;
  }
  const rows: string[] = [];
  forEachLine(text, (line) => rows.push(line.trim()));
  return rows.length > 0 ? rows : ["#"];
}

/** A blank board whose cells are solid wherever the mask in one of its options is not open. */
export function applyMask(options: GeneratorOptions, option: MaskOption): Layout {
  const mask = options[option];
  const rows = typeof mask === "string" ? textRows(mask, option) : undefined;
  const { width = rows?.[0]?.length, height = rows?.length } = options;
  const shape = createShape({ ...options, width, height });
  const layout = blankLayout(shape, "thin");
  for (let cell = 0; mask !== undefined && cell < shape.cellCount; cell++) {
    const { x, y } = coordinateOf(shape, cell);
    const row = rows?.[(shape.rowOf(cell) + 0.5) * rows.length / shape.height | 0];
    const open = row
      ? row[(x + 0.5) * row.length / shape.width | 0] === "."
      : (mask as (x: number, y: number) => boolean)(x, y);
    if (!open) layout.cells[cell] = SOLID;
  }
  return layout;
}

/** A board, or one `floor` of it, before any wall is opened, and how many of its cells are not solid. */
export function maskedBoard(
  options: GeneratorOptions,
  floor = 0,
): [layout: Layout, openCount: number] {
  const layout = applyMask(options, "mask");
  const { shape, cells } = layout;
  if (options.mask === undefined) return [layout, cells.length];

  const first = cells.indexOf(0);
  const where = floor > 0 ? ` on floor ${floor}` : "";
  if (first === NONE) throw maskError(`it has no open cell${where}`);
  if (options.bridge) joinRegions(layout, first);
  const unreached = new CellSet(layout);
  const openCount = removeRegion(layout, unreached, first);
  const apart = cells.findIndex((_, cell) => unreached.has(cell));
  if (apart === NONE) return [layout, openCount];
  const [a, b] = [first, apart].map((cell) => coordinateOf(shape, cell));
  const hint = advice("bridge", phrase`; ${theOption("bridge")} joins them`);
  throw maskError(phrase`${a} and ${b} are in separate regions${where}${hint}`);
}
