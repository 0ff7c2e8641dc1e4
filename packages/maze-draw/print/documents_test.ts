import assert from "node:assert/strict";
import { PDFDocument } from "@cantoo/pdf-lib";
import { LimitError, Maze, OptionError, SHAPES } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { sized } from "#testing/arbitraries.ts";
import { toBooklet, toPdf, toSvg } from "../mod.ts";

const readLayers = (
  svg: string,
) => [...new Set([...svg.matchAll(/class="(\w+)"/g)].map(([, name]) => name))];

Deno.test("toSvg() draws what is asked for, on every shape", () => {
  for (const shape of SHAPES) {
    const maze = generate({ ...sized(shape, 6, 4), seed: 1 });
    const svg = toSvg(maze, { route: solve(maze).route, heatMap: true });
    assert.deepEqual(readLayers(svg), ["background", "heat", "walls", "route", "entrance", "exit"]);
    assert.doesNotMatch(svg, /NaN|undefined/);
    assert.deepEqual(readLayers(toSvg(maze, { arrows: false, colors: { background: "none" } })), [
      "walls",
    ]);
  }
});

Deno.test("toSvg() has true sizes, and one stroke for each straight wall", () => {
  const svg = toSvg(new Maze({ width: 4, height: 2 }), {
    cellSize: "10mm",
    wallThickness: 3,
    arrows: false,
    colors: { wall: "navy" },
  });
  assert.match(svg, /viewBox="-0.3 -0.3 4.6 2.6" width="46mm" height="26mm"/);
  assert.equal(
    /stroke="navy" stroke-width="0.3" d="(.*)"/.exec(svg)![1]!.split("M").length - 1,
    5 + 3,
  );
});

Deno.test("A user's text stays text in an SVG", () => {
  const maze = Maze.parse("ex");
  assert.match(
    toSvg(maze, { title: '</title><script>"&\0' }),
    /<title>&#60;\/title&#62;&#60;script&#62;&#34;&#38; <\/title>/,
  );
  for (const wall of ['red" onload="x', "url(http://example.test)"]) {
    assert.throws(() => toSvg(maze, { colors: { wall } }), OptionError);
  }
  assert.throws(() => toSvg(maze, { cellSize: 0 }), OptionError);
});

Deno.test("toPdf() makes a page of the right paper, and the same bytes each time", async () => {
  const maze = generate({ shape: "polar", rings: 4, seed: 1 });
  for (const [paper, width] of [["a4", 595.28], ["letter", 612]] as const) {
    const bytes = await toPdf(maze, { paper, title: "Café (1) \\" });
    const document = await PDFDocument.load(bytes);
    assert.deepEqual([document.getPages().map((page) => page.getWidth()), document.getTitle()], [[
      width,
    ], "Café (1) \\"]);
    assert.deepEqual(await toPdf(maze, { paper, title: "Café (1) \\" }), bytes);
  }
});

Deno.test("A booklet has a cover, a page for each maze, and four solutions to a page", async () => {
  const puzzles = [1, 2, 3, 4, 5].map((seed) => generate({ width: 5, height: 5, seed })).map((
    maze,
  ) => ({ maze, route: solve(maze).route }));
  assert.equal((await PDFDocument.load(await toBooklet(puzzles))).getPageCount(), 1 + 5 + 2);
  await assert.rejects(toBooklet([]), OptionError);
});

Deno.test("What cannot be printed is refused with the reason", async () => {
  const maze = Maze.parse("ex");
  await assert.rejects(toPdf(maze, { title: "迷路" }), /no "迷".*"font" option/);
  await assert.rejects(toPdf(maze, { font: new Uint8Array(9) }), /TrueType or OpenType/);
  await assert.rejects(toPdf(maze, { colors: { wall: "nocolour" } }), OptionError);
  const huge = new Maze({ width: 3000, height: 3000 });
  await assert.rejects(toPdf(huge), LimitError);
  assert.throws(() => toSvg(huge), /use PNG or JSON/);
});
