import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Maze, OptionError, SHAPES, type Step } from "@clew/maze-core";
import { boards, holds, sized, TWISTS } from "#testing/arbitraries.ts";
import { assertPerfect, passages } from "#testing/invariants.ts";
import {
  defineGenerator,
  dfs,
  generate,
  Generation,
  generators,
  growingTree,
  type MazeGenerator,
} from "./mod.ts";
import edited from "../../fixtures/pins/edited_v2.json" with { type: "json" };

/** A student's generator, which uses only the public interface. */
const edgePrim = defineGenerator({
  name: "edge_prim",
  *steps(run) {
    const seen = new Set([run.randomCell()]);
    const walls = [...seen].flatMap((cell) => run.maze.adjacent(cell).map((next) => [cell, next]));
    while (walls.length > 0) {
      const [cell, next] = walls.splice(run.random.below(walls.length), 1)[0] as [number, number];
      if (seen.has(next)) continue;
      seen.add(next);
      walls.push(...run.maze.adjacent(next).map((beyond) => [next, beyond]));
      if (run.carve(cell, next)) yield;
    }
  },
});

/** Rebuilds a maze from a blank board and steps alone. */
function rebuild(blank: Maze, steps: Step[]): Maze {
  const maze = blank.clone();
  for (const step of steps) {
    if (step.type === "carve") maze.openWall(step.from, step.cell);
    if (step.type === "wall") maze.closeWall(step.from, step.cell);
    if (step.type === "entrance") maze.setEntrance(step.cell, step.gap);
    if (step.type === "exit") maze.setExit(step.cell, step.gap);
    for (let cell = 0; step.type === "clear" && cell < maze.cellCount; cell++) {
      for (const next of maze.adjacent(cell)) maze.openWall(cell, next);
    }
  }
  return maze;
}

for (const algorithm of [...generators, edgePrim] as MazeGenerator[]) {
  const plain = boards(algorithm.shapes, algorithm.masks);
  const braided = fc.tuple(plain, fc.constantFrom(0, 0.4, 1)).map(([options, braid]) => ({
    ...options,
    braid,
  }));

  Deno.test(`${algorithm.name} makes a perfect maze`, async () => {
    await holds(plain, (options) => assertPerfect(algorithm(options).run()), 80);
  });

  Deno.test(`${algorithm.name}: stepping equals running, and the steps rebuild the maze`, async () => {
    await holds(braided, (options) => {
      const [stepped, ran] = [algorithm(options), algorithm(options)];
      const blank = stepped.maze.clone();
      const steps = [...stepped];
      assert.deepEqual(stepped.maze.toJSON(), ran.run().toJSON());
      assert.equal(steps.length, ran.steps);
      assert.deepEqual(rebuild(blank, steps).toJSON(), ran.maze.toJSON());
    }, 25);
  });

  Deno.test(`${algorithm.name} pauses in the same state, however many steps it takes at once`, async () => {
    await holds(fc.tuple(braided, fc.integer({ min: 2, max: 9 })), ([options, count]) => {
      const [singly, together] = [algorithm(options), algorithm(options)];
      while (!together.done && together.steps < 200) {
        together.advance(count);
        for (let step = 0; step < count; step++) singly.next();
        assert.deepEqual(together.toJSON(), singly.toJSON());
      }
    }, 8);
  });

  Deno.test(`${algorithm.name} resumes from a save with the same steps`, async () => {
    await holds(fc.tuple(braided, fc.integer({ min: 0, max: 11 })), ([options, tenths]) => {
      const run = algorithm(options);
      const all = [...run.restarted()];
      const taken = run.advance(Math.floor(all.length * tenths / 10));
      const resumed = Generation.fromJSON(JSON.stringify(run), { algorithms: [edgePrim] });
      assert.equal(resumed.done, run.done);
      assert.deepEqual([...resumed], all.slice(taken));
    }, 20);
  });

  Deno.test(`${algorithm.name} refuses what it cannot do`, () => {
    for (const shape of SHAPES) {
      const start = () => algorithm({ ...sized(shape, 3, 3) }).run();
      if (algorithm.shapes.includes(shape)) assertPerfect(start());
      else assert.throws(start, /needs square cells; dfs, kruskal and prim work/);
    }
    for (const twist of algorithm.shapes.length < SHAPES.length ? TWISTS : []) {
      assert.throws(
        () => algorithm({ width: 3, height: 3, ...twist }),
        RegExp(`use ${algorithm.name} on a (weave|wrapped) board`),
      );
    }
    if (!algorithm.masks) assert.throws(() => algorithm({ mask: "..\n.#" }), /with a mask/);
  });
}

Deno.test("No generator overflows the stack on a corridor of 100,000 cells", () => {
  // The two random walks take quadratic time on a corridor.
  for (const algorithm of generators) {
    const length = algorithm.uniform ? 500 : 100_000;
    for (const [width, height] of [[1, length], [length, 1]] as const) {
      const text = `${algorithm({ width, height, seed: 1 }).run()}`;
      let corridors = 0;
      for (let at = 0; at < text.length; at++) if (text[at] === ".") corridors++;
      assert.equal(corridors, 2 * length - 1);
    }
  }
});

