// Every kind of query against Bellman-Ford, on every board, with edits between queries.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Maze } from "@clew/maze-core";
import { holds } from "#testing/arbitraries.ts";
import { openCells } from "#testing/invariants.ts";
import { type Level, levels } from "#testing/levels.ts";
import {
  assertClose,
  bellmanFord,
  costOf,
  fields,
  graphOf,
  type Ground,
  grounds,
  priceAt,
} from "#testing/terrains.ts";

type Graph = Map<number, number>[];

interface Round {
  readonly level: Level;
  readonly ground: Ground;
  readonly graph: Graph;
  readonly size: number;
  readonly from: number;
  /** The least cost from `from` to each cell. */
  readonly least: number[];
}

const RUNS = 80;

/** Checks some rounds of each level, with edits before each. */
function everyRound(cases: fc.Arbitrary<() => Level>, check: (round: Round) => void, runs = RUNS) {
  return holds(cases, (make) => {
    const level = make();
    for (let round = 0; round < 4; round++) {
      const { ground, size, from } = level.next();
      const graph = graphOf(ground);
      check({ level, ground, graph, size, from, least: bellmanFord(ground, from, graph) });
    }
  }, runs);
}

function assertCheapest({ level, ground, graph, size, from, least }: Round): void {
  for (const to of openCells(level.maze)) {
    const path = level.paths.find(from, to, { size });
    assertClose(path?.cost ?? Infinity, least[to]!);
    if (path) assertClose(costOf(ground, path.route, from, to, graph), path.cost);
  }
}

const someOpen = (level: Level, count: number): number[] =>
  Array.from({ length: count }, () => level.random.pick(openCells(level.maze)));

/** A limit that is no cell's cost, or else is exactly one's. */
function someLimit({ level, least }: Round): number {
  return level.random.pick([0, 2.7, 6.1, level.random.pick(least)]);
}

/** A cost that only rounding tells from a limit may fall on either side of it. */
function assertLimited(actual: number, cost: number, limit: number): void {
  if (cost <= limit) assertClose(actual, cost);
  else if (cost > limit * (1 + 1e-9)) assert.equal(actual, Infinity);
}

/** How far each cell is from the nearest of some goals, with no walls. */
function gapsTo({ maze, diagonals, diagonalCost }: Ground, goals: number[]): number[] {
  const bare = new Maze(maze.shape.options);
  for (const cell of openCells(bare)) {
    bare.adjacent(cell).forEach((next) => bare.openWall(cell, next));
  }
  const ground = { maze: bare, diagonals, diagonalCost };
  const graph = graphOf(ground);
  const all = goals.map((goal) => bellmanFord(ground, goal, graph));
  return graph.map((_, cell) => Math.min(...all.map((gaps) => gaps[cell]!)));
}

/** Of some cells, the least gap, and the least cost of those that have it. */
function findNearest(cells: number[], gaps: number[], least: number[]): [number, number] {
  const gap = Math.min(...cells.map((cell) => gaps[cell]!));
  return [gap, Math.min(...cells.filter((c) => gaps[c]! <= gap + 1e-9).map((c) => least[c]!))];
}

Deno.test("Every route is a cheapest one, for any unit, rules and edits", async () => {
  await everyRound(levels(), assertCheapest, 2 * RUNS);
});

Deno.test("Jumps and a stale router lose no shortest route on even ground with doors", async () => {
  const even = fc.record({ maze: fields(24), diagonals: fc.constantFrom(false, false, true) });
  await everyRound(levels(even, ["wall", "door", "bar", "prepare"]), assertCheapest);
});

