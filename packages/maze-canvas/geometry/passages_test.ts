import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { toText } from "@clew/maze-formats";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { inksOfSvg } from "#testing/drawings.ts";
import { toSvg } from "@clew/maze-draw";

Deno.test("A route through a polar maze goes only round rings and straight across them, and never doubles back", () => {
  for (let seed = 0; seed < 12; seed++) {
    const maze = generate({ shape: "polar", rings: 8, seed, algorithm: seed % 2 ? "dfs" : "prim" });
    const svg = toSvg(maze, { route: solve(maze).route, colors: { route: "red" } });
    const points = inksOfSvg(svg).find(({ color }) => color === "red")!.strokes[0]!;
    let last = { x: 0, y: 0 };
    points.slice(1).forEach((to, index) => {
      const from = points[index]!;
      const step = { x: to.x - from.x, y: to.y - from.y };
      const [x, y] = [(from.x + to.x) / 2 - 8, (from.y + to.y) / 2 - 8];
      const [outward, round] = [step.x * x + step.y * y, step.x * y - step.y * x].map(Math.abs);
      assert.ok(
        Math.min(outward!, round!) <= 0.03 * Math.max(outward!, round!) + 1e-6,
        `seed ${seed}`,
      );
      const lengths = Math.hypot(step.x, step.y) * Math.hypot(last.x, last.y);
      assert.ok(step.x * last.x + step.y * last.y >= -0.6 * lengths, `seed ${seed}`);
      last = step;
    });
  }
});

Deno.test("A diagonal across a wrapped rim is two stubs, each out to a corner of its cell", () => {
  const maze = new Maze({ width: 6, height: 5, wrap: "both", walls: "tiles" });
  const strokesOf = (from: number, to: number): number[][] => {
    const { route } = solve(maze, { algorithm: "astar", diagonals: true, from, to });
    const svg = toSvg(maze, { route, colors: { route: "red" } });
    const { strokes } = inksOfSvg(svg).find(({ color }) => color === "red")!;
    return strokes.map((points) => [points[0]!, points.at(-1)!].flatMap(({ x, y }) => [x, y]));
  };
  assert.deepEqual(strokesOf(11, 12), [[5.5, 1.5, 6, 2], [0, 2, 0.5, 2.5]]);
  assert.deepEqual(strokesOf(5, 24), [[5.5, 0.5, 6, 0], [0, 5, 0.5, 4.5]]);
});

Deno.test("A route that cuts a corner is drawn, and one through a shut corner is refused", () => {
  const maze = new Maze({ width: 2, height: 2 });
  maze.openWall(0, 1);
  assert.throws(() => toSvg(maze, { route: [0, 3] }), /goes through a wall/);
  maze.openWall(1, 3);
  assert.notEqual(toSvg(maze, { route: [0, 3] }), toSvg(maze, { route: [0, 1, 3] }));
  assert.equal(toText(maze, { route: [0, 3] }), toText(maze, { route: [0, 1, 3] }));
});
