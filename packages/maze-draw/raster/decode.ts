// From the file of a picture to its pixels. This module is loaded when one is first given.

import { LimitError, OptionError } from "@clew/maze-core";
import { decodeText } from "@clew/maze-core/internal";
import { imageMeta } from "image-meta";
import type { EndPicture } from "../print/end_picture.ts";
import { imageElement } from "../print/insets.ts";
import { fittedPicture } from "./rasterize.ts";

/** Enough for 300 dots to an inch at over three inches. */
const SIDE = 1024;
const [MAX_PIXELS, MAX_BYTES] = [50e6, 32 << 20];

const MEDIA_TYPES: Record<string, string> = { png: "image/png", jpg: "image/jpeg" };

/** What each of EXIF's orientations, from 1, does to a unit square to stand it upright. */
const UPRIGHT = [
  "1 0 0 1 0 0",
  "-1 0 0 1 1 0",
  "-1 0 0 -1 1 1",
  "1 0 0 -1 0 1",
  "0 1 1 0 0 0",
  "0 1 -1 0 1 0",
  "0 -1 -1 0 1 1",
  "0 -1 1 0 0 1",
];

function fail(reason: string, cause?: unknown): never {
  throw new OptionError(`Cannot use the picture: ${reason}`, { cause });
}

/** The pixels of an SVG. */
function drawn(svg: string): Promise<EndPicture> {
  // The rasteriser has no fonts, and would leave the words out.
  if (/<(\w+:)?text[\s>]/.test(svg)) fail("it has text; turn that into paths");
  return fittedPicture(svg, SIDE);
}

/** The pixels of a PNG or a JPEG, upright. A small one is not enlarged. */
function stoodUpright(bytes: Uint8Array): Promise<EndPicture> {
  const { type = "", width = 0, height = 0, orientation = 1 } = imageMeta(bytes);
  const mediaType = MEDIA_TYPES[type] ?? fail(`it is ${type.toUpperCase()}; save it as a PNG`);
  if (width * height > MAX_PIXELS) {
    throw new LimitError(
      `Cannot use a picture of ${width} x ${height} pixels: the limit is ${MAX_PIXELS}`,
    );
  }
  const upright = UPRIGHT[orientation - 1] ?? UPRIGHT[0]!;
  const [across, down] = upright.startsWith("0") ? [height, width] : [width, height];
  const image = imageElement(bytes, mediaType, { left: 0, top: 0, right: 1, bottom: 1 });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${across} ${down}">` +
    `<g transform="scale(${across} ${down}) matrix(${upright})">${image}</g></svg>`;
  return fittedPicture(svg, Math.min(SIDE, Math.max(width, height)));
}

export async function decodePicture(bytes: Uint8Array): Promise<EndPicture> {
  if (bytes.length > MAX_BYTES) {
    throw new LimitError(`Cannot use a picture of ${bytes.length} bytes: the limit is 32 MiB`);
  }
  const isSvg = /^\s*</.test(decodeText(bytes.subarray(0, 1024)));
  let picture: EndPicture;
  try {
    picture = await (isSvg ? drawn(decodeText(bytes).trimStart()) : stoodUpright(bytes));
  } catch (error) {
    if (error instanceof OptionError || error instanceof LimitError) throw error;
    fail(isSvg ? (error as Error).message : "it is not a whole PNG, JPEG or SVG", error);
  }
  if (picture.pixels.some((level) => level > 0)) return picture;
  return fail(`it shows nothing; it is blank, or ${isSvg ? "needs other files" : "damaged"}`);
}
