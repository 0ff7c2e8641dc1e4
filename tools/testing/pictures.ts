// Pictures of mazes, as they are after people have cropped, stretched, scanned and saved them.

import type { Sfc32 } from "@clew/maze-core/internal";
import jpeg from "jpeg-js";
import omggif from "omggif";

/** The red, green and blue at a point. */
export type Paint = (x: number, y: number) => number[];
export const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];

/** What is done to a drawing. */
export interface Form {
  readonly scale?: number;
  /** How much taller it is made, besides. */
  readonly stretch?: number;
  readonly margin?: number;
  /** How much of the drawing is cut off at the left, the top, the right and the bottom. */
  readonly crop?: readonly number[];
  /** The points across each pixel whose mean it is. With 1, it has no greys. */
  readonly samples?: number;
}

/** A drawing as RGBA, in a white margin. */
export function rendered(width: number, height: number, paint: Paint, form: Form = {}) {
  const { scale = 1, stretch = 1, margin = 0, samples = 4 } = form;
  const [left = 0, top = 0, right = 0, bottom = 0] = form.crop ?? [];
  const across = Math.round((width - left - right) * scale) + 2 * margin;
  const down = Math.round((height - top - bottom) * scale * stretch) + 2 * margin;
  const data = new Uint8Array(4 * across * down).fill(255);
  const points = samples * samples;
  for (let pixel = 0; pixel < across * down; pixel++) {
    const [column, row] = [pixel % across - margin, Math.floor(pixel / across) - margin];
    let [red, green, blue] = [0, 0, 0];
    for (let point = 0; point < points; point++) {
      const x = left + (column + (point % samples + 0.5) / samples) / scale;
      const y = top + (row + (Math.floor(point / samples) + 0.5) / samples) / scale / stretch;
      const isOutside = x < left || y < top || x >= width - right || y >= height - bottom;
      const color = isOutside ? WHITE : paint(Math.floor(x), Math.floor(y));
      red += color[0]! / points;
      green += color[1]! / points;
      blue += color[2]! / points;
    }
    data[4 * pixel] = red;
    data[4 * pixel + 1] = green;
    data[4 * pixel + 2] = blue;
  }
  return { width: across, height: down, data };
}

/** Rows of tiles as sites draw them: every other one is `thickness` wide, and two are `pitch`. */
export function drawn(text: string, pitch: number, thickness: number): [number, number, Paint] {
  const rows = text.trim().split("\n");
  const tile = (at: number) => 2 * Math.floor(at / pitch) + +(at % pitch >= thickness);
  const length = (tiles: number) => (tiles >> 1) * pitch + tiles % 2 * thickness;
  return [
    length(rows[0]!.length),
    length(rows.length),
    (x, y) => rows[tile(y)]![tile(x)] === "#" ? BLACK : WHITE,
  ];
}

/** Turns a share of some pixels to their opposites, or only makes them a little off. */
export function speckle(data: Uint8Array, share: number, isFaint: boolean, random: Sfc32): void {
  for (let count = Math.ceil(share * data.length / 4); count > 0; count--) {
    const at = 4 * random.below(data.length / 4);
    data.fill(isFaint ? Math.abs(data[at]! - 1 - random.below(20)) : 255 - data[at]!, at, at + 3);
  }
}

/** A GIF of some frames, in which 0 is white and 1 is black. */
export function gifOf(width: number, height: number, ...frames: number[][]): Uint8Array {
  const bytes: number[] = [];
  const writer = new omggif.GifWriter(bytes, width, height, { palette: [0xffffff, 0] });
  for (const frame of frames) writer.addFrame(0, 0, width, height, frame);
  writer.end();
  return Uint8Array.from(bytes);
}

/** A JPEG whose EXIF gives it an orientation, from 1 to 8. */
export function jpegOf(image: ReturnType<typeof rendered>, orientation: number): Uint8Array {
  const { data } = jpeg.encode(image, 95);
  // A TIFF header, and a directory of one entry, whose tag is 0x0112.
  const tiff = `MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0${String.fromCharCode(orientation)}`;
  const exif = new TextEncoder().encode(`Exif\0\0${tiff.padEnd(26, "\0")}`);
  return Uint8Array.from([
    0xff,
    0xd8,
    0xff,
    0xe1,
    0,
    exif.length + 2,
    ...exif,
    ...data.subarray(2),
  ]);
}
