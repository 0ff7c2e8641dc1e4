import { parseColor, toSolidColor } from "../print/colors.ts";
import type { Pixels } from "../print/end_picture.ts";

/**
 * A picture laid over a background colour, since printers ask for no transparency. If the result has
 * no colour it has one level for each pixel, and so is printed in black ink alone.
 */
export function flatten(
  { pixels }: Pixels,
  background: string,
): { levels: Uint8Array; isGrey: boolean } {
  const { r, g, b } = parseColor(toSolidColor(background))!;
  const under = [r, g, b];
  const levels = new Uint8Array(pixels.length / 4 * 3);
  let isGrey = true;
  for (let from = 0, to = 0; from < pixels.length; from += 4, to += 3) {
    for (let channel = 0; channel < 3; channel++) {
      levels[to + channel] = Math.round(
        pixels[from + channel]! + under[channel]! * (255 - pixels[from + 3]!),
      );
    }
    isGrey &&= levels[to] === levels[to + 1] && levels[to] === levels[to + 2];
  }
  return {
    levels: isGrey ? new Uint8Array(levels.length / 3).map((_, at) => levels[3 * at]!) : levels,
    isGrey,
  };
}
