// Files that are known by how they start, so that one that cannot be read is refused by its name.

import { InvalidMazeError } from "@clew/maze-core";

const SAVE_AS_PNG = "save it as a PNG";

/** How each kind starts, with a character for each byte; and, if it is not read, what to do. */
const KINDS: Record<string, readonly [start: RegExp, remedy?: string]> = {
  PNG: [/^\x89PNG/],
  JPEG: [/^\xff\xd8\xff/],
  GIF: [/^GIF8[79]a/],
  BMP: [/^BM[^]{13}\0\0\0/],
  "a PBM picture": [/^P[14]\s+(#.*[\r\n]\s*)*\d+\s+\d+\s/, SAVE_AS_PNG],
  "a PGM picture": [/^P[25]\s+(#.*[\r\n]\s*)*\d+\s+\d+\s/, SAVE_AS_PNG],
  "a PPM picture": [/^P[36]\s+(#.*[\r\n]\s*)*\d+\s+\d+\s/, SAVE_AS_PNG],
  "a WebP picture": [/^RIFF[^]{4}WEBP/, SAVE_AS_PNG],
  "a TIFF picture": [/^(II\*\0|MM\0\*)/, SAVE_AS_PNG],
  "a HEIC or AVIF picture": [/^\0[^]{3}ftyp(hei|mif|avi)/, SAVE_AS_PNG],
  "an SVG drawing": [/^\s*(<[?!][^]*)?<svg\b/, SAVE_AS_PNG],
  "a PDF": [/^\s*%PDF/, "save the page with the maze as a PNG"],
  "an LDtk project or level": [
    /^\s*\{[^]*"(LDtk Project JSON|defaultGridSize|__neighbours|layerInstances)"/,
    'turn on its "Super simple export" or its Tiled export, and open a level\'s CSV or TMX file',
  ],
  "a Tiled tileset": [
    /^\s*(<[?!][^>]*>\s*)*<tileset\s|^\s*\{(?![^]*"(layers|tilesets)")[^]*"type"\s*:\s*"tileset"/,
    "open a map that uses it",
  ],
  "a Tiled map that was exported as a program": [
    /^\s*(\(function\s*\(name,\s*data\)|return \{\s*version = [^]*tiledversion)/,
    "save it as TMX or JSON",
  ],
  "a ZIP archive or a workbook": [/^PK[^]{3}\0/, "unpack it, or save the sheet as CSV"],
};

/** How much of a file is looked at. */
const HEAD = 4096;

/** The kind of a file or a text, if its start tells. */
export function kindOf(file: Uint8Array | string): string | undefined {
  const head: string = typeof file === "string"
    ? file.slice(0, HEAD)
    : Reflect.apply(String.fromCharCode, null, file.subarray(0, HEAD)); // Spreading is slow.
  return Object.keys(KINDS).find((kind) => KINDS[kind]![0].test(head));
}

/** Whether bytes start as a kind of picture that can be read does. */
export function isPicture(bytes: Uint8Array): boolean {
  const kind = kindOf(bytes);
  return kind !== undefined && KINDS[kind]![1] === undefined;
}

/** Refuses a file of a kind that is known, and not read. */
export function refuseByKind(file: Uint8Array | string): void {
  const kind = kindOf(file);
  const remedy = kind && KINDS[kind]![1];
  if (remedy) throw new InvalidMazeError(`it is ${kind}, which Clew does not read; ${remedy}`);
}
