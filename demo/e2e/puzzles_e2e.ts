import { jobs } from "@clew/maze-studio/jobs";
import assert from "node:assert/strict";
import { SHAPES } from "@clew/maze-core";
import {
  fitMask,
  fitReveal,
  loadPicture,
  maskFromText,
  toBooklet,
  toStl,
  toSvg,
} from "@clew/maze-draw";
import { generate, seedFor } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { sized } from "#testing/arbitraries.ts";
import {
  assertDrawn,
  browserTest,
  CALM,
  choose,
  drop,
  enter,
  finish,
  press,
  saved,
  savedMaze,
  unfold,
} from "./harness.ts";

browserTest(
  "The page saves the library's PNG of every shape, at a chosen difficulty",
  async (visit) => {
    for (const shape of SHAPES) {
      const page = await unfold(await visit(`shape=${shape}&width=9&height=8&seed=5`, CALM));
      await choose(page, "Difficulty", "hard");
      await choose(page, "Format", "png");
      const style = shape === "hex" ? "tubes" : "walls";
      await page.getByLabel("Tubes").setChecked(style === "tubes");
      const board = { algorithm: "kruskal", ...sized(shape, 9, 8, 4) } as const;
      const maze = generate({ ...board, seed: seedFor({ ...board, seed: 5, difficulty: "hard" }) });
      const { files } = await jobs.writeMaze(maze.toJSON(), "png", { style });
      assert.deepEqual(await saved(page, "Save the maze"), files["maze.png"]);
    }
  },
);

browserTest("A word or a dropped picture shapes the maze", async (visit) => {
  const page = await unfold(await visit("seed=5", CALM));
  await choose(page, "Mask", "a word");
  await enter(page, "Word", "MOM");
  const board = fitMask(await maskFromText("MOM"));
  await page.waitForURL(/word=MOM/);
  const word = generate({
    ...board,
    algorithm: "kruskal",
    bridge: true,
    ends: board.across,
    seed: 5,
  });
  assert.deepEqual((await savedMaze(page)).toJSON(), word.toJSON());

  await drop(
    page,
    "cat.png",
    Deno.readFileSync(new URL("../../docs/pictures/cat.png", import.meta.url)),
  );
  await page.getByRole("alert").getByText("is used as the mask").waitFor();
  assert.equal(await page.getByLabel("Mask", { exact: true }).inputValue(), "a picture");
  await choose(page, "Shape", "hex");
  await page.waitForURL(/shape=hex/);
  const cat = await savedMaze(page);
  const isSolid = (down: number) =>
    cat.isSolid({ row: Math.floor(down * cat.height), column: cat.width >> 1 });
  assert.deepEqual([isSolid(0.1), isSolid(0.35)], [true, false]);

  const mask = page.getByLabel("Mask", { exact: true });
  for (const _ of [1, 2]) await page.goBack();
  await page.getByLabel("Word").waitFor();
  await choose(page, "Mask", "a picture");
  await drop(page, "config.txt", "100\n10\ndfs\nbfs");
  await page.waitForURL(/generator=dfs/);
  assert.equal(await mask.inputValue(), "");
});

browserTest("A word from a link is a word, and another keeps the width given", async (visit) => {
  const page = await unfold(await visit("word=HI&word-width=60", CALM));
  assert.equal(await page.getByLabel("Mask", { exact: true }).inputValue(), "a word");
  await enter(page, "Word", "HO");
  await page.waitForURL(/word=HO/);
  assert.match(page.url(), /word-width=60/);
});

browserTest("The page saves a booklet, pictures at the ends, and an STL", async (visit) => {
  const page = await unfold(await visit("width=7&height=6&seed=5", CALM));
  const mazeOf = (seed: string) => generate({ algorithm: "kruskal", width: 7, height: 6, seed });
  const mouse = new URL("../../docs/book/mouse.svg", import.meta.url);
  await page.getByLabel("A picture at the start").setInputFiles(mouse.pathname);
  await page.getByText("At the start: mouse.svg").waitFor();
  const startPicture = await loadPicture(Deno.readFileSync(mouse));
  await choose(page, "Format", "svg");
  const svg = new TextDecoder().decode(await saved(page, "Save the maze"));
  const unsized = (text: string) => text.replace(/ width="[^"]*" height="[^"]*"/, "");
  assert.equal(unsized(svg), unsized(toSvg(mazeOf("5"), { startPicture })));
  await choose(page, "Format", "stl");
  assert.deepEqual(await saved(page, "Save the maze"), await toStl(mazeOf("5")));

  await enter(page, "Mazes in a booklet", "2");
  await choose(page, "Paper", "a5");
  const puzzles = ["5-1", "5-2"].map((seed) => (
    { maze: mazeOf(seed), route: solve(mazeOf(seed)).route, caption: `Seed ${seed}` }
  ));
  const button = "Save a booklet";
  assert.deepEqual(
    await saved(page, button),
    await toBooklet(puzzles, { paper: "a5", startPicture }),
  );
  await enter(page, "Mazes in a booklet", "0");
  await press(page, button);
  await page.getByRole("alert").getByText("from 1 to 200").waitFor();
});

browserTest(
  "A mask can shape the solution, which sets aside what cannot go with that",
  async (visit) => {
    const page = await unfold(await visit("word=HI&word-width=36&braid=0.5&seed=5", CALM));
    await choose(page, "The mask shapes", "its solution");
    await page.getByRole("alert").getByText("not available while the mask shapes the solution")
      .waitFor();
    const maze = generate({
      ...fitReveal(await maskFromText("HI"), { width: 36 }),
      algorithm: "kruskal",
      seed: 5,
    });
    const linked = await unfold(await visit(page.url(), CALM));
    assert.deepEqual((await savedMaze(linked)).toJSON(), maze.toJSON());
    await finish(linked);
    await assertDrawn(linked, maze, solve(maze).route);
  },
);
