import assert from "node:assert/strict";
import { OptionError } from "@clew/maze-core";
import { gradeMaze } from "@clew/maze-core/internal";
import { generate, Generation, seedFor, type SeedOptions } from "./mod.ts";

const graded = (options: SeedOptions) =>
  gradeMaze(generate({ ...options, seed: seedFor(options) }))!;

Deno.test("seedFor() gives hard mazes more junctions than any easy one", () => {
  for (const algorithm of ["dfs", "kruskal"] as const) {
    const decisions = (difficulty: "easy" | "hard") =>
      Array.from(
        { length: 12 },
        (_, seed) => graded({ algorithm, width: 20, height: 20, seed, difficulty }).decisions,
      );
    const easy = decisions("easy");
    assert.ok(Math.min(...easy) >= 2);
    assert.ok(Math.min(...decisions("hard")) > Math.max(...easy));
  }
});

Deno.test("seedFor() rises with a number, repeats, and serves a board with no junction", () => {
  const options = { shape: "polar", rings: 5, seed: "book" } as const;
  const scores = [0, 0.3, 0.6, 1].map((difficulty) =>
    graded({ ...options, difficulty }).difficulty
  );
  assert.ok(scores.every((score, index) => index === 0 || score > scores[index - 1]!));
  assert.equal(
    seedFor({ ...options, difficulty: 0.5 }),
    seedFor({ ...options, difficulty: "medium" }),
  );
  assert.equal(graded({ width: 3, height: 1, seed: 1, difficulty: "hard" }).decisions, 0);
});

Deno.test("seedFor() finds the seeds that it found in earlier releases", () => {
  const found = (["easy", "medium", "hard"] as const).map((difficulty) =>
    seedFor({ width: 13, height: 8, seed: "clew", difficulty })
  );
  const boards = [6, 8, 10].map((width) => ({ width, height: 6 }));
  assert.deepEqual([...found, ...seedFor({ seed: "clew", difficulty: "rising", boards })], [
    "clew.4",
    "clew.28",
    "clew.59",
    "clew-1.11",
    "clew-2.0",
    "clew-3.40",
  ]);
});

Deno.test("seedFor() refuses what is not a difficulty", () => {
  for (const difficulty of [undefined, "toString", "0.5", -0.1, 2, NaN] as never[]) {
    assert.throws(() => seedFor({ width: 4, height: 4, difficulty }), OptionError);
  }
});

Deno.test("A generation with a difficulty takes the seed that seedFor finds, and saves it", () => {
  const options = {
    algorithm: "prim",
    width: 7,
    height: 6,
    seed: "s",
    difficulty: "hard",
  } as const;
  const run = new Generation(options);
  assert.equal(run.seed, seedFor(options));
  const expected = `${generate({ ...options, seed: run.seed, difficulty: undefined })}`;
  for (const same of [run.restarted(), Generation.fromJSON(run.toJSON()), run]) {
    assert.equal(`${same.run()}`, expected);
  }
});
