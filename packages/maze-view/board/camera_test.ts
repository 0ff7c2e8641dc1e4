import { generate } from "@clew/maze-gen";
import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { Camera } from "../mod.ts";
import { geometryIn } from "./camera.ts";

function cameraOn(side: number, width: number, height: number, maxSide?: number) {
  const camera = new Camera();
  camera.frame(new Maze({ width: side, height: side }), maxSide);
  camera.resize(width, height);
  return camera;
}

Deno.test("A board has the size that a config asks for where there is room, and shrinks where not", () => {
  const sides = [[1400, 1000], [650, 630], [300, 300]].map(([width, height]) =>
    90 * cameraOn(90, width!, height!, 900).view.scale
  );
  assert.deepEqual(sides, [900, 540, 270]);
});

Deno.test("Turning the screen keeps the zoom and the middle; another board starts whole", () => {
  const camera = cameraOn(40, 844, 444);
  camera.zoom(4, { x: 300, y: 100 });
  const middle = camera.toBoard({ x: 422, y: 222 });
  camera.resize(444, 844);
  const { x, y } = camera.toScreen(middle);
  assert.deepEqual([camera.view.scale, Math.round(x), Math.round(y)], [40, 222, 422]);
  camera.frame(new Maze({ width: 40, height: 40 }));
  assert.ok(camera.isZoomed);
  camera.frame(new Maze({ width: 41, height: 40 }));
  assert.ok(!camera.isZoomed);
});

Deno.test("A board of the same size keeps the view, and brings its own bridges", () => {
  const camera = cameraOn(12, 400, 400);
  camera.zoom(2);
  const { view } = camera;
  const woven = generate({ width: 12, height: 12, weave: 1, seed: 1 });
  camera.frame(woven);
  assert.equal(camera.view, view);
  assert.equal(geometryIn(camera)!.shape, woven.shape);
});

Deno.test("The same cell stays in the middle when a resize rearranges the floors", () => {
  const camera = new Camera({ arrangeFloors: true });
  camera.frame(new Maze({ width: 10, height: 10, floors: 4 }));
  camera.resize(1200, 400);
  camera.zoom(8);
  camera.keepInSight(355);
  const cell = camera.cellAt({ x: 600, y: 200 });
  assert.equal(cell, 355);
  camera.resize(400, 1200);
  assert.equal(camera.cellAt({ x: 200, y: 600 }), cell);
});
