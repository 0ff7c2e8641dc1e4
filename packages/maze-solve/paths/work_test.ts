// That each index and fast search is used, by the cells that a finder settles and the jumps it makes.

import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { Sfc32 } from "@clew/maze-core/internal";
import { generate, widen } from "@clew/maze-gen";
import { assertClose } from "#testing/terrains.ts";
import { openCells } from "#testing/invariants.ts";
import { type FindOptions, PathFinder } from "./mod.ts";
import { unitsOf } from "./path_finder.ts";

const LEVEL = widen(generate({ width: 12, height: 12, braid: 0.3, seed: 1 }), { corridor: 4 });
const FLOOR = openCells(LEVEL).filter((cell) => cell > LEVEL.width && cell !== LEVEL.exit.cell);
const random = new Sfc32("work");
const COSTS = Array.from({ length: LEVEL.cellCount }, () => 1 + random.below(3));
const middleOf = (row: number, column: number): number =>
  LEVEL.cellAt({ row: 2 + 5 * row, column: 2 + 5 * column });
const QUERIES = Array.from(
  { length: 20 },
  () => [0, 1].map(() => middleOf(random.below(12), random.below(12))) as [number, number],
);

function workOf(paths: PathFinder, task: () => unknown, size = 1): number {
  const planner = unitsOf(paths).plannerFor(size);
  const before = planner.work;
  task();
  return planner.work - before;
}

function workOfQueries(paths: PathFinder, options: FindOptions = {}): number {
  const ask = () => QUERIES.forEach(([from, to]) => paths.find(from, to, options));
  return workOf(paths, ask, options.size);
}

function assertLess(work: number, times: number, than: number): void {
  assert.ok(work * times < than, `${work} is not under ${than} / ${times}`);
}

/** What the ordinary search does on even ground, to which a cost of 2 for all keeps a finder. */
const PLAIN = workOfQueries(new PathFinder(LEVEL, { costs: () => 2 }));

Deno.test("A prepared finder searches nothing on even ground, until a door shuts on its route", () => {
  const maze = LEVEL.clone();
  const paths = new PathFinder(maze).prepare();
  assert.equal(workOfQueries(paths), 0);
  const [from, to] = QUERIES[0]!;
  const { route } = paths.find(from, to)!;
  const ask = () => paths.find(from, to);
  maze.setSolid(FLOOR.find((cell) => !route.includes(cell))!, true);
  assert.equal(workOf(paths, ask), 0);
  maze.setSolid(route[3]!, true);
  assert.ok(workOf(paths, ask) > 0);
  maze.setSolid(route[3]!, false);
  assert.equal(workOf(paths, ask), 0);
});

Deno.test("Jumps spare most of the search, with any kind of door, any size, and a few costs", () => {
  const maze = LEVEL.clone();
  const paths = new PathFinder(maze);
  for (const size of [1, 2]) workOfQueries(paths, { size });
  maze.setSolid(FLOOR[0]!, true);
  paths.setCost(FLOOR[1]!, Infinity);
  paths.setCost(FLOOR[2]!, 7);
  for (const size of [1, 2]) assertLess(workOfQueries(paths, { size }), 5, PLAIN);
  assertLess(workOfQueries(new PathFinder(LEVEL, { diagonals: true })), 10, PLAIN);
});

Deno.test("Landmarks spare most of the search, for any size, and outlast doors and portals", () => {
  const maze = LEVEL.clone();
  const paths = new PathFinder(maze, { costs: COSTS, diagonals: true });
  const [unprepared, wide] = [workOfQueries(paths), workOfQueries(paths, { size: 2 })];
  assertLess(workOfQueries(paths.prepare()), 3, unprepared);
  assertLess(workOfQueries(paths, { size: 2 }), 1.1, wide);
  for (let door = 0; door < 5; door++) maze.setSolid(FLOOR[500 * door]!, true);
  assertLess(workOfQueries(paths), 3, unprepared);
  // This spoils every table, and the queries that follow mend them.
  paths.setMove(middleOf(0, 0), middleOf(11, 11), 1);
  paths.setMove(middleOf(11, 11), middleOf(0, 0), 1);
  const spoilt = workOfQueries(paths);
  for (let round = 0; round < 25; round++) workOfQueries(paths);
  assertLess(workOfQueries(paths), 2, spoilt);
});

