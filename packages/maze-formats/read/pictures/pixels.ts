// From colours to what each pixel is in a maze.

import { shareOfRim } from "../rim.ts";
import type { Bitmap } from "./decode.ts";

/** What a pixel can be. Any colour but green and red is a drawn route, and counts as `TINTED`. */
export const DARK = 0, LIGHT = 1, GREEN = 2, RED = 3, TINTED = 4;
const CLEAR = 5;

/** A picture, a byte a pixel. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly kinds: Uint8Array;
}

/** The brightness of the walls and of the floor: the ends of the range of the greys, but for specks. */
function rangeOf(histogram: Float64Array): [dark: number, light: number] {
  const specks = histogram.reduce((a, b) => a + b) / 200;
  const end = (start: number, step: number): number => {
    let level = start;
    for (
      let seen = histogram[level]!;
      seen <= specks && level + step in histogram;
      seen += histogram[level]!
    ) level += step;
    return level;
  };
  const [dark, light] = [end(0, 1), end(255, -1)];
  return light - dark < 64 ? [0, 255] : [dark, light];
}

/** Whether a picture has only a few flat colours, and so has not been resampled or compressed. */
export function isCrisp({ data }: Bitmap, most = 8): boolean {
  const colors = new Set<number>();
  const words = new Uint32Array(data.buffer, data.byteOffset, data.length / 4);
  for (let pixel = 0; pixel < words.length && colors.size <= most; pixel++) {
    if (words[pixel] !== words[pixel - 1]) colors.add(words[pixel]!);
  }
  return colors.size <= most;
}

/** The shares of a picture's pixels that are neither dark nor light, and that have a colour. */
export function measureTones({ data }: Bitmap): { grey: number; coloured: number } {
  let [grey, coloured] = [0, 0];
  for (let at = 0; at < data.length; at += 4) {
    const high = Math.max(data[at]!, data[at + 1]!, data[at + 2]!);
    const low = Math.min(data[at]!, data[at + 1]!, data[at + 2]!);
    if (data[at + 3]! < 128 || high < 96) continue;
    if (high - low > 48) coloured++;
    else if (low <= 160) grey++;
  }
  return { grey: 4 * grey / data.length, coloured: 4 * coloured / data.length };
}

/**
 * Sorts a picture's pixels. `share` is how far from the floor's brightness toward the wall's a grey
 * must be, to be a wall. A light pixel is green or red if that channel leads by `tint`. What is
 * transparent is floor, and if only one colour is drawn on the floor, that is the wall.
 */
export function pixelsOf(
  { width, height, data }: Bitmap,
  wall: number,
  share: number,
  tint = 48,
): Pixels {
  const kinds = new Uint8Array(width * height);
  const [histogram, tally] = [new Float64Array(256), new Float64Array(6)];
  const levelAt = (at: number): number => (data[at]! + data[at + 1]! + data[at + 2]!) / 3 | 0;
  for (let pixel = 0, at = 0; pixel < kinds.length; pixel++, at += 4) {
    const red = data[at]!, green = data[at + 1]!, blue = data[at + 2]!;
    const high = Math.max(red, green, blue);
    if (data[at + 3]! < 128) kinds[pixel] = CLEAR;
    else if (
      high > 160 && Math.max(green - Math.max(red, blue), red - Math.max(green, blue)) > tint
    ) kinds[pixel] = high === green ? GREEN : RED;
    else if (high - Math.min(red, green, blue) <= 48 || high < 96) histogram[levelAt(at)]!++;
    else if (green - Math.max(red, blue) > 48) kinds[pixel] = GREEN;
    else kinds[pixel] = red - Math.max(green, blue) > 48 ? RED : TINTED;
  }
  const [dark, light] = rangeOf(histogram);
  const threshold = wall === DARK ? light - share * (light - dark) : dark + share * (light - dark);
  kinds.forEach((kind, pixel) =>
    tally[kinds[pixel] = kind === DARK && levelAt(4 * pixel) >= threshold ? LIGHT : kind]!++
  );

  const floor = wall ^ 1;
  const [ink] = [floor, GREEN, RED, TINTED].filter((kind) => kind !== floor || tally[CLEAR]! > 0)
    .sort((a, b) => tally[b]! - tally[a]!);
  const isOnlyInk = tally[wall]! < tally[ink!]! / 50 &&
    tally[ink!]! > Math.max(tally[GREEN]! && tally[RED]!, kinds.length / 50) &&
    (ink === floor || tally[TINTED]! + tally[GREEN]! + tally[RED]! < 1.2 * tally[ink!]!);
  return {
    width,
    height,
    kinds: kinds.map((kind) => kind === CLEAR ? floor : isOnlyInk && kind === ink ? wall : kind),
  };
}

/** Every `step`th pixel of a rectangle. */
export function sampled(
  pixels: Pixels,
  left: number,
  top: number,
  width: number,
  height: number,
  step = 1,
): Pixels {
  const kinds = new Uint8Array(width * height).map((_, index) =>
    pixels
      .kinds[(top + Math.floor(index / width) * step) * pixels.width + left + index % width * step]!
  );
  return { width, height, kinds };
}

/**
 * Cuts off a margin, if what it surrounds has an outer wall. With `captions`, all that lies outside
 * the first and last long lines counts as margin.
 */
export function withoutMargin(pixels: Pixels, wall: number, captions: boolean): Pixels {
  const { width, height, kinds } = pixels;
  const [rows, columns] = [new Uint32Array(height), new Uint32Array(width)];
  kinds.forEach((kind, pixel) => {
    if (kind !== wall) return;
    rows[Math.floor(pixel / width)]!++;
    columns[pixel % width]!++;
  });
  for (const share of captions ? [0.55, 0] : [0]) {
    const [[top, tall], [left, wide]] = [rows, columns].map((counts) => {
      const least = share * counts.reduce((a, b) => Math.max(a, b));
      const first = counts.findIndex((count) => count > least);
      return [first, counts.findLastIndex((count) => count > least) - first + 1];
    }) as [[number, number], [number, number]];
    if (top < 0 || tall === height && wide === width || share > 0 && Math.min(wide, tall) <= 24) {
      continue;
    }
    const inner = sampled(pixels, left, top, wide, tall);
    // A smoothed wall may fray in its outermost pixels.
    const deeper = Math.min(wide, tall) > 24
      ? sampled(pixels, left + 1, top + 1, wide - 2, tall - 2)
      : inner;
    const hasMargin = top > 0 && left > 0 && top + tall < height && left + wide < width ||
      Math.min(wide, tall) > 24 && shareOfRim(pixels, (pixel) => kinds[pixel] === wall) < 0.5;
    if (
      hasMargin &&
      [inner, deeper].some((each) => shareOfRim(each, (pixel) => each.kinds[pixel] === wall) > 0.75)
    ) return inner;
  }
  return pixels;
}
