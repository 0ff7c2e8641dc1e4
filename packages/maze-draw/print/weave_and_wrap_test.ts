import assert from "node:assert/strict";
import { defaultKey } from "@clew/maze-canvas/internal";
import { Maze, type Point } from "@clew/maze-core";
import { generate, Generation } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { geometryOf } from "@clew/maze-canvas";
import { TWISTS } from "#testing/arbitraries.ts";
import { assertWalls, encloses, inksOfSvg, picturesOfPdf, touches } from "#testing/drawings.ts";
import { type PictureOptions, toPdf, toSvg } from "../mod.ts";

const colors = { wall: "#000080", route: "#ff0000" };
const strokesOf = (maze: Maze, options: PictureOptions, color: string) =>
  inksOfSvg(toSvg(maze, { colors, ...options })).filter((ink) => ink.color === color).flatMap((
    { strokes },
  ) => strokes);
const toward = ({ x, y }: Point, side: number, far: number, aside = 0) => ({
  x: x + [aside, far, aside, -far][side]!,
  y: y + [-far, aside, far, aside][side]!,
});

Deno.test("A weave's passages are outlined, and one that goes under a bridge runs up to it", async () => {
  const maze = generate({ width: 9, height: 7, weave: 1, seed: 2 });
  const inPdf = picturesOfPdf(await toPdf(maze, { colors }))[0]!.inks.find(({ color }) =>
    color === colors.wall
  )!;
  for (const strokes of [strokesOf(maze, {}, colors.wall), inPdf.strokes]) {
    let underpasses = 0;
    for (let cell = 0; cell < maze.cellCount; cell++) {
      const centre = geometryOf(maze).centreOf(cell);
      for (const side of [0, 1, 2, 3]) {
        const isOpen = maze.isOpen(cell, side) ||
          [maze.entrance, maze.exit].some((end) => end.cell === cell && end.gap === side);
        const isUnder = !maze.shape.hasSide(cell, side) &&
          maze.isOpen(geometryOf(maze).cellAt(toward(centre, side, 1))!, side ^ 2);
        assert.equal(touches(strokes, toward(centre, side, 0.35)), !isOpen);
        for (const aside of [-0.35, 0.35]) {
          assert.equal(touches(strokes, toward(centre, side, 0.44, aside)), isOpen || isUnder);
        }
        underpasses += +isUnder;
      }
    }
    assert.ok(underpasses > 4);
  }
  assert.throws(
    () => toSvg(maze, { cellSize: 20, wallThickness: 6 }),
    /reduce the "wallThickness" option/,
  );
});

Deno.test("No post stands in the room of a weave, or of tubes", () => {
  const run = new Generation({
    width: 9,
    height: 7,
    weave: 1,
    seed: 2,
    rooms: { count: 1, min: 3, max: 3 },
  });
  const [maze, { x, y }] = [run.run(), run.rooms[0]!];
  const corner = { x: x + 1, y: maze.height - y - 1 };
  assert.ok(!touches(strokesOf(maze, {}, colors.wall), { x: corner.x + 0.15, y: corner.y }));
  for (const wallThickness of [undefined, 4]) {
    const inks = inksOfSvg(toSvg(maze, { colors, style: "tubes", wallThickness }));
    const floors = inks.slice(inks.findLastIndex(({ color }) => color === colors.wall) + 1)
      .filter(({ color, isFilled }) => isFilled && color === "#ffffff");
    for (const side of [0, 1, 2, 3]) {
      assert.ok(floors.some(({ strokes }) => encloses(strokes, toward(corner, side, 0.25, 0.2))));
    }
  }
});

