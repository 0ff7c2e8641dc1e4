// The only module that touches the rasteriser. It is loaded when pixels are first needed.

// This entry point has its WebAssembly inline, so it needs no file, permission or network anywhere.
import { Resvg } from "@cf-wasm/resvg/node";
import encodeChunks from "png-chunks-encode";
import extractChunks from "png-chunks-extract";
import { inUnit } from "../print/lengths.ts";

type Rendered = ReturnType<Resvg["render"]>;

async function rendered<T>(svg: string, take: (image: Rendered) => T): Promise<T> {
  const tree = await Resvg.async(svg);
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

/** An SVG as a PNG, which says how large to print it if `dpi` is given. */
export async function pngOf(svg: string, dpi?: number): Promise<Uint8Array> {
  const png = await rendered(svg, (image) => image.asPng());
  if (dpi === undefined) return png;
  // The pixels to a metre across and down, and then 1 to say that the unit is the metre.
  const data = new Uint8Array(9).fill(1);
  const perMetre = Math.round(dpi * inUnit(100, "cm", "in"));
  for (const at of [0, 4]) new DataView(data.buffer).setUint32(at, perMetre);
  return encodeChunks(extractChunks(png).toSpliced(1, 0, { name: "pHYs", data }));
}
