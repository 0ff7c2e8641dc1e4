import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { advanceAtOnce } from "@clew/maze-core/internal";
import { CanvasRenderer, geometryOf, Scene, THEMES } from "@clew/maze-canvas";
import { generate, GeneratorRun, generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { startSolver } from "@clew/maze-solve/threads";
import { RecordingContext } from "#testing/canvas.ts";
import { encloses } from "#testing/drawings.ts";
import { createLegend } from "./legend.ts";

const BOARD = { width: 7, height: 6, seed: 4, braid: 0.4, ends: "corners" } as const;
const theme = THEMES.light;

Deno.test("Every colour on a board is in its legend, with the count of the cells that have it", () => {
  const maze = generate({ ...BOARD, algorithm: "kruskal" });
  const centres = Array.from(
    { length: maze.cellCount },
    (_, cell) => geometryOf(maze).centreOf(cell),
  );
  for (
    const run of [
      ...generators.map((start) => start(BOARD)),
      ...solvers.map(({ name }) => startSolver(maze, { algorithm: name, seed: 1 })),
    ]
  ) {
    const generating = run instanceof GeneratorRun;
    const scene = new Scene(run.maze, { generating, shows: run.algorithm.shows });
    for (let batch = 3; !run.done; batch *= 2) {
      advanceAtOnce(run, batch, (step) => scene.apply(step));
      if (run.done && !generating) scene.finish(run.route);
      const context = new RecordingContext({ width: 400, height: 400 });
      new CanvasRenderer(context, scene).draw();
      const legend = createLegend([scene], theme, { generating });
      const known = [theme.wall, theme.background, ...legend.flatMap(({ colors }) => colors)];
      const where = `${run.algorithm.name}, step ${run.steps}`;
      assert.deepEqual(
        context.inks.filter(({ color, strokes }) => strokes.length > 0 && !known.includes(color))
          .map(({ color }) => color),
        [],
        where,
      );
      for (const { form, colors, count, meaning } of legend) {
        if (form !== "cell" || colors.includes(theme.floor)) continue;
        const strokes = colors.flatMap((color) => context.inColor(color)).flatMap((ink) =>
          ink.strokes
        );
        assert.equal(
          centres.filter((centre) => encloses(strokes, centre)).length,
          count,
          `${where}: ${meaning}`,
        );
      }
    }
  }
});

Deno.test("Grass and swamp colour their ground, show round the route, and have their costs named", () => {
  const maze = Maze.parse("e...x");
  const scene = new Scene(maze, { costs: [1, 3, 9, 9, 1] });
  scene.finish([0, 1, 2, 3, 4]);
  const context = new RecordingContext({ width: 400, height: 400 });
  new CanvasRenderer(context, scene).draw();
  const grounds = createLegend([scene], theme).filter(({ meaning }) => /costs/.test(meaning));
  const cellsIn = (color: string) =>
    [0, 1, 2, 3, 4].filter((cell) =>
      encloses(context.inColor(color).flatMap((ink) => ink.strokes), { x: cell + 0.5, y: 0.1 })
    );
  assert.deepEqual(grounds.map(({ meaning, colors }) => [meaning, cellsIn(colors[0]!)]), [
    ["Grass: costs 3 to enter", [1]],
    ["Swamp: costs 9 to enter", [2, 3]],
  ]);
});

Deno.test("An end has the marker in the legend that it has on the board", () => {
  const formsOf = (ends: "corners" | "center" | "random") =>
    createLegend([new Scene(generate({ ...BOARD, ends }))], theme).slice(-2).map(({ form }) =>
      form
    );
  assert.deepEqual([formsOf("corners"), formsOf("center"), formsOf("random")], [
    ["arrow", "arrow"],
    ["arrow", "diamond"],
    ["dot", "diamond"],
  ]);
});
