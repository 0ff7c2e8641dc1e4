import { checkFileSize, refuse } from "../checks/values.ts";

/** A file's contents: its bytes, or its text if that is already decoded. */
export type FileContents = string | Uint8Array;

/** A file's text, from UTF-8 or UTF-16, with or without a byte order mark. */
export function decodeText(contents: FileContents): string {
  if (typeof contents !== "string" && !(contents instanceof Uint8Array)) {
    refuse("contents", contents, "a string or a Uint8Array");
  }
  checkFileSize(contents.length);
  if (typeof contents === "string") return contents.replace(/^\ufeff/, "");
  // Without a mark, UTF-16 shows in the zero half of its first character.
  const [first, second] = contents;
  const big = first === 0xfe || first === 0;
  const little = first === 0xff || second === 0;
  return new TextDecoder(big ? "utf-16be" : little ? "utf-16le" : "utf-8").decode(contents);
}

/** What ends a line. Windows programs that write CR LF in text mode leave CR CR LF. */
export const LINE_ENDING = /\r{0,2}\n|\r/;

/**
 * Calls `visit` with each line that is not blank, less its trailing space, and its number from 1.
 * The lines are never all held at once, since a file can have more than an array can hold.
 */
export function forEachLine(text: string, visit: (line: string, number: number) => void): void {
  let number = 1;
  for (const [line] of text.matchAll(new RegExp(`[^\\r\\n]*(?:${LINE_ENDING.source}|$)`, "g"))) {
    if (/\S/.test(line)) visit(line.trimEnd(), number);
    number++;
  }
}
