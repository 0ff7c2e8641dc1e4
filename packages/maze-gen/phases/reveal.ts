import {
  cellPart,
  DisjointSets,
  hasSide,
  Sfc32,
  shuffle,
  sidePart,
} from "@clew/maze-core/internal";
import { innerWalls } from "../board/inner_walls.ts";
import type { Start } from "../board/start.ts";
import type { GeneratorEngine } from "../engine/generator_engine.ts";

/**
 * The phase that opens a chosen route through a finished maze, and then closes one passage of each
 * loop that this made. Passages that lead off the route are kept in preference to the others, so
 * that no long wall outlines the picture.
 */
export function* openRoute(run: GeneratorEngine, { route }: Start): Generator<void, void> {
  if (!route) return;
  const { shape, cells } = run;
  run.note?.({ route: route.cells });
  const passages = innerWalls(run.layout).filter((wall) =>
    hasSide(cells[cellPart(wall)]!, sidePart(wall))
  );
  const sets = new DisjointSets(shape.cellCount);
  const placeOf = new Int32Array(shape.cellCount);
  for (const [index, cell] of route.cells.entries()) {
    placeOf[cell] = index + 1;
    if (index === 0) continue;
    const from = route.cells[index - 1]!;
    sets.join(from, cell);
    if (!hasSide(cells[from]!, shape.sideBetween(from, cell)) && run.carve(from, cell)) yield;
  }

  shuffle(new Sfc32(run.seed, 9), passages);
  for (const touchesRoute of [true, false]) {
    for (const passage of passages) {
      const cell = cellPart(passage);
      const next = shape.across(cell, sidePart(passage));
      const [here, there] = [placeOf[cell]!, placeOf[next]!];
      const isOnRoute = here > 0 && there > 0 && Math.abs(here - there) === 1;
      if (isOnRoute || here + there > 0 !== touchesRoute || sets.join(cell, next)) continue;
      if (run.wall(cell, next)) yield;
    }
  }
}
