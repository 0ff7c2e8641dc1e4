import assert from "node:assert/strict";
import { LimitError, Maze } from "@clew/maze-core";
import { type Builder, defineGenerator, generators } from "@clew/maze-gen";
import { bfs, defineSolver, dfs, solve, wall } from "@clew/maze-solve";
import { RIGHT, WRONG } from "#testing/students.ts";
import { checkAlgorithm } from "./mod.ts";

/** The claims that fail, each as its fault. */
const faultsOf = (...args: Parameters<typeof checkAlgorithm>) =>
  checkAlgorithm(...args).findings.flatMap(({ counterexample }) => counterexample ?? []);

function* visit(
  run: Builder,
  cell: number,
  seen: Set<number>,
  depth: number,
): Generator<void, void> {
  seen.add(cell);
  for (const next of run.maze.adjacent(cell)) {
    if (seen.has(next)) continue;
    if (run.carve(cell, next)) yield;
    if (depth > 0) yield* visit(run, next, seen, depth - 1);
  }
}

const forgetful = defineGenerator({
  name: "forgetful",
  steps: (run) => visit(run, 0, new Set(), 0),
});
const pacer = defineSolver({
  name: "pacer",
  *steps(run) {
    while (true) if (run.move(run.maze.neighbours(run.position)[0] ?? run.position)) yield;
  },
});
const liar = defineSolver({
  name: "liar",
  *steps() {
    yield;
    return "no-route";
  },
});

/** What is said to the console during some work. */
function warningsOf(work: () => void) {
  const [warn, said] = [console.warn, [] as string[]];
  console.warn = (text) => said.push(text);
  try {
    work();
  } finally {
    console.warn = warn;
  }
  return said;
}

Deno.test("Right algorithms pass, and what they do not claim is only reported", () => {
  const recursive = defineGenerator({
    name: "recursive",
    steps: (run) => visit(run, 0, new Set(), Infinity),
  });
  for (const algorithm of [recursive, generators[1]!, bfs]) {
    assert.deepEqual(faultsOf(algorithm), []);
  }
  const reports = [dfs, wall].map((algorithm) => checkAlgorithm(algorithm));
  assert.deepEqual(reports.map(({ text }) => text.match(/^(yes|no|FAIL)/gm)!.join(" ")), [
    "yes yes yes yes yes yes no",
    "yes yes yes yes yes no no",
  ]);
  assert.ok(reports.every(({ passed }) => passed));
});

Deno.test("A generator that forgets yield* is shown its smallest failing board, and warned when run", () => {
  const [fault, ...others] = faultsOf(forgetful, { file: "./mine.ts" });
  assert.deepEqual(others, []);
  assert.match(fault!.fault, /2 regions.*yield\*/);
  assert.equal(
    fault!.command,
    "clew generate --algorithm ./mine.ts --shape square --size 2x2 --seed 1",
  );
  assert.equal(fault!.picture!.split("\n").length, 6);
  assert.match(
    `${warningsOf(() => forgetful({ width: 5, height: 5 }).run())}`,
    /forgetful .* 23 separate regions/,
  );
  const caves = defineGenerator({
    name: "caves",
    connects: false,
    steps: (run) => visit(run, 0, new Set(), 0),
  });
  assert.deepEqual(warningsOf(() => caves({ width: 5, height: 5 }).run()), []);
  assert.ok(checkAlgorithm(caves).passed);
  assert.ok(!checkAlgorithm(caves, { require: ["perfect"] }).passed);
});

Deno.test("Loops and outside chance are found", () => {
  let calls = 0;
  const careless = defineGenerator({
    name: "careless",
    *steps(run) {
      for (let cell = 0; cell < run.maze.cellCount; cell++) {
        for (const next of run.maze.adjacent(cell)) if (run.carve(cell, next)) yield;
      }
      if (calls++ % 2 && run.spawn(0)) yield;
    },
  });
  assert.deepEqual(faultsOf(careless).map(({ fault }) => fault.slice(0, 15)), [
    "two runs differ",
    "it has a loop",
  ]);
});

