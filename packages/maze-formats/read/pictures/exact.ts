// Pictures whose tiles are a whole number of pixels, down to one, and so need no guess at a grid.

import { type Layout, SOLID } from "@clew/maze-core/internal";
import { divisor } from "../divisor.ts";
import { Draft } from "../draft.ts";
import { findBorderGaps } from "../rim.ts";
import { GREEN, type Pixels, RED, sampled } from "./pixels.ts";

/** Shrinks a picture by the greatest factor that loses nothing. `same` says which pixels are alike. */
function shrunk(pixels: Pixels, same: (a: number, b: number) => boolean): Pixels {
  const { width, height, kinds } = pixels;
  let scale = divisor(width, height);
  for (let pixel = 1; pixel < kinds.length && scale > 1; pixel++) {
    if (!same(kinds[pixel]!, kinds[pixel - 1]!)) scale = divisor(scale, pixel % width);
    if (pixel >= width && !same(kinds[pixel]!, kinds[pixel - width]!)) {
      scale = divisor(scale, Math.floor(pixel / width));
    }
  }
  return sampled(pixels, scale >> 1, scale >> 1, width / scale, height / scale, scale);
}

/** Reads tiles of a whole number of pixels. The ends are one green and one red tile, or two gaps. */
export function readExactly(pixels: Pixels, wall: number): Draft {
  const lone = ({ kinds }: Pixels, kind: number): number =>
    kinds.indexOf(kind) === kinds.lastIndexOf(kind) ? kinds.indexOf(kind) : -1;
  const tinted = pixels.kinds.includes(GREEN) && shrunk(pixels, (a, b) => a === b);
  const isMarked = tinted && lone(tinted, GREEN) >= 0 && lone(tinted, RED) >= 0;
  const tiles = isMarked ? tinted : shrunk(pixels, (a, b) => (a === wall) === (b === wall));
  const draft = new Draft({ width: tiles.width, height: tiles.height });
  draft.layout.cells.set(tiles.kinds.map((kind) => kind === wall ? SOLID : 0));
  if (!isMarked) draft.gaps = findBorderGaps(draft.layout);
  else [GREEN, RED].forEach((kind, index) => draft.mark("SF"[index]!, { cell: lone(tiles, kind) }));
  return draft;
}

/** Whether an inner row or column, with a wall or a passage along it, is there twice, as enlarging leaves it. */
function repeatsALine({ shape: { width, height }, cells }: Layout): boolean {
  const repeats = (lines: number, stride: number, length: number, step: number): boolean => {
    for (let line = 1; line < lines - 2; line++) {
      let [cell, left, runsAlong] = [line * stride, length, false];
      for (; left > 0 && cells[cell] === cells[cell + stride]; left--, cell += step) {
        runsAlong ||= left > 1 && cells[cell] === cells[cell + step];
      }
      if (left === 0 && runsAlong) return true;
    }
    return false;
  };
  return repeats(height, width, width, 1) || repeats(width, 1, height, width);
}

/** The fraction of the floor that has more floor both beside it and above or below, as a corner or a room has. */
function shareOfWideFloor({ shape: { width }, cells }: Layout): number {
  const isOpen = (cell: number): boolean => cells[cell] === 0;
  let [open, wide] = [0, 0];
  for (let cell = 0; cell < cells.length; cell++) {
    if (!isOpen(cell)) continue;
    open++;
    wide +=
      +((isOpen(cell - 1) || isOpen(cell + 1)) && (isOpen(cell - width) || isOpen(cell + width)));
  }
  return wide / open;
}

/** Whether tiles of `scale` pixels are likely to be only parts of the cells that are meant. */
export function looksEnlarged({ layout, gaps = [] }: Draft, scale: number): boolean {
  if (gaps.length > 0 && gaps.every(({ span }) => span!.length > 2)) return true;
  // Edges that all fall on every third pixel or fewer are no accident.
  if (scale > 2 || layout.cells.length <= 64) return false;
  return repeatsALine(layout) || shareOfWideFloor(layout) > 0.8;
}
