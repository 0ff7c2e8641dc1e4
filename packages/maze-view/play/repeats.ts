import { advanceAtOnce } from "@clew/maze-core/internal";
import type { AnyRun } from "./lane.ts";

/** How many times a run is tried, and how far. */
const [TRIES, STEPS] = [5, 2000];

export const UNREPEATABLE = "This algorithm does not repeat: the same seed gives different steps " +
  "each time, so its run cannot be explained or rewound. Use run.random instead of Math.random.";

/** Whether a run takes the same steps each time. Only a user's algorithm may not. */
export function repeats(run: AnyRun): boolean {
  if (!run.algorithm.custom) return true;
  const tries = Array.from({ length: TRIES }, () => {
    const steps: unknown[] = [];
    try {
      advanceAtOnce(run.restarted(), STEPS, (step) => steps.push(step));
    } catch {
      // Whoever plays the run reports that. Its steps until then still count.
    }
    return JSON.stringify(steps);
  });
  return new Set(tries).size === 1;
}
