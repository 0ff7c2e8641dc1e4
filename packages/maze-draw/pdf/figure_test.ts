import assert from "node:assert/strict";
import type { Maze } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { fitMask, loadPicture, maskFromText } from "../mod.ts";
import { sizeOfBox } from "../print/boxes.ts";
import { Typeface } from "../text/typeface.ts";
import { fitted } from "./figure.ts";
import { resolveLook } from "./look.ts";
import { createOrnament } from "./ornament.ts";

const typeface = await Typeface.open(undefined, "regular");
const picture = await loadPicture(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 4"><rect width="5" height="4"/></svg>',
);
const ends = {
  startPicture: picture,
  finishPicture: picture,
  startLabel: "Start",
  finishLabel: "Finish",
};
/** The space that a heading, a caption and the margins leave on a letter page. */
const fit = (maze: Maze) =>
  fitted({ maze, look: resolveLook(ends, {}) }, { width: 519, height: 640 }, typeface, 11);

Deno.test("Pictures at the sides leave a maze nearly as large as pictures above and below it", () => {
  for (const [width, height] of [[6, 7], [12, 15], [30, 36]] as const) {
    const scales = [1, 2, 3, 4].flatMap((seed) =>
      (["left-right", "top-bottom"] as const).map((ends) =>
        fit(generate({ width, height, seed, ends })).scale
      )
    );
    assert.ok(Math.min(...scales) > 0.85 * Math.max(...scales), `${scales}`);
    assert.ok(width * height * Math.min(...scales) ** 2 > 0.24 * 612 * 792);
  }
});

Deno.test("A word's pictures stand outside it, at one size, and upright when it is turned", async () => {
  const board = fitMask(await maskFromText("WOW"), { width: 45 });
  const { picture, scale, turn } = fit(
    generate({ ...board, bridge: true, ends: board.across, seed: 1 }),
  );
  const [start, finish] = picture.insets.map(({ box }) => sizeOfBox(box));
  assert.equal(turn, 1, "the word is read from the top of the page");
  assert.ok(Math.abs(start!.height - finish!.height) < 1e-9 && start!.height * scale > 50);
  assert.ok(Math.abs(start!.height / start!.width - 5 / 4) < 0.01);
});

Deno.test("Floors are stacked to suit the page, and never turned", () => {
  const { picture: { geometry }, turn } = fit(
    generate({ width: 12, height: 7, floors: 2, seed: 1 }),
  );
  assert.ok(turn === 0 && geometry.height > geometry.width);
});

Deno.test("An ornament is not a puzzle, even where the outline holds only one maze", () => {
  for (
    const options of [{ width: 13, height: 13 }, { mask: "...\n##." }, { mask: "....\n....\n#..." }]
  ) {
    const puzzles = [1, 2, 3].map((seed) => ({ maze: generate({ ...options, seed }) }));
    const cellsOf = (maze: Maze) => maze.toJSON().cells;
    assert.ok(
      !puzzles.map(({ maze }) => cellsOf(maze)).includes(cellsOf(createOrnament(puzzles, "A"))),
    );
  }
});

Deno.test("A wide maze whose solution draws a picture is turned only on request", () => {
  const maze = generate({ width: 44, height: 20, seed: 1, reveal: "..#\n#.." });
  const turnOf = (turn?: boolean) =>
    fitted({ maze, look: resolveLook({ turn }, {}) }, { width: 400, height: 640 }, typeface, 11)
      .turn;
  assert.notEqual(turnOf(true), 0);
  assert.equal(turnOf(), 0);
});
