// A booklet of mazes like the one on the page.

import { OptionError } from "@clew/maze-core";
import { counted } from "@clew/maze-view/internal";
import type { SeriesOptions } from "@clew/maze-draw";
import type { GenerateOptions } from "@clew/maze-gen";
import { checkRange } from "./model/settings.ts";
import type { Studio } from "./model/studio.ts";
import { generatorOf } from "./model/generated.ts";

/** The page waits for a booklet, so it takes less than the library does. */
export const MAX_BOOKLET_MAZES = 200;
/** Its cells in all, and those where each maze takes many tries to find for its difficulty. */
const [MAX_CELLS, MAX_GRADED_CELLS] = [500_000, 60_000];

/** Why the page can make no more mazes like the one that it shows, if it cannot. */
export function bookletReason(
  { state: { setup: { file, settings } } }: Studio,
): string | undefined {
  return file || settings.field ? "It needs a generated maze." : undefined;
}

/** Mazes with the page's settings. They are those that `clew book` chooses with the page's seed. */
export function seriesLike(studio: Studio, count: number): [GenerateOptions[], SeriesOptions] {
  const { setup: { settings }, subject: { board, options } } = studio.state;
  checkRange("“Mazes in a booklet”", count, 1, MAX_BOOKLET_MAZES);
  const cells = options.difficulty === undefined ? MAX_CELLS : MAX_GRADED_CELLS;
  const most = Math.floor(cells / board.cellCount);
  if (count > most) {
    const limit = most === 0
      ? "no booklet of mazes this large"
      : `a booklet of up to ${counted(most, "such maze")}`;
    throw new OptionError(`The page makes ${limit}. The command “clew book” makes larger ones.`);
  }
  const { seed, difficulty, ...shared } = options;
  const boards = new Array(count).fill({ ...shared, algorithm: generatorOf(settings).name });
  return [boards, { seed, difficulty, caption: "Seed {seed}" }];
}
