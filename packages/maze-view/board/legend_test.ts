import assert from "node:assert/strict";
import { advanceAtOnce } from "@clew/maze-core/internal";
import { CanvasRenderer, geometryOf, Scene, THEMES } from "@clew/maze-draw";
import { generate, GeneratorRun, generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { startSolver } from "@clew/maze-solve/threads";
import { RecordingContext } from "#testing/canvas.ts";
import { encloses } from "#testing/drawings.ts";
import { legendOf } from "./legend.ts";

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
      const legend = legendOf([scene], theme, { generating });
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
