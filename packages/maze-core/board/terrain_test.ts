import assert from "node:assert/strict";
import * as fc from "fast-check";
import { holds } from "#testing/arbitraries.ts";
import { layoutOf, Maze } from "./maze.ts";
import { Terrain } from "./terrain.ts";

Deno.test("A terrain knows its least cost, and whether it is even, after any changes", async () => {
  const change = fc.tuple(fc.nat(2), fc.constantFrom(0.1, 1, 1, 4, Infinity));
  await holds(fc.array(change, { maxLength: 30, size: "max" }), (changes) => {
    const [terrain, costs] = [new Terrain(layoutOf(Maze.parse("e..x")), {}), [1, 1, 1, 1]];
    for (const [cell, cost] of [[3, 2] as const, ...changes, [3, 1] as const]) {
      terrain.setCost(cell, costs[cell] = cost);
      assert.deepEqual([terrain.leastCost, terrain.isEven], [
        Math.min(...costs),
        costs.every((each) => each === 1),
      ]);
    }
  });
});
