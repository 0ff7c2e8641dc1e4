// The tiles of a layer, from each encoding that Tiled has.

import { ClewError, type InvalidMazeError } from "@clew/maze-core";
import { show } from "@clew/maze-core/internal";
import { inflate } from "../../inflate.ts";
import type { Fields } from "../fields.ts";
import type { Bounds } from "../game_map.ts";
import { damaged } from "./document.ts";

/** A rectangle of a layer's tiles, still encoded. A map of fixed size has one for each layer. */
export interface Chunk extends Bounds {
  readonly data: unknown;
}

interface EncodedLayer {
  readonly path: string;
  readonly fields: Fields;
}

/** The four bits above these say how a tile is flipped and turned, which does not move it. */
export const ID_BITS = 0x0fffffff;
/** Zstandard's decoder holds as much as a frame asks for. Its own programs allow this by default. */
const MAX_ZSTD_WINDOW = 1 << 27;

/** Unpacks bytes, and hands them on a part at a time. `take` throws once it has too much. */
type Unpack = (bytes: Uint8Array, take: (part: Uint8Array) => void) => Promise<void> | void;

/** The memory that a Zstandard frame asks for, if it could be much: RFC 8878, section 3.1.1.1. */
function windowOf(frame: Uint8Array): number {
  const [flags, descriptor] = [frame[4]!, frame[5]!];
  if ((flags & 0x20) === 0) return 2 ** (10 + (descriptor >> 3));
  // A single segment is held whole, and a size of four bytes or more follows.
  return flags < 0x80 ? 0 : new DataView(frame.buffer, frame.byteOffset).getUint32(5, true);
}

const streamed = (format: "gzip" | "deflate"): Unpack => async (bytes, take) => {
  for await (const part of inflate([bytes], format)) take(part);
};

const COMPRESSIONS = new Map<unknown, Unpack>([
  ["", (bytes, take) => take(bytes)],
  ["gzip", streamed("gzip")],
  ["zlib", streamed("deflate")],
  ["zstd", async (bytes, take) => {
    if (windowOf(bytes) > MAX_ZSTD_WINDOW) throw new Error("it asks for too much memory");
    new (await import("./zstd.ts")).Decompress(take).push(bytes, true);
  }],
]);

function wrongSize({ path }: EncodedLayer, count: number): InvalidMazeError {
  return damaged(`layer ${show(path)} does not have the ${count} tiles that it declares`);
}

/** Four bytes for each tile, the lowest first. It stops as soon as there are more. */
async function unpacked(layer: EncodedLayer, text: string, count: number): Promise<Uint32Array> {
  const { compression = "" } = layer.fields;
  const unpack = COMPRESSIONS.get(compression);
  if (!unpack) {
    throw damaged(`layer ${show(layer.path)} has the unknown compression ${show(compression)}`);
  }
  const bytes = new Uint8Array(4 * count);
  let length = 0;
  try {
    const packed = atob(text);
    await unpack(new Uint8Array(packed.length).map((_, at) => packed.charCodeAt(at)), (part) => {
      if (length + part.length > bytes.length) throw wrongSize(layer, count);
      bytes.set(part, length);
      length += part.length;
    });
  } catch (error) {
    if (error instanceof ClewError) throw error;
    throw damaged(`layer ${show(layer.path)} does not unpack: ${(error as Error).message}`);
  }
  if (length < bytes.length) throw wrongSize(layer, count);
  const view = new DataView(bytes.buffer);
  return new Uint32Array(count).map((_, tile) => view.getUint32(4 * tile, true));
}

async function decodeChunk(layer: EncodedLayer, chunk: Chunk): Promise<Uint32Array> {
  const [{ data }, count] = [chunk, chunk.width * chunk.height];
  if (layer.fields.encoding === "base64" && typeof data === "string") {
    return (await unpacked(layer, data, count)).map((id) => id & ID_BITS);
  }
  if (
    !Array.isArray(data) || !data.every((id) => Number.isInteger(id) && id >= 0 && id < 2 ** 32)
  ) {
    throw damaged(`layer ${show(layer.path)} is not tile ids, as CSV or Base64`);
  }
  if (data.length !== count) throw wrongSize(layer, count);
  return Uint32Array.from(data).map((id) => id & ID_BITS);
}

/** The global id of a layer's tile at each place of a map, row by row from the top. 0 is no tile. */
export async function decodeLayer(
  layer: EncodedLayer,
  chunks: readonly Chunk[],
  map: Bounds,
): Promise<Uint32Array> {
  const tiles = new Uint32Array(map.width * map.height);
  for (const chunk of chunks) {
    const ids = await decodeChunk(layer, chunk);
    const [x, y] = [chunk.left - map.left, chunk.top - map.top];
    const [first, end] = [Math.max(-x, 0), Math.min(chunk.width, map.width - x)];
    const endRow = first < end ? Math.min(chunk.height, map.height - y) : 0;
    for (let row = Math.max(-y, 0); row < endRow; row++) {
      const start = row * chunk.width;
      tiles.set(ids.subarray(start + first, start + end), (y + row) * map.width + x + first);
    }
  }
  return tiles;
}
