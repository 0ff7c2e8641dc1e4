import { countSides, IntList } from "@clew/maze-core/internal";
import type { Start } from "../board/start.ts";
import type { GeneratorEngine } from "../engine/generator_engine.ts";

/** The phase that opens a wall of dead ends, taken in random order, until a fraction of them are gone. */
export function* braid(run: GeneratorEngine, { settings }: Start): Generator<void, void> {
  const share = settings.braid;
  if (share === 0) return;
  const { maze, random, layout: { cells } } = run;
  const isDeadEnd = (cell: number): boolean => countSides(cells[cell]!) === 1;
  const deadEnds = new IntList();
  for (let cell = 0; cell < cells.length; cell++) {
    if (isDeadEnd(cell)) deadEnds.push(cell);
  }
  for (let left = Math.round(share * deadEnds.size); left > 0 && deadEnds.size > 0;) {
    const cell = deadEnds.take(random.below(deadEnds.size));
    if (!isDeadEnd(cell)) continue;
    const [passage] = maze.neighbours(cell);
    // A wall between two dead ends removes both, which is one too many at the very end.
    const walled = maze.adjacent(cell).filter((next) => next !== passage);
    const fitting = walled.filter((next) => left > 1 || !isDeadEnd(next));
    if (walled.length === 0) continue;
    const next = random.pick(fitting.length > 0 ? fitting : walled);
    left -= isDeadEnd(next) ? 2 : 1;
    if (run.carve(cell, next)) yield;
  }
}
