// The only module that touches the rasteriser. It is loaded when pixels are first needed.

// This entry point has its WebAssembly inline, so it needs no file, permission or network anywhere.
import { Resvg } from "@cf-wasm/resvg/node";
import { OptionError } from "@clew/maze-core";
import crc32 from "crc-32";
import { inUnit } from "@clew/maze-formats/internal";
import type { EndPicture } from "../print/end_picture.ts";
import { boxOf, sizeOfBox } from "../print/boxes.ts";
import { type Inset, insetElement } from "../print/insets.ts";

/** A PNG starts with its signature and its header, which together have this many bytes. */
const HEADER_END = 33;

type Rendered = ReturnType<Resvg["render"]>;

async function rendered<T>(svg: string, take: (image: Rendered) => T, zoom = 1): Promise<T> {
  const tree = await Resvg.async(svg, { fitTo: { mode: "zoom", value: zoom } });
  const image = tree.render();
  try {
    return take(image);
  } finally {
    image.free();
    tree.free();
  }
}

/**
 * The pixels of an SVG, row by row: red, green and blue, each multiplied by the alpha that follows.
 */
export function pixelsOf(svg: string): Promise<Uint8Array> {
  return rendered(svg, (image) => image.pixels);
}

/** An SVG as a picture whose longer side has some pixels. */
export async function fittedPicture(svg: string, side: number): Promise<EndPicture> {
  const tree = await Resvg.async(svg);
  const { width, height } = tree;
  tree.free();
  const zoom = side / Math.max(width, height);
  if (Math.round(zoom * Math.min(width, height)) === 0) {
    throw new OptionError(`Cannot use a picture of ${width} x ${height}: it is too thin to show`);
  }
  const take = (image: Rendered): EndPicture => (
    { width: image.width, height: image.height, pixels: image.pixels, png: image.asPng() }
  );
  return rendered(svg, take, zoom);
}

/**
 * An inset with no more than twice the pixels that it needs, at `scale` to a cell. The rasteriser
 * drops the lines of a picture that it shrinks by more, so it is halved as often as need be.
 */
export async function reduced(inset: Inset, scale: number): Promise<Inset> {
  const { width, height } = inset.picture;
  if (width <= 2 * sizeOfBox(inset.box).width * scale || Math.min(width, height) < 4) return inset;
  const image = insetElement({ ...inset, box: boxOf(inset.picture) });
  const svg =
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}">${image}</svg>`;
  return reduced(
    { ...inset, picture: await fittedPicture(svg, Math.max(width, height) / 2) },
    scale,
  );
}

/** The chunk of a PNG that says how large to print it: https://www.w3.org/TR/png-3/#11pHYs */
function resolutionChunk(dpi: number): Uint8Array {
  const chunk = new Uint8Array(21);
  const fields = new DataView(chunk.buffer);
  const perMetre = Math.round(inUnit(100, "cm", "px", dpi));
  fields.setUint32(0, 9); // The length of its data
  chunk.set(new TextEncoder().encode("pHYs"), 4);
  fields.setUint32(8, perMetre); // Across
  fields.setUint32(12, perMetre); // Down
  fields.setUint8(16, 1); // The unit is the metre.
  fields.setInt32(17, crc32.buf(chunk.subarray(4, 17)));
  return chunk;
}

/** An SVG as a PNG, which says how large to print it if `dpi` is given. */
export async function renderPng(svg: string, dpi?: number): Promise<Uint8Array<ArrayBuffer>> {
  const png = await rendered(svg, (image) => image.asPng());
  const chunk = dpi === undefined ? [] : resolutionChunk(dpi);
  const file = new Uint8Array(png.length + chunk.length);
  file.set(png.subarray(0, HEADER_END));
  file.set(chunk, HEADER_END);
  file.set(png.subarray(HEADER_END), HEADER_END + chunk.length);
  return file;
}
