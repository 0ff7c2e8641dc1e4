import assert from "node:assert/strict";
import * as fc from "fast-check";
import { holds } from "#testing/arbitraries.ts";
import { Frontier } from "./frontier.ts";

Deno.test("A frontier keeps its order as it wraps and grows, up to the last cell of any board", async () => {
  const entry = fc.tuple(fc.nat(2 ** 27 - 1), fc.integer({ min: -1, max: 5 }));
  const action = fc.oneof(entry, entry, fc.constantFrom("oldest", "newest"));
  await holds(fc.array(action, { maxLength: 400, size: "max" }), (actions) => {
    const frontier = new Frontier();
    const model: number[][] = [];
    for (const action of actions) {
      if (typeof action !== "string") {
        frontier.add(...action);
        model.push([...action]);
      } else if (model.length > 0) {
        const cell = action === "oldest" ? frontier.takeOldest() : frontier.takeNewest();
        assert.deepEqual([cell, frontier.side], action === "oldest" ? model.shift() : model.pop());
      }
      assert.equal(frontier.size, model.length);
    }
  });
});
