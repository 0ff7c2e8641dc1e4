import assert from "node:assert/strict";
import * as fc from "fast-check";
import { distances, SHAPES } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { geometryOf } from "@clew/maze-canvas";
import { perfectMazes, roughMazes, sized } from "#testing/arbitraries.ts";
import {
  assertRouteDrawn,
  assertWalls,
  encloses,
  type Ink,
  inksOfSvg,
  picturesOfPdf,
} from "#testing/drawings.ts";
import { toBooklet, toPdf, toSvg } from "../mod.ts";

const colors = { wall: "#000080", route: "#ff0000", entrance: "#00ff00", exit: "#ff00ff" };
const inColor = (inks: Ink[], color: string) => inks.filter((ink) => ink.color === color);

const FORMATS = {
  SVG: (...args: Parameters<typeof toSvg>) => Promise.resolve(inksOfSvg(toSvg(...args))),
  PDF: async (...args: Parameters<typeof toPdf>) => picturesOfPdf(await toPdf(...args))[0]!.inks,
};

for (const [format, draw] of Object.entries(FORMATS)) {
  for (const shape of SHAPES) {
    Deno.test(`${format} shows the walls, the route and the ends of a ${shape} maze`, async () => {
      const sample = { seed: 1, numRuns: 5 };
      const mazes = [perfectMazes, roughMazes].map((kind) => fc.sample(kind([shape]), sample));
      for (const maze of (await Promise.all(mazes)).flat()) {
        const { route } = solve(maze);
        const inks = await draw(maze, { route, colors });
        assertWalls(maze, inColor(inks, colors.wall));
        assertRouteDrawn(maze, route, inColor(inks, colors.route));
        for (const end of ["entrance", "exit"] as const) {
          const { x, y } = geometryOf(maze).centreOf(maze[end].cell);
          const marker = inColor(inks, colors[end]).flatMap(({ strokes }) => strokes.flat());
          assert.ok(marker.some((point) => Math.hypot(point.x - x, point.y - y) < 1.2), end);
        }
      }
    });
  }

  Deno.test(`A heat map in ${format} darkens with the distance from the entrance`, async () => {
    const maze = generate({ shape: "hex", width: 6, height: 5, seed: 1 });
    const [_background, ...inks] = await draw(maze, { heatMap: true, arrows: false });
    const moves = distances(maze);
    const greens = [...moves.keys()].sort((a, b) => moves[a]! - moves[b]!).map((cell) => {
      const centre = geometryOf(maze).centreOf(cell);
      const shade = inks.find(({ isFilled, strokes }) => isFilled && encloses(strokes, centre));
      return parseInt(shade!.color.slice(3, 5), 16);
    });
    assert.deepEqual([greens, greens[0], greens.at(-1)], [
      greens.toSorted((a, b) => b - a),
      250,
      110,
    ]);
  });
}

Deno.test("The entrance's arrow points in, and the exit's points out", () => {
  const inks = inksOfSvg(toSvg(generate({ width: 3, height: 3, ends: "corners" }), { colors }));
  // Both gaps face up or down, so each arrow's lowest part is its tip: a single point.
  for (const color of [colors.entrance, colors.exit]) {
    const points = inColor(inks, color)[0]!.strokes.flat();
    const lowest = Math.max(...points.map(({ y }) => y));
    assert.equal(points.filter(({ y }) => y === lowest).length, 1);
  }
});

Deno.test("A PDF's maze is the right way up, in the middle of the page and within it", async () => {
  const maze = generate({ width: 30, height: 20, seed: 1 });
  const [scale, , , down, left, top] = picturesOfPdf(await toPdf(maze))[0]!.matrix as number[];
  assert.equal(down, -scale!);
  assert.ok(Math.abs(left! + 15 * scale! - 595.28 / 2) < 0.01 && left! > 42 && left! < 80);
  assert.ok(Math.abs(top! - 10 * scale! - 841.89 / 2) < 20);
});

Deno.test("A booklet shows each maze unsolved, and then with its own solution", async () => {
  const mazes = SHAPES.map((shape) => generate({ ...sized(shape, 5, 4), seed: 2 }));
  const puzzles = mazes.map((maze) => ({ maze, route: solve(maze).route }));
  const [_cover, ...pictures] = picturesOfPdf(await toBooklet(puzzles, { colors }));
  assert.equal(pictures.length, 8);
  pictures.forEach(({ inks }, index) => {
    const { maze, route } = puzzles[index % 4]!;
    assertWalls(maze, inColor(inks, colors.wall));
    assertRouteDrawn(maze, index < 4 ? [] : route, inColor(inks, colors.route));
  });
  assert.equal(new Set(pictures.slice(4).map(({ matrix }) => `${matrix.slice(4)}`)).size, 4);
});
