import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LimitError, Maze, OptionError } from "@clew/maze-core";
import { dfs, generate } from "@clew/maze-gen";
import { holds } from "#testing/arbitraries.ts";
import { openCells } from "#testing/invariants.ts";
import {
  assertClose,
  bellmanFord,
  costOf,
  fields,
  type Ground,
  grounds,
  movesFrom,
} from "#testing/terrains.ts";
import { PathFinder } from "./mod.ts";

const picks = fc.array(fc.nat(), { minLength: 3, maxLength: 3 });
const pickFrom = (maze: Maze, pick: number) => openCells(maze)[pick % openCells(maze).length]!;

/** Checks the route from one cell to every other. */
function assertCheapest(paths: PathFinder, ground: Ground, from: number) {
  const least = bellmanFord(ground, from);
  for (const to of openCells(ground.maze)) {
    const path = paths.find(from, to);
    assertClose(path?.cost ?? Infinity, least[to]!);
    if (path) assertClose(costOf(ground, path.route, from, to), path.cost);
  }
}

Deno.test("Every route is a cheapest one, prepared or not, on every board", async () => {
  await holds(fc.tuple(grounds(), picks), ([ground, picks]) => {
    const paths = new PathFinder(ground.maze, ground);
    assertCheapest(paths, ground, pickFrom(ground.maze, picks[0]!));
    paths.prepare();
    assertCheapest(paths, ground, pickFrom(ground.maze, picks[1]!));
  }, 200);
});

Deno.test("Tracks and jumps lose no shortest route on open ground", async () => {
  await holds(fc.tuple(fields(30), picks, fc.boolean()), ([maze, picks, diagonals]) => {
    const paths = new PathFinder(maze, { diagonals });
    if (!diagonals) paths.prepare();
    assertCheapest(paths, { maze, diagonals }, pickFrom(maze, picks[0]!));
  }, 150);
});

Deno.test("Near ends with a long wall between them find the way round, once prepared", () => {
  const maze = new Maze({ width: 200, height: 60, walls: "tiles" });
  for (let column = 3; column < 150; column++) maze.setSolid({ row: 30, column }, true);
  const paths = new PathFinder(maze).prepare();
  for (const [column, cost] of [[100, 106], [40, 82], [5, 12]] as const) {
    assert.equal(paths.find({ row: 27, column }, { row: 33, column })!.cost, cost);
  }
});

Deno.test("A jump that is longer than its bound goes on", () => {
  const maze = new Maze({ width: 400, height: 300, walls: "tiles" });
  const { route, cost } = new PathFinder(maze, { diagonals: true }).find(0, maze.exit.cell)!;
  assertClose(costOf({ maze, diagonals: true }, route, 0, maze.exit.cell), 100 + 299 * Math.SQRT2);
  assertClose(cost, 100 + 299 * Math.SQRT2);
});

Deno.test("A finder follows edits of the maze and of costs, also once prepared", async () => {
  await holds(
    fc.tuple(grounds(), fc.array(picks, { minLength: 3, maxLength: 3 })),
    ([given, edits]) => {
      const maze = given.maze.clone();
      const ground = {
        ...given,
        maze,
        costs: given.costs?.slice() ?? Array(maze.cellCount).fill(1),
      };
      const paths = new PathFinder(maze, given);
      for (const [place, kind, from] of edits as [number, number, number][]) {
        paths.prepare();
        const cell = place % maze.cellCount;
        const [next] = maze.isSolid(cell) ? [] : maze.adjacent(cell);
        if (kind % 3 === 0) {
          paths.setCost(
            cell,
            ground.costs[cell] = [0.01, 5, Infinity][from % 3]!,
          );
        } else if (kind % 3 === 1 && maze.walls === "thin" && next !== undefined) {
          maze[maze.neighbours(cell).includes(next) ? "closeWall" : "openWall"](cell, next);
        } else if (cell !== maze.entrance.cell && cell !== maze.exit.cell) {
          maze.setSolid(
            cell,
            !maze.isSolid(cell),
          );
        }
        assertCheapest(paths, ground, pickFrom(maze, from));
      }
    },
    80,
  );
});

Deno.test("A finder follows a maze that is still being generated", () => {
  const run = dfs({ width: 6, height: 6, seed: 1, braid: 1 });
  const paths = new PathFinder(run.maze);
  while (run.advance(20) > 0) assertCheapest(paths.prepare(), { maze: run.maze }, 0);
});

