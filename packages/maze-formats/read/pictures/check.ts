// The one check of every reading of a picture: draw what was read, and compare it with the pixels.

import { Direction } from "@clew/maze-core";
import { COLUMN_STEP, hasSide, IntList, ROW_STEP, SOLID } from "@clew/maze-core/internal";
import type { Draft } from "../draft.ts";
import { type Axis, type Profile, RULED } from "./axis.ts";
import type { Lattice } from "./lattice.ts";

/** What a drawing has at a place. The two bits together allow either. */
const [FLOOR, WALL, EITHER] = [1, 2, 3];
/** How many cells may have a letter or an arrow in them. */
const MAX_MARKED_CELLS = 4;
/** The fraction of a picture that specks may cover. */
const MAX_SPECKS = 0.05;

/** Where a picture differs from a reading by more than specks and a few letters. */
export interface Misfit {
  /** The pixels that differ, as a fraction of the picture's ink. */
  readonly share: number;
  /** The cell in which the first of them lies. */
  readonly cell: number;
}

/** Pixels that differ from the drawing, and touch each other. */
interface Blot {
  readonly pixel: number;
  readonly area: number;
  /** Its width or its height, as a fraction of the clear space in a cell, whichever is more. */
  readonly span: number;
}

/** The lines of an axis that are drawn all the way, as those of a grid over tiles are. */
function ruledLines({ count, origin, pitch, slack }: Axis, { ink }: Profile): number[] {
  return Array.from({ length: count + 1 }, (_, line) => line).filter((line) => {
    const at = origin + line * pitch;
    return ink.subarray(Math.max(0, at - slack), Math.max(0, at + slack + 1)).some((share) =>
      share > RULED
    );
  });
}

/** A reading in bands, two for each cell each way and one more: a line, a cell, a line and so on. */
function drawingOf({ layout, gaps = [] }: Draft, { across, down, profiles }: Lattice): Uint8Array {
  const { shape, cells, walls } = layout;
  const stride = 2 * shape.width + 1;
  const drawing = new Uint8Array(stride * (2 * shape.height + 1));
  const middleOf = (cell: number): number =>
    (2 * shape.rowOf(cell) + 1) * stride + 2 * shape.columnOf(cell) + 1;
  const steps = Object.values(Direction).map((side) =>
    ROW_STEP[side]! * stride + COLUMN_STEP[side]!
  );
  if (walls === "thin") {
    // A post may be drawn or not, and square or round.
    drawing.fill(EITHER);
    cells.forEach((sides, cell) => {
      const middle = middleOf(cell);
      drawing[middle] = FLOOR;
      steps.forEach((step, side) => drawing[middle + step] = hasSide(sides, side) ? FLOOR : WALL);
    });
    for (const { cell, gap } of gaps) drawing[middleOf(cell) + steps[gap!]!] = FLOOR;
    return drawing;
  }
  cells.forEach((byte, cell) => {
    const middle = middleOf(cell);
    drawing[middle] = byte === SOLID ? WALL : FLOOR;
    // Walls may be laid like bricks, with joints between them.
    if (byte === SOLID) { for (const step of steps) drawing[middle + step] = EITHER; }
  });
  for (const line of ruledLines(down, profiles[1])) {
    drawing.fill(EITHER, 2 * line * stride, (2 * line + 1) * stride);
  }
  for (const line of ruledLines(across, profiles[0])) {
    for (let at = 2 * line; at < drawing.length; at += stride) drawing[at] = EITHER;
  }
  return drawing;
}

/** For each pixel along an axis, the band that lies some way from its middle. */
function findBands(
  { count, origin, pitch, thickness }: Axis,
  length: number,
  shift: number,
): Int32Array {
  return new Int32Array(length).map((_, pixel) => {
    const place = pixel + 0.5 + shift - origin;
    const line = Math.floor(place / pitch);
    return Math.max(0, Math.min(2 * count, 2 * line + +(place - line * pitch >= thickness)));
  });
}

