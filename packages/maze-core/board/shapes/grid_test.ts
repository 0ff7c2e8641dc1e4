import assert from "node:assert/strict";
import * as fc from "fast-check";
import { boards, holds } from "#testing/arbitraries.ts";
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
      const hidden = new Uint8Array(shape.cellCount);
      methods.linkAll.call(shape, hidden);
      picks.forEach((pick, index) => {
        methods.hideFromNeighbours.call(shape, hidden, pick % shape.cellCount, index & 1);
      });
      return hidden;
    });
    assert.deepEqual(own, general);
  }, 200);
});

Deno.test("A shape's options make the same shape", () => {
  for (const name of SHAPES) {
    const shape = createShape({ shape: name, width: 5, height: 4, rings: 7 });
    assert.deepEqual(createShape(shape.options), shape);
    assert.deepEqual([shape.isSquareGrid, shape.isRound], [name === "square", name === "polar"]);
  }
});

Deno.test("A shape knows its rim and its centre", () => {
  const square = createShape({ width: 3, height: 2 });
  const rims = ([0, 1, 2, 3] as const).map((direction) => square.rim(direction));
  assert.deepEqual(rims, [[0, 1, 2], [2, 5], [3, 4, 5], [0, 3]]);
  assert.deepEqual([square.rim(1, 1), square.rim(0, 2), square.centre], [[1, 4], [], 4]);
  const polar = createShape({ shape: "polar", rings: 3 });
  assert.deepEqual([polar.rim(0).length, polar.rim(3, 1), polar.centre], [
    12,
    [1, 2, 3, 4, 5, 6],
    0,
  ]);
});
