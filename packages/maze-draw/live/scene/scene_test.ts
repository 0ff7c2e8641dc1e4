import assert from "node:assert/strict";
import { generate, generators, kruskal, wilson } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { startSolver, Supervisor } from "@clew/maze-solve/threads";
import { openCells, reference } from "#testing/invariants.ts";
import { Scene } from "../../mod.ts";

const SIZE = { width: 9, height: 7, seed: 2 };

Deno.test("A scene's counts follow each generator", () => {
  for (const algorithm of generators) {
    const run = algorithm(SIZE);
    const scene = new Scene(run.maze, { generating: true, shows: algorithm.shows });
    let most = 0;
    for (const step of run) {
      scene.apply(step);
      const { active, frontier, route, sets } = scene.counts;
      most = Math.max(most, active + frontier);
      if (algorithm === wilson && active > 0) assert.equal(route, active - 1);
      if (algorithm !== kruskal) continue;
      assert.equal(
        sets,
        new Set(openCells(run.maze).map((cell) => Math.min(...reference(run.maze, cell).keys())))
          .size,
      );
    }
    assert.equal(most > 0, ["stack", "frontier", "walk"].includes(algorithm.shows), algorithm.name);
    assert.deepEqual([scene.counts.reached, scene.counts.active, scene.counts.frontier], [
      63,
      0,
      0,
    ]);
  }
});

Deno.test("A scene's counts follow each solver", () => {
  const maze = generate({ ...SIZE, algorithm: "kruskal", ends: "corners" });
  for (const { name, shows } of solvers) {
    const run = startSolver(maze, { algorithm: name, seed: 1 });
    const scene = new Scene(maze, { shows });
    const advance = run instanceof Supervisor ? run.simulate.bind(run) : run.advance.bind(run);
    advance(Infinity, (step) => {
      scene.apply(step);
      const { reached, filled, route, agents } = scene.counts;
      assert.equal(reached + filled, run.result.visited, name);
      if (run instanceof Supervisor && !run.done) assert.equal(agents, run.threads.live);
      else if (step.type === "move" && shows !== "agents") {
        assert.equal(route, run.route.length - 1, name);
      }
    });
    scene.finish(run.route);
    assert.deepEqual([scene.counts.route, scene.counts.agents], [run.result.moves, 0]);
  }
});
