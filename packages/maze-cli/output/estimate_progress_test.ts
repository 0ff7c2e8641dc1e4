import assert from "node:assert/strict";
import { kruskal, rec } from "@clew/maze-gen";
import { estimateProgress } from "./estimate_progress.ts";

Deno.test("estimateProgress() is the share that is built, whether walls are opened or added", () => {
  for (const algorithm of [kruskal, rec]) {
    const run = algorithm({ width: 100, height: 100, seed: 1 });
    for (const share of [0, 0.25, 0.5, 0.75]) {
      assert.ok(Math.abs(estimateProgress(run) - share) < 0.05, `${algorithm.name} at ${share}`);
      run.advance(2500);
    }
    run.run();
    assert.equal(estimateProgress(run), 1);
  }
});
