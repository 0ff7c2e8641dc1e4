// Saves what is on a page, in any of maze-draw's formats. A page loads this with its panel for files.

import { type FileContents, type Maze, OptionError, type Saved, Timeline } from "@clew/maze-core";
import { solve, type SolverRun } from "@clew/maze-solve";
import { startSolver } from "@clew/maze-solve/threads";
import { findWinners } from "@clew/maze-view/internal";
import { namesIn, NEEDS } from "@clew/maze-core/internal";
import { type FormatName, outputFormats, type OutputOptions } from "@clew/maze-draw";
import type { Studio } from "./model/studio.ts";

export { bookletReason, MAX_BOOKLET_MAZES, seriesLike } from "./booklet.ts";

export type Files = Record<string, FileContents>;

/** How a page's pictures should look. A format takes the options that it can. */
export type Look = Pick<
  OutputOptions,
  "heatMap" | "style" | "startPicture" | "finishPicture" | "onWarning"
>;

/** The formats that a page offers: those that hold a finished maze. */
export const FORMAT_NAMES: FormatName[] = namesIn(outputFormats).filter((name) =>
  !outputFormats[name].recordsRun
);

/** Why a format cannot hold a board, if it cannot. */
export function formatReason(name: FormatName, { shape }: Maze): string | undefined {
  const { needs } = outputFormats[name];
  return needs && !shape.can[needs] ? `needs ${NEEDS[needs]}` : undefined;
}

function checkPlaced({ state: { unplaced: [end] } }: Studio, what: string): void {
  if (!end) return;
  throw new OptionError(
    `Cannot save the ${what} until the maze has an ${end}: press the cell where that should be.`,
  );
}

/** The route that is on the screen, or that will be once the solver or the walker there has ended. */
async function routeOf(
  { stage: { player, walker }, state }: Studio,
  maze: Maze,
): Promise<Uint32Array> {
  if (walker) return walker.bestRoute;
  const [lane] = player.phase === "solve" ? [...findWinners(player.lanes), ...player.lanes] : [];
  const { solvers, ...options } = state.solving;
  const run = lane?.run ?? startSolver(maze, { ...options, algorithm: solvers![0] });
  const timeline = new Timeline(run as SolverRun, () => undefined);
  await timeline.seek(Infinity);
  return timeline.run.result.route;
}

/** The files that hold a page's whole maze, by name. What they cannot hold, the page is told. */
export async function saveMaze(
  studio: Studio,
  name: FormatName,
  { withSolution = false, ...look }: Look & { withSolution?: boolean } = {},
): Promise<Files> {
  checkPlaced(studio, "maze");
  await studio.stage.ready;
  const { costs } = studio.state;
  const maze = await studio.stage.player.finish();
  const format = outputFormats[name];
  const route = withSolution && format.options.includes("route")
    ? await routeOf(studio, maze)
    : undefined;
  // Only a maze of tiles looks on the screen as a PNG of tiles does, so any other asks for a style.
  const style = look.style ?? (maze.walls === "thin" ? "walls" : undefined);
  const wanted: OutputOptions = { ...look, style, route, costs, terrain: costs && "ground" };
  const options = Object.fromEntries(format.options.map((option) => [option, wanted[option]]));
  const { contents, companion } = await format.write(maze, options);
  const files = {
    [`maze${format.extensions[0]}`]: contents,
    ...companion && { [companion.name]: companion.contents },
  };
  const notices = [];
  if (costs && !format.options.includes("costs")) {
    notices.push(`${format.title} holds no terrain. A saved run, a picture and the link do.`);
  }
  if (route?.length === 0) {
    const why = solve(maze, { costs }).status === "solved"
      ? "This solver finds no route"
      : "This maze has no route";
    notices.push(`${why}, so it is saved with no solution.`);
  }
  if (notices.length > 0) studio.tell(notices.join(" "));
  return files;
}

/** The run on the board, at the step that is shown. */
export async function saveRun(studio: Studio): Promise<Saved> {
  checkPlaced(studio, "run");
  return await studio.stage.player.save();
}
