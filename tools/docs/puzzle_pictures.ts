// The pictures on the manual's page about puzzles, made with the commands that it gives.

import { join } from "node:path";
import { inFolder, succeed } from "#testing/processes.ts";

const CAT = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="160" height="160">
  <path fill-rule="evenodd" d="M12 45L8 2 38 22Q50 19 62 22L92 2 88 45Q104 96 50 98Q-4 96 12 45z
    M26 52a8 8 0 0 0 16 0 8 8 0 0 0-16 0zM58 52a8 8 0 0 0 16 0 8 8 0 0 0-16 0zM41 70h18l-9 11z"/>
</svg>`;

const SCRIPT = `set -e
  to="$ROOT/docs/pictures"
  rsvg-convert cat.svg -o "$to/cat.png"
  clew generate --algorithm prim --shape hex --size 26x9 --seed 7 --output "$to/build.gif"
  clew generate --mask "$to/cat.png" --shape hex --size 26 --seed 2 --cell-size 11 --output "$to/cat_maze.png"
  clew generate --mask-text MOM --seed 1 --solution --cell-size 8 --style walls --output "$to/word.png"
  clew generate --shape polar --size 8 --style tubes --seed 4 --solution --cell-size 18 --output "$to/tubes.png"
  clew book --count 48 --size 10x13 --grow-to 36x47 --seed shop --difficulty rising --ends top-bottom --paper 6x9in --output book.pdf
  for page in 2 49 50; do
    pdftocairo -svg -f $page -l $page book.pdf page_$page.svg
  done
  for flag in "" --solution; do
    clew generate --reveal-text HI --size 32x24 --seed 1 $flag --output hi$flag.svg
  done
  clew book "$ROOT/docs/book/plan.yaml" --output book.pdf --cover-output cover.pdf
  pdftoppm -png -r 50 -singlefile cover.pdf "$to/cover"
  rsvg-convert book.svg -o "$to/book.png"
  rsvg-convert reveal.svg -o "$to/reveal.png"`;

/** An SVG that shows some files side by side, each in a frame. */
function sideBySide(files: readonly string[], width: number, height: number): string {
  const pictures = files.map((file, index) => {
    const box = `x="${index * (width + 12) + 1}" y="1" width="${width}" height="${height}"`;
    return `<rect ${box} fill="#fff" stroke="#999" stroke-width="2"/><image ${box} href="${file}"/>`;
  });
  const size = `width="${files.length * (width + 12) - 10}" height="${height + 2}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${pictures.join("")}</svg>`;
}

export function drawPuzzlePictures(): Promise<void> {
  return inFolder((folder) => {
    Deno.writeTextFileSync(join(folder, "cat.svg"), CAT);
    const pages = ["page_2.svg", "page_49.svg", "page_50.svg"];
    Deno.writeTextFileSync(join(folder, "book.svg"), sideBySide(pages, 320, 480));
    const solved = ["hi.svg", "hi--solution.svg"];
    Deno.writeTextFileSync(join(folder, "reveal.svg"), sideBySide(solved, 440, 340));
    succeed(SCRIPT, folder);
  });
}
