// What a page can save.

import { type FileContents, type Maze, OptionError, Timeline } from "@clew/maze-core";
import { solve, type SolverRun } from "@clew/maze-solve";
import { startSolver } from "@clew/maze-solve/threads";
import { winnersOf } from "../play/status.ts";
import type { Studio } from "./studio.ts";

/** Each format's title, and what it can hold. */
export const FORMATS = {
  text: { title: "Text", anyShape: false, solution: true, heatMap: false },
  json: { title: "JSON", anyShape: true, solution: false, heatMap: false },
  svg: { title: "SVG", anyShape: true, solution: true, heatMap: true },
  pdf: { title: "PDF", anyShape: true, solution: true, heatMap: true },
  png: { title: "PNG", anyShape: false, solution: true, heatMap: false },
  ascii: { title: "Line art", anyShape: false, solution: true, heatMap: false },
  csv: { title: "CSV", anyShape: false, solution: false, heatMap: false },
  tiled: { title: "Tiled map", anyShape: false, solution: true, heatMap: false },
} as const;

export type Format = keyof typeof FORMATS;

/** The route that is on the screen, or that will be once the solver there has ended. */
async function routeOf(studio: Studio, maze: Maze): Promise<Uint32Array> {
  const { player, walker } = studio.showing;
  if (walker) return solve(maze).route;
  const [lane] = player.phase === "solve" ? [...winnersOf(player.lanes), ...player.lanes] : [];
  const { solver, seed, threads } = studio.settings;
  const run = lane?.run ?? startSolver(maze, { algorithm: solver, seed, maxThreads: threads });
  const timeline = new Timeline(run as SolverRun, () => undefined);
  await timeline.seek(Infinity);
  return timeline.run.result.route;
}

/** The files that hold a page's whole maze, by name. If a solution is wanted and there is none, it says so. */
export async function exportMaze(
  studio: Studio,
  format: Format,
  { solution = false, heatMap = false } = {},
): Promise<Record<string, FileContents>> {
  const { unplaced } = studio.showing;
  if (unplaced) {
    throw new OptionError(
      `Cannot save the maze until it has an ${unplaced}: press the cell where that should be.`,
    );
  }
  const maze = await studio.player.finish();
  const route = solution && FORMATS[format].solution ? await routeOf(studio, maze) : undefined;
  const files = await (await import("./save_file.ts")).filesFor(maze, format, { route, heatMap });
  if (route?.length === 0) {
    const why = solve(maze).status === "solved"
      ? "This solver finds no route"
      : "This maze has no route";
    studio.tell(`${why}, so it is saved with no solution.`);
  }
  return files;
}
