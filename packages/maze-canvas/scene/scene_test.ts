import assert from "node:assert/strict";
import { eller, generate, generators, kruskal, wilson } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { startSolver, Supervisor } from "@clew/maze-solve/threads";
import { sized } from "#testing/arbitraries.ts";
import { openCells, reference } from "#testing/invariants.ts";
import { Scene, stateOf, stillOf } from "./scene.ts";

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

Deno.test("Two cells that touch have one colour only if they are in one set", () => {
  for (
    const [algorithm, shape] of [[kruskal, "square"], [kruskal, "hex"], [eller, "square"]] as const
  ) {
    for (const [side, seed] of [[8, 7], [24, 1]]) {
      const run = algorithm({ ...sized(shape, side!, side!), seed });
      const { maze } = run;
      const scene = new Scene(maze, { generating: true, shows: "sets" });
      const sets = openCells(maze);
      const pairs = sets.flatMap((cell) =>
        maze.adjacent(cell).map((next) => [cell, next] as const)
      );
      for (const step of run) {
        if (step.type !== "carve") break;
        scene.apply(step);
        const [old, kept] = [sets[step.from], sets[step.cell]!];
        sets.forEach((set, cell) => sets[cell] = set === old ? kept : set);
        const { paints } = stateOf(scene).cells;
        const fault = pairs.find(([a, b]) =>
          paints[a] !== 0 && paints[a] === paints[b] !== (sets[a] === sets[b])
        );
        assert.equal(fault, undefined);
      }
    }
  }
});

Deno.test("A still keeps the picture of its moment", () => {
  const run = wilson(SIZE);
  const scene = new Scene(run.maze, { generating: true, shows: wilson.shows });
  run.advance(150, (step) => scene.apply(step));
  const [still, counts, text] = [stillOf(scene), scene.counts, `${run.maze}`];
  run.advance(Infinity, (step) => scene.apply(step));
  assert.deepEqual([still.counts, `${still.maze}`], [counts, text]);
});
