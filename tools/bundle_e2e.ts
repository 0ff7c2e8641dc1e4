import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { bundleText } from "./bundle.ts";

Deno.test("A bundle of dfs and bfs holds no other algorithm, and does not grow", async () => {
  const text = await bundleText(
    'export { dfs } from "@clew/maze-gen"; export { bfs } from "@clew/maze-solve";',
  );
  const held = [...generators, ...solvers].filter(({ description }) => text.includes(description));
  assert.deepEqual(held.map(({ name }) => name), ["dfs", "bfs"]);
  // This keeps the size from creeping. The target, which it misses, is in docs/performance.md.
  const bytes = gzipSync(text, { level: 9 }).length;
  assert.ok(bytes < 13_000, `${bytes} bytes`);
});
