// The contestants on maps that have doors or costs. Each gets the same doors, costs and queries.

import assert from "node:assert/strict";
import { distances, Maze } from "@clew/maze-core";
import { Sfc32 } from "@clew/maze-core/internal";
import { PathFinder } from "@clew/maze-solve/paths";
import EasyStar from "easystarjs";
import { type GameMap, loadMap, type Query, sample } from "./maps.ts";
import { type Contestant, trial } from "./measure.ts";

const DOORS = 20;
export const DOOR_QUERIES = 80;
export const COST_QUERIES = 20;
export const EDITS = 2 * DOORS;
export const RANGE_QUERIES = 100;

/** The side of a patch of ground that has one cost. */
const PATCH = 8;

/** Patches that cost 1, 2 or 3. */
export function costsOf({ maze }: { maze: Maze }): number[] {
  const random = new Sfc32("costs");
  const patches = Array.from({ length: maze.cellCount }, () => 1 + random.below(3));
  return patches.map((_, cell) => {
    const [row, column] = [maze.shape.rowOf(cell), maze.shape.columnOf(cell)];
    return patches[maze.shape.cellIn(row - row % PATCH, column - column % PATCH)]!;
  });
}

/**
 * Doors that stand in the way: each is the open tiles of a block of 3 x 3 on the route of a query. In
 * a maze with no loops, a shut one leaves some queries with no route.
 */
function findDoors({ maze, queries }: GameMap): number[][] {
  const random = new Sfc32("doors");
  const paths = new PathFinder(maze);
  const taken = new Set([maze.entrance.cell, ...queries.flatMap(([from, to]) => [from, to])]);
  return sample(queries, DOORS).map(([from, to]) => {
    const middle = random.pick([...paths.find(from, to)!.route]);
    const [row, column] = [maze.shape.rowOf(middle), maze.shape.columnOf(middle)];
    const tiles = [-1, 0, 1]
      .flatMap((down) => [-1, 0, 1].map((right) => maze.shape.cellIn(row + down, column + right)))
      .filter((cell) => cell >= 0 && !maze.isSolid(cell) && !taken.has(cell));
    tiles.forEach((cell) => taken.add(cell));
    return tiles;
  });
}

function setDoor(maze: Maze, door: number[], isShut: boolean): void {
  for (const tile of door) maze.setSolid(tile, isShut);
}

/** The queries that are asked over costs, with the cost of each by a flow field. */
function costQueries(map: GameMap, maze: Maze): { queries: Query[]; least(): number[] } {
  const queries = sample(map.queries, COST_QUERIES);
  const paths = new PathFinder(maze, { costs: costsOf(map), diagonals: true });
  return { queries, least: () => queries.map(([from, to]) => paths.flowTo(to).cost(from)) };
}

export const CHANGING_MAPS: Record<string, Contestant> = {
  /** Four-way and unprepared. Each door shuts before one query, and opens before the next. */
  doors(name) {
    const map = loadMap(name);
    const maze = map.maze.clone();
    const paths = new PathFinder(maze);
    const doors = findDoors(map);
    const ask = (maze: Maze, lengthOf: (from: number, to: number) => number): number[] =>
      sample(map.queries, DOOR_QUERIES).map(([from, to], index) => {
        setDoor(maze, doors[(index >> 1) % DOORS]!, index % 2 === 0);
        return lengthOf(from, to);
      });
    return trial(
      () => ask(maze, (from, to) => paths.find(from, to)?.cost ?? -1),
      (lengths) =>
        assert.deepEqual(lengths, ask(map.maze, (from, to) => distances(map.maze, from)[to]!)),
    );
  },

  /** With costs and diagonals. */
  costs(name, who, doors) {
    const map = loadMap(name);
    const maze = map.maze.clone();
    const paths = new PathFinder(maze, { costs: costsOf(map), diagonals: true });
    if (who === "prepared") paths.prepare();
    for (const door of doors === "shut" ? findDoors(map) : []) {
      for (const each of [maze, map.maze]) setDoor(each, door, true);
    }
    const { queries, least } = costQueries(map, map.maze);
    return trial(
      () => queries.map(([from, to]) => paths.find(from, to)?.cost ?? Infinity),
      (costs) =>
        least().forEach((cost, index) =>
          assert.ok(cost === costs[index] || Math.abs(costs[index]! / cost - 1) < 1e-9)
        ),
    );
  },

  /** Each door shuts and opens. A finder takes an edit in at its next query, so one follows. */
  edit(name, kind) {
    const map = loadMap(name);
    const { maze } = map;
    const paths = new PathFinder(
      maze,
      kind === "costs" ? { costs: costsOf(map), diagonals: true } : {},
    );
    const doors = findDoors(map);
    const isFree = (cell: number): boolean => !doors.flat().includes(cell);
    const [from] = map.queries.find(([cell]) =>
      isFree(cell) && maze.neighbours(cell).some(isFree)
    )!;
    const to = maze.neighbours(from).find(isFree)!;
    if (kind !== "unprepared") paths.prepare();
    const turn = (door: number[], isShut: boolean): number => {
      setDoor(maze, door, isShut);
      return paths.find(from, to)!.route.length;
    };
    return trial(
      () => doors.flatMap((door) => [turn(door, true), turn(door, false)]),
      (lengths) => assert.deepEqual(new Set(lengths), new Set([2])),
    );
  },

  /** Queries with a small limit of cost, from all over an open map. */
  limited(query, side) {
    const maze = new Maze({ width: +side, height: +side, walls: "tiles" });
    const paths = new PathFinder(maze, { costs: costsOf({ maze }), diagonals: true });
    const random = new Sfc32("places");
    const places = Array.from({ length: RANGE_QUERIES }, () => random.below(maze.cellCount));
    const far = (place: number): number => (place + (maze.cellCount >> 1)) % maze.cellCount;
    const options = { maxCost: 20 };
    const costToFar = {
      find: (place: number) => paths.find(place, far(place), options)?.cost ?? Infinity,
      rangeFrom: (place: number) => paths.rangeFrom(place, options).cost(far(place)),
      flowTo: (place: number) => paths.flowTo(place, options).cost(far(place)),
    }[query]!;
    return trial(
      () => places.map(costToFar),
      (costs) => assert.deepEqual(new Set(costs), new Set([Infinity])),
    );
  },

  /** Its diagonals cost 1.4, and its routes are not always cheapest, so only their ends are checked. */
  "easystarjs costs"(name) {
    const map = loadMap(name);
    const { width } = map.maze;
    const costs = costsOf(map);
    const finder = new EasyStar.js();
    finder.setGrid(
      map.rows.map((row, y) => row.map((wall, x) => wall ? 0 : costs[y * width + x]!)),
    );
    finder.setAcceptableTiles([1, 2, 3]);
    for (const cost of [1, 2, 3]) finder.setTileCost(cost, cost);
    finder.enableDiagonals();
    finder.disableCornerCutting();
    finder.enableSync();
    const queries = sample(map.queries, COST_QUERIES);
    const endOf = ([from, to]: Query): number => {
      let end = from;
      finder.findPath(from % width, from / width | 0, to % width, to / width | 0, (path) => {
        if (path.length > 0) end = path.at(-1)!.y * width + path.at(-1)!.x;
      });
      finder.calculate();
      return end;
    };
    return trial(
      () => queries.map(endOf),
      (ends) => assert.deepEqual(ends, queries.map(([, to]) => to)),
    );
  },
};
