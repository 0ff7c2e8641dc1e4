// The contestants for TileMap. All take and return points.

import assert from "node:assert/strict";
import type { Point } from "@clew/maze-core";
import { Sfc32 } from "@clew/maze-core/internal";
import { TileMap } from "@clew/maze-solve/paths";
import EasyStar from "easystarjs";
import PF from "pathfinding";
import { FOV } from "rot-js";
import { COST_QUERIES, costsOf } from "./changing_maps.ts";
import { type GameMap, loadMap, sample } from "./maps.ts";
import { type Contestant, quantile, trial } from "./measure.ts";

export const VIEWS = 200;
const BLOCKED = 200;

function pairsOf({ maze: { width }, queries }: GameMap, count = queries.length): [Point, Point][] {
  const pointOf = (cell: number): Point => ({ x: cell % width, y: Math.floor(cell / width) });
  return sample(queries, count).map(([from, to]) => [pointOf(from), pointOf(to)]);
}

/** A map with diagonals, whose floor is the values 2 to 4, which cost 1 to 3. */
function withCosts(game: GameMap): TileMap {
  const costs = costsOf(game);
  const rows = game.rows.map((row, y) =>
    row.map((wall, x) => wall || 1 + costs[y * row.length + x]!)
  );
  return new TileMap(rows, { costs: { 2: 1, 3: 2, 4: 3 }, diagonals: true });
}

function around({ x, y }: Point, { width, height }: TileMap): Point[] {
  const all = [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].map((across) => ({ x: x + across, y: y + down }))
  );
  return all.toSpliced(4, 1).filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
}

function assertCosts(actual: number[], expected: number[]): void {
  expected.forEach((cost, index) =>
    assert.ok(cost === actual[index] || Math.abs(actual[index]! / cost - 1) < 1e-9)
  );
}

/** The 95th percentile of the time for which queued searches hold the thread, in milliseconds. */
export async function timeSlices(name: string): Promise<number> {
  const game = loadMap(name);
  const [map, slices, original] = [withCosts(game).prepare(), [] as number[], setTimeout];
  const timed = (work: () => void) => (): void => {
    const start = performance.now();
    work();
    slices.push(performance.now() - start);
  };
  Reflect.set(globalThis, "setTimeout", (work: () => void) => original(timed(work)));
  await Promise.all(pairsOf(game, 100).map(([from, to]) => map.findAsync(from, to)));
  Reflect.set(globalThis, "setTimeout", original);
  return quantile(slices, 0.95);
}

export const TILE_MAPS: Record<string, Contestant> = {
  /** Four-way, on even ground. */
  "tile map"(name, count, state) {
    const game = loadMap(name);
    const create = (): TileMap => new TileMap(game.rows);
    const [map, pairs] = [
      state === "prepared" ? create().prepare() : create(),
      pairsOf(game, +count),
    ];
    return trial(
      () => pairs.map(([from, to]) => map.find(from, to)!.cost),
      (costs) =>
        assertCosts(costs, pairs.slice(0, 10).map(([from, to]) => map.flowTo(to).cost(from))),
    );
  },

  /** Four-way. The new grid that it needs for each query is not timed. */
  "pathfinding points"(name, count) {
    const game = loadMap(name);
    const [finder, pairs, map] = [
      new PF.AStarFinder(),
      pairsOf(game, +count),
      new TileMap(game.rows),
    ];
    let grids: unknown[] = [];
    return {
      ...trial(
        () =>
          pairs.map(([from, to]) =>
            finder.findPath(from.x, from.y, to.x, to.y, grids.pop()).length - 1
          ),
        (costs) => assertCosts(costs, pairs.map(([from, to]) => map.find(from, to)!.cost)),
      ),
      setUp: () => grids = pairs.map(() => new PF.Grid(game.rows)),
    };
  },

  "easystarjs points"(name, count) {
    const game = loadMap(name);
    const [finder, pairs, map] = [new EasyStar.js(), pairsOf(game, +count), new TileMap(game.rows)];
    finder.setGrid(game.rows);
    finder.setAcceptableTiles([0]);
    finder.enableSync();
    const lengthOf = ([from, to]: [Point, Point]): number => {
      let length = 0;
      finder.findPath(from.x, from.y, to.x, to.y, (path) => length = Math.max(0, path.length - 1));
      finder.calculate();
      return length;
    };
    return trial(
      () => pairs.map(lengthOf),
      (costs) => assertCosts(costs, pairs.map(([from, to]) => map.find(from, to)!.cost)),
    );
  },

  /** Prepared, with costs and diagonals, and with one kind of obstacle or none. */
  obstacles(name, kind) {
    const game = loadMap(name);
    const [map, random] = [withCosts(game).prepare(), new Sfc32("blocked")];
    const floor = game.rows.flatMap((row, y) => row.flatMap((wall, x) => wall ? [] : { x, y }));
    const scattered = Array.from(
      { length: kind === "scattered" ? BLOCKED : 0 },
      () => random.pick(floor),
    );
    const pairs = pairsOf(game, COST_QUERIES).filter(([from, to]) =>
      Math.hypot(from.x - to.x, from.y - to.y) > 2
    );
    const blockedFor = (to: Point): Point[] =>
      kind.startsWith("shut in") ? around(to, map) : scattered;
    const ask = ([from, to]: [Point, Point]): number => {
      if (kind !== "shut in by set") {
        return map.find(from, to, { blocked: blockedFor(to) })?.cost ?? Infinity;
      }
      const old = blockedFor(to).map((point) => [point, map.get(point)] as const);
      for (const [point] of old) map.set(point, 1);
      const path = map.find(from, to);
      for (const [point, value] of old) map.set(point, value);
      return path?.cost ?? Infinity;
    };
    return trial(
      () => pairs.map(ask),
      (costs) =>
        assertCosts(
          costs,
          pairs.map(([from, to]) => map.rangeFrom(from, { blocked: blockedFor(to) }).cost(to)),
        ),
    );
  },

  /** Each view is gathered as a list of points. The peers' rules differ, so only the viewer's own tile is checked. */
  view(name, who, radius) {
    const game = loadMap(name);
    const [map, viewers] = [new TileMap(game.rows), pairsOf(game, VIEWS).map(([from]) => from)];
    const Peer = who === "precise" ? FOV.PreciseShadowcasting : FOV.RecursiveShadowcasting;
    const peer = new Peer((x, y) => game.rows[y]?.[x] === 0);
    const look = who === "clew"
      ? (viewer: Point): Point[] => map.visibleFrom(viewer, { radius: +radius }).points
      : ({ x, y }: Point): Point[] => {
        const points: Point[] = [];
        peer.compute(x, y, +radius, (x, y) => points.push({ x, y }));
        return points;
      };
    return trial(
      () => viewers.map((viewer) => look(viewer)[0]),
      (firsts) => assert.deepEqual(firsts, viewers),
    );
  },
};
