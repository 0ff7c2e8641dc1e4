// From the bytes of a picture to its colours.

import { ClewError, InvalidMazeError, LimitError } from "@clew/maze-core";
import { checkFileSize, MAX_CELLS } from "@clew/maze-core/internal";
import { PALETTE } from "../../write/png.ts";
import { decodeText } from "../decode_text.ts";
import { detectPictureType, type PictureType, refuseByKind } from "../file_kinds.ts";
import { inflate } from "../inflate.ts";
import { checkGifData } from "./gif_data.ts";

const MAX_JPEG_MEGAPIXELS = 50;
const MAX_GIF_PIXELS = 1 << 24;

/** Red, green, blue and alpha for each pixel, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  /** Whether it has the palette that Clew writes tiles in. */
  readonly isFromClew?: boolean;
}

function checkSize(kind: string, width: number, height: number, limit: number): void {
  if (width * height <= limit) return;
  throw new LimitError(
    `Cannot read a ${kind} of ${width} x ${height} pixels: the limit is ${limit} in all`,
  );
}

/**
 * Refuses a PNG that would unpack to more than it says or more than the limit, and returns it with
 * only the chunks that hold its pixels. The decoder unpacks whatever it is given.
 */
async function vetted(bytes: Uint8Array): Promise<Uint8Array> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height, depth] = [view.getUint32(16), view.getUint32(20), bytes[24]!];
  checkSize("PNG", width, height, MAX_CELLS);
  const kept = [bytes.subarray(0, 8)];
  const data: Uint8Array[] = [];
  for (let start = 8, type = ""; type !== "IEND";) {
    const end = start + 12 + view.getUint32(start);
    type = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    if (start === 8 ? type !== "IHDR" : type === "IHDR") {
      throw new Error("its header is not at the start");
    }
    if (/IHDR|PLTE|tRNS|IDAT|IEND/.test(type)) kept.push(bytes.subarray(start, end));
    if (type === "IDAT") data.push(bytes.subarray(start + 8, end - 4));
    start = end;
  }

  const channels = [1, 0, 3, 1, 2, 0, 4][bytes[25]!] ?? 0;
  const needed = Math.ceil(width * channels * depth / 8) * height;
  // Interlacing has fewer than two rows for each of the picture's. Each has a filter, and may end in a part of a byte.
  const most = needed + 2 * (2 * height + 7);
  let unpacked = 0;
  for await (const part of inflate(data, "deflate")) if ((unpacked += part.length) > most) break;
  if (unpacked < needed + height || unpacked > most) {
    throw new Error(`its data is not that of ${width} x ${height} pixels`);
  }
  return new Uint8Array(await new Blob(kept as BlobPart[]).arrayBuffer());
}

async function decodePng(bytes: Uint8Array): Promise<Bitmap> {
  const [checked, library] = [await vetted(bytes), await import("./codecs.ts")];
  const { image, palette } = await library.decodePng(checked, { force32: true, strictMode: true });
  const isFromClew = palette?.size === PALETTE.length &&
    PALETTE.every((color, index) => `${color}` === `${palette.getRgb(index)}`);
  return { ...image, isFromClew };
}

/**
 * A picture as it is meant to be seen. Cameras store it as their sensor lay, and note one of EXIF's
 * eight orientations: from 5 up, its rows are columns.
 */
function upright(stored: Bitmap, orientation = 1): Bitmap {
  if (orientation < 2 || orientation > 8) return stored;
  const isTransposed = orientation > 4;
  const flipsColumns = [2, 3, 7, 8].includes(orientation);
  const flipsRows = [3, 4, 6, 7].includes(orientation);
  const [width, height] = isTransposed
    ? [stored.height, stored.width]
    : [stored.width, stored.height];
  const before = new Uint32Array(stored.data.buffer, stored.data.byteOffset, width * height);
  const after = before.map((_, pixel) => {
    const x = pixel % width, y = (pixel - x) / width;
    const column = isTransposed ? y : x, row = isTransposed ? x : y;
    return before[
      (flipsRows ? stored.height - 1 - row : row) * stored.width +
      (flipsColumns ? stored.width - 1 - column : column)
    ]!;
  });
  return { width, height, data: new Uint8Array(after.buffer) };
}

