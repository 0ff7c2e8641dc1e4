import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Maze } from "@clew/maze-core";
import { solve } from "@clew/maze-solve";
import { holds } from "#testing/arbitraries.ts";
import { assertPerfect } from "#testing/invariants.ts";
import { generate, Generation, generators } from "../mod.ts";

const pictures = fc.record({
  width: fc.integer({ min: 2, max: 19 }),
  height: fc.integer({ min: 2, max: 15 }),
})
  .chain(({ width, height }) =>
    fc.array(fc.constantFrom(".", "#", "#"), {
      minLength: width * height,
      maxLength: width * height,
    })
      .map((marks) => marks.join("").replace(/^../, "..").match(new RegExp(`.{${width}}`, "g"))!)
  );
const cases = fc.record({
  rows: pictures,
  seed: fc.nat(),
  algorithm: fc.constantFrom(...generators.filter(({ masks }) => masks)),
});

/** The cells of each block of 2 x 2 that is at least half open. */
function blocksOf(rows: string[]): number[][] {
  const width = rows[0]!.length;
  const blocks = [];
  for (let row = 0; row + 1 < rows.length; row += 2) {
    for (let column = 0; column + 1 < width; column += 2) {
      blocks.push([0, 1, width, width + 1].map((offset) => row * width + column + offset));
    }
  }
  const text = rows.join("");
  return blocks.filter((cells) => cells.filter((cell) => text[cell] === ".").length >= 2);
}

Deno.test("A maze with reveal is perfect, and its route covers the shape from rim to rim", () =>
  holds(cases, ({ rows, ...options }) => {
    const maze = generate({ ...options, reveal: rows.join("\n") });
    assertPerfect(maze);
    const route = new Set(solve(maze).route);
    assert.deepEqual(blocksOf(rows).flat().filter((cell) => !route.has(cell)), []);
    for (const { cell, gap } of [maze.entrance, maze.exit]) {
      assert.equal(maze.shape.neighbour(cell, gap!), -1);
    }
  }, 300));

const SQUARE = Array.from(
  { length: 24 },
  (_, row) => row < 4 || row >= 20 ? "#".repeat(24) : `####${".".repeat(16)}####`,
);
const square = { reveal: SQUARE.join("\n") };

Deno.test("The route leaves the shape only for two straight leads, to opposite sides", () => {
  for (let seed = 0; seed < 20; seed++) {
    const maze = generate({ ...square, seed });
    assert.equal(solve(maze).route.length, 16 * 16 + 2 * 4);
    assert.equal(maze.entrance.gap! ^ 2, maze.exit.gap);
  }
});

Deno.test("The shape's outline has about as many openings as any other line of the maze", () => {
  const inShape = new Set(blocksOf(SQUARE).flat());
  let openings = 0;
  for (let seed = 0; seed < 20; seed++) {
    const maze = generate({ ...square, seed });
    for (const cell of inShape) {
      openings += maze.neighbours(cell).filter((next) => !inShape.has(next)).length;
    }
  }
  // Half of all the sides in a perfect maze are open.
  assert.ok(openings / 20 / 64 > 0.35, `${openings / 20} of 64 sides`);
});

Deno.test("A generation with reveal saves and resumes at any step, and its maze keeps its look", () => {
  const whole = new Generation({ ...square, seed: 1 });
  const maze = whole.run();
  for (const steps of [0, 100, whole.steps - 150, whole.steps - 1]) {
    const run = new Generation({ ...square, seed: 1 });
    run.advance(steps);
    assert.deepEqual(Generation.fromJSON(JSON.stringify(run)).run().toJSON(), maze.toJSON());
  }
  assert.equal(Maze.fromJSON(maze.toJSON()).toJSON().fillsRoute, true);
});

Deno.test("What cannot go with reveal is refused by name", () => {
  const others = {
    braid: { braid: 0.5 },
    rooms: { rooms: { count: 1 } },
    weave: { weave: 0.5 },
    "ends (the default)": { ends: "opposite" },
    ends: { ends: "corners" },
    mask: { mask: ".." },
    eller: { algorithm: "eller" },
    hex: { shape: "hex" },
    wrapped: { wrap: "x" },
    floor: { floors: 2 },
  } as const;
  for (const [name, options] of Object.entries(others)) {
    assert.throws(
      () => generate({ ...square, ...options }),
      ({ message }: Error) => message.includes("reveal") && message.includes(name.split(" ")[0]!),
      name,
    );
  }
  assert.throws(() => generate({ reveal: "#.\n##" }), /too thin/);
  assert.throws(() => generate({ reveal: "...." }), /at least 2 x 2/);
  assert.throws(() => generate({ reveal: "..\n.?" }), /shape for reveal/);
});
