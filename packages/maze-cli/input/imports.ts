// What a user's file of code imports, as far as its text shows.

import { posix } from "node:path";
import { decodeText } from "@clew/maze-formats/internal";

/** A file's code, without its comments. */
export function codeOf(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/^\s*\/\*[^]*?(\*\/|$(?![^]))|(?<=^|\s)\/\/.*/gm, "");
}

/** The files that a file imports by relative paths. Both paths start from the same folder. */
export function listImports(path: string, bytes: Uint8Array): string[] {
  const imports = codeOf(bytes).matchAll(/\b(?:from|import)\s*\(?\s*["'](\.\.?\/[^"'\n]+)["']/g);
  return Array.from(imports, ([, target]) => posix.join(posix.dirname(path), target!));
}
