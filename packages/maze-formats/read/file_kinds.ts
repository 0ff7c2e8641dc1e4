// Files that are known by how they start, so that one that cannot be read is refused by its name.

import { InvalidMazeError } from "@clew/maze-core";

const SAVE_AS_PNG = "save it as a PNG";

/** How each kind of text starts, and what to do with it. */
const KINDS: Record<string, readonly [start: RegExp, remedy: string]> = {
  "a PBM, PGM or PPM picture": [/^P[1-6]\s+(#.*[\r\n]\s*)*\d+\s+\d+\s/, SAVE_AS_PNG],
  "an SVG drawing": [/^\s*(<[?!][^]*)?<svg\b/, SAVE_AS_PNG],
  "a PDF": [/^\s*%PDF/, "save the page with the maze as a PNG"],
  "a Tiled template": [
    /^\s*(<[?!][^>]*>\s*)*<template[\s>]|^\s*\{(?![^]*"layers")[^]*"type"\s*:\s*"template"/,
    "open a map that uses it",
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

/** The kinds of picture that can be read, as image-meta names them. */
const PICTURE_TYPES = ["png", "jpg", "gif", "bmp"] as const;
export type PictureType = typeof PICTURE_TYPES[number];

function refuseKind(kind: string, remedy: string): never {
  throw new InvalidMazeError(`it is ${kind}, which Clew does not read; ${remedy}`);
}

/** Refuses a text of a kind that is known, and not read. */
export function refuseByKind(text: string): void {
  const head = text.slice(0, HEAD);
  for (const [kind, [start, remedy]] of Object.entries(KINDS)) {
    if (start.test(head)) refuseKind(kind, remedy);
  }
}

/** The kind of picture that a file is, if it is one. It refuses a kind that cannot be read. */
export async function detectPictureType(bytes: Uint8Array): Promise<PictureType | undefined> {
  // Every picture has a zero byte near its start, so most texts do not load the library.
  if (!bytes.subarray(0, HEAD).includes(0)) return undefined;
  const { imageMeta } = await import("image-meta");
  let type: string;
  try {
    type = imageMeta(bytes).type!;
  } catch (error) {
    const { message } = error as Error;
    if (/^unsupported file type/i.test(message)) return undefined;
    throw new InvalidMazeError(`the picture is damaged: ${message}`);
  }
  const name = type === "pnm" ? "PBM, PGM or PPM" : type.toUpperCase();
  return PICTURE_TYPES.find((known) => known === type) ??
    refuseKind(`a ${name} picture`, SAVE_AS_PNG);
}

/** Whether a text is a Tiled map, an LDtk project or an LDtk level. */
export function isGameMap(text: string): boolean {
  return /^\s*\{/.test(text)
    ? /"(tilesets|layerInstances|jsonVersion)"\s*:|"type"\s*:\s*"(tilelayer|objectgroup)"/.test(
      text,
    )
    : /^\s*</.test(text) && /<map\s[^>]*\b(orientation|tilewidth)\s*=/.test(text.slice(0, HEAD));
}
