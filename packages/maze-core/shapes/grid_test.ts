import assert from "node:assert/strict";
import * as fc from "fast-check";
import { boards, holds } from "#testing/arbitraries.ts";
import { IntList } from "../int_list.ts";
import { createShape, SHAPES } from "./create_shape.ts";
import { Grid } from "./grid.ts";

Deno.test("Every shape's short cuts agree with its neighbours", () => {
  for (const name of SHAPES) {
    const shape = createShape({ shape: name, width: 5, height: 14 });
    for (let cell = 0; cell < shape.cellCount; cell++) {
      for (let side = 0; side < shape.sideCount; side++) {
        const next = shape.neighbour(cell, side);
        if (next < 0) continue;
        assert.equal(shape.across(cell, side), next);
        assert.equal(shape.sideBetween(cell, next), side);
        assert.equal(shape.neighbour(next, shape.backSide(cell, side)), cell);
      }
    }
  }
});

Deno.test("A square has no neighbour beyond a side that it does not have", () => {
  const shape = createShape({ width: 3, height: 3 });
  assert.deepEqual([-1, 1.5, 4, NaN].map((side) => shape.neighbour(4, side)), [-1, -1, -1, -1]);
});

Deno.test("Squares keep sets of sides just as the general methods do", async () => {
  const cases = fc.tuple(
    boards(["square"], false),
    fc.array(fc.nat(), { size: "max", maxLength: 60 }),
  );
  await holds(cases, ([options, picks]) => {
    const shape = createShape(options);
    const [own, general] = [shape, Grid.prototype].map((methods) => {
      const [hidden, shown] = [new Uint8Array(shape.cellCount), new Uint8Array(shape.cellCount)];
      const fresh = new IntList(1);
      methods.linkAll.call(shape, hidden);
      picks.forEach((pick, index) => {
        methods.hideFromNeighbours.call(shape, hidden, pick % shape.cellCount, index & 1);
        methods.showToNeighbours.call(shape, shown, pick % shape.cellCount, fresh);
      });
      return [hidden, shown, fresh.view()];
    });
    assert.deepEqual(own, general);
  }, 200);
});
