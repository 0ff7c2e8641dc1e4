import assert from "node:assert/strict";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { measuresOfPdf, picturesOfPdf } from "#testing/drawings.ts";
import { type BookletOptions, type PrintWarning, toBooklet, toPdf } from "../mod.ts";

type Board = Parameters<typeof generate>[0];

const puzzlesOf = (...boards: Board[]) =>
  boards.map((board, seed) => generate({ ...board, seed })).map((maze) => ({
    maze,
    route: solve(maze).route,
    caption: "Seed shop-12  ·  growing_tree  ·  square, 20 x 20",
  }));
const times = (count: number, board: Board) => Array<Board>(count).fill(board);

async function printed(boards: Board[], options: BookletOptions = {}) {
  const warnings: PrintWarning[] = [];
  const pdf = await toBooklet(puzzlesOf(...boards), {
    paper: "6x9in",
    cover: false,
    onWarning: (warning) => warnings.push(warning),
    ...options,
  });
  return { pdf, warnings };
}

async function measured(boards: Board[], options?: BookletOptions) {
  const { pdf, warnings } = await printed(boards, options);
  return { ...measuresOfPdf(pdf), pdf, warnings };
}

const cellsOf = (pdf: Uint8Array) =>
  picturesOfPdf(pdf).map(({ matrix: [a, b] }) => Math.hypot(a!, b!));

Deno.test("By default no line is under 0.75 pt and no type under 7 pt, on any board", async () => {
  const cases: [Board[], BookletOptions?][] = [
    [times(4, { width: 36, height: 47 }), { cover: true, heatMap: true }],
    [times(9, { width: 20, height: 20 }), { perPage: 9 }],
    [[{ shape: "hex", width: 30, height: 40 }, { shape: "triangle", width: 50, height: 40 }]],
    [[{ shape: "polar", rings: 20 }, { width: 20, height: 30, weave: 1 }], { style: "tubes" }],
    [[{ width: 16, height: 22, wrap: "x" }, { width: 8, height: 9, floors: 4 }]],
  ];
  for (const [boards, options] of cases) {
    const { line, type, warnings } = await measured(boards, options);
    assert.ok(line >= 0.75 && type >= 7, `${JSON.stringify(boards[0])}: ${line}, ${type}`);
    assert.deepEqual(warnings, []);
  }
});

Deno.test("Answers that could not be read get more room, unless their number is given", async () => {
  const boards = [...times(4, { width: 10, height: 13 }), ...times(2, { width: 64, height: 90 })];
  const usual = await measured(boards);
  assert.deepEqual([usual.pages, usual.warnings], [6 + 3, []]);
  const given = await measured(boards, { answersPerPage: 4 });
  assert.deepEqual(
    [given.pages, given.warnings.map(({ pages, option }) => [pages, option])],
    [6 + 2, [[[8], "answersPerPage"]]],
  );
});

Deno.test("What cannot be printed is printed as asked, with the pages and what would help", async () => {
  const blobs = await printed(times(40, { width: 40, height: 40 }), { perPage: 36, paper: "a5" });
  assert.match(
    blobs.warnings.map(({ message }) => message).join("\n"),
    /^On page 1 \(and 2\), passages are as narrow as .* reduce the "perPage" option$/m,
  );
  const thin = await measured([{ width: 9, height: 9 }], { wallThickness: 0.4 });
  assert.ok(Math.abs(thin.line - 0.4) < 0.001);
  assert.deepEqual(thin.warnings.map(({ pages, option }) => [pages, option]), [[
    [1],
    "wallThickness",
  ]]);
});

Deno.test("A wide maze is turned, and leaves the other answers their size", async () => {
  const tall = times(4, { width: 28, height: 40 });
  const [alone, mixed] = [await printed(tall), await printed([...tall, { width: 45, height: 14 }])];
  const cells = cellsOf(mixed.pdf);
  const turns = picturesOfPdf(mixed.pdf).map(({ matrix }) => matrix[0] === 0);
  assert.deepEqual(cells.slice(5, 9), cellsOf(alone.pdf).slice(4));
  assert.deepEqual(turns.slice(0, 5), [false, false, false, false, true]);
  assert.ok(cells[4]! > 10);
  const wide = generate({ width: 45, height: 14, seed: 1 });
  assert.notEqual(picturesOfPdf(await toPdf(wide, { turn: false }))[0]!.matrix[0], 0);
});

Deno.test("A long label gives way before the maze does", async () => {
  const boards = times(8, { width: 20, height: 20 });
  const [long, none] = [
    await measured(boards, { perPage: 4, startLabel: "Help_the_bunny_start_here" }),
    await measured(boards, { perPage: 4, startLabel: "", finishLabel: "" }),
  ];
  const bare = cellsOf(none.pdf);
  cellsOf(long.pdf).forEach((cell, index) => assert.ok(cell >= 0.8 * bare[index]!, `${index}`));
  assert.ok(long.type >= 7 && long.texts >= none.texts + 16);
});
