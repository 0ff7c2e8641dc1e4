// Saves what is on a page, in any of maze-draw's formats. A page loads this with its panel for files.

import { type Maze, OptionError, type Saved, Timeline } from "@clew/maze-core";
import { solve, type SolverRun } from "@clew/maze-solve";
import { startSolver } from "@clew/maze-solve/threads";
import { findWinners } from "@clew/maze-view/internal";
import { namesIn, NEEDS } from "@clew/maze-core/internal";
import { type FormatName, outputFormats, type OutputOptions } from "@clew/maze-draw";
import { seriesLike } from "./booklet.ts";
import type { Written } from "./jobs.ts";
import { checkRange } from "./model/settings.ts";
import type { Studio } from "./model/studio.ts";

export { bookletReason, MAX_BOOKLET_MAZES } from "./booklet.ts";
export type { Written };

/** How a maze is to be saved. A format takes the options that it can. */
export interface Look
  extends Pick<OutputOptions, "heatMap" | "style" | "startPicture" | "finishPicture" | "paper"> {
  readonly withSolution?: boolean;
  /** The width of the file, in the unit of its format. */
  readonly width?: number;
}

/** In pixels or millimetres. */
export const MAX_WIDTH = 8000;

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

/** The files that hold a page's whole maze, with a warning for all that they cannot hold. */
export async function writeMaze(
  studio: Studio,
  name: FormatName,
  { withSolution = false, width, ...look }: Look = {},
  isPreview = false,
): Promise<Written> {
  checkPlaced(studio, "maze");
  if (width !== undefined) checkRange("“File width”", width, 10, MAX_WIDTH, false);
  await studio.stage.ready;
  const { costs } = studio.state;
  const maze = studio.state.subject.built ? studio.state.maze : await studio.stage.player.finish();
  const { title, options } = outputFormats[name];
  const route = withSolution && options.includes("route") ? await routeOf(studio, maze) : undefined;
  // Only a maze of tiles looks on the screen as a PNG of tiles does, so any other asks for a style.
  const style = look.style ?? (maze.walls === "thin" ? "walls" : undefined);
  const wanted: OutputOptions = { ...look, style, route, costs, terrain: costs && "ground" };
  const written = await studio.jobs.writeMaze(maze.toJSON(), name, wanted, { width, isPreview });
  const { warnings } = written;
  if (costs && !options.includes("costs")) {
    warnings.push(
      `${title} cannot store terrain. To keep it, save the run or a picture, or copy the link.`,
    );
  }
  if ((look.startPicture || look.finishPicture) && !options.includes("startPicture")) {
    warnings.push(`${title} cannot hold your pictures. SVG, PDF and PNG can.`);
  }
  if (route?.length === 0) {
    const why = solve(maze, { costs }).status === "solved"
      ? "This solver finds no route"
      : "This maze has no route";
    warnings.push(`${why}, so it is saved with no solution.`);
  }
  return written;
}

/** A booklet of mazes like the one on the page. */
export async function writeBooklet(
  studio: Studio,
  count: number,
  { withSolution: _solution, width: _width, ...look }: Look = {},
): Promise<Written> {
  return await studio.jobs.writeBooklet(...seriesLike(studio, count), look);
}

/** The run on the board, at the step that is shown. */
export async function saveRun(studio: Studio): Promise<Saved> {
  checkPlaced(studio, "run");
  return await studio.stage.player.save();
}
