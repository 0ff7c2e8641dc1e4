import assert from "node:assert/strict";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { bundleText, DFS_AND_BFS, gzippedSize } from "./bundle.ts";

Deno.test("A bundle of dfs and bfs holds no other algorithm, and is under 15 KB", async () => {
  const text = await bundleText(DFS_AND_BFS);
  const held = [...generators, ...solvers].filter(({ description }) => text.includes(description));
  assert.deepEqual(held.map(({ name }) => name), ["dfs", "bfs"]);
  const bytes = gzippedSize(text);
  assert.ok(bytes < 15_000, `${bytes} bytes`);
});

Deno.test("A program that only solves mazes holds none of PathFinder", async () => {
  const held = async (entry: string) =>
    /Cannot prepare a map|flowTo/.test(await bundleText(`export * from "${entry}";`));
  assert.deepEqual([await held("@clew/maze-solve"), await held("@clew/maze-solve/paths")], [
    false,
    true,
  ]);
});
