import assert from "node:assert/strict";
import { Maze, SaveError } from "@clew/maze-core";
import { seal } from "@clew/maze-core/internal";
import { generate, prim } from "@clew/maze-gen";
import { holds, roughMazes, sized } from "#testing/arbitraries.ts";
import { thrown } from "#testing/invariants.ts";
import { astar, flood, pledge, RouteFinder, RouteNotFoundError, solve, tremaux } from "../mod.ts";
import { defineSolver } from "./define.ts";

Deno.test("RouteFinder.step() is one push or one pop, and says when it is solved", () => {
  const maze = Maze.parse("e..\n.##\nx##\n");
  const finder = new RouteFinder(maze);
  assert.equal(finder.getMaze(), maze);
  assert.ok(finder.getRoute()[0]!.equals(maze.getEntrance()));
  const log = Array.from({ length: 7 }, () => `${finder.step()} ${finder.getRoute().join("")}`);
  assert.deepEqual(log, [
    "false e.",
    "false e..",
    "false e.",
    "false e",
    "false e.",
    "true e.x",
    "true e.x",
  ]);
  assert.deepEqual([finder.isFinished(), finder.steps, `${finder}`], [true, 6, "e--\n*##\nx##\n"]);
});

Deno.test("RouteFinder.toString() draws the passages of a thin-walled maze", () => {
  const maze = new Maze({ width: 2, height: 2 });
  for (const [a, b] of [[0, 1], [0, 2], [2, 3]]) maze.openWall(a!, b!);
  maze.setEntrance(0, 3);
  const finder = new RouteFinder(maze);
  finder.run();
  assert.equal(`${finder}`, "#####\ne*--#\n#*###\n#**x#\n#####\n");
});

Deno.test("RouteFinder.step() tells no route from giving up, and keeps throwing", () => {
  const reason = (finder: RouteFinder) =>
    thrown(RouteNotFoundError, () => {
      while (!finder.step());
    }).reason;
  const sealed = new RouteFinder(Maze.parse("e.#x"));
  assert.deepEqual([reason(sealed), reason(sealed), sealed.isFinished()], [
    "no-route",
    "no-route",
    false,
  ]);
  const island = Maze.parse("e....\n.....\n..x..\n.....\n.....");
  assert.equal(reason(new RouteFinder(island, { algorithm: "wall" })), "gave-up");
  assert.equal(reason(new RouteFinder(island, { maxSteps: 2 })), "gave-up");
});

Deno.test("maxSteps pauses a solve, which can then go on", () => {
  const maze = Maze.parse("e....x");
  assert.deepEqual([solve(maze, { maxSteps: 2 }).status, solve(maze, { maxSteps: 6 }).status], [
    "paused",
    "solved",
  ]);
  const finder = new RouteFinder(maze, { maxSteps: 2 });
  assert.equal([...finder].length, 2);
  finder.maxSteps = Infinity;
  assert.equal(finder.run().moves, 5);
});

Deno.test("solve() refuses a threaded or unknown solver by name", () => {
  assert.throws(() => solve(Maze.parse("ex"), { algorithm: "mouse_thread" }), /Supervisor/);
  assert.throws(
    () => solve(Maze.parse("ex"), { algorithm: "bsf" as "bfs" }),
    /Unknown solver "bsf".*astar/,
  );
});

Deno.test("A save whose replay goes elsewhere is refused", () => {
  const finder = new RouteFinder(generate({ width: 9, height: 9, seed: 1 }), {
    algorithm: "mouse",
    seed: 1,
  });
  finder.advance(20);
  const { check: _, ...fields } = finder.toJSON();
  for (
    const changes of [{ seed: "2" }, { steps: 19 }, { steps: 1e15 }, { steps: -1 }, {
      algorithm: "wall",
    }, { to: "x" }]
  ) {
    const forged = seal("clew-solve", { ...fields, ...changes });
    assert.equal(thrown(SaveError, () => RouteFinder.fromJSON(forged)).reason, "edited");
  }
});

Deno.test("A save is compact", () => {
  const finder = new RouteFinder(generate({ width: 200, height: 200 }));
  finder.advance(500);
  assert.ok(JSON.stringify(finder).length < 0.52 * 200 * 200);
});

Deno.test("astar crosses open ground without a wasted step", () => {
  for (const shape of ["square", "hex", "polar"] as const) {
    const { steps, moves } = astar(new Maze({ ...sized(shape, 30, 20), walls: "tiles" }))
      .run();
    assert.equal(steps, moves! + 1);
  }
});

