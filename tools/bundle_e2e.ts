import assert from "node:assert/strict";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { bundleText, DFS_AND_BFS, gzippedSize } from "./bundle.ts";

Deno.test("A bundle of dfs and bfs holds no other algorithm, and does not grow", async () => {
  const text = await bundleText(DFS_AND_BFS);
  const held = [...generators, ...solvers].filter(({ description }) => text.includes(description));
  assert.deepEqual(held.map(({ name }) => name), ["dfs", "bfs"]);
  // This keeps the size from creeping. The target, which it misses, is in docs/performance.md.
  const bytes = gzippedSize(text);
  assert.ok(bytes < 13_000, `${bytes} bytes`);
});
