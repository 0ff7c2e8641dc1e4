import assert from "node:assert/strict";
import { PDFDocument } from "@cantoo/pdf-lib";
import { OptionError } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { picturesOfPdf } from "#testing/drawings.ts";
import { type BookletOptions, toBooklet, toPdf } from "../mod.ts";
import { PuzzleSeries } from "./puzzle_series.ts";

const puzzles = [1, 2, 3, 4, 5].map((seed) => generate({ width: 8, height: 6, seed })).map((
  maze,
) => ({ maze, route: solve(maze).route }));
const maze = puzzles[0]!.maze;
const pagesOf = async (options: BookletOptions) =>
  (await PDFDocument.load(await toBooklet(puzzles, options))).getPages();

Deno.test("Paper has any size, in any unit", async () => {
  for (
    const [paper, expected] of [
      ["6x9in", [432, 648]],
      ["6in x 9IN", [432, 648]],
      ["127×254mm", [360, 720]],
      ["300.5x200pt", [300.5, 200]],
      ["A5", [419.53, 595.28]],
    ] as const
  ) {
    const { width, height } = (await pagesOf({ paper }))[0]!.getSize();
    assert.deepEqual([width, height].map((side) => +side.toFixed(3)), expected, paper);
  }
  for (const paper of ["6x9", "6in", "6x9x2in", "0x9in", "300x9in", "b9", "6x9ft"]) {
    await assert.rejects(pagesOf({ paper }), /Cannot use paper/, paper);
  }
});

Deno.test("Bleed lies round the trimmed page, or on all sides but the spine", async () => {
  const boxes = async (insideBleed: boolean) =>
    (await pagesOf({ paper: "6x9in", bleed: "0.125in", insideBleed })).slice(0, 2).map((page) =>
      [page.getMediaBox(), page.getTrimBox()].flatMap(Object.values)
    );
  assert.deepEqual((await boxes(true))[0], [0, 0, 450, 666, 9, 9, 432, 648]);
  assert.deepEqual(await boxes(false), [
    [0, 0, 441, 666, 0, 9, 432, 648],
    [0, 0, 441, 666, 9, 9, 432, 648],
  ]);
});

Deno.test("The pages follow from the cover, and from how many share one", async () => {
  assert.equal((await pagesOf({ cover: false, perPage: 2, answersPerPage: 6 })).length, 3 + 1);
  assert.equal((await pagesOf({ perPage: 4, answersPerPage: 0 })).length, 1 + 2);
});

Deno.test("The inside margin is on the left of odd pages, and on the right of even ones", async () => {
  const options = {
    paper: "400x600pt",
    insideMargin: 100,
    outsideMargin: 20,
    cover: false,
    arrows: false,
  };
  const middles = picturesOfPdf(await toBooklet(puzzles, options)).slice(0, 2).map((
    { matrix: [scale, , , , left] },
  ) => Math.round(left! + 4 * scale!));
  assert.deepEqual(middles, [240, 160]);
});

Deno.test("A cell has the size that is asked for, or the error says which would fit", async () => {
  assert.equal(picturesOfPdf(await toPdf(maze, { cellSize: "0.25in" }))[0]!.matrix[0], 18);
  const { message } = await toPdf(maze, { cellSize: "3in" }).then(
    () => new Error(),
    (error) => error,
  );
  const cellSize = /[\d.]+pt/.exec(message)![0];
  assert.equal(picturesOfPdf(await toPdf(maze, { cellSize }))[0]!.matrix[0], parseFloat(cellSize));

  const warnings: string[] = [];
  await toPdf(maze, {
    cellSize: 1.05 * parseFloat(cellSize),
    onWarning: ({ message }) => warnings.push(message),
  });
  assert.match(
    `${warnings}`,
    /^On page 1, cells are shrunk to [\d.]+ pt to fit; choose a larger size for the "paper"/,
  );
});

Deno.test("Mazes that share a page get a grid that holds cells of the size asked for", async () => {
  const small = {
    maze: generate({ width: 6, height: 6, seed: 1 }),
    route: [],
    caption: "Seed 1 ".repeat(5),
  };
  const pdf = await toBooklet([small], { paper: "9x6in", perPage: 12, cellSize: 5, cover: false });
  assert.equal(picturesOfPdf(pdf)[0]!.matrix[0], 5);
});

Deno.test("A layout that cannot be printed is refused", async () => {
  for (
    const options of [
      { margin: "5in" },
      { margin: -1 },
      { bleed: "3 parsecs" },
      { wallThickness: "2in" },
      { perPage: 0 },
      { perPage: 36, paper: "2x2in" },
    ]
  ) await assert.rejects(pagesOf(options), OptionError, JSON.stringify(options));
});

Deno.test("A text that the font lacks is refused before a puzzle is asked for", async () => {
  const untouched = { [Symbol.iterator]: () => assert.fail("asked for a puzzle") };
  await assert.rejects(toBooklet(untouched, { answersHeading: "答" }), /no "答"/);
});

Deno.test("A series copies its boards, so the caller may reuse one object", () => {
  function* boards() {
    const board = { width: 0, height: 5 };
    for (board.width of [5, 6, 7]) yield board;
  }
  assert.deepEqual([...new PuzzleSeries(boards())].map(({ maze }) => maze.width), [5, 6, 7]);
});

Deno.test("An error names a section only if that section's own option is wrong", async () => {
  const sectionAtFault = (own: object, options: object) =>
    toBooklet([{ puzzles }, { puzzles, ...own }], options).then(
      () => assert.fail("it was accepted"),
      (error) => [error.option, error.section],
    );
  assert.deepEqual(await sectionAtFault({ perPage: 0 }, { perPage: 2 }), ["perPage", 1]);
  assert.deepEqual(await sectionAtFault({}, { perPage: 0 }), ["perPage", undefined]);
});
