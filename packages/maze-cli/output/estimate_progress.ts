import { countSides, layoutOf, SOLID } from "@clew/maze-core/internal";
import type { GeneratorRun } from "@clew/maze-gen";

const SAMPLES = 2000;
/** Its multiples spread evenly over the board, and fall in step with no row or column. */
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/**
 * Roughly how much of its maze a run has built, from 0 to 1, for a progress bar. It looks at a
 * sample of cells, so it is quick on any board and costs the run nothing.
 */
export function estimateProgress(run: GeneratorRun): number {
  if (run.done || run.steps === 0) return +run.done;
  const { cells, shape } = layoutOf(run.maze);
  let sides = 0;
  let open = 0;
  for (let sample = 0; sample < SAMPLES; sample++) {
    const byte = cells[Math.floor(sample * GOLDEN_RATIO % 1 * cells.length)]!;
    sides += countSides(byte & ~SOLID);
    open += +(byte !== SOLID);
  }
  // A perfect maze has two open sides a cell. A generator that adds walls comes to that from above.
  const mean = sides / Math.max(1, open);
  return mean <= 2 ? mean / 2 : Math.max(0, (shape.sideCount - mean) / (shape.sideCount - 2));
}