/** Marks each pixel that is unlike all of the drawing within the slack of it. */
function differences(drawing: Uint8Array, { sheet, across, down }: Lattice): Uint8Array {
  const { width, height, kinds, wall } = sheet;
  const [left, right] = [-1, 1].map((way) => findBands(across, width, way * across.slack));
  const [top, bottom] = [-1, 1].map((way) => findBands(down, height, way * down.slack));
  const stride = 2 * across.count + 1;
  const differs = new Uint8Array(kinds.length);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      let allowed = 0;
      for (let row = top![y]!; row <= bottom![y]!; row++) {
        for (let band = left![x]!; band <= right![x]!; band++) {
          allowed |= drawing[row * stride + band]!;
        }
      }
      differs[pixel] = +((allowed & (kinds[pixel] === wall ? WALL : FLOOR)) === 0);
    }
  }
  return differs;
}

/** Gathers the marked pixels into blots, and clears them. */
function* blotsIn(
  differs: Uint8Array,
  { sheet: { width }, across, down }: Lattice,
): Generator<Blot> {
  const clear = ({ pitch, thickness, slack }: Axis): number =>
    Math.max(1, pitch - thickness - 2 * slack);
  for (let pixel = differs.indexOf(1); pixel >= 0; pixel = differs.indexOf(1, pixel)) {
    const blot = new IntList();
    const take = (next: number): void => {
      if (differs[next]) blot.push(next);
      differs[next] = 0;
    };
    let [left, right, last] = [width, 0, pixel];
    take(pixel);
    for (let index = 0; index < blot.size; index++) {
      const at = blot.at(index);
      const x = at % width;
      [left, right, last] = [Math.min(left, x), Math.max(right, x), Math.max(last, at)];
      for (const next of [at - width, at, at + width]) {
        if (x > 0) take(next - 1);
        take(next);
        if (x < width - 1) take(next + 1);
      }
    }
    const rows = Math.floor(last / width) - Math.floor(pixel / width) + 1;
    const span = Math.max((right - left + 1) / clear(across), rows / clear(down));
    yield { pixel, area: blot.size, span };
  }
}

function isOnInnerLine({ count, origin, pitch, thickness, slack }: Axis, place: number): boolean {
  const line = Math.floor((place + 0.5 + slack - origin) / pitch);
  return line > 0 && line < count && place - origin - line * pitch < thickness + slack;
}

/** How a picture differs from the maze that was read off it, if it does in a way that could matter. */
export function measureMisfit(draft: Draft, lattice: Lattice): Misfit | undefined {
  const { sheet: { width, kinds, wall, blur }, across, down, isEvident } = lattice;
  const indexOn = ({ origin, pitch, count }: Axis, place: number): number =>
    Math.max(0, Math.min(count - 1, Math.floor((place - origin) / pitch)));
  const cellOf = ({ pixel }: Blot): number =>
    indexOn(down, Math.floor(pixel / width)) * across.count + indexOn(across, pixel % width);
  const areaOf = (blots: Blot[]): number => blots.reduce((sum, { area }) => sum + area, 0);

  // Ink that reaches across a cell or lies between two may be a wall, and a hole in a wall a door.
  const isMark = ({ pixel, span }: Blot): boolean =>
    kinds[pixel] === wall && span < 0.9 && !isOnInnerLine(across, pixel % width) &&
    !isOnInnerLine(down, Math.floor(pixel / width));

  const [specks, marks, faults] = [[], [], []] as [Blot[], Blot[], Blot[]];
  for (const blot of blotsIn(differences(drawingOf(draft, lattice), lattice), lattice)) {
    if (blot.span <= 0.34 && blot.area <= 9) specks.push(blot);
    else (isMark(blot) ? marks : faults).push(blot);
  }
  // On a grid that chance could give, a sharp speck may as well be a tile of a finer one.
  const mostSpecks = isEvident || blur > 0 ? MAX_SPECKS * kinds.length : 0;
  const mostMarked = Math.min(MAX_MARKED_CELLS, draft.layout.cells.length / 4);
  const unexplained = faults.concat(
    new Set(marks.map(cellOf)).size > mostMarked ? marks : [],
    areaOf(specks) > mostSpecks ? specks : [],
  );
  if (unexplained.length === 0) return undefined;
  const ink = kinds.reduce((count, kind) => count + +(kind === wall), 0);
  return { share: Math.min(1, areaOf(unexplained) / ink), cell: cellOf(unexplained[0]!) };
}