Deno.test("A field has each cell's least cost to a goal, and a move that keeps to it", async () => {
  await holds(fc.tuple(grounds(), picks), ([ground, picks]) => {
    const { maze } = ground;
    const goals = picks.slice(1).map((pick) => pickFrom(maze, pick));
    const field = new PathFinder(maze, ground).flowTo(goals);
    const from = pickFrom(maze, picks[0]!);
    assertClose(
      field.cost(from),
      Math.min(...goals.map((goal) => bellmanFord(ground, from)[goal]!)),
    );
    for (let cell = 0; cell < maze.cellCount; cell++) {
      const through = [...movesFrom(ground, cell)].map(([next, cost]) =>
        [next, cost + field.cost(next)] as const
      );
      const least = goals.includes(cell) ? 0 : Math.min(...through.map(([, cost]) => cost));
      assertClose(field.cost(cell), least);
      if (least === 0 || least === Infinity) assert.equal(field.next(cell), -1);
      else assertClose(new Map(through).get(field.next(cell))!, least);
    }
  }, 200);
});

Deno.test("A field is a snapshot", () => {
  const maze = Maze.parse("e..x");
  const paths = new PathFinder(maze);
  const field = paths.flowTo({ x: 3, y: 0 });
  maze.setSolid(2, true);
  assert.deepEqual([field.cost(0), field.next(1), paths.flowTo(3).cost(0)], [3, 2, Infinity]);
  assert.deepEqual([paths.flowTo([]).cost(0), paths.flowTo([]).next(0)], [Infinity, -1]);
});

Deno.test("nearest ends as near as it can, by the cheapest of the equally near", async () => {
  await holds(fc.tuple(grounds(), picks), ([ground, picks]) => {
    const { maze, diagonals } = ground;
    const [from, to] = [pickFrom(maze, picks[0]!), picks[1]! % maze.cellCount];
    const bare = new Maze(maze.shape.options);
    for (const cell of openCells(bare)) {
      bare.adjacent(cell).forEach((next) => bare.openWall(cell, next));
    }
    const [least, gaps] = [bellmanFord(ground, from), bellmanFord({ maze: bare, diagonals }, to)];
    const reached = openCells(maze).filter((cell) => least[cell]! < Infinity);
    const gap = Math.min(...reached.map((cell) => gaps[cell]!));
    const cost = Math.min(
      ...reached.filter((cell) => gaps[cell]! < gap + 1e-9).map((cell) => least[cell]!),
    );
    const paths = new PathFinder(maze, ground);
    for (
      const path of [
        paths.find(from, to, { nearest: true })!,
        paths.prepare().find(from, to, { nearest: true })!,
      ]
    ) {
      assertClose(gaps[path.route.at(-1)!]!, gap);
      assertClose(path.cost, cost);
      assertClose(costOf(ground, path.route, from, path.route.at(-1)!), cost);
    }
  }, 200);
  assert.deepEqual([...new PathFinder(Maze.parse("e..#x")).find(0, 4, { nearest: true })!.route], [
    0,
    1,
    2,
  ]);
});

Deno.test("Costs are read once, and wrong ones are refused with their place", () => {
  const maze = Maze.parse("e.x");
  const costs = [1, 2, 3];
  const paths = new PathFinder(maze, { costs });
  costs[1] = 50;
  assert.equal(paths.find(0, 2)!.cost, 5);
  for (const cost of [0, -1, NaN, "2", null, undefined, 1e300] as number[]) {
    assert.throws(
      () => new PathFinder(maze, { costs: [1, cost, 1] }),
      /^OptionError.* at \(1, 0\)/,
    );
    assert.throws(() => paths.setCost(1, cost), OptionError);
  }
  assert.equal(paths.find(0, 2)!.cost, 5);
  assert.throws(() => new PathFinder(maze, { costs: [1, 1] }), /2 costs: the board has 3 cells/);
  assert.throws(() => new PathFinder(Maze.parse("e#x")).find(0, 1), /unless "nearest"/);
  for (const board of [{ shape: "hex" }, { wrap: "x" }, { weave: 1 }] as const) {
    assert.throws(
      () => new PathFinder(generate({ width: 5, height: 5, ...board }), { diagonals: true }),
      /need plain squares/,
    );
  }
});

Deno.test("A map that is too large to prepare is refused, and still answers", () => {
  const paths = new PathFinder(new Maze({ width: 4097, height: 4096, walls: "tiles" }));
  assert.throws(() => paths.prepare(), LimitError);
  assert.equal(paths.find(0, 3)!.cost, 3);
});
