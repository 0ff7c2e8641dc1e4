import assert from "node:assert/strict";
import { Maze, type ShapeOptions } from "@clew/maze-core";
import { toGraph } from "@clew/maze-formats";
import { generate } from "@clew/maze-gen";
import { clew, type Files, LOCKED, text } from "../in_memory_test.ts";
import { wallHash } from "./wall_hash.ts";

const SPLIT = "--split train=80,valid=10,test=10";
const splitLines = (lines: string | Uint8Array) =>
  text(lines).split("\n").filter(Boolean).map((line) => JSON.parse(line));

type Move = (row: number, column: number, maze: Maze) => [row: number, column: number];

/** A maze with each cell moved, on the same board or on another. */
function moved(maze: Maze, move: Move, board: ShapeOptions = {}) {
  const { shape } = maze;
  const other = new Maze({ ...shape.options, ...board });
  const to = (cell: number) =>
    other.shape.cellIn(...move(shape.rowOf(cell), shape.columnOf(cell), maze), shape.floorOf(cell));
  for (let cell = 0; cell < maze.cellCount; cell++) {
    for (const next of maze.neighbours(cell)) other.openWall(to(cell), to(next));
  }
  return other;
}

const mirrored: Move = (row, column, { width }) => [row, width - 1 - column];
const flipped: Move = (row, column, { height }) => [height - 1 - row, column];
const halfTurn: Move = (row, column, { width, height }) => [height - 1 - row, width - 1 - column];
const ringOf = (ring: number, { shape, cellCount }: Maze) =>
  Array.from({ length: cellCount }, (_, cell) => shape.rowOf(cell)).filter((at) => at === ring)
    .length;

Deno.test("The hash of a maze's walls is the same on its board turned or mirrored", () => {
  const everyCell = (count: number) => Array.from({ length: count }, (_, cell) => cell);
  const cases: [Parameters<typeof generate>[0], Move, ((maze: Maze) => ShapeOptions)?][] = [
    [{ width: 6, height: 4 }, mirrored],
    [{ width: 6, height: 4, braid: 0.5 }, flipped],
    [{ width: 6, height: 4 }, (row, column) => [column, 3 - row], () => ({ width: 4, height: 6 })],
    [{ width: 5, height: 4, wrap: "x" }, (row, column) => [row, (column + 2) % 5]],
    [{ shape: "hex", width: 5, height: 5 }, flipped],
    [{ shape: "hex", width: 5, height: 4 }, halfTurn],
    [{ shape: "triangle", width: 7, height: 4 }, mirrored],
    [{ shape: "triangle", width: 7, height: 4 }, flipped],
    [{ shape: "polar", rings: 4 }, (ring, at, maze) => [ring, ringOf(ring, maze) - 1 - at]],
    [
      { shape: "polar", rings: 4 },
      (ring, at, maze) => [ring, ring && (at + ringOf(ring, maze) / 6) % ringOf(ring, maze)],
    ],
    [{ width: 4, height: 3, floors: 3 }, mirrored, () => ({ stairways: everyCell(24) })],
    [
      { width: 7, height: 7, weave: 0.7 },
      halfTurn,
      ({ shape }) => ({ crossings: [...shape.options.crossings!].reverse().join("") }),
    ],
  ];
  for (const [options, move, boardOf] of cases) {
    const mazes = [1, 2, 3, 4, 5].map((seed) => generate({ ...options, seed }));
    const hashes = mazes.map(wallHash);
    assert.deepEqual(mazes.map((maze) => wallHash(moved(maze, move, boardOf?.(maze)))), hashes);
    assert.equal(new Set(hashes).size, 5);
  }
});

Deno.test("The 192 mazes of 3 x 3 have a hash for each of their 28 classes of symmetry", () => {
  const mazes = Array.from(
    { length: 2000 },
    (_, seed) => generate({ algorithm: "wilson", width: 3, height: 3, seed }),
  );
  assert.equal(new Set(mazes.map((maze) => `${toGraph(maze).edges}`)).size, 192);
  assert.equal(new Set(mazes.map(wallHash)).size, 28);
});