Deno.test("A list of goals gives the cheapest, if it is within maxCost", async () => {
  await everyRound(levels(), (round) => {
    const { level, ground, graph, size, from, least } = round;
    for (const count of [0, 1, 1, 1, 2, 5, 70]) {
      const [goals, maxCost] = [someOpen(level, count), someLimit(round)];
      const path = level.paths.find(from, goals, { size, maxCost });
      assertLimited(
        path?.cost ?? Infinity,
        Math.min(...goals.map((goal) => least[goal]!)),
        maxCost,
      );
      if (!path) continue;
      assert.ok(goals.includes(path.route.at(-1)!));
      assertClose(costOf(ground, path.route, from, path.route.at(-1)!, graph), path.cost);
    }
  });
});

Deno.test("A range has each place within maxCost, by cost, and a cheapest route to it", async () => {
  await everyRound(levels(), (round) => {
    const { level, ground, graph, size, from, least } = round;
    const maxCost = someLimit(round);
    const range = level.paths.rangeFrom(from, { size, maxCost });
    const inRange = [...least.keys()].filter((cell) => range.cost(cell) < Infinity);
    assert.deepEqual([...range.cells.toSorted()], inRange);
    const costs = Array.from(range.cells, (cell) => range.cost(cell));
    assert.deepEqual(costs, costs.toSorted((a, b) => a - b));
    least.forEach((cost, cell) => {
      assertLimited(range.cost(cell), cost, maxCost);
      const route = range.routeTo(cell);
      assertClose(route ? costOf(ground, route, from, cell, graph) : Infinity, range.cost(cell));
    });
  });
});

Deno.test("A field has each cell's least cost to a goal, and a move that keeps to it", async () => {
  await everyRound(levels(), (round) => {
    const { level, ground, graph, size, from, least } = round;
    const goals = someOpen(level, 2);
    const whole = level.paths.flowTo(goals, { size });
    const maxCost = someLimit(round);
    const limited = level.paths.flowTo(goals, { size, maxCost });
    assertClose(whole.cost(from), Math.min(...goals.map((goal) => least[goal]!)));
    graph.forEach((moves, cell) => {
      const isGoal = goals.includes(cell) && fits(ground, cell);
      const onward = [...moves].map(([next, price]) => price + whole.cost(next));
      assertClose(whole.cost(cell), isGoal ? 0 : Math.min(...onward));
      assertLimited(limited.cost(cell), whole.cost(cell), maxCost);
      for (const field of [whole, limited]) {
        const [cost, next] = [field.cost(cell), field.next(cell)];
        assert.equal(field.routeFrom(cell)?.[1] ?? -1, next);
        if (isGoal || cost === Infinity) assert.equal(next, -1);
        else assertClose(moves.get(next)! + field.cost(next), cost);
      }
    });
  });
});

const fits = (ground: Ground, cell: number): boolean =>
  priceAt({ ...ground, costs: undefined }, cell) < Infinity;

Deno.test("nearest ends as near as it can, by the cheapest of the equally near", async () => {
  await everyRound(levels(), (round) => {
    const { level, ground, graph, size, from, least } = round;
    const goals = [level.anyCell(), level.anyCell()].slice(level.random.below(2));
    const gaps = gapsTo(ground, goals);
    for (const maxCost of [Infinity, 3.3]) {
      const reached = [...least.keys()].filter((c) => least[c]! < Infinity && least[c]! <= maxCost);
      const [gap, cost] = findNearest(reached, gaps, least);
      const path = level.paths.find(from, goals, { size, maxCost, nearest: true })!;
      assertClose(gaps[path.route.at(-1)!]!, gap);
      assertClose(path.cost, cost);
      assertClose(costOf(ground, path.route, from, path.route.at(-1)!, graph), cost);
    }
  });
});

