import assert from "node:assert/strict";
import { aldous, generate } from "@clew/maze-gen";
import { mouse, solve } from "@clew/maze-solve";
import { Race, Supervisor } from "@clew/maze-solve/threads";
import { type Replayable, type Step, Timeline } from "../mod.ts";

const maze = generate({ algorithm: "prim", width: 10, height: 8, seed: 1, ends: "corners" });

const RUNS: Record<string, () => Replayable> = {
  generation: () => aldous({ width: 8, height: 8, seed: 1 }),
  solve: () => mouse(maze, { seed: 1 }),
  "threaded solve": () => new Supervisor(maze, { maxThreads: 2 }),
  race: () => new Race(maze, ["astar", "wall_thread", "mouse"], { seed: 1 }),
};

for (const [kind, start] of Object.entries(RUNS)) {
  Deno.test(`A timeline shows the same steps of a ${kind}, whichever way it gets to one`, async () => {
    const recorder = (lanes: Step[][]) => (step: Step, lane = 0) =>
      void (lanes[lane] ??= []).push(step);
    const all: Step[][] = [];
    const length = await start().advance(Infinity, recorder(all));
    let seen: Step[][] = [];
    const timeline = new Timeline(start(), () => recorder(seen = []));
    for (const step of [30, 29, 31, 1, 1e9, 50]) {
      timeline.seek(step + 7); // The later call wins.
      await timeline.seek(step);
      assert.deepEqual(seen, all.map((lane) => lane.slice(0, step)));
      assert.deepEqual([timeline.position, timeline.seeking], [Math.min(step, length), false]);
    }
    assert.equal(await timeline.measure(), length);
    await timeline.seek(length);
    assert.ok(timeline.run.done);
    timeline.close();
  });
}

Deno.test("A long seek lets other work in, and can be closed", async () => {
  const timeline = new Timeline(aldous({ width: 1, height: 100_000 }), () => undefined);
  const work = Promise.all([timeline.seek(Infinity), timeline.measure()]);
  await new Promise((resolve) => setTimeout(resolve, 20));
  assert.ok(timeline.seeking && timeline.position > 0 && !timeline.measured);
  timeline.close();
  await work;
  assert.ok(!timeline.run.done);
});

Deno.test("A race gives what each solver gives alone", async () => {
  const names = ["greedy", "tremaux"] as const;
  assert.deepEqual(
    await new Race(maze, names, { seed: 3 }).run(),
    names.map((algorithm) => solve(maze, { algorithm, seed: 3 })),
  );
});
