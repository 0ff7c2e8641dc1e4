// The only module that touches the GIF library. It is loaded when an animation is first made.

import omggif from "omggif";
import type { Theme } from "@clew/maze-canvas";

export { Offscreen } from "./offscreen.ts";
export { pixelsOf, reduced } from "./rasterize.ts";

/** The index that leaves a pixel as the frame before had it. */
const UNCHANGED = 255;
/** GIF's name for drawing each frame over the last. */
const KEEP = 1;

const levelsOf = (color: number): number[] => [color >> 16, color >> 8 & 255, color & 255];

/** A theme's colours and some others, and then the theme's mixtures with those that have smoothed edges, as 0xrrggbb. */
function createPalette(theme: Theme, others: number[]): number[] {
  const numberOf = (hex: string): number => Number(hex.replace("#", "0x"));
  const flat = new Set(Object.values(theme).flat().map(numberOf));
  const palette = new Set([...flat, ...others]);
  for (const share of [0.5, 0.2, 0.8]) {
    for (const edge of [theme.wall, theme.background, theme.route].map(numberOf).map(levelsOf)) {
      for (const levels of [...flat].map(levelsOf)) {
        const mixed = levels.map((level, at) => Math.round(level + share * (edge[at]! - level)));
        palette.add(mixed.reduce((color, level) => color << 8 | level));
      }
    }
  }
  return [...palette].slice(0, UNCHANGED);
}

/** Writes a looping GIF, in the colours of a theme and some others. Each frame holds only what has changed. */
export class GifWriter {
  readonly #bytes: number[] = [];
  readonly #writer: omggif.GifWriter;
  readonly #palette: number[][];
  readonly #indices = new Map<number, number>();
  /** The index of each pixel that is on show. */
  readonly #shown: Uint8Array;

  constructor(readonly width: number, readonly height: number, theme: Theme, others: number[]) {
    const colors = createPalette(theme, others);
    const palette = Array.from({ length: 256 }, (_, index) => colors[index] ?? 0);
    this.#writer = new omggif.GifWriter(this.#bytes, width, height, { palette, loop: 0 });
    this.#palette = colors.map(levelsOf);
    this.#shown = new Uint8Array(width * height).fill(UNCHANGED);
  }

  /** Adds a frame of red, green, blue and alpha, to be shown for some hundredths of a second. */
  add(pixels: Uint8ClampedArray, delay: number): void {
    const { width, height } = this;
    const frame = new Uint8Array(width * height).fill(UNCHANGED);
    let [first, last] = [-1, 0];
    for (let pixel = 0, at = 0, before = -1, index = 0; pixel < frame.length; pixel++, at += 4) {
      const color = pixels[at]! << 16 | pixels[at + 1]! << 8 | pixels[at + 2]!;
      if (color !== before) index = this.#indexOf(before = color);
      if (index === this.#shown[pixel]) continue;
      frame[last = pixel] = this.#shown[pixel] = index;
      if (first < 0) first = pixel;
    }
    const [top, bottom] = [Math.floor(Math.max(0, first) / width), Math.floor(last / width) + 1];
    const rows = frame.subarray(top * width, bottom * width) as unknown as number[];
    this.#writer.addFrame(0, top, width, bottom - top, rows, {
      delay,
      transparent: UNCHANGED,
      disposal: KEEP,
    });
  }

  end(): Uint8Array<ArrayBuffer> {
    this.#writer.end();
    return Uint8Array.from(this.#bytes);
  }

  #indexOf(color: number): number {
    let index = this.#indices.get(color);
    if (index !== undefined) return index;
    const [r, g, b] = levelsOf(color) as [number, number, number];
    const distances = this.#palette.map((each) =>
      Math.hypot(each[0]! - r, each[1]! - g, each[2]! - b)
    );
    this.#indices.set(color, index = distances.indexOf(Math.min(...distances)));
    return index;
  }
}
