import { checkFileSize, refuse } from "../checks/values.ts";

/** A file's contents: its text, or its bytes. */
export type FileContents = string | Uint8Array;

/** The text of a string or of UTF-8. For other bytes, it throws the error that `createError` makes. */
export function decodeUtf8(contents: FileContents, createError: (fault: string) => Error): string {
  if (typeof contents !== "string" && !(contents instanceof Uint8Array)) {
    refuse("contents", contents, "a string or a Uint8Array");
  }
  checkFileSize(contents.length);
  if (typeof contents === "string") return contents.replace(/^\ufeff/, "");
  const refusal = (fault: string): Error =>
    createError(`${fault}; save it as UTF-8, or decode it to a string first`);
  if (contents[0]! >= 0xfe || contents.subarray(0, 2).includes(0)) {
    throw refusal("its encoding is UTF-16");
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(contents);
  } catch {
    throw refusal("its encoding is not UTF-8");
  }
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
