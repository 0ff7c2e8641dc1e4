import assert from "node:assert/strict";
import { Maze, OptionError, type Step } from "@clew/maze-core";
import { aldous, generate, kruskal } from "@clew/maze-gen";
import { defineSolver, RouteFinder, solve } from "@clew/maze-solve";
import { Scene } from "@clew/maze-canvas";
import { Frames } from "#testing/frames.ts";
import { Player, type PlayerOptions } from "../mod.ts";
import { formatStatus } from "./status.ts";
import { Snapshots } from "./snapshots.ts";

const SMALL = { width: 6, height: 5, seed: 3 };

function start(subject: ConstructorParameters<typeof Player>[0], options: PlayerOptions = {}) {
  const frames = new Frames();
  return { frames, player: new Player(subject, { ...options, requestFrame: frames.request }) };
}

Deno.test("A player builds, then solves, each in about ten seconds, and reports every step once", async () => {
  const seen: Step[] = [];
  const { player, frames } = start(kruskal(SMALL), {
    solvers: ["bfs"],
    onStep: (step) => seen.push(step),
  });
  player.play();
  await frames.pass(5000);
  assert.deepEqual([player.phase, Math.abs(player.position - 15) <= 1], ["build", true]);
  await frames.pass(17_000);
  const maze = generate({ ...SMALL, algorithm: "kruskal" });
  assert.deepEqual([player.phase, player.finished, player.playing, frames.isIdle], [
    "solve",
    true,
    false,
    true,
  ]);
  assert.deepEqual(seen, [...kruskal(SMALL), ...new RouteFinder(maze, { algorithm: "bfs" })]);
  assert.equal(player.lanes[0]!.scene.counts.route, solve(maze).moves);
  player.close();
});

Deno.test("Two players keep their own time, and one that rests or is paused keeps none", async () => {
  const frames = new Frames();
  const [fast, slow, resting] = [8, 2, 8].map((speed) =>
    Object.assign(new Player(kruskal(SMALL), { requestFrame: frames.request }), { speed })
  );
  for (const player of [fast!, slow!, resting!]) player.play();
  resting!.rest(true);
  await frames.pass(2100);
  fast!.pause();
  await frames.pass(1000);
  assert.deepEqual([fast!.position, slow!.position, resting!.position, resting!.playing], [
    16,
    6,
    0,
    true,
  ]);
});

Deno.test("Steps cross the end of a phase both ways, and a seek reports none", async () => {
  let count = 0;
  const { player } = start(kruskal(SMALL), { solvers: ["astar"], onStep: () => count++ });
  await player.seek(Infinity);
  await player.step();
  await player.step();
  assert.deepEqual([player.phase, player.position, count], ["solve", 1, 1]);
  for (const _ of [1, 2]) await player.step(-1);
  assert.deepEqual([player.phase, player.position, player.done, count], ["build", 31, true, 1]);
  player.close();
});

Deno.test("Dragged backward through a long run, the picture follows at once, and then is exact", async () => {
  const maze = aldous({ width: 90, height: 90, seed: 1 }).run();
  const { player } = start(maze, { solvers: ["mouse"], seed: 1 });
  await player.seek(Infinity);
  const { length } = player;
  const pictures = new Set<Scene>();
  for (let move = 39; move > 0; move--) {
    player.seek(Math.round(length * move / 40));
    pictures.add(player.lanes[0]!.scene);
  }
  assert.deepEqual([length > 1e6, pictures.size], [true, 39]);
  const saved = await player.save();
  const run = RouteFinder.fromJSON(saved);
  assert.deepEqual([saved.steps, player.lanes[0]!.scene.counts.reached], [
    Math.round(length / 40),
    run.result.visited,
  ]);
  player.close();
});

Deno.test("Snapshots stay few and evenly spread, however long the run", () => {
  const scene = new Scene(Maze.parse("ex"));
  for (const [cells, most] of [[100, 256], [1e6, 3]] as const) {
    const snapshots = new Snapshots(cells);
    for (; snapshots.due < 1e9; assert.ok(snapshots.count <= most)) snapshots.keep(scene);
    assert.ok(Math.abs(snapshots.nearest(5e8)!.step - 5e8) <= 1e9 / most);
  }
  assert.equal(new Snapshots(4e6).due, Infinity);
});

Deno.test("The maze is finished out of sight, and a solver that is chosen meanwhile waits", async () => {
  const { player } = start(kruskal(SMALL), { solvers: ["astar"] });
  await player.seek(7);
  player.solveWith({ solvers: ["dfs", "wall_thread"] });
  assert.equal(`${await player.finish()}`, `${kruskal(SMALL).run()}`);
  assert.deepEqual([player.phase, player.position], ["build", 7]);
  await player.show("solve", Infinity);
  const steps = player.lanes.map(({ run }) => run.steps);
  assert.match(
    formatStatus(player),
    new RegExp(
      `^${player.lanes[steps.indexOf(Math.min(...steps))]!.run.algorithm.title} wins, in ${
        Math.min(...steps)
      } steps`,
    ),
  );
  assert.throws(() => player.solveWith({ solvers: ["none" as "bfs"] }), OptionError);
  player.close();
});

Deno.test("What an algorithm throws stops the player, and is its status", async () => {
  const broken = defineSolver({
    name: "broken",
    *steps(run) {
      if (run.move(1)) yield;
      throw new Error("no idea");
    },
  });
  const { player, frames } = start(Maze.parse("e..x"), { solvers: [broken] });
  player.play();
  await frames.pass(3000);
  assert.deepEqual([formatStatus(player), player.playing, frames.isIdle], ["no idea", false, true]);
});
