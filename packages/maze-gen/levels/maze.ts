// A level that is one widened maze.

import { countSides, layoutOf, Sfc32, shuffle } from "@clew/maze-core/internal";
import { generate } from "../generation.ts";
import {
  countCells,
  createZoneTest,
  findLongestRoute,
  listPassages,
  openPassage,
  spaceEvenly,
  toPlan,
} from "./lattice.ts";
import type { LevelSettings } from "./options.ts";
import type { Plan } from "./plan.ts";

/** Returns nothing if the maze's longest route is too short for the locks. */
export function planMaze(settings: LevelSettings, seed: string): Plan | undefined {
  const maze = generate({ ...countCells(settings), algorithm: settings.algorithm, seed });
  const layout = layoutOf(maze);
  const cells = Array.from(layout.cells, (_, cell) => cell);
  const route = findLongestRoute(layout, cells);
  // Each zone needs two cells, so that the first key is not at the start.
  if (route.length < 2 * (settings.locks + 1)) return undefined;
  const locks = spaceEvenly(listPassages(route), settings.locks);

  const isSameZone = createZoneTest(layout, locks);
  const random = new Sfc32(seed, 7);
  const isDeadEnd = (cell: number): boolean => countSides(layout.cells[cell]!) === 1;
  const deadEnds = cells.filter(isDeadEnd);
  shuffle(random, deadEnds);
  for (const cell of deadEnds.slice(0, Math.round(settings.loops * deadEnds.length))) {
    const [passage] = maze.neighbours(cell);
    const choices = maze.adjacent(cell).filter((next) =>
      next !== passage && isSameZone(cell, next)
    );
    if (isDeadEnd(cell) && choices.length > 0) openPassage(layout, cell, random.pick(choices));
  }
  return toPlan(layout, settings, { origin: route[0]!, locks });
}
