// The contestants that answer many queries of one map. Loading a map, and checking, are not timed.

import assert from "node:assert/strict";
import { distances, Maze } from "@clew/maze-core";
import { Sfc32 } from "@clew/maze-core/internal";
import { solve } from "@clew/maze-solve";
import { PathFinder } from "@clew/maze-solve/paths";
import createPlanner from "l1-path-finder";
import ndarray from "ndarray";
import PF from "pathfinding";
import { type GameMap, loadMap, mazeOfRows, type Query, rowsOf, sample } from "./maps.ts";
import { type Contestant, type Trial, trial } from "./measure.ts";

/** PathFinding.js needs a new grid for each query, which is slow, so it gets every so many of them. */
export const DIAGONAL_QUERIES = 25;

/** How many answers are checked by a search of the whole map. */
const CHECKED = 20;

type Spot = [x: number, y: number];

function fourWay({ maze, queries }: GameMap, lengthOf: (query: Query) => number): Trial {
  return trial(() => queries.map(lengthOf), (lengths) => {
    for (const [index, [from, to]] of sample([...queries.entries()], CHECKED)) {
      assert.equal(lengths[index], distances(maze, from)[to]);
    }
  });
}

/** Checks lengths with diagonals against the published ones or, with none, a flow field's. */
function checkLengths(maze: Maze, queries: Query[], lengths: number[]): void {
  const paths = new PathFinder(maze, { diagonals: true });
  queries.forEach(([from, to, published = paths.flowTo(to).cost(from)], index) => {
    assert.ok(Math.abs(lengths[index]! - published) <= 1e-5 * published, `${from} to ${to}`);
  });
}

function planner({ maze, rows }: GameMap): ReturnType<typeof createPlanner> {
  return createPlanner(ndarray(Uint8Array.from(rows.flat()), [maze.height, maze.width]));
}

function pathFinding(name: string, finder: { findPath(...args: unknown[]): Spot[] }): Trial {
  const { maze, rows, queries: all } = loadMap(name);
  const queries = sample(all, DIAGONAL_QUERIES);
  const spot = (cell: number): Spot => [cell % maze.width, Math.floor(cell / maze.width)];
  let grids: unknown[] = [];
  return {
    ...trial(
      () => queries.map(([from, to]) => finder.findPath(...spot(from), ...spot(to), grids.pop())),
      (paths) => checkLengths(maze, queries, paths.map(PF.Util.pathLength)),
    ),
    setUp: () => grids = queries.map(() => new PF.Grid(rows)),
  };
}

const NO_CORNER_CUT = {
  diagonalMovement: PF.DiagonalMovement.OnlyWhenNoObstacles,
  heuristic: PF.Heuristic.octile,
};

export const PATHS: Record<string, Contestant> = {
  prepare(name, rule) {
    const { maze } = loadMap(name);
    return trial(
      () => new PathFinder(maze, { diagonals: rule === "diagonals" }).prepare(),
      (paths) => assert.ok(paths instanceof PathFinder),
    );
  },

  "prepare hard"(name, side) {
    const maze = mazeOfRows(rowsOf(name, new Sfc32(name), +side));
    const from = maze.entrance.cell;
    const moves = distances(maze);
    const to = moves.findLastIndex((count) => count >= 0);
    return trial(
      () => new PathFinder(maze).prepare(),
      (paths) => assert.equal(paths.find(from, to)!.cost, moves[to]),
    );
  },

  "l1 prepare"(name) {
    const { maze, rows } = loadMap(name);
    const grid = ndarray(Uint8Array.from(rows.flat()), [maze.height, maze.width]);
    return trial(() => createPlanner(grid), (planner) => assert.ok(planner.search));
  },

  prepared(name, rule) {
    const map = loadMap(name);
    const paths = new PathFinder(map.maze, { diagonals: rule === "diagonals" }).prepare();
    if (rule === "diagonals") {
      const checked = map.queries[0]![2] === undefined ? CHECKED : undefined;
      return trial(
        () => map.queries.map(([from, to]) => paths.find(from, to)!.cost),
        (lengths) => checkLengths(map.maze, map.queries.slice(0, checked), lengths),
      );
    }
    return fourWay(map, ([from, to]) => paths.find(from, to)!.route.length - 1);
  },

  l1(name) {
    const map = loadMap(name);
    const [paths, { width }] = [planner(map), map.maze];
    return fourWay(
      map,
      ([from, to]) => paths.search(from / width | 0, from % width, to / width | 0, to % width, []),
    );
  },

  diagonals(name) {
    const { maze, queries: all } = loadMap(name);
    const paths = new PathFinder(maze, { diagonals: true });
    const lengths = (queries: Query[]): number[] =>
      queries.map(([from, to]) => paths.find(from, to)!.cost);
    const queries = sample(all, DIAGONAL_QUERIES);
    const published = all.filter((query) => query[2] !== undefined);
    checkLengths(maze, published, lengths(published));
    return trial(() => lengths(queries), (answers) => checkLengths(maze, queries, answers));
  },

  "pathfinding astar": (name) => pathFinding(name, new PF.AStarFinder(NO_CORNER_CUT)),
  "pathfinding jps": (name) => pathFinding(name, PF.JumpPointFinder(NO_CORNER_CUT)),

  /** A search of all of an open map, from corner to corner. */
  whole(kind) {
    const maze = new Maze({ width: 512, height: 512, walls: "tiles" });
    if (kind === "bfs") {
      return trial(() => solve(maze), ({ visited }) => assert.equal(visited, maze.cellCount));
    }
    const random = new Sfc32("costs");
    const costs = kind.includes("costs") ? () => 1 + 9 * random.fraction() : undefined;
    const paths = new PathFinder(maze, { costs, diagonals: kind.includes("diagonals") });
    return trial(
      () => paths.flowTo(0),
      (field) =>
        assert.ok(
          Math.abs(field.cost(maze.exit.cell) - paths.find(maze.exit.cell, 0)!.cost) < 1e-6,
        ),
    );
  },
};
