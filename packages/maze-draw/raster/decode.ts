// From the file of a picture to its pixels. This module is loaded when a picture is first given.

import { InvalidMazeError, LimitError, OptionError } from "@clew/maze-core";
import { decodePicture, decodeText } from "@clew/maze-formats/internal";
import { encode } from "fast-png";
import type { EndPicture } from "../print/end_picture.ts";
import { fittedPicture } from "./rasterize.ts";

/** Enough for 300 dots to an inch at over three inches. */
const SIDE = 1024;
const MAX_BYTES = 32 << 20;

function fail(reason: string, cause?: unknown): never {
  throw new OptionError(`Cannot use the picture: ${reason}`, { cause });
}

async function rasterizeSvg(svg: string): Promise<EndPicture> {
  // The rasteriser has no fonts, and would leave the words out.
  if (/<(\w+:)?text[\s>]/.test(svg)) fail("it has text; turn that into paths");
  return await fittedPicture(svg, SIDE).catch((error) => {
    throw error instanceof OptionError ? error : fail(error.message, error);
  });
}

/** A bitmap within `SIDE` pixels each way. Each new pixel is the mean of the old ones that it covers. */
async function shrinkBitmap(bytes: Uint8Array): Promise<EndPicture> {
  const source = await decodePicture(bytes).catch((error) => {
    if (!(error instanceof InvalidMazeError)) throw error;
    return fail(`${error.fault}`.replace("GIF or a BMP", "GIF, a BMP or an SVG"), error);
  });
  const zoom = Math.min(1, SIDE / Math.max(source.width, source.height));
  const [width, height] = [Math.round(source.width * zoom), Math.round(source.height * zoom)];
  if (width * height === 0) {
    throw new OptionError(
      `Cannot use a picture of ${source.width} x ${source.height}: it is too thin to show`,
    );
  }
  const [sums, counts] = [new Float64Array(4 * width * height), new Uint32Array(width * height)];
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
  const pixels = Uint8Array.from(sums, (sum, at) => Math.round(sum / counts[at >> 2]!));
  // A PNG's colours are not multiplied by their alpha.
  const data = pixels.map((level, at) =>
    at % 4 === 3 ? level : Math.round(255 * sums[at]! / sums[at | 3]!)
  );
  return { width, height, pixels, png: encode({ width, height, data }) };
}

export async function decodeEndPicture(bytes: Uint8Array): Promise<EndPicture> {
  if (bytes.length > MAX_BYTES) {
    throw new LimitError(`Cannot use a picture of ${bytes.length} bytes: the limit is 32 MiB`);
  }
  const isSvg = /^\s*</.test(decodeText(bytes.subarray(0, 1024)));
  const picture = await (isSvg ? rasterizeSvg(decodeText(bytes).trimStart()) : shrinkBitmap(bytes));
  if (picture.pixels.some((level) => level > 0)) return picture;
  return fail(`it shows nothing; it is blank${isSvg ? ", or needs other files" : ""}`);
}