Deno.test("A maze has the hash and the split that it had in earlier releases", async () => {
  const boards = [
    {},
    { shape: "hex" },
    { shape: "triangle" },
    { shape: "polar", width: undefined },
    { wrap: "both" },
    { weave: 1 },
    { floors: 2 },
    { mask: "#..\n...\n..." },
  ] as const;
  assert.deepEqual(
    boards.map((board) => wallHash(generate({ width: 6, height: 5, seed: 1, ...board }))),
    [3137298888, 2356989632, 1686381177, 3971716991, 2203640914, 440961766, 2178882559, 1699423310],
  );
  const { out } = await clew(`generate --size 6 --count 40 --seed pin ${SPLIT} --fields split`);
  assert.equal(
    splitLines(out).map(({ split }) => split[1]).join(""),
    "arrrrrrerrrrrererrrrererrrrerarrrrarrrer",
  );
});

Deno.test("No maze is in two splits, whatever the seed or the order of their names", async () => {
  const splitOf = new Map<string, string>();
  let repeats = 0;
  for (const flags of [`--seed a ${SPLIT}`, "--seed b --split test=.1,valid=.1,train=.8"]) {
    const { out } = await clew(`generate --size 4x3 --count 400 ${flags} --fields edges,split`);
    for (const { edges, split } of splitLines(out)) {
      repeats += +splitOf.has(`${edges}`);
      assert.equal(splitOf.get(`${edges}`) ?? split, split);
      splitOf.set(`${edges}`, split);
    }
  }
  assert.ok(repeats > 100);
});

Deno.test("Splits have their shares, and a file or a folder each", async () => {
  const files: Files = {};
  const set = `generate --size 8 --seed s ${SPLIT}`;
  const { err } = await clew(`${set} --count 1000 --fields seed --output set`, files);
  const all = splitLines((await clew(`${set} --count 1000 --fields seed,split`)).out);
  for (const [name, share] of Object.entries({ train: 800, valid: 100, test: 100 })) {
    const own = all.filter(({ split }) => split === name).map(({ seed }) => ({ seed }));
    assert.deepEqual(splitLines(files[`set/${name}.jsonl`]!), own);
    assert.ok(Math.abs(own.length - share) < 35 && err.includes(`${name} ${own.length}`));
  }
  const pictures: Files = {};
  await clew(`${set} --count 12 --format svg --output set`, pictures);
  assert.deepEqual(
    Object.keys(pictures).filter((path) => path !== "set/manifest.json"),
    all.slice(0, 12).map(({ split }, at) =>
      `set/${split}/maze-${`${at + 1}`.padStart(4, "0")}.svg`
    ),
  );
  const locked: Files = { "set/valid.jsonl": LOCKED };
  assert.equal((await clew(`${set} --count 12 --output set`, locked)).status, 2);
  assert.deepEqual(Object.keys(locked), ["set/valid.jsonl"]);
});

Deno.test("--fields keeps the seed and the fields that it names, as they are without it", async () => {
  const set = "generate --size 9 --rooms 1 --count 3 --seed s";
  const whole = splitLines((await clew(`${set} --tiles --solution`)).out);
  assert.deepEqual(
    splitLines((await clew(`${set} --fields rows tileroute`)).out),
    whole.map(({ seed, rows, tileRoute }) => ({ seed, rows, tileRoute })),
  );
});

Deno.test("A file may follow --fields", async () => {
  const { out } = await clew("convert --format jsonl --fields exit m.txt", { "m.txt": "e.x" });
  assert.equal(out, '{"exit":2}\n');
});

Deno.test("A wrong split or field is refused, with what would do", async () => {
  for (
    const [flags, message] of [
      ["--split 80,20", /such as train=80/],
      ["--split ../a=1,b=1", /such as train=80/],
      ["--split a=1,A=1", /names that all differ/],
      ["--split a=0", /more than 0/],
      ["--fields row", /did you mean rows/],
      ["--fields split", /without --split/],
      [`${SPLIT} --fields rows`, /add split to --fields/],
      ["--fields rows --shape hex", /hex/],
      ["--fields rows --format svg --output a", /it is for jsonl/],
    ] as const
  ) {
    const { status, out, err } = await clew(`generate --count 2 ${flags}`);
    assert.deepEqual([status, out], [2, ""]);
    assert.match(err, message);
  }
});
