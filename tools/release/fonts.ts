// The built-in fonts ship as generated strings, the one form that needs no permission and survives
// every bundler.

import { readFileSync } from "node:fs";
import subsetFont from "subset-font";

/** The blocks of Unicode to keep, by their first and last code points. */
const BLOCKS = {
  "Latin, with its accents": [0x20, 0x24f],
  "modifiers, combining marks, Greek and Cyrillic": [0x2b0, 0x52f],
  "Hebrew and Arabic": [0x590, 0x6ff],
  "Vietnamese and polytonic Greek": [0x1e00, 0x1fff],
  "punctuation and currencies": [0x2000, 0x20bf],
  "numero and trade mark": [0x2116, 0x2122],
  arrows: [0x2190, 0x2195],
  minus: [0x2212, 0x2212],
  "squares, discs and stars": [0x25a0, 0x2606],
  "faces, chess pieces, suits and notes": [0x2639, 0x266b],
  heart: [0x2764, 0x2764],
} as const;

/** The names that are kept hold the copyright and the licence. */
const SUBSET = { targetFormat: "woff" as const, noHinting: true, preserveNameIds: [0, 13, 14] };

const read = (path: string) =>
  readFileSync(new URL(import.meta.resolve(`dejavu-fonts-ttf/${path}`)));

/** The modules that hold the fonts, and their licence, by path. */
export async function fontFiles(header: string): Promise<Record<string, string>> {
  const characters = Object.values(BLOCKS).flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index))
  ).join("");
  const folder = "packages/maze-draw/text";
  const files: Record<string, string> = { [`${folder}/LICENSE.txt`]: `${read("LICENSE")}` };
  for (const [weight, name] of [["regular", "DejaVuSans"], ["bold", "DejaVuSans-Bold"]]) {
    const woff = await subsetFont(read(`ttf/${name}.ttf`), characters, SUBSET);
    files[`${folder}/${weight}.generated.ts`] = `${header}
/** Part of ${name} 2.37, in base 64. Its copyright and licence are in LICENSE.txt. */
export const WOFF: string = "${woff.toString("base64")}";
`;
  }
  return files;
}