async function decodeJpeg(bytes: Uint8Array): Promise<Bitmap> {
  const { imageMeta, jpeg } = await import("./codecs.ts");
  const { width, height, orientation } = imageMeta(bytes);
  checkSize("JPEG", width, height, MAX_JPEG_MEGAPIXELS * 1e6);
  const limits = { maxResolutionInMP: MAX_JPEG_MEGAPIXELS, maxMemoryUsageInMB: 2048 };
  return upright(jpeg.decode(bytes, { useTArray: true, ...limits }), orientation);
}

async function decodeGif(bytes: Uint8Array): Promise<Bitmap> {
  const { imageMeta, omggif } = await import("./codecs.ts");
  const { animated, pages, width, height } = imageMeta(bytes);
  if (animated) {
    throw new InvalidMazeError("it is an animated GIF; save one of its frames as a PNG");
  }
  if (pages !== 1) throw new Error("it has no whole frame");
  checkSize("GIF", width, height, MAX_GIF_PIXELS);
  const gif = new omggif.GifReader(bytes);
  const frame = gif.frameInfo(0);
  if (frame.x + frame.width > width || frame.y + frame.height > height) {
    throw new Error("its frame is not valid");
  }
  checkGifData(bytes.subarray(frame.data_offset), frame.width * frame.height);
  const data = new Uint8Array(4 * width * height);
  gif.decodeAndBlitFrameRGBA(0, data);
  return { width, height, data };
}

async function decodeBmp(bytes: Uint8Array): Promise<Bitmap> {
  const library = await import("./codecs.ts");
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [headerSize, height] = [header.getUint32(14, true), header.getInt32(22, true)];
  if (headerSize < 40 || height < 0) throw new Error("it has an old header or top-down rows");
  const [width, depth] = [header.getUint32(18, true), header.getUint16(28, true)];
  checkSize("BMP", width, height, MAX_CELLS);
  if (width * height * depth > 8 * bytes.length) throw new Error("it is compressed or cut short");
  const { channels, data: decoded } = library.decodeBmp(bytes);
  const samples = decoded as Uint8Array;
  // A fourth channel is alpha only if the header has a mask for it.
  const hasAlpha = channels === 4 && headerSize >= 56 && header.getUint32(66, true) !== 0;
  const data = new Uint8Array(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    // One channel is an index into the palette after the header, whose entries are blue, green, red and 0.
    const entry = 14 + headerSize + 4 * samples[pixel]!;
    for (let level = 0; level < (hasAlpha ? 4 : 3); level++) {
      data[4 * pixel + level] = channels === 1
        ? bytes[entry + 2 - level]!
        : samples[channels * pixel + level]!;
    }
  }
  return { width, height, data };
}

const DECODERS: Record<
  PictureType,
  [name: string, decode: (bytes: Uint8Array) => Promise<Bitmap>]
> = {
  png: ["PNG", decodePng],
  jpg: ["JPEG", decodeJpeg],
  gif: ["GIF", decodeGif],
  bmp: ["BMP", decodeBmp],
};

/** Decodes a PNG, a JPEG, a GIF or a BMP, upright. It throws an `InvalidMazeError` for anything else. */
export async function decodePicture(bytes: Uint8Array): Promise<Bitmap> {
  checkFileSize(bytes.length);
  const type = await detectPictureType(bytes);
  if (!type) refuseByKind(decodeText(bytes.subarray(0, 4096)));
  if (!type) throw new InvalidMazeError("it is not a PNG, a JPEG, a GIF or a BMP");
  const [kind, decode] = DECODERS[type];
  try {
    const bitmap = await decode(bytes);
    if (bitmap.data.length === 0) throw new Error("it has no pixels");
    return bitmap;
  } catch (error) {
    if (error instanceof ClewError) throw error;
    const detail = error instanceof RangeError ? "it is cut short" : (error as Error).message;
    // A BMP has many kinds, and the decoder knows only the common ones.
    throw new InvalidMazeError(
      kind === "BMP"
        ? `the BMP is damaged, or of a kind that Clew does not read (${detail.trim()}); save it as a PNG`
        : `the ${kind} is damaged: ${detail}`,
    );
  }
}
