// Running text, on a book's pages and on its back cover.

import type { Line, Typeface } from "../text/typeface.ts";
import type { Section } from "./options.ts";
import { LEADING } from "./typesetter.ts";

/** A line of a paragraph. Lengths are in points. */
export interface ProseLine {
  readonly line: Line;
  /** How far it starts from the left of its column. */
  readonly indent: number;
  /** How far down the next line starts. */
  readonly advance: number;
}

/** Breaks paragraphs into lines. By default each is aligned to the side that its script starts on. */
export function setParagraphs(
  typeface: Typeface,
  text: string,
  { width, size, align }: { width: number; size: number; align?: Section["align"] },
): ProseLine[] {
  const lines: { line: Line; indent: number; advance: number }[] = [];
  for (const paragraph of text.trim().split(/\r\n?|\n/)) {
    for (const line of typeface.wrapped(paragraph, width / size)) {
      const share =
        { left: 0, center: 0.5, right: 1 }[align ?? (line.isRightToLeft ? "right" : "left")];
      lines.push({
        line,
        indent: share * (width - line.width * size),
        advance: 1.1 * LEADING * size,
      });
    }
    if (lines.length > 0) lines.at(-1)!.advance += 0.5 * size;
  }
  return lines;
}
