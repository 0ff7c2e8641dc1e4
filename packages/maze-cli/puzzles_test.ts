import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { fitMask, maskFromText, toBitmap, toGif, toPdf } from "@clew/maze-draw";
import { toPng } from "@clew/maze-formats";
import { generate, Generation, seedFor } from "@clew/maze-gen";
import { analyze, astar } from "@clew/maze-solve";
import { sized } from "#testing/arbitraries.ts";
import { clew, type Files } from "./in_memory_test.ts";

Deno.test("A picture is a mask on every flat board, and --bridge joins its pieces", async () => {
  const files = { p: await toPng(Maze.parse("ex.....\n.##.##.\n.##.##.\n.......\n")) };
  for (const shape of ["square", "hex", "triangle"]) {
    const line = `generate --mask p --shape ${shape} --size 42x24 --format json`;
    assert.match((await clew(line, files)).err, /separate regions; --bridge joins them/);
    const made = Maze.fromJSON((await clew(`${line} --bridge`, files)).out);
    assert.deepEqual([made.width, made.height, analyze(made).perfect], [42, 24, true]);
    assert.ok(made.isSolid({ row: 23, column: 41 }) && !made.isSolid({ row: 12, column: 30 }));
  }
});

Deno.test("--mask-text makes the library's maze of a word", async () => {
  const board = fitMask(await maskFromText("MOM"), { width: 50 });
  assert.equal(
    (await clew("generate --mask-text MOM --size 50 --seed 1")).out,
    `${generate({ ...board, bridge: true, ends: board.across, seed: 1 })}`,
  );
});

Deno.test("A word that is too small to read gets a warning", async () => {
  assert.match((await clew("generate --mask-text MOM --size 20x20")).err, /only \d cells tall/);
  assert.doesNotMatch((await clew("generate --mask-text MOM")).err, /tall/);
});

Deno.test("--difficulty makes the maze of seedFor, alone, in a set and in a book", async () => {
  const board = { width: 6, height: 6 };
  const seed = seedFor({ ...board, seed: "s-2", difficulty: "hard" });
  const hard = generate({ ...board, seed });
  const { out, err } = await clew("generate --size 6 --seed s-2 --difficulty hard");
  assert.deepEqual([out, err.match(/s-2\S*/g)], [`${hard}`, ["s-2", seed]]);
  const flags = "--size 6 --seed s --difficulty hard --count 2";
  for (
    const record of [
      JSON.parse((await clew(`generate ${flags}`)).out.split("\n")[1]!),
      JSON.parse((await clew(`book ${flags} --json --output b.pdf`)).out).puzzles[1],
    ]
  ) assert.deepEqual([record.seed, record.difficulty], [seed, analyze(hard).difficulty]);
  assert.match(
    (await clew(`generate --size 6 --seed ${seed} --format json | analyze -`)).out,
    new RegExp(
      `Decisions +${analyze(hard).decisions}\nDifficulty +${
        analyze(hard).difficulty!.toFixed(1)
      }\n`,
    ),
  );
});

Deno.test("In a rising book, each record makes its puzzle again, and none is easier than the last", async () => {
  for (const board of ["--size 5x6 --grow-to 9x11", "--shape polar --size 3 --grow-to 5"]) {
    const { out } = await clew(
      `book ${board} --count 8 --seed s --difficulty rising --json --output b.pdf`,
    );
    const scores: number[] = [];
    for (const { seed, shape, size, difficulty } of JSON.parse(out).puzzles) {
      const again = await clew(
        `generate --shape ${shape} --size ${size} --seed ${seed} --format json | analyze - --json`,
      );
      assert.equal(JSON.parse(again.out).difficulty, difficulty);
      scores.push(difficulty);
    }
    assert.deepEqual([scores.length, scores], [8, scores.toSorted((a, b) => a - b)]);
  }
});

Deno.test("A PNG is of tiles until a flag or the shape asks for a drawing, and lengths have units", async () => {
  const [square, hex] = (["square", "hex"] as const).map((shape) =>
    generate({ ...sized(shape, 3, 3), seed: 1 })
  ) as [Maze, Maze];
  for (
    const [flags, expected] of [
      ["png --cell-size 3", toPng(square, { tileSize: 3 })],
      ["png --shape hex", toBitmap(hex)],
      ["png --style tubes", toBitmap(square, { style: "tubes" })],
      ["png --cell-size 0.5cm", toBitmap(square, { cellSize: "5mm", dpi: 300 })],
      [
        "png --dpi 254 --cell-size 30 --wall-thickness 1mm",
        toBitmap(square, { cellSize: 30, wallThickness: 10, dpi: 254 }),
      ],
      [
        "pdf --cell-size 8mm --wall-thickness 2 --no-caption",
        toPdf(square, { cellSize: "8mm", wallThickness: "2mm" }),
      ],
    ] as const
  ) {
    const files: Files = {};
    await clew(`generate --size 3 --seed 1 --output o --format ${flags}`, files);
    assert.deepEqual(files.o, await expected, flags);
  }
});

Deno.test("A .gif records the generation, or the solving", async () => {
  const files: Files = { m: "e.#\n#.x" };
  await clew("generate --size 2 --seed 1 --output g.gif", files);
  assert.deepEqual(files["g.gif"], await toGif(new Generation({ width: 2, height: 2, seed: 1 })));
  assert.match((await clew("solve m --algorithm astar --output s.gif", files)).out, /Solved in 3/);
  assert.deepEqual(files["s.gif"], await toGif(astar(Maze.parse("e.#\n#.x"))));
});
