import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LimitError, Maze, OptionError, type ShapeOptions, stack } from "@clew/maze-core";
import { dfs, generate } from "@clew/maze-gen";
import { holds, sized } from "#testing/arbitraries.ts";
import { openCells } from "#testing/invariants.ts";
import {
  assertClose,
  bellmanFord,
  costOf,
  fields,
  graphOf,
  type Ground,
} from "#testing/terrains.ts";
import { PathFinder } from "./mod.ts";

const pickFrom = (maze: Maze, pick: number) => openCells(maze)[pick % openCells(maze).length]!;

/** Checks the route from one cell to every other. */
function assertCheapest(paths: PathFinder, ground: Ground, from: number) {
  const graph = graphOf(ground);
  const least = bellmanFord(ground, from, graph);
  for (const to of openCells(ground.maze)) {
    const path = paths.find(from, to);
    assertClose(path?.cost ?? Infinity, least[to]!);
    if (path) assertClose(costOf(ground, path.route, from, to, graph), path.cost);
  }
}

Deno.test("Tracks, subgoals and jumps lose no shortest route on open ground", async () => {
  await holds(fc.tuple(fields(30), fc.nat(), fc.boolean()), ([maze, pick, diagonals]) => {
    const paths = new PathFinder(maze, { diagonals });
    if (diagonals) assertCheapest(paths, { maze, diagonals }, pickFrom(maze, pick));
    assertCheapest(paths.prepare(), { maze, diagonals }, pickFrom(maze, pick));
  }, 80);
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
  const straight = new PathFinder(maze);
  // A wall that leaves the top row open, so that the only turn is far along it.
  for (let column = 0; column < 399; column++) maze.setSolid({ row: 1, column }, true);
  for (const _ of ["searched", "jumped"]) assert.equal(straight.find(0, 800)!.cost, 800);
  for (let column = 0; column < 399; column++) maze.setSolid({ row: 1, column }, false);
  const { route, cost } = new PathFinder(maze, { diagonals: true }).find(0, maze.exit.cell)!;
  assertClose(costOf({ maze, diagonals: true }, route, 0, maze.exit.cell), 100 + 299 * Math.SQRT2);
  assertClose(cost, 100 + 299 * Math.SQRT2);
});

Deno.test("A finder follows a maze that is still being generated", () => {
  const run = dfs({ width: 6, height: 6, seed: 1, braid: 1 });
  const paths = new PathFinder(run.maze);
  while (run.advance(20) > 0) assertCheapest(paths.prepare(), { maze: run.maze }, 0);
});

Deno.test("A field is a snapshot", () => {
  const maze = Maze.parse("e..x");
  const paths = new PathFinder(maze);
  const field = paths.flowTo({ x: 3, y: 0 });
  maze.setSolid(2, true);
  assert.deepEqual([field.cost(0), field.next(1), paths.flowTo(3).cost(0)], [3, 2, Infinity]);
  assert.deepEqual([paths.flowTo([]).cost(0), paths.flowTo([]).next(0)], [Infinity, -1]);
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
  for (const board of [{ shape: "hex" }, { weave: 1 }] as const) {
    assert.throws(
      () =>
        new PathFinder(
          generate({ ...sized((board as ShapeOptions).shape ?? "square", 5, 5), ...board }),
          { diagonals: true },
        ),
      /^OptionError.*diagonals/,
    );
  }
});

Deno.test("A map that is too large to prepare is refused, and still answers", () => {
  const paths = new PathFinder(new Maze({ width: 4097, height: 4096, walls: "tiles" }));
  assert.throws(() => paths.prepare(), LimitError);
  assert.equal(paths.find(0, 3)!.cost, 3);
});

Deno.test("A finder follows more edits than a maze remembers", () => {
  const maze = new Maze({ width: 5, height: 4, walls: "tiles" });
  const paths = new PathFinder(maze, { diagonals: true }).prepare();
  paths.find(0, 13, { size: 2 });
  maze.setSolid(6, true);
  for (let edit = 0; edit < 5000; edit++) maze.setSolid(4, edit % 2 === 0);
  assertCheapest(paths, { maze, diagonals: true }, 0);
  assert.throws(() => paths.find(0, 13, { size: 2 }), /a unit of 2 x 2 fits/);
});

Deno.test("A wide unit passes only wide gaps, and pays for the dearest cell under it", () => {
  const maze = Maze.parse("e.#..\n.....\n..#..\n..#..\n..#.x");
  const paths = new PathFinder(maze);
  assert.deepEqual([paths.find(0, 3)!.cost, paths.find(0, 3, { size: 2 })], [5, null]);
  maze.setSolid(12, false);
  paths.setCost(12, 10);
  const { route, cost } = paths.find(0, 3, { size: 2 })!;
  assert.deepEqual([[...route], cost], [[0, 5, 6, 7, 8, 3], 23]);
  assert.equal(paths.find(0, 4, { size: 2 }), null);
  for (const size of [3, 6, 1e9]) {
    assert.throws(() => paths.rangeFrom(0, { size }), /a unit of \d+ x \d+ fits/);
  }
});

