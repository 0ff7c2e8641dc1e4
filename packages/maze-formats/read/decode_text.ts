import type { FileContents } from "@clew/maze-core";
import { checkFileSize } from "@clew/maze-core/internal";
// @ts-types="./encoding.d.ts"
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The text of a file. It is UTF-8, unless a byte order mark says that it is UTF-16. */
export function decodeText(contents: FileContents): string {
  checkFileSize(contents.length);
  return typeof contents === "string"
    ? contents.replace(/^\ufeff/, "")
    : legacyHookDecode(contents);
}
