import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Maze, OptionError } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { boards, holds, sized } from "#testing/arbitraries.ts";
import { layoutOf } from "../maze.ts";
import { SHAPES } from "./abilities.ts";
import { createShape } from "./create_shape.ts";

const shapes = boards(SHAPES, false).map((options) =>
  layoutOf(
    generate({ ...options, ...options.shape === "polar" && { height: 2 * options.height! } }),
  ).shape
);
const sidesOf = (sideCount: number) => Array.from({ length: sideCount }, (_, side) => side);

Deno.test("Every shape's short cuts agree with its tiling", async () => {
  await holds(shapes, (shape) => {
    for (let cell = 0; cell < shape.cellCount; cell++) {
      for (const side of sidesOf(shape.sideCount)) {
        const next = shape.tiling.neighbour(cell, side);
        assert.equal(shape.neighbour(cell, side), next);
        if (next < 0) continue;
        assert.equal(shape.across(cell, side), next);
        assert.equal(shape.sideBetween(cell, next), side);
        assert.equal(shape.neighbour(next, shape.backSide(cell, side)), cell);
        assert.equal(shape.distance(cell, 0), shape.tiling.distance(cell, 0));
        assert.ok(Math.abs(shape.distance(cell, 0) - shape.distance(next, 0)) <= 1);
      }
    }
  }, 120);
});

Deno.test("A wrapped board joins its edges, and a weave hops under its bridges", () => {
  const round = (options: object, cell: number) =>
    sidesOf(4).map((side) =>
      createShape({ width: 3, height: 3, ...options }).neighbour(cell, side)
    );
  assert.deepEqual(round({ wrap: "x" }, 0), [-1, 1, 3, 2]);
  assert.deepEqual(round({ wrap: "y" }, 0), [6, 1, 3, -1]);
  assert.deepEqual([1, 4].map((cell) => round({ crossings: "-" }, cell)), [[-1, 2, 7, 0], [
    -1,
    5,
    -1,
    3,
  ]]);
  assert.deepEqual(round({ crossings: "|" }, 3), [0, 5, 6, -1]);
  assert.equal(createShape({ width: 3, height: 3, crossings: "." }).isSquareGrid, true);
  for (
    const wrong of [
      { wrap: "z" },
      { wrap: true },
      { wrap: "x", width: 2 },
      { wrap: "x", shape: "hex" },
      { crossings: "--" },
      { crossings: "x" },
      { crossings: "|", wrap: "x" },
      { crossings: "-", walls: "tiles" },
    ]
  ) {
    assert.throws(() => new Maze({ width: 3, height: 3, ...wrong } as never), OptionError);
  }
});

Deno.test("A square has no neighbour beyond a side that it does not have", () => {
  const shape = createShape({ width: 3, height: 3 });
  assert.deepEqual([-1, 1.5, 4, NaN].map((side) => shape.neighbour(4, side)), [-1, -1, -1, -1]);
});

Deno.test("A shape keeps sets of sides as its neighbours say", async () => {
  await holds(
    fc.tuple(shapes, fc.array(fc.nat(), { size: "max", maxLength: 60 })),
    ([shape, picks]) => {
      const cells = picks.map((pick) => pick % shape.cellCount);
      const gone = [-1, ...cells.filter((_, index) => index & 1)];
      const sets = new Uint8Array(shape.cellCount);
      shape.linkAll(sets);
      cells.forEach((cell, index) => shape.hideFromNeighbours(sets, cell, index & 1));
      const expected = sets.map((_, cell) =>
        sidesOf(shape.sideCount).reduce(
          (set, side) => set | +!gone.includes(shape.tiling.neighbour(cell, side)) << side,
          0,
        )
      );
      assert.deepEqual(sets, expected);
    },
    200,
  );
});

Deno.test("A shape's options make the same shape", () => {
  for (const name of SHAPES) {
    const shape = createShape({ ...sized(name, 5, 4, 7) });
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