Deno.test("A wide unit takes a stair that it covers, and no floor sees another", () => {
  const floor = new Maze({ width: 3, height: 2, walls: "tiles" });
  const paths = new PathFinder(stack([floor, floor], [5]), { diagonals: true }).prepare();
  const { route } = paths.find(0, 6, { size: 2 })!;
  assert.deepEqual([[...route], [...paths.waypoints(route, { size: 2 })]], [[0, 1, 7, 6], [
    0,
    1,
    7,
    6,
  ]]);
  assert.deepEqual([paths.sees(6, 11), paths.sees(5, 11), paths.sees(0, 11)], [true, false, false]);
});

Deno.test("Preparing keeps a wide unit's route by a stair that is barred from another place", () => {
  const floor = new Maze({ width: 3, height: 3, walls: "tiles" });
  const paths = new PathFinder(stack([floor, floor], [4]));
  paths.setMove(4, 13, Infinity);
  paths.setMove(13, 4, Infinity);
  const cost = () => paths.find(0, 9, { size: 2 })?.cost;
  assert.deepEqual([cost(), paths.prepare().find(0, 9), cost()], [1, null, 1]);
});

Deno.test("Each of many portals out of one cell is taken", () => {
  const paths = new PathFinder(Maze.parse(`e${"#.".repeat(39)}#x`));
  const islands = Array.from({ length: 40 }, (_, index) => 2 * index + 2);
  for (const island of islands) paths.setMove(0, island, island);
  assert.deepEqual(islands.map((island) => paths.find(0, island)?.cost), islands);
});

Deno.test("A portal into a wall opens with it, on a map that was prepared before", () => {
  const maze = Maze.parse("e.###x");
  const paths = new PathFinder(maze);
  paths.setMove(1, 4, 2);
  assert.equal(paths.prepare().find(0, 5), null);
  maze.setSolid(4, false);
  assert.equal(paths.find(0, 5)?.cost, 4);
});

Deno.test("A sum that comes to maxCost but for rounding is within it", () => {
  const paths = new PathFinder(Maze.parse("e..x"), { costs: () => 0.1 });
  assert.equal(paths.find(0, 3, { maxCost: 0.3 })!.route.length, 4);
  assert.equal(paths.find(0, 3, { maxCost: 0.3 - 1e-12 }), null);
});

Deno.test("What cannot be honoured is refused, with the reason", () => {
  const maze = Maze.parse("e.#x");
  const paths = new PathFinder(maze);
  const on = (board: object) =>
    new PathFinder(
      generate({ ...sized((board as ShapeOptions).shape ?? "square", 5, 5), ...board }),
    );
  const cases: [() => unknown, RegExp][] = [
    [() => new PathFinder(maze, { cutCorners: true }), /cutCorners.*give the "diagonals"/],
    [() => new PathFinder(maze, { diagonalCost: 1 }), /diagonalCost.*give the "diagonals"/],
    [() => new PathFinder(maze, { diagonals: true, diagonalCost: 2.1 }), /from 1 to 2/],
    [
      () => new PathFinder(maze, { size: 2 } as never),
      /"size": it is an option of find, not of the constructor/,
    ],
    [
      () => paths.find(0, 1, { diagonals: true } as never),
      /an option of the constructor, not of find/,
    ],
    [() => paths.rangeFrom(0, { nearest: true } as never), /an option of find, not of rangeFrom/],
    [() => Reflect.apply(paths.setCost, paths, [1, 1, 5]), /setCost with 3 arguments/],
    [() => paths.find(0, 1, { size: 1.5 }), /size 1.5.*whole number from 1/],
    [() => paths.find(0, [1, 2]), /unless "nearest"/],
    [() => paths.flowTo(2), /unless "nearest"/],
    [() => paths.rangeFrom(0, { maxCost: NaN }), /maxCost NaN.*from 0/],
    [() => paths.setMove(0, 3, 0), /cost 0.*above 0/],
    [() => paths.setMove(1, 1, 2), /a different cell/],
    [() => on({ shape: "hex" }).find(0, 1, { fewestTurns: true }), /fewestTurns on a hex board/],
    [() => on({ wrap: "x" }).flowTo(0, { size: 2 }), /size 2 on a wrapped board/],
    [() => on({ wrap: "x" }).sees(0, 1), /sees\(\) on a wrapped board/],
    [() => on({ shape: "polar" }).waypoints([0]), /waypoints\(\) on a polar board/],
  ];
  for (const [call, message] of cases) assert.throws(call, { name: "OptionError", message });
});

Deno.test("With nearest, maxCost cuts a field short and changes nothing else", () => {
  const paths = new PathFinder(Maze.parse("e...#x"));
  const costs = (maxCost?: number) =>
    [0, 1, 2, 3].map(paths.flowTo(5, { nearest: true, maxCost }).cost);
  assert.deepEqual([costs(), costs(100), costs(2)], [[3, 2, 1, 0], [3, 2, 1, 0], [
    Infinity,
    2,
    1,
    0,
  ]]);
});
