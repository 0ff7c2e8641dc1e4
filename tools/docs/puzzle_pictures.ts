// The pictures of the publisher's page, made with the commands that it gives, and the README's GIF.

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
  clew book --count 48 --size 10x13 --grow-to 36x47 --seed shop --difficulty rising --paper 6x9in --output book.pdf
  for page in 2 49 50; do
    pdftoppm -png -gray -r 60 -thinlinemode shape -f $page -l $page -singlefile book.pdf "$to/book_$page"
  done`;

export function drawPuzzlePictures(): Promise<void> {
  return inFolder((folder) => {
    Deno.writeTextFileSync(join(folder, "cat.svg"), CAT);
    succeed(SCRIPT, folder);
  });
}
