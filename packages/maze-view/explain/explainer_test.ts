import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Maze, type Step } from "@clew/maze-core";
import { advanceAtOnce } from "@clew/maze-core/internal";
import { defineGenerator, eller, generate, Generation, generators, kruskal } from "@clew/maze-gen";
import { astar, defineSolver, pledge, solvers, tremaux } from "@clew/maze-solve";
import { startSolver } from "@clew/maze-solve/threads";
import { boards, roughMazes } from "#testing/arbitraries.ts";
import { reference } from "#testing/invariants.ts";
import { grounds } from "#testing/terrains.ts";
import { Explainer, type Explanation } from "../explain.ts";
import type { AnyRun } from "../play/lane.ts";

const EIGHT = { width: 8, height: 8, seed: 7 };

/** A run's first steps, and the explanations before each of them and after the last. */
async function explained(run: AnyRun, limit = 250): Promise<[Step[], Explanation[]]> {
  const steps: Step[] = [];
  advanceAtOnce(run.restarted(), limit, (step) => steps.push(step));
  const explainer = new Explainer(run);
  const all: Explanation[] = [];
  for (let step = 0; step <= steps.length; step++) all.push(await explainer.at(step));
  return [steps, all];
}

/** Checks that every step is explained, and was among those foreseen. Returns how many were on average. */
async function assertForeseen(run: AnyRun, first: number) {
  const [steps, all] = await explained(run);
  const saved = JSON.stringify(run);
  let choices = 0;
  steps.forEach(({ type, cell }, index) => {
    const [before, after] = [all[index]!, all[index + 1]!];
    const context = `step ${index + 1} of ${saved}`;
    assert.match(after.sentence, /^[A-Z(].*[^.]\.$/, context);
    assert.doesNotMatch(
      JSON.stringify(after),
      /undefined|NaN|null|\b1 (moves|cells|walls)/,
      context,
    );
    assert.ok(after.pseudocode[after.line], context);
    if (index < first) return;
    if (type === "entrance" || type === "exit") {
      return assert.match(before.next, RegExp(`${type} is placed`), context);
    }
    assert.ok(before.choices.includes(cell), `${context}: ${before.next}`);
    choices += before.choices.length;
  });
  return choices / Math.max(1, steps.length);
}

for (const algorithm of generators) {
  Deno.test(`Each step of the generator ${algorithm.name} is explained, and foreseen`, async () => {
    for (
      const options of await fc.sample(boards(algorithm.shapes, algorithm.masks), {
        seed: 1,
        numRuns: 8,
      })
    ) {
      await assertForeseen(algorithm({ ...options, braid: 0.5 }), 1);
    }
    const choices = await assertForeseen(algorithm(EIGHT), 1);
    assert.ok(choices < (/prim|growing|rec/.test(algorithm.name) ? 25 : 5), `${choices} choices`);
  });
}

for (const { name, shapes } of solvers) {
  Deno.test(`Each step of the solver ${name} is explained, and foreseen`, async () => {
    for (const maze of await fc.sample(roughMazes(shapes), { seed: 1, numRuns: 12 })) {
      await assertForeseen(startSolver(maze, { algorithm: name, seed: 1 }), 0);
    }
    const choices = await assertForeseen(
      startSolver(generate({ ...EIGHT, braid: 0.5 }), { algorithm: name, seed: 1 }),
      0,
    );
    if (/mouse|tremaux|flood/.test(name)) assert.ok(choices < (name === "mouse_thread" ? 20 : 2));
    else assert.equal(choices, 1);
  });
}

Deno.test("Rooms, costs and diagonals are explained, and foreseen", async () => {
  await assertForeseen(new Generation({ ...EIGHT, algorithm: "kruskal", rooms: { count: 2 } }), 1);
  for (const { maze, ...terrain } of await fc.sample(grounds(), { seed: 1, numRuns: 12 })) {
    await assertForeseen(astar(maze, terrain), 0);
  }
  const { sentence, next } = await new Explainer(astar(Maze.parse("e.x"), { costs: [1, 4, 2] })).at(
    3,
  );
  assert.match(sentence, /f = g \+ h = 6 \+ 0 = 6, .* costs 2\.$/);
  assert.match(next, /2 moves that costs 6\.$/);
});

Deno.test("Kruskal marks the wall that it opened, and those that it tried and kept", async () => {
  const run = kruskal(EIGHT);
  const { marks, facts } = await new Explainer(run).at(49);
  const step = [...run.restarted()][48] as Step & { from: number };
  run.advance(49);
  const sides = (tone: string) =>
    marks.flatMap((mark) => mark.type === "side" && mark.tone === tone ? [mark] : []);
  assert.deepEqual(
    sides("now").map(({ cell, side }) => [cell, run.maze.shape.neighbour(cell, side)]),
    [[step.from, step.cell]],
  );
  assert.ok(
    sides("ruled-out").length > 0 &&
      sides("ruled-out").every(({ cell, side }) => !run.maze.isOpen(cell, side)),
  );
  assert.equal(sides("ruled-out").length, facts["Walls tried and kept"]);
});

Deno.test("Eller marks its row, and calls a drop forced only when its set has no other", async () => {
  const run = eller(EIGHT);
  const [steps, all] = await explained(run);
  const kinds = new Set<boolean>();
  for (const [index, step] of steps.entries()) {
    if (step.type === "carve" && step.cell === step.from + 8) {
      // The set's other ways down are its cells to the right in this row, and any in the row below.
      const others = [...reference(run.maze, step.from).keys()].filter((cell) => cell > step.from);
      assert.equal(/must drop/.test(all[index + 1]!.sentence), others.length === 0);
      kinds.add(others.length === 0);
    }
    run.advance(1);
  }
  assert.equal(kinds.size, 2);
  assert.deepEqual(all[1]!.marks[0], {
    type: "area",
    tone: "held",
    cells: [0, 1, 2, 3, 4, 5, 6, 7],
  });
});

Deno.test("A* gives g, h and f for its cell and its rivals", async () => {
  const { sentence, facts, marks } = await new Explainer(astar(Maze.parse(".e..x"))).at(2);
  assert.equal(
    sentence,
    "It takes (2, 0), with f = g + h = 1 + 2 = 3, because the best rival, (0, 0), has f = 5.",
  );
  assert.deepEqual(Object.values(facts), ["f = g + h = 2 + 1 = 3", "f = g + h = 1 + 4 = 5"]);
  assert.deepEqual(marks.flatMap((mark) => mark.type === "label" ? [mark.text] : []), [
    "3\n1+2",
    "3\n2+1",
    "5\n1+4",
  ]);
});

Deno.test("Pledge shows its heading, its facing and its hand; Trémaux says why it turns back", async () => {
  const { facts } = await new Explainer(pledge(Maze.parse("....\ne#.x\n"))).at(1);
  assert.deepEqual(facts, {
    Heading: "east",
    Facing: "north",
    "Sum of turns": -1,
    "Right hand": "on the wall, reaching east",
  });
  const [, all] = await explained(tremaux(Maze.parse("e.#x\n..##\n"), { seed: 1 }));
  assert.match(all[5]!.sentence, /closed a loop at \(0, 1\), so it turns back/);
});

Deno.test("A user's algorithm is explained by what it says, or else by what it does", async () => {
  const line = defineGenerator({
    name: "line",
    pseudocode: ["for each cell:", "  carve east"],
    *steps(run) {
      run.say("It always goes east.", 1);
      if (run.carve(0, 1)) yield;
      if (run.carve(1, 2)) yield;
    },
  });
  const [, all] = await explained(line({ width: 3, height: 1 }));
  assert.deepEqual(all.slice(1, 3).map(({ sentence, line }) => [sentence, line]), [[
    "It always goes east.",
    1,
  ], ["It opens the wall between (1, 0) and (2, 0).", -1]]);
  const east = defineSolver({
    name: "east",
    *steps(run) {
      while (true) if (run.move(run.position + 1)) yield;
    },
  });
  const { sentence, next } = await new Explainer(east(Maze.parse("e.x"))).at(Infinity);
  assert.deepEqual([sentence, next], [
    "It goes from (1, 0) to (2, 0).",
    "That joins the entrance to the exit, by a route of 2 moves.",
  ]);
});

Deno.test("An algorithm that calls Math.random is said not to repeat, and is not explained", async () => {
  const dice = defineGenerator({
    name: "dice",
    *steps(run) {
      for (let cell = 1; cell < run.maze.cellCount; cell++) {
        const earlier = run.maze.adjacent(cell).filter((other) => other < cell);
        if (run.carve(earlier[Math.floor(Math.random() * earlier.length)]!, cell)) yield;
      }
    },
  });
  const { sentence, marks } = await new Explainer(dice(EIGHT)).at(1);
  assert.match(sentence, /does not repeat.*run\.random/);
  assert.deepEqual(marks, []);
});

Deno.test("The ends of a board with no rim are not said to be in an outer wall", async () => {
  for (const ends of ["opposite", "center", "farthest"] as const) {
    const [, all] = await explained(kruskal({ width: 3, height: 3, seed: 1, wrap: "both", ends }));
    assert.doesNotMatch(all.map(({ sentence }) => sentence).join(" "), /outer/, ends);
  }
});

Deno.test("A step between floors is told as a stair, and its places have their floor", async () => {
  const board = { width: 1, height: 1, floors: 2, seed: 1 };
  const [built, solved] = [kruskal(board), tremaux(generate(board))].map((run) =>
    new Explainer(run).at(1)
  );
  assert.match(
    (await built!).sentence,
    /^It opens the stair between \(0, 0, ground floor\) and \(0, 0, floor 1\)/,
  );
  assert.match((await solved!).sentence, /^From \(0, 0, ground floor\) it goes up the stairs/);
});
