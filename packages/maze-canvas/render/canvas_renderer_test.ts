import assert from "node:assert/strict";
import { type Maze, SHAPES } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { sized } from "#testing/arbitraries.ts";
import { RecordingContext } from "#testing/canvas.ts";
import { assertWalls } from "#testing/drawings.ts";
import { CanvasRenderer, geometryOf, Scene, THEMES } from "../mod.ts";

function rendererOf(maze: Maze, side = 400) {
  const context = new RecordingContext({ width: side, height: side });
  return { context, renderer: new CanvasRenderer(context, new Scene(maze)) };
}

Deno.test("A canvas shows the walls and the route, on every shape", () => {
  for (const shape of SHAPES) {
    const maze = generate({ ...sized(shape, 6, 4), seed: 1 });
    const { context, renderer } = rendererOf(maze);
    const { route } = solve(maze);
    renderer.scene.finish(route);
    renderer.draw();
    assertWalls(maze, context.inColor(THEMES.light.wall));
    const links = context.inColor(THEMES.light.route)[0]!.strokes.map((stroke) =>
      [stroke[0]!, stroke.at(-1)!].map(geometryOf(maze).cellAt).join()
    );
    const moves = Array.from(route.subarray(1), (cell, index) => `${route[index]},${cell}`);
    assert.deepEqual(links.sort(), moves.sort());
  }
});

Deno.test("Cells that are drawn as pixels still have their walls", () => {
  const maze = generate({ width: 170, height: 170, seed: 1 });
  const { context, renderer } = rendererOf(maze, 170 * 4 + 2 * CanvasRenderer.MARGIN);
  renderer.draw();
  const { x, y, scale } = renderer.view;
  const isDark = (column: number, row: number) =>
    context.pixels!.data[4 * ((y + row) * context.canvas.width + x + column)]! < 128;
  for (let cell = 171; cell < maze.cellCount; cell += 7) {
    if (cell === maze.entrance.cell || cell === maze.exit.cell) continue;
    const [left, top] = [scale * (cell % 170), scale * Math.floor(cell / 170)];
    assert.deepEqual(
      [isDark(left + 2, top), isDark(left, top + 2), isDark(left + 2, top + 2)],
      [!maze.isOpen(cell, 0), !maze.isOpen(cell, 3), false],
    );
  }
});

Deno.test("Floors have their names, and a triangle at both ends of each open stair", () => {
  const maze = generate({ width: 6, height: 4, floors: 2, seed: 1 });
  const { context, renderer } = rendererOf(maze);
  renderer.draw();
  const { cellAt } = geometryOf(maze);
  const inks = context.inColor(THEMES.light.wall);
  const marked = inks.filter(({ isFilled }) => isFilled).flatMap(({ strokes }) =>
    strokes.map(([tip]) => cellAt(tip!)!)
  );
  const cells = [...Array(maze.cellCount).keys()];
  assert.deepEqual(
    marked.sort((a, b) => a - b),
    cells.filter((cell) => maze.isOpen(cell, 4) || maze.isOpen(cell, 5)),
  );
  const letters = inks.at(-1)!.strokes;
  assert.deepEqual([letters.length, letters.flat().some((point) => cellAt(point) !== undefined)], [
    "GROUNDFLOOR1".length,
    false,
  ]);
});