Deno.test("A weave's floor fills its passages, up to the walls of its bridges, and no more", () => {
  const maze = generate({ width: 9, height: 7, weave: 1, seed: 2 });
  const geometry = geometryOf(maze);
  for (const heatMap of [false, true]) {
    const inks = inksOfSvg(toSvg(maze, { colors, heatMap, arrows: false }));
    // Below the floors lie the background and the shade of the gaps.
    const floors = inks.slice(heatMap ? 3 : 2).filter(({ isFilled }) => isFilled)
      .flatMap(({ strokes }) => strokes);
    const isFloor = (point: Point) => floors.some((outline) => encloses([outline], point));
    for (let cell = 0; cell < maze.cellCount; cell++) {
      const centre = geometry.centreOf(cell);
      assert.ok(isFloor(centre));
      for (const side of [0, 1, 2, 3]) {
        const next = geometry.cellAt(toward(centre, side, 1));
        if (next === undefined) continue;
        const isOpen = maze.shape.hasSide(cell, side)
          ? maze.isOpen(cell, side)
          : maze.isOpen(next, side ^ 2);
        for (const far of [0.36, 0.49]) {
          for (const aside of [-0.34, 0.34]) {
            assert.equal(isFloor(toward(centre, side, far, aside)), isOpen, `${cell}, ${side}`);
          }
        }
      }
    }
  }
});

Deno.test("A printed key says how to solve a wrapped maze, and a plain one has none", () => {
  const keyOf = (options: object) => defaultKey(generate({ width: 5, height: 5, ...options }));
  assert.deepEqual([keyOf({}), keyOf({ wrap: "x" })], [
    "",
    "Doors with the same number are joined.",
  ]);
  assert.match(
    keyOf({ wrap: "both", weave: 1 }),
    /^Go from the disc to the diamond\. Doors .* under/,
  );
});

Deno.test("A wrapped rim has a door at each end of a passage, with one number on both", () => {
  const maze = generate({ algorithm: "kruskal", width: 9, height: 7, wrap: "both", seed: 2 });
  const [walls, numbers] = inksOfSvg(toSvg(maze, { colors })).filter(({ color }) =>
    color === colors.wall
  );
  assertWalls(maze, [walls!]);
  const numberAt = (cell: number, side: number) => {
    const { x, y } = toward(geometryOf(maze).centreOf(cell), side, side % 2 ? 0.983 : 0.914);
    const near = numbers!.strokes.filter(([first]) =>
      Math.hypot(first!.x - x, first!.y - y) < 0.45
    );
    return `${
      near.flat().map((point) =>
        [point.x - x, point.y - y].map((part) => Math.round(30 * part + 0.123) + 0)
      )
    }`;
  };
  const doors = ([0, 3] as const).flatMap((side) =>
    maze.shape.rim(side).flatMap((cell) => {
      assert.equal(numberAt(cell, side), numberAt(maze.shape.neighbour(cell, side), side ^ 2));
      assert.equal(numberAt(cell, side) !== "", maze.isOpen(cell, side));
      return maze.isOpen(cell, side) ? [numberAt(cell, side)] : [];
    })
  );
  assert.ok(doors.length > 4 && new Set(doors).size === doors.length);
});

Deno.test("A route is on its own cells only, in both styles: it breaks at a rim and under a bridge", () => {
  for (const twist of TWISTS) {
    const maze = generate({ algorithm: "kruskal", width: 11, height: 9, seed: 4, ...twist });
    const { route } = solve(maze);
    for (const style of ["walls", "tubes"] as const) {
      const strokes = strokesOf(maze, { route, style }, colors.route);
      const cells = Array.from({ length: maze.cellCount }, (_, cell) => cell);
      assert.deepEqual(
        cells.filter((cell) => touches(strokes, geometryOf(maze).centreOf(cell))),
        [...route].sort((a, b) => a - b),
      );
    }
  }
});

Deno.test("A dearer cell has a larger disc, and a closed one is filled", () => {
  const strokes = strokesOf(Maze.parse("e..x"), { costs: [2, 4, 20, Infinity] }, "#b0b0b0");
  const covered = (off: number) =>
    [0, 1, 2, 3].map((cell) => +encloses(strokes, { x: cell + 0.5 + off, y: 0.51 }));
  assert.deepEqual([0, 0.3, 0.45].map(covered), [[0, 1, 1, 1], [0, 0, 1, 1], [0, 0, 0, 1]]);
});

Deno.test("As ground, each cost fills its cells with a colour of its own", () => {
  const svg = toSvg(Maze.parse("e..x"), { costs: [1, 3, 9, 3], terrain: "ground" });
  const covered = inksOfSvg(svg).map(({ strokes }) =>
    [0, 1, 2, 3].map((cell) => +encloses(strokes, { x: cell + 0.9, y: 0.1 })).join("")
  );
  assert.ok(covered.includes("0101") && covered.includes("0010"), `${covered}`);
});
