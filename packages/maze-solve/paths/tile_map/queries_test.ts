// Every kind of query against Bellman-Ford in the map's own coordinates, with edits between queries.

import assert from "node:assert/strict";
import type { Point } from "@clew/maze-core";
import { holds } from "#testing/arbitraries.ts";
import { assertClose } from "#testing/terrains.ts";
import { keyOf, leastCosts, type Model, models, sumMoves, type Unit } from "#testing/tile_maps.ts";
import { TileMap } from "../mod.ts";

const RUNS = 120;

/** Checks some rounds of each model, with edits before each. */
function everyRound(
  check: (model: Model, from: Point, unit: Unit) => unknown,
  runs = RUNS,
  maxSide?: number,
) {
  return holds(models(maxSide), async (make) => {
    const model = make();
    for (let round = 0; round < 4; round++) {
      const { random, options: { hex } } = model;
      model.edit();
      const unit = {
        size: hex ? 1 : random.pick([1, 1, 2]),
        blocked: model.somePoints(random.pick([0, 0, 2, 9])),
      };
      const from = model.somePoints(9).find((point) => model.fits(point, unit.size));
      if (from) await check(model, from, unit);
    }
  }, runs);
}

/** Sums that have negative terms can come to 0, so they are compared by their difference. */
function assertSame(actual: number, expected: number) {
  assert.ok(
    actual === expected || Math.abs(actual - expected) < 1e-9,
    `${actual} is not ${expected}`,
  );
}

Deno.test("find and rangeFrom give a cheapest path to every point", async () => {
  await everyRound((model, from, unit) => {
    const graph = model.graph(unit, from);
    const least = leastCosts(graph, [from]);
    const range = model.map.rangeFrom(from, { ...unit, maxCost: 5.1 });
    for (const to of model.points) {
      for (
        const [path, cost] of [[model.map.find(from, to, unit), least(to)], [
          range.pathTo(to),
          least(to) <= 5.1 ? least(to) : Infinity,
        ]] as const
      ) {
        assertClose(path?.cost ?? Infinity, cost);
        if (!path) continue;
        assert.deepEqual([path.points[0], path.points.at(-1)], [from, to]);
        assertClose(sumMoves(graph, path.points), cost);
      }
    }
    assert.deepEqual(
      range.points.map(keyOf).sort(),
      model.points.filter((point) => least(point) <= 5.1).map(keyOf).sort(),
    );
  }, 2 * RUNS);
});

Deno.test("Goals with values lead each point to the best sum, in a field and in find", async () => {
  await everyRound((model, from, unit) => {
    const goals = model.somePoints(3).map((point) => ({
      ...point,
      cost: model.random.pick([-5, 0, 2.5]),
    }));
    const graph = model.graph(unit);
    const least = leastCosts(graph, goals.filter((goal) => model.fits(goal, unit.size)), true);
    const maxCost = model.random.pick([Infinity, 3.1]);
    const field = model.map.flowTo(goals, { ...unit, maxCost });
    for (const point of model.points) {
      assertSame(field.cost(point), least(point) <= maxCost ? least(point) : Infinity);
      const path = field.pathFrom(point);
      assert.deepEqual(field.next(point), path?.points[1] ?? null);
      if (path) assertSame(sumMoves(graph, path.points), path.cost);
    }
    const fromHere = leastCosts(model.graph(unit, from), [from]);
    const path = model.map.find(from, goals, unit);
    const values = goals.filter((goal) => path && keyOf(goal) === keyOf(path.points.at(-1)!)).map((
      { cost },
    ) => cost);
    assertSame(
      (path?.cost ?? 0) + Math.min(...values),
      Math.min(...goals.map((goal) => fromHere(goal) + goal.cost)),
    );
  });
});

Deno.test("A field to flee by is the threats' distances, scaled by -1.2 and relaxed again", async () => {
  await everyRound((model, threat, unit) => {
    const danger = leastCosts(model.graph({}), [threat]);
    const safe = 1 + 2 * Math.max(...model.points.map(danger).filter(Number.isFinite));
    const isOpen = (point: Point) =>
      model.fits(point, unit.size) &&
      model.cover(point, unit.size).every((tile) =>
        model.map.get(tile) !== 3 && !unit.blocked!.map(keyOf).includes(keyOf(tile))
      );
    const refuges = model.points.filter(isOpen).map((point) => ({
      ...point,
      cost: -1.2 * Math.min(danger(point), safe),
    }));
    const least = leastCosts(model.graph(unit), refuges, true);
    const field = model.map.fleeFrom(threat, unit);
    for (const point of model.points) assertSame(field.cost(point), least(point));
  });
});

Deno.test("A unit flees past a threat to open ground, and not into a corner", () => {
  const map = new TileMap(["...#" + "#".repeat(40), ".".repeat(44), "...#" + "#".repeat(40)]);
  const path = map.fleeFrom({ x: 2, y: 0 }).pathFrom({ x: 1, y: 1 })!;
  assert.deepEqual(path.points.at(-1), { x: 43, y: 1 });
});

Deno.test("findAsync answers for the map as it was when it began, while edits and queries go on", async () => {
  await everyRound(
    async (model, from, unit) => {
      const { map, random, options: { hex } } = model;
      const [to] = model.somePoints(1) as [Point];
      const options = {
        ...unit,
        nearest: random.below(2) === 0,
        smooth: random.below(2) === 0,
        fewestTurns: !hex && random.below(3) === 0,
      };
      const [expected, least] = [
        map.find(from, to, options),
        leastCosts(model.graph(unit, from), [from]),
      ];
      const promise = map.findAsync(from, to, options);
      for (let count = 0; count < 3; count++) {
        model.edit();
        if (!model.isWall(from)) {
          assertClose(
            map.find(from, to)?.cost ?? Infinity,
            leastCosts(model.graph({}), [from])(to),
          );
        }
      }
      const path = await promise;
      assertClose(path?.cost ?? Infinity, expected?.cost ?? Infinity);
      if (path) assertClose(path.cost, least(path.points.at(-1)!));
    },
    60,
    24,
  );
});

Deno.test("A saved map has the same tiles and gives the same answers", async () => {
  await everyRound(({ map, points }, from) => {
    const copy = TileMap.fromJSON(JSON.stringify(map));
    const describe = (map: TileMap) =>
      points.map((point) => [map.get(point), map.rangeFrom(from).cost(point)]);
    assert.deepEqual(describe(copy), describe(map));
    assert.deepEqual(copy.toJSON(), map.toJSON());
  }, 30);
});
