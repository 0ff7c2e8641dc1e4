import { InvalidMazeError, OptionError } from "@clew/maze-core";
import { checkOptions, phrase, refuse } from "@clew/maze-core/internal";
import { type Bitmap, decodePicture } from "./decode.ts";

/** How to read a picture as a mask. */
export interface SilhouetteOptions {
  /** Whether the maze goes round the shape, and not inside it. The default is false. */
  invert?: boolean;
}

/** A larger picture is thinned out to this many pixels a side. */
const MAX_SIDE = 2048;
/**
 * Of 255: a colour that is this far from the background's is of the shape, and one this near is
 * not.
 */
const [PLAINLY_APART, ALIKE] = [64, 12];

/** The pixels of a picture, each as the place of its first byte. */
function takeSamples(
  { width, height }: Bitmap,
): { columns: number; rows: number; places: Int32Array } {
  const step = Math.max(1, width / MAX_SIDE, height / MAX_SIDE);
  const [columns, rows] = [Math.ceil(width / step - 0.01), Math.ceil(height / step - 0.01)].map((
    side,
  ) => Math.max(1, side)) as [number, number];
  const places = new Int32Array(columns * rows).map((_, index) =>
    4 *
    (Math.floor(Math.floor(index / columns) * step) * width + Math.floor(index % columns * step))
  );
  return { columns, rows, places };
}

/** How far each pixel is from the background, from 0 to 255. */
function contrasts(data: Uint8Array, places: Int32Array, rim: number[]): Uint8Array {
  const clear = places.reduce((count, at) => count + +(data[at + 3]! < 128), 0);
  // A few clear pixels are only the rounded corners of an opaque picture.
  const isCutOut = clear > places.length / 20;
  if (isCutOut) return Uint8Array.from(places, (at) => data[at + 3]!);

  const light = (at: number): number => data[at]! + data[at + 1]! + data[at + 2]!;
  // A dark shape may run along much of the rim, so the background is among the lightest there.
  const opaque = rim.filter((at) => data[at + 3]! >= 128).sort((a, b) => light(a) - light(b));
  const sample = opaque[Math.floor(0.85 * opaque.length)];
  const [r, g, b] = sample === undefined ? [255, 255, 255] : data.subarray(sample, sample + 3);
  return Uint8Array.from(places, (at) =>
    data[at + 3]! / 255 *
    Math.max(Math.abs(data[at]! - r!), Math.abs(data[at + 1]! - g!), Math.abs(data[at + 2]! - b!)));
}

async function decoded(picture: Uint8Array): Promise<Bitmap> {
  if (!(picture instanceof Uint8Array)) {
    refuse("picture", picture, "the bytes of a PNG, a JPEG, a GIF or a BMP");
  }
  try {
    return await decodePicture(picture);
  } catch (error) {
    if (!(error instanceof InvalidMazeError)) throw error;
    throw new OptionError(phrase`Cannot use the mask: ${error.fault}`, { cause: error });
  }
}

/**
 * Converts the shape in a picture to a mask with one character for each pixel. In a picture with
 * transparency, the shape is the opaque part. Otherwise it is the part that differs from the colour
 * at the edges. Use `fitMask` from `@clew/maze-draw` to scale the result to a board.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { maskFromPicture, toPng } from "@clew/maze-formats";
 *
 * const png = await toPng(Maze.parse("ex...\n.###.\n..#..\n.....\n"), { tileSize: 1 });
 * assert.deepEqual((await maskFromPicture(png)).split("\n").slice(1), ["#...#", "##.##", "#####"]);
 * ```
 *
 * @throws {OptionError} If it is damaged, or all one colour.
 */
export async function maskFromPicture(
  picture: Uint8Array,
  options: SilhouetteOptions = {},
): Promise<string> {
  checkOptions("maskFromPicture", options, { invert: "boolean" }, {
    fitMask: ["shape", "width", "height"],
  });
  const bitmap = await decoded(picture);
  const { columns, rows, places } = takeSamples(bitmap);
  const rim = places.filter((_, index) =>
    index < columns || index >= places.length - columns || (index + 1) % columns < 2
  );
  const contrast = contrasts(bitmap.data, places, [...rim]);
  const strongest = contrast.reduce((a, b) => Math.max(a, b));
  if (strongest <= ALIKE) {
    throw new OptionError("Cannot use the mask: its picture is all one colour");
  }

  const threshold = Math.min(PLAINLY_APART, strongest / 2);
  const [inside, outside] = [...options.invert ? "#." : ".#"].map((mark) => mark.charCodeAt(0));
  const marks = contrast.map((level) => level > threshold ? inside! : outside!);
  const text = new TextDecoder().decode(marks);
  return Array.from({ length: rows }, (_, row) => text.slice(row * columns, (row + 1) * columns))
    .join("\n");
}
