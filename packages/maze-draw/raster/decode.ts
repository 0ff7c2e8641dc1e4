// From the file of a picture to its pixels. This module is loaded when a picture is first given.

import { InvalidMazeError, LimitError, OptionError } from "@clew/maze-core";
import { decodePicture, decodeText } from "@clew/maze-formats/internal";
import { encode } from "fast-png";
import type { EndPicture, Pixels } from "../print/end_picture.ts";
import { fittedPicture } from "./rasterize.ts";

/** At 300 pixels to an inch, enough for three inches, and for a whole cover. */
const [SIDE, MAX_SIDE] = [1024, 4096];
const MAX_BYTES = 32 << 20;

function fail(reason: string, cause?: unknown): never {
  throw new OptionError(`Cannot use the picture: ${reason}`, { cause });
}

async function rasterizeSvg(svg: string, side: number): Promise<EndPicture> {
  // The rasteriser has no fonts, and would leave the words out.
  if (/<(\w+:)?text[\s>]/.test(svg)) fail("it contains text; convert the text to paths");
  return await fittedPicture(svg, side).catch((error) => {
    throw error instanceof OptionError ? error : fail(error.message, error);
  });
}

/** A bitmap within `side` pixels each way. Each new pixel is the mean of the old ones that it covers. */
async function shrinkBitmap(bytes: Uint8Array, side: number): Promise<Pixels> {
  const source = await decodePicture(bytes).catch((error) => {
    if (!(error instanceof InvalidMazeError)) throw error;
    return fail(`${error.fault}`.replace("GIF or a BMP", "GIF, a BMP or an SVG"), error);
  });
  const zoom = Math.min(1, side / Math.max(source.width, source.height));
  const [width, height] = [Math.round(source.width * zoom), Math.round(source.height * zoom)];
  if (width * height === 0) {
    throw new OptionError(
      `Cannot use a picture of ${source.width} x ${source.height}: it is too thin to show`,
    );
  }
  const [sums, counts] = [new Float32Array(4 * width * height), new Uint32Array(width * height)];
  for (let y = 0, at = 0; y < source.height; y++) {
    for (let x = 0; x < source.width; x++, at += 4) {
      const pixel = Math.floor(y * height / source.height) * width +
        Math.floor(x * width / source.width);
      const alpha = source.data[at + 3]!;
      for (let level = 0; level < 3; level++) {
        sums[4 * pixel + level]! += source.data[at + level]! * alpha / 255;
      }
      sums[4 * pixel + 3]! += alpha;
      counts[pixel]!++;
    }
  }
  const pixels = new Uint8Array(sums.length).map((_, at) =>
    Math.round(sums[at]! / counts[at >> 2]!)
  );
  return { width, height, pixels };
}

function withPng({ width, height, pixels }: Pixels): EndPicture {
  // A PNG's colours are not multiplied by their alpha.
  const data = pixels.map((level, at) =>
    at % 4 === 3 ? level : Math.round(255 * level / pixels[at | 3]!)
  );
  return { width, height, pixels, png: encode({ width, height, data }) };
}

/** The file of each picture that has more detail than the picture keeps. */
const sources = new WeakMap<EndPicture, string | Uint8Array>();

export async function decodeEndPicture(bytes: Uint8Array): Promise<EndPicture> {
  if (bytes.length > MAX_BYTES) {
    throw new LimitError(`Cannot use a picture of ${bytes.length} bytes: the limit is 32 MiB`);
  }
  const svg = /^\s*</.test(decodeText(bytes.subarray(0, 1024))) && decodeText(bytes).trimStart();
  const picture = svg ? await rasterizeSvg(svg, SIDE) : withPng(await shrinkBitmap(bytes, SIDE));
  if (!picture.pixels.some((level) => level > 0)) {
    fail(`it shows nothing; it is blank${svg ? ", or needs other files" : ""}`);
  }
  if (Math.max(picture.width, picture.height) >= SIDE) sources.set(picture, svg || bytes.slice());
  return picture;
}

/** A picture with up to `side` pixels along its longer side, if its file has that much detail. */
export async function withDetail(picture: EndPicture, side: number): Promise<Pixels> {
  const source = sources.get(picture);
  if (!source || side <= SIDE) return picture;
  side = Math.min(MAX_SIDE, Math.ceil(side));
  return await (typeof source === "string"
    ? rasterizeSvg(source, side)
    : shrinkBitmap(source, side));
}
