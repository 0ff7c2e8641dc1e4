import assert from "node:assert/strict";
import { gradeMaze } from "@clew/maze-core/internal";
import { generate, seedFor } from "../mod.ts";

const squares = (sides: number[]) => sides.map((side) => ({ width: side, height: side }));

Deno.test("A rising series has no maze easier than the one before, and none twice", () => {
  for (const sides of [[6, 7, 8, 9, 10, 11], Array(20).fill(7), [6, 6, 6, 7, 7, 7, 6, 8], [5]]) {
    for (const algorithm of ["dfs", "prim"] as const) {
      const boards = squares(sides);
      const seeds = seedFor({ algorithm, seed: 1, difficulty: "rising", boards });
      const grades = seeds.map((seed, index) =>
        gradeMaze(generate({ algorithm, seed, ...boards[index] }))!
      );
      const scores = grades.map(({ difficulty }) => difficulty);
      assert.deepEqual(scores, scores.toSorted((a, b) => a - b));
      assert.equal(new Set(seeds).size, sides.length);
      assert.ok(grades.every(({ decisions }) => decisions >= 2));
      assert.ok(sides.length === 1 || scores.at(-1)! > 1.3 * scores[0]!);
    }
  }
});

Deno.test("A series that cannot rise is refused, and says where", () => {
  const boards = squares([4, 20, 3]);
  assert.throws(() => seedFor({ seed: 1, difficulty: "rising", boards }), /rise from maze 2 on/);
});
