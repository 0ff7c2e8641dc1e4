// From the bytes of a picture to its colours.

import { ClewError, InvalidMazeError, LimitError } from "@clew/maze-core";
import { MAX_CELLS } from "@clew/maze-core/internal";
import { PALETTE } from "../../write/png.ts";

const MAX_JPEG_MEGAPIXELS = 50;

/** Red, green, blue and alpha for each pixel, row by row. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
  /** Whether it has the palette that Clew writes tiles in. */
  readonly isOwn?: boolean;
}

const startsWith = (bytes: Uint8Array, start: number[]): boolean =>
  start.every((byte, index) => bytes[index] === byte);
const isJpeg = (bytes: Uint8Array): boolean => startsWith(bytes, [0xff, 0xd8, 0xff]);

/** Whether bytes start as a PNG or a JPEG does. */
export function isPicture(bytes: Uint8Array): boolean {
  return startsWith(bytes, [0x89, 0x50, 0x4e, 0x47]) || isJpeg(bytes);
}

/**
 * Refuses a PNG that would unpack to more than it says or more than the limit, and returns it with
 * only the chunks that hold its pixels. The decoder unpacks whatever it is given.
 */
async function vetted(bytes: Uint8Array): Promise<Uint8Array> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height, depth] = [view.getUint32(16), view.getUint32(20), bytes[24]!];
  if (width * height > MAX_CELLS) {
    throw new LimitError(
      `Cannot read a PNG of ${width} x ${height} pixels: the limit is ${MAX_CELLS} in all`,
    );
  }
  const kept = [bytes.subarray(0, 8)];
  const data: Uint8Array[] = [];
  for (let start = 8, type = ""; type !== "IEND";) {
    const end = start + 12 + view.getUint32(start);
    type = String.fromCharCode(...bytes.subarray(start + 4, start + 8));
    if (start === 8 ? type !== "IHDR" : type === "IHDR") {
      throw new Error("its header is out of place");
    }
    if (/IHDR|PLTE|tRNS|IDAT|IEND/.test(type)) kept.push(bytes.subarray(start, end));
    if (type === "IDAT") data.push(bytes.subarray(start + 8, end - 4));
    start = end;
  }

  const channels = [1, 0, 3, 1, 2, 0, 4][bytes[25]!] ?? 0;
  const needed = Math.ceil(width * channels * depth / 8) * height;
  // Interlacing has fewer than two rows for each of the picture's. Each has a filter, and may end in a part of a byte.
  const most = needed + 2 * (2 * height + 7);
  // A stream unpacks all of a piece at once, and a piece can grow a thousandfold.
  const pieces = data.flatMap((chunk) =>
    Array.from(
      { length: Math.ceil(chunk.length / 4096) },
      (_, at) => chunk.subarray(4096 * at, 4096 * (at + 1)),
    )
  ).values();
  const reader = new ReadableStream({
    pull(stream): void {
      const { value } = pieces.next();
      value ? stream.enqueue(value) : stream.close();
    },
  }).pipeThrough(new DecompressionStream("deflate")).getReader();
  let unpacked = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if ((unpacked += part.value.length) > most) break;
  }
  await reader.cancel();
  if (unpacked < needed + height || unpacked > most) {
    throw new Error(`its data is not that of ${width} x ${height} pixels`);
  }
  return new Uint8Array(await new Blob(kept as BlobPart[]).arrayBuffer());
}

async function decodePng(bytes: Uint8Array): Promise<Bitmap> {
  const [checked, library] = [await vetted(bytes), await import("./codecs.ts")];
  const { image, palette } = await library.decodePng(checked, { force32: true, strictMode: true });
  const isOwn = palette?.size === PALETTE.length &&
    PALETTE.every((color, index) => `${color}` === `${palette.getRgb(index)}`);
  return { ...image, isOwn };
}

async function decodeJpeg(bytes: Uint8Array): Promise<Bitmap> {
  const { jpeg } = await import("./codecs.ts");
  return jpeg.decode(bytes, {
    useTArray: true,
    maxResolutionInMP: MAX_JPEG_MEGAPIXELS,
    maxMemoryUsageInMB: 2048,
  });
}

/** Decodes a PNG or a JPEG. */
export async function decodePicture(bytes: Uint8Array): Promise<Bitmap> {
  try {
    return await (isJpeg(bytes) ? decodeJpeg : decodePng)(bytes);
  } catch (error) {
    if (error instanceof ClewError) throw error;
    const detail = error instanceof RangeError ? "it is cut short" : (error as Error).message;
    if (/limit exceeded/.test(detail)) {
      throw new LimitError(`Cannot read a JPEG of more than ${MAX_JPEG_MEGAPIXELS} million pixels`);
    }
    throw new InvalidMazeError(`the ${isJpeg(bytes) ? "JPEG" : "PNG"} is damaged: ${detail}`);
  }
}