Deno.test("A seed may be a number, a fraction or a string, and fixes the ends too", () => {
  const of = (seed?: number | string) => JSON.stringify(generate({ width: 9, height: 7, seed }));
  assert.equal(of(7), of("7"));
  assert.equal(new Set([0.5, 0.25, 0, "", "a", "b", "ab", "ba", 2 ** 32, -1].map(of)).size, 10);
  const unseeded = dfs({ width: 9, height: 7 });
  assert.equal(JSON.stringify(unseeded.run()), of(unseeded.seed));
  assert.throws(() => of(NaN), OptionError);
});

Deno.test("Two seeded runs do not disturb each other, and break leaves a run able to go on", () => {
  const options = { width: 8, height: 5, seed: 3 };
  const [a, b] = [dfs(options), dfs(options)];
  const steps: Step[] = [];
  while (!a.done) {
    for (const step of a) {
      steps.push(step);
      break;
    }
    b.advance(3);
  }
  assert.deepEqual(steps, [...dfs(options)]);
  assert.equal(`${a.maze}`, `${b.maze}`);
});

Deno.test("A mistyped name is an error that lists the known ones", () => {
  const options = { algorithm: "prims" as "prim", width: 2, height: 2 };
  assert.throws(() => generate(options), /"prims" \(did you mean prim\?\).*dfs, kruskal/);
});

Deno.test("A maze cannot be edited while it is generated, and can be afterwards", () => {
  const run = dfs({ width: 3, height: 3, seed: 1 });
  run.advance(2);
  assert.throws(() => run.maze.openWall(0, 1), /while it is generated/);
  const before = `${run.run()}`;
  run.maze.setSolid(4, true);
  assert.notEqual(`${run.maze}`, before);
  const loaded = Generation.fromJSON(run.toJSON());
  assert.deepEqual([loaded.maze.toJSON(), loaded.toJSON(), run.toJSON().version], [
    run.maze.toJSON(),
    run.toJSON(),
    2,
  ]);
  assert.equal(`${loaded.restarted().run()}`, before);
});

Deno.test("growing_tree takes a rule or weights, and saves them", () => {
  const size = { width: 9, height: 9, seed: 1 };
  const picks = ["newest", "oldest", "random", { newest: 3, oldest: 1 }] as const;
  const mazes = picks.map((pick) =>
    Generation.fromJSON(growingTree({ ...size, pick }).toJSON()).run()
  );
  mazes.forEach(assertPerfect);
  assert.equal(new Set(mazes.map((maze) => `${passages(maze)}`)).size, 4);
  for (const pick of ["latest", {}, { newest: -1 }, { best: 1 }]) {
    assert.throws(() => growingTree({ ...size, pick: pick as "newest" }), OptionError);
  }
  assert.throws(() => dfs({ ...size, pick: "newest" }), /growing_tree/);
});

Deno.test("A faulty generator of a user's gets an error, each time it is asked", () => {
  const leaps = defineGenerator({
    name: "leaps",
    *steps(run) {
      if (run.carve(2, 3)) yield;
    },
  })({ width: 3, height: 2 });
  for (const _ of [1, 2]) assert.throws(() => leaps.run(), /two open neighbours/);
  const hurries = defineGenerator({
    name: "hurries",
    *steps(run) {
      run.carve(0, 1);
      if (run.carve(1, 2)) yield;
    },
  });
  assert.throws(() => [...hurries({ width: 3, height: 1 })], /does not yield/);
  assert.throws(
    () => Generation.fromJSON(hurries({ width: 3, height: 1 }).toJSON()),
    /"algorithms" option/,
  );
});

Deno.test("A save of a user's generator is checked against it, and not taken for Clew's", () => {
  const carving = (to: number) =>
    defineGenerator({
      name: "prim",
      *steps(run) {
        if (run.carve(0, to)) yield;
      },
    });
  const run = carving(1)({ width: 2, height: 2 });
  assert.throws(() => Generation.fromJSON(run.toJSON()), /"algorithms" option/);
  run.run().openWall(2, 3);
  assert.deepEqual(passages(Generation.fromJSON(run.toJSON(), { algorithms: [carving(1)] }).maze), [
    "0-1",
    "2-3",
  ]);
  assert.throws(
    () => Generation.fromJSON(run.toJSON(), { algorithms: [carving(2)] }),
    /does not reach/,
  );
  const waits = defineGenerator({ name: "waits", steps: async function* () {} as never });
  assert.throws(() => waits({ width: 2, height: 2 }), /not async/);
  const lists = defineGenerator({ name: "lists", steps: (() => []) as never });
  assert.throws(() => lists({ width: 2, height: 2 }), /a function\*/);
});

Deno.test("A pinned version 2 save opens with its edit", () => {
  const run = Generation.fromJSON(edited.save);
  assert.deepEqual([run.maze.exit.cell, `${run.maze}`, run.toJSON()], [
    5,
    edited.text,
    edited.save,
  ]);
});
