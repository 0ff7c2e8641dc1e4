import type { EndPicture } from "../print/end_picture.ts";

/**
 * A picture as a PDF holds it: its levels, and apart from them its alpha, if any of it is clear. A
 * picture with no colour has one level a pixel, and so takes black ink alone.
 */
export function splitChannels(
  { pixels }: EndPicture,
): { levels: Uint8Array; isGrey: boolean; alpha?: Uint8Array } {
  const alpha = pixels.filter((_, at) => at % 4 === 3);
  const isGrey = pixels.every((level, at) => at % 4 === 3 || level === pixels[at - at % 4]);
  const channels = isGrey ? 1 : 3;
  const levels = new Uint8Array(channels * alpha.length).map((_, at) => {
    const pixel = Math.floor(at / channels);
    return alpha[pixel] ? Math.round(255 * pixels[4 * pixel + at % channels]! / alpha[pixel]) : 255;
  });
  return { levels, isGrey, alpha: alpha.some((level) => level < 255) ? alpha : undefined };
}
