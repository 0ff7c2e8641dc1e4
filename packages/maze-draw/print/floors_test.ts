import assert from "node:assert/strict";
import * as fc from "fast-check";
import { geometryOf, type Pen } from "@clew/maze-canvas";
import type { Maze, Point } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { holds } from "#testing/arbitraries.ts";
import { openCells } from "#testing/invariants.ts";
import { layOutPicture, type PictureOptions } from "./picture.ts";

const towers = fc.record({
  width: fc.integer({ min: 2, max: 40 }),
  height: fc.integer({ min: 2, max: 6 }),
  floors: fc.integer({ min: 2, max: 7 }),
  stairs: fc.integer({ min: 1, max: 4 }),
  braid: fc.nat(1),
  ends: fc.constantFrom("opposite", "random"),
  seed: fc.nat(),
}).map(generate);

/** The strokes of one layer of a maze's picture, each as its points. */
function strokesOf(maze: Maze, name: string, options: PictureOptions = {}): Point[][] {
  const strokes: Point[][] = [];
  const pen: Pen = {
    moveTo: (x, y) => void strokes.push([{ x, y }]),
    lineTo: (x, y) => void strokes.at(-1)!.push({ x, y }),
    arc() {},
  };
  layOutPicture(maze, options).layers.find((layer) => layer.name === name)!.trace(pen);
  return strokes;
}

Deno.test("Each open stair has a triangle at both ends, in its cell and pointing its way", async () => {
  await holds(fc.tuple(towers, fc.constantFrom("walls", "tubes")), ([maze, style]) => {
    const geometry = geometryOf(maze);
    const drawn = strokesOf(maze, "stairs", { style }).map(([, ...corners]) => {
      const [cell, ...others] = corners.map((corner) => geometry.cellAt(corner));
      assert.deepEqual(others, [cell, cell]);
      const [top, middle] = corners.map(({ y }) => y).sort((a, b) => a - b);
      return `${cell} ${top === middle ? "down" : "up"}`;
    });
    const open = openCells(maze).flatMap((cell) => [
      ...maze.isOpen(cell, 4) ? [`${cell} up`] : [],
      ...maze.isOpen(cell, 5) ? [`${cell} down`] : [],
    ]);
    assert.deepEqual(drawn, open);
  });
});

Deno.test("A route breaks at each stair, and the floors' names hide no cell", async () => {
  await holds(towers, (maze) => {
    const { route } = solve(maze);
    const geometry = geometryOf(maze);
    const floors = Array.from(route, (cell) => maze.shape.floorOf(cell))
      .filter((floor, at, all) => floor !== all[at - 1]);
    const strokes = strokesOf(maze, "route", { route });
    assert.deepEqual(
      strokes.map((points) => maze.shape.floorOf(geometry.cellAt(points[1]!)!)),
      floors,
    );

    const names = strokesOf(maze, "floors");
    assert.equal(names.length, "GROUND".length + "FLOOR1".length * (maze.floors - 1));
    const { box } = layOutPicture(maze, {});
    for (const { x, y } of names.flat()) {
      assert.equal(geometry.cellAt({ x, y }), undefined);
      assert.ok(x > box.left && x < box.right && y > box.top);
    }
  });
});
