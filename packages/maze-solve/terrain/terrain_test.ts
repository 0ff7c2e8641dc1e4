import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Maze } from "@clew/maze-core";
import { holds } from "#testing/arbitraries.ts";
import { openCells } from "#testing/invariants.ts";
import { assertClose, bellmanFord, costOf, grounds, movesFrom } from "#testing/terrains.ts";
import { defineSolver, RouteFinder, solve } from "../mod.ts";

for (const algorithm of ["dijkstra", "astar"] as const) {
  Deno.test(`${algorithm} finds the cheapest route between several starts and goals`, async () => {
    await holds(
      fc.tuple(grounds(), fc.array(fc.nat(), { minLength: 2, maxLength: 4 })),
      ([ground, picks]) => {
        const cells = picks.map((pick) =>
          openCells(ground.maze).at(pick % openCells(ground.maze).length)!
        );
        const [from, to] = [0, 1].map((half) =>
          cells.filter((_, index) => index % 2 === half)
        ) as number[][];
        const least = Math.min(
          ...from!.flatMap((start) => to!.map((goal) => bellmanFord(ground, start)[goal]!)),
        );
        const { status, route, cost } = solve(ground.maze, {
          costs: ground.costs,
          diagonals: ground.diagonals,
          algorithm,
          from,
          to,
        });
        assert.equal(status, least < Infinity ? "solved" : "no-route");
        assertClose(cost ?? Infinity, least);
        if (cost !== null) assertClose(costOf(ground, route, route[0]!, route.at(-1)!), least);
      },
      200,
    );
  });

  Deno.test(`${algorithm} steps by legal moves over terrain, and resumes from a save`, async () => {
    await holds(grounds(), (ground) => {
      const run = new RouteFinder(ground.maze, {
        costs: ground.costs,
        diagonals: ground.diagonals,
        algorithm,
      });
      const all = [...run.restarted()];
      for (const step of all) {
        assert.ok(
          step.type === "expand" && (step.from < 0 || movesFrom(ground, step.from).has(step.cell)),
        );
      }
      run.advance(all.length >> 1);
      const resumed = RouteFinder.fromJSON(JSON.stringify(run));
      assert.deepEqual([...resumed], all.slice(run.steps));
      assert.deepEqual(resumed.result, run.run());
    }, 80);
  });
}

Deno.test("A* over costs expands less than Dijkstra, and crosses open ground in a line", () => {
  const maze = new Maze({ width: 30, height: 30, walls: "tiles" });
  const steps = (algorithm: "astar" | "dijkstra") =>
    solve(maze, { algorithm, costs: () => 0.3 }).steps;
  assert.deepEqual([steps("astar"), steps("dijkstra")], [59, 900]);
});

Deno.test("A solve saves as version 2 only for costs, diagonals or Clew's dijkstra", () => {
  const namesake = defineSolver({ name: "dijkstra", *steps() {} });
  const versions = [{ diagonals: false }, { algorithm: namesake }, { diagonals: true }, {
    costs: [1, 1],
  }, { algorithm: "dijkstra" as const }]
    .map((options) =>
      new RouteFinder(Maze.parse("ex"), { algorithm: "astar", ...options }).toJSON().version
    );
  assert.deepEqual(versions, [1, 1, 2, 2, 2]);
});

Deno.test("A diagonal route is drawn as text", () => {
  const run = new RouteFinder(Maze.parse("e..\n...\n..x"), { algorithm: "astar", diagonals: true });
  run.run();
  assert.equal(`${run}`, "e..\n.*.\n..x\n");
});