Deno.test("With nearest, a field leads each place as near to the goal as it can come", async () => {
  await everyRound(levels(), ({ level, ground, graph, size, from, least }) => {
    const goal = level.anyCell();
    const gaps = gapsTo(ground, [goal]);
    const open = [...least.keys()].filter((cell) => priceAt(ground, cell) < Infinity);
    if (!open.includes(from) || gaps[from] === Infinity) return;
    const [gap, cost] = findNearest(open.filter((cell) => least[cell]! < Infinity), gaps, least);
    const field = level.paths.flowTo(goal, { size, nearest: true });
    const route = field.routeFrom(from)!;
    assertClose(gaps[route.at(-1)!]!, gap);
    assertClose(field.cost(from), cost);
    assertClose(costOf(ground, route, from, route.at(-1)!, graph), cost);
    const limited = level.paths.flowTo(goal, { size, nearest: true, maxCost: 4.2 });
    assertLimited(limited.cost(from), cost, 4.2);
  });
});

/** The direction of a move; for a portal, one that no other move has. */
function headingOf({ maze: { shape }, diagonals }: Ground, from: number, to: number): string {
  const beside = (cell: number, side: number) => cell < 0 ? cell : shape.neighbour(cell, side);
  for (let side = 0; side < 4; side++) {
    if (beside(from, side) === to) return `side ${side}`;
    if (diagonals && beside(beside(from, side), (side + 1) % 4) === to) return `corner ${side}`;
  }
  const isStair = shape.floors > 1 && Math.abs(to - from) === shape.width * shape.height;
  return isStair ? `stair ${to - from}` : `portal ${from} ${to}`;
}

/** For each cell, the fewest straight lines that a cheapest route to it can have. */
function fewestLines({ ground, graph, from, least }: Round): number[] {
  const lines = least.map(() => new Map<string, number>());
  lines[from]!.set("start", 0);
  const reached = [...least.keys()].filter((cell) => least[cell]! < Infinity);
  for (const cell of reached.sort((a, b) => least[a]! - least[b]!)) {
    for (const [next, price] of graph[cell]!) {
      if (least[cell]! + price > least[next]! + 1e-9) continue;
      const heading = headingOf(ground, cell, next);
      const counts = [...lines[cell]!].map(([last, count]) => count + +(last !== heading));
      lines[next]!.set(heading, Math.min(...counts));
    }
  }
  return lines.map((counts) => Math.min(...counts.values()));
}

Deno.test("fewestTurns gives a cheapest route that no other beats for turns", async () => {
  const modest = grounds().filter(({ maze, costs }) =>
    maze.shape.can.diagonals && !costs?.some((cost) => cost < 0.1 || cost > 10 && cost < Infinity)
  );
  await everyRound(levels(modest, ["wall", "door", "bar", "portal", "prepare"]), (round) => {
    const { level, ground, graph, size, from, least } = round;
    const fewest = fewestLines(round);
    for (const [count, nearest] of [[1, false], [1, false], [3, false], [1, true]] as const) {
      const goals = someOpen(level, count);
      const path = level.paths.find(from, goals, { size, nearest, fewestTurns: true });
      const plain = level.paths.find(from, goals, { size, nearest });
      assertClose(path?.cost ?? Infinity, plain?.cost ?? Infinity);
      if (!path) continue;
      const route = [...path.route];
      assertClose(costOf(ground, route, from, route.at(-1)!, graph), least[route.at(-1)!]!);
      const headings = route.slice(1).map((cell, index) => headingOf(ground, route[index]!, cell));
      const rivals = goals.filter((goal) => least[goal]! < path.cost + 1e-9);
      assert.equal(
        headings.filter((heading, index) => heading !== headings[index - 1]).length,
        Math.min(...[route.at(-1)!, ...rivals].map((end) => fewest[end]!)),
      );
    }
  });
});

Deno.test("fewestTurns still gives a cheapest route where rounding hides the cheaper moves", async () => {
  const squares = grounds().filter(({ maze }) => maze.shape.can.diagonals);
  await everyRound(levels(squares), ({ level, ground, graph, size, from, least }) => {
    for (const to of someOpen(level, 3)) {
      const path = level.paths.find(from, to, { size, fewestTurns: true });
      assertClose(path ? costOf(ground, path.route, from, to, graph) : Infinity, least[to]!);
    }
  }, RUNS / 2);
});
