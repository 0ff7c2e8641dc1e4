import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LimitError, Maze, SHAPES } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { geometryOf } from "@clew/maze-canvas";
import { RING_MASK, roughMazes, sized } from "#testing/arbitraries.ts";
import { encloses } from "#testing/drawings.ts";
import { heightAt, parseSolid } from "#testing/solids.ts";
import { toCutSvg, toStl } from "../mod.ts";

const isFlat = (maze: Maze) => !maze.shape.options.crossings;
const near = (actual: number, expected: number, share: number) =>
  assert.ok(Math.abs(actual / expected - 1) < share, `${actual} is not ${expected}`);

Deno.test("Every flat board gives a watertight solid for each floor", async () => {
  const cases = fc.tuple(roughMazes(SHAPES).filter(isFlat), fc.constantFrom(0.1, 2, 5));
  await fc.assert(
    fc.asyncProperty(cases, async ([maze, wallThickness]) => {
      assert.equal(parseSolid(await toStl(maze, { wallThickness })).parts, maze.floors);
    }),
    { seed: 1, numRuns: 25 },
  );
});

Deno.test("A square maze has the volume of its base, its posts and the walls between them", async () => {
  const options = { cellSize: "1cm", wallThickness: 3, wallHeight: 7, base: 1.5 };
  const { volume } = parseSolid(await toStl(generate({ width: 6, height: 4, seed: 1 }), options));
  // Of 58 sides, 23 are passages and two are gaps. The base has a lip of 1 mm.
  near(volume, 65 * 45 * 1.5 + (35 * 3 * 3 + 33 * 7 * 3) * 7, 1e-6);
});

Deno.test("On other boards, the walls' volume is their length by their thickness and height", async () => {
  for (const shape of ["hex", "triangle", "polar"] as const) {
    const maze = generate({ ...sized(shape, 6, 4), seed: 1 });
    const length = geometryOf(maze, 10).walls().reduce(
      (sum, wall) =>
        sum +
        (wall.type === "arc"
          ? wall.radius * Math.abs(wall.end - wall.start)
          : Math.hypot(wall.to.x - wall.from.x, wall.to.y - wall.from.y)),
      0,
    );
    const volumeAt = async (wallHeight: number) =>
      parseSolid(await toStl(maze, { wallThickness: 0.2, wallHeight })).volume;
    near(await volumeAt(11) - await volumeAt(1), length * 0.2 * 10, 0.01);
  }
});

Deno.test("Tiles are blocks, not mirrored, and one solid where they meet at a corner", async () => {
  const solid = parseSolid(await toStl(Maze.parse("e#.\n#.#\n..x\n")));
  const heights = [26, 16, 6].map((y) => [6, 16, 26].map((x) => heightAt(solid, x, y)).join(""));
  assert.deepEqual(heights, ["272", "727", "222"]);
  near(solid.volume, 32 * 32 * 2 + 3 * 100 * 5, 0.002);
});

Deno.test("A plate has the shape of its mask, unless that is in pieces", async () => {
  const ring = parseSolid(await toStl(generate({ mask: RING_MASK, seed: 1 })));
  assert.deepEqual([[7, 7], [52, 32], [7, 27]].map(([x, y]) => heightAt(ring, x!, y!)), [0, 0, 2]);
  const halves = generate({ mask: "..#..\n..#..\n..#..\n", wrap: "x", seed: 1 });
  assert.equal(parseSolid(await toStl(halves)).parts, 1);
});

Deno.test("Each floor is a plate, with a hole at the top of each stair", async () => {
  const maze = generate({ width: 4, height: 3, floors: 3, stairs: 3, seed: 1 });
  const [solid, geometry] = [parseSolid(await toStl(maze)), geometryOf(maze, 10)];
  assert.equal(solid.parts, 3);
  for (let cell = 0; cell < maze.cellCount; cell++) {
    const { x, y } = geometry.centreOf(cell);
    assert.equal(heightAt(solid, x + 2, geometry.height + 2 - y), maze.isOpen(cell, 5) ? 0 : 2);
  }
});

Deno.test("A cut goes round the walls at true size, and along no line twice", async () => {
  for (const shape of SHAPES) {
    const maze = generate({ ...sized(shape, 6, 4), braid: 1, seed: 1 });
    const svg = await toCutSvg(maze, { cellSize: "2cm", wallThickness: 3 });
    const geometry = geometryOf(maze, 20);
    assert.match(
      svg,
      new RegExp(`viewBox="0 0 ${geometry.width + 6} .* width="${geometry.width + 6}mm"`),
    );
    const rings = [...svg.matchAll(/ d="M(.*)Z"/g)].map(([, path]) =>
      path!.split("L").map((pair) => pair.split(" ")).map(([x, y]) => ({ x: +x! - 3, y: +y! - 3 }))
    );
    assert.equal(rings.length, svg.match(/<path/g)!.length);
    assert.equal(new Set(rings.flat().map(({ x, y }) => `${x} ${y}`)).size, rings.flat().length);
    for (let cell = 0; cell < maze.cellCount; cell++) {
      assert.ok(!encloses(rings, geometry.centreOf(cell)));
    }
    for (const wall of geometry.walls()) {
      if (wall.type === "line") assert.ok(encloses(rings, wall.from) && encloses(rings, wall.to));
    }
  }
});

Deno.test("A hole is cut before the outline round it", async () => {
  const svg = await toCutSvg(Maze.parse("####\n#ex#\n####\n"));
  const lefts = [...svg.matchAll(/ d="M(.*)Z"/g)].map(([, path]) =>
    Math.round(Math.min(...path!.split("L").map(parseFloat)))
  );
  assert.deepEqual(lefts, [12, 2]);
});

Deno.test("What cannot be made is refused, with the reason", async () => {
  const maze = generate({ width: 5, height: 5, seed: 1 });
  for (const make of [toStl, toCutSvg]) {
    await assert.rejects(make(generate({ width: 5, height: 5, weave: 1 })), /a weave/);
    await assert.rejects(make(maze, { wallThickness: 10 }), /fill the passages/);
    await assert.rejects(make(maze, { wallThickness: 0.05 }), /a hundredth of a cell/);
    await assert.rejects(make(new Maze({ width: 257, height: 256 })), LimitError);
    await assert.rejects(make(new Maze({ width: 1025, height: 1 })), LimitError);
  }
  await assert.rejects(toStl(maze, { base: 0 }), /Cannot use base 0/);
  await assert.rejects(toStl(maze, { wallHeight: 1e40 }), /Cannot use wallHeight/);
});
