// From the bytes of a PNG to what each pixel is in a maze.

import { ClewError, InvalidMazeError, LimitError } from "@clew/maze-core";
import { MAX_CELLS } from "@clew/maze-core/internal";
import type { IDecodedPng, IImage32 } from "@lunapaint/png-codec";
import { PALETTE } from "../write/png.ts";

/** What a pixel can be. Any colour but green and red is a drawn route, and counts as `TINTED`. */
export const BLACK = 0, WHITE = 1, GREEN = 2, RED = 3, TINTED = 4;
const GREY = 5;

/** A picture, a byte a pixel. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly kinds: Uint8Array;
  /** Whether it has the palette that Clew writes. */
  readonly isOwn?: boolean;
}

/** Whether bytes start as a PNG does. */
export function isPng(bytes: Uint8Array): boolean {
  return [0x89, 0x50, 0x4e, 0x47].every((byte, index) => bytes[index] === byte);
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
  const reader = new Blob(data as BlobPart[]).stream().pipeThrough(
    new DecompressionStream("deflate"),
  ).getReader();
  let unpacked = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    // Each row of each of the seven passes of interlacing adds a byte.
    if ((unpacked += part.value.length) > needed + 2 * height + 7) break;
  }
  await reader.cancel();
  if (unpacked < needed + height || unpacked > needed + 2 * height + 7) {
    throw new Error(`its data is not that of ${width} x ${height} pixels`);
  }
  return new Uint8Array(await new Blob(kept as BlobPart[]).arrayBuffer());
}

function kindOf(red: number, green: number, blue: number, alpha: number): number {
  const [high, low] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (alpha < 128) return WHITE;
  if (high - low <= 48 || high < 96) return high < 96 ? BLACK : low > 160 ? WHITE : GREY;
  if (green - Math.max(red, blue) > 48) return GREEN;
  return red - Math.max(green, blue) > 48 ? RED : TINTED;
}

function classify({ width, height, data }: IImage32): Uint8Array {
  const kinds = new Uint8Array(width * height);
  for (let pixel = 0, at = 0; pixel < kinds.length; pixel++, at += 4) {
    kinds[pixel] = kindOf(data[at]!, data[at + 1]!, data[at + 2]!, data[at + 3]!);
  }
  return kinds;
}

/** Decodes a black and white PNG. */
export async function pixelsOf(bytes: Uint8Array): Promise<Pixels> {
  const { decodePng } = await import("@lunapaint/png-codec");
  let png: IDecodedPng<IImage32>;
  try {
    png = await decodePng(await vetted(bytes), { force32: true, strictMode: true });
  } catch (error) {
    if (error instanceof ClewError) throw error;
    const detail = error instanceof RangeError ? "it is cut short" : (error as Error).message;
    throw new InvalidMazeError(`the PNG is damaged: ${detail}`);
  }
  const { image, image: { width, height }, palette } = png;
  const kinds = classify(image);
  const grey = kinds.indexOf(GREY);
  const isOwn = palette?.size === PALETTE.length &&
    PALETTE.every((color, index) => `${color}` === `${palette.getRgb(index)}`);
  if (grey < 0) return { width, height, kinds, isOwn };
  const place = `${grey % width}, ${Math.floor(grey / width)} from the top left`;
  throw new InvalidMazeError(`the PNG is not black and white: the pixel at ${place} is grey`);
}