Deno.test("Outside chance is found where it changes the maze, and not the count of steps", () => {
  let calls = 0;
  const fickle = defineGenerator({
    name: "fickle",
    shapes: ["square"],
    connects: false,
    *steps(run) {
      if (run.carve(0, run.maze.adjacent(0).at(-(calls++ % 2))!)) yield;
    },
  });
  assert.match(faultsOf(fickle)[0]!.fault, /^two runs differ/);
});

Deno.test("A solver that paces is found by the check, and stops solve() with a reason", () => {
  assert.match(checkAlgorithm(pacer).text, /FAIL +It finishes/);
  const maze = Maze.parse("x..e.");
  assert.throws(
    () => solve(maze, { algorithm: pacer }),
    (error) => error instanceof LimitError && /no new cell/.test(error.message),
  );
  assert.equal(solve(maze, { algorithm: pacer, maxSteps: 50 }).status, "paused");
});

Deno.test('A false "no-route" is not taken as a proof', () => {
  assert.match(checkAlgorithm(liar).text, /FAIL +It says "no-route" only/);
  let statuses: string[] = [];
  const said = warningsOf(() =>
    statuses = ["e.x", "e#x"].map((text) => solve(Maze.parse(text), { algorithm: liar }).status)
  );
  assert.deepEqual([statuses, said.length], [["gave-up", "no-route"], 1]);
});

Deno.test("A search that is written with move is told of expand", () => {
  const jumper = defineSolver({
    name: "jumper",
    *steps(run) {
      const queue = new Set(run.maze.neighbours(run.entrance));
      for (const cell of queue) {
        if (run.move(cell)) yield;
        for (const next of run.maze.neighbours(cell)) queue.add(next);
      }
    },
  });
  assert.match(faultsOf(jumper)[0]!.fault, /run\.expand\(cell, from\)/);
});

const STRICTEST = { solver: ["shortest", "complete"], generator: ["perfect"] } as const;

Deno.test("Each subtly wrong algorithm fails the claim that it should, on a board that is shrunk", () => {
  const failures = WRONG.map(([algorithm, claim]) => {
    const { passed, findings } = checkAlgorithm(algorithm, { require: STRICTEST[algorithm.role] });
    const failed = findings.filter(({ holds }) => holds === false).map(({ claim }) => claim);
    assert.ok(!passed && `${failed}`.includes(claim), `${algorithm.name} fails ${failed}`);
    return findings.flatMap(({ counterexample }) => counterexample ?? []);
  });
  // The first of them stops at 300 cells.
  const { picture } = failures[0]![0]!;
  const open = picture!.replace(/[#\n]/g, "").length;
  assert.ok(open > 300 && open < 340, picture);
});

Deno.test("What is required holds whatever is claimed, and a lack of stack is only noted", () => {
  const { passed, notes } = checkAlgorithm(RIGHT.recursive, { require: ["complete"] });
  assert.deepEqual([passed, /ran out of stack/.test(`${notes}`)], [true, true]);
  assert.ok(!checkAlgorithm(RIGHT.recursive, { require: ["shortest"] }).passed);
  assert.throws(() => checkAlgorithm(bfs, { require: ["perfect"] }), /shortest or complete/);
});

Deno.test("A limit on steps tells a real A* from a disguised one", () => {
  const check = (solver: typeof RIGHT.aStar, maxStepsRatio: number) =>
    checkAlgorithm(solver, { require: STRICTEST.solver, maxStepsRatio });
  assert.ok(check(RIGHT.aStar, 0.7).passed && check(RIGHT.disguised, 1.02).passed);
  const { passed, text } = check(RIGHT.disguised, 0.8);
  assert.deepEqual([passed, text.match(/FAIL.*/g)], [false, ["FAIL  It takes few enough steps"]]);
});

Deno.test("Walking through a wall is reported as that, and not as failing to end", () => {
  const ghost = defineSolver({
    name: "ghost",
    *steps(run) {
      for (const next of run.maze.adjacent(run.entrance).slice(-1)) if (run.move(next)) yield;
    },
  });
  const { findings } = checkAlgorithm(ghost);
  const [ends, legal] = findings;
  assert.deepEqual([ends!.holds, legal!.key, legal!.holds], [null, "legal", false]);
  assert.match(
    legal!.counterexample!.fault,
    /^it tries to go through the wall between cell \d+ and cell \d+/,
  );
});