Deno.test("A prepared finder knows at once that there is no route", () => {
  const maze = Maze.parse("e....#..\n.....#.x");
  const paths = new PathFinder(maze, { costs: () => 2 }).prepare();
  assert.equal(workOf(paths, () => assert.equal(paths.find(0, 7), null)), 0);
});

Deno.test("A query with a small maxCost works by its range, not by the map", () => {
  const maze = new Maze({ width: 200, height: 200, walls: "tiles" });
  const from = maze.shape.centre;
  for (const next of maze.neighbours(from + 2)) maze.setSolid(next, true);
  for (const costs of [undefined, () => 1.5]) {
    const paths = new PathFinder(maze, { costs });
    paths.find(from, from + 2); // It has no route, and wakes the jumps.
    const limit = { maxCost: 6 };
    for (
      const query of [
        () => paths.find(from, from + 2, limit),
        () => paths.find(from, 0, { ...limit, nearest: true }),
        () => paths.rangeFrom(from, limit),
        () => paths.flowTo(from, limit),
      ]
    ) {
      const work = workOf(paths, query);
      assert.ok(work > 0 && work <= 13 * 13, `${work}`); // The square round the range.
    }
  }
});

Deno.test("prepare() settles for landmarks where contraction leaves too large a core", () => {
  const maze = new Maze({ width: 160, height: 160, walls: "tiles" });
  for (let cell = 1; cell < maze.cellCount - 1; cell++) {
    const { x, y } = maze.coordinateOf(cell);
    maze.setSolid(cell, (x + 2 * y) % 5 === 3);
  }
  const hasLandmarks = (maze: Maze) => !!unitsOf(new PathFinder(maze).prepare()).index!.landmarks;
  assert.deepEqual([hasLandmarks(maze), hasLandmarks(LEVEL)], [true, false]);
});

Deno.test("A prepared finder searches nothing with diagonals, even where contraction stops early", () => {
  assert.equal(workOfQueries(new PathFinder(LEVEL, { diagonals: true }).prepare()), 0);
  const maze = new Maze({ width: 100, height: 100, walls: "tiles" });
  for (let cell = 1; cell < maze.cellCount - 1; cell++) maze.setSolid(cell, random.below(20) === 0);
  const paths = new PathFinder(maze, { diagonals: true }).prepare();
  const least = new PathFinder(maze, { diagonals: true }).rangeFrom(0);
  const askAll = () =>
    least.cells.forEach((cell) => assertClose(paths.find(0, cell)!.cost, least.cost(cell)));
  assert.ok(least.cells.length > 9000);
  assert.equal(workOf(paths, askAll), 0);
});

Deno.test("Blocked cells keep the landmarks, and a goal that is shut in is given up at once", () => {
  const maze = new Maze({ width: 200, height: 200, walls: "tiles" });
  const paths = new PathFinder(maze, { costs: (cell) => 1 + cell % 7 % 3 }).prepare();
  const goal = maze.shape.centre;
  const ring = maze.neighbours(goal);
  const usual = workOf(paths, () => paths.find(0, goal));
  assertLess(
    workOf(paths, () => paths.find(0, goal, { blocked: ring.slice(1) })),
    1 / 3,
    usual + 500,
  );
  assertLess(
    workOf(paths, () => assert.equal(paths.find(0, goal, { blocked: ring }), null)),
    1,
    300,
  );
  for (const cell of ring) maze.setSolid(cell, true);
  assertLess(workOf(paths, () => assert.equal(paths.find(0, goal), null)), 1, 300);
  assertLess(workOf(paths, () => paths.find(goal + 9, goal, { nearest: true })), 1, 2000);
});