Deno.test("tremaux takes no passage a third time, and with no route ends at the start", async () => {
  await holds(roughMazes(["square", "hex"]), (maze) => {
    const run = tremaux(maze, { seed: 1 });
    const marks = new Map<string, number>();
    for (const step of run) {
      const passage = `${["from" in step && step.from, step.cell].sort()}`;
      marks.set(passage, (marks.get(passage) ?? 0) + 1);
    }
    const once = [...marks.values()].filter((count) => count === 1).length;
    assert.ok([...marks.values()].every((count) => count <= 2));
    assert.equal(once, run.result.moves ?? 0);
    if (run.status === "no-route") assert.equal(run.positions.get(0), maze.entrance.cell);
  }, 100);
});

Deno.test("pledge leaves an island and a G shape that hold a wall follower", () => {
  const maze = Maze.parse([
    ".........",
    ".#######.",
    ".#.....#.",
    ".#.###.#.",
    ".#.#e..#.",
    ".#.#####.",
    ".........",
    ".........",
    "....x....",
  ].join("\n"));
  assert.equal(solve(maze, { algorithm: "wall" }).status, "gave-up");
  const run = pledge(maze);
  assert.ok([...run].some((step) => step.type === "move" && step.turns! <= -3));
  assert.equal(run.status, "solved");
});

Deno.test("flood acts only on walls that it has seen", () => {
  // The two mazes differ in one wall, so the walks must agree until one touches it.
  const a = generate({ width: 9, height: 9, seed: 5, braid: 0.5, ends: "corners" });
  const b = a.clone();
  const [cell, next] = [60, a.neighbours(60)[0]!];
  b.closeWall(cell, next);
  const [first, second] = [a, b].map((maze) => [...flood(maze)].map((step) => step.cell));
  const seen = first!.findIndex((at) => at === cell || at === next);
  assert.ok(seen > 5);
  assert.deepEqual(second!.slice(0, seen + 1), first!.slice(0, seen + 1));
});

Deno.test("A RouteFinder's route has the maze's own tiles", () => {
  const maze = Maze.parse("e..x");
  const finder = new RouteFinder(maze);
  finder.run();
  assert.ok(finder.getRoute().includes(maze.getEntrance()));
  assert.equal(finder.getRoute().at(-1), maze.getExit());
});

Deno.test("A RouteFinder's tiles and restarts are of the maze as it was", () => {
  const maze = Maze.parse("e...x\n.....");
  const finder = new RouteFinder(maze);
  maze.setSolid(1, true);
  maze.setExit(9);
  for (const each of [finder, finder.restarted()]) {
    each.run();
    assert.equal(each.getRoute().join(""), "e...x");
  }
});

Deno.test("Arguments of the wrong kind get a typed error, and do no harm", () => {
  const maze = Maze.parse("e...x");
  const finder = new RouteFinder(maze);
  const hex = generate({ shape: "hex", width: 2, height: 2 });
  for (
    const mistake of [
      () => finder.maxSteps = 2.5,
      () => solve(maze, "astar" as never),
      () => solve(maze, { seed: 7n as never }),
      () => solve(maze, { algorithm: prim as never }),
      () => generate({ width: 2, height: 2, algorithm: astar as never }),
      () => Maze.parse(undefined as never),
      () => hex.getAdjacentTile(hex.getEntrance(), 3),
    ]
  ) assert.throws(mistake, { name: "OptionError" });
  assert.equal(finder.run().moves, 4);
  const text = JSON.stringify(finder);
  for (let end = 1; end < text.length; end++) {
    assert.throws(() => RouteFinder.fromJSON(text.slice(0, end)), { reason: "truncated" });
  }
});

Deno.test("A custom solver that asks about something that is not a cell gets an error", () => {
  for (const method of ["estimate", "isVisited"] as const) {
    const algorithm = defineSolver({
      name: "careless",
      *steps(run) {
        if (run[method]({ cell: 0 } as never)) yield;
      },
    });
    assert.throws(() => solve(Maze.parse("e.x"), { algorithm }), { option: "cell" });
  }
});

Deno.test("A custom solver that misspells its result gets an error", () => {
  const algorithm = defineSolver({
    name: "misspelt",
    *steps(run) {
      if (run.expand(run.entrance)) yield;
      return "no_route" as never;
    },
  });
  assert.throws(() => solve(Maze.parse("e#x"), { algorithm }), /"no_route".*no-route/);
});
