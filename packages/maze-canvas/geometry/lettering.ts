// Numbers and a few words, drawn in strokes. Any pen can draw them, with no font.

import type { Pen } from "./segment.ts";

export type LinePen = Pick<Pen, "moveTo" | "lineTo">;

/** Each character as a line through points, an x from 0 to 4 and a y from 0 to 8 for each. */
const STROKES: Record<string, string> = {
  0: "103042463818060210",
  1: "122028",
  2: "02103042430848",
  3: "011030414334243445473818",
  4: "38300646",
  5: "4000033345473818",
  6: "3010020718384745341405",
  7: "004018",
  8: "14030110304143341405071838474534",
  9: "1838464130100103143443",
  D: "00082846422000",
  F: "4000080434",
  G: "41301002061838474424",
  L: "000848",
  N: "08004840",
  O: "103042463818060210",
  R: "080030414334042448",
  U: "000718384740",
};

/** How far one character is from the next, as a fraction of their height. */
const LETTER_PITCH = 6.5 / 8;

/** Draws a text about a point. Its characters are `size` tall, or less if that keeps it within `width`. */
export function traceText(
  pen: LinePen,
  text: string,
  x: number,
  y: number,
  size: number,
  width: number,
): void {
  const height = Math.min(size, width / (LETTER_PITCH * text.length));
  const unit = height / 8;
  [...text].forEach((character, place) => {
    const left = x + height * LETTER_PITCH * (place - (text.length - 1) / 2) - 2 * unit;
    STROKES[character]?.match(/../g)?.forEach(([across, down], index) =>
      pen[index === 0 ? "moveTo" : "lineTo"](left + unit * +across!, y + unit * (+down! - 4))
    );
  });
}

/** Draws a number about a point, no wider than two of its digits would be. */
export function traceNumber(
  pen: LinePen,
  number: number,
  x: number,
  y: number,
  size: number,
): void {
  traceText(pen, `${number}`, x, y, size, 1.5 * size);
}
