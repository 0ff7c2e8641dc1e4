import assert from "node:assert/strict";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { buildElement, bundle, bundleText, DFS_AND_BFS, gzippedSize } from "./bundle.ts";

Deno.test("A bundle of dfs and bfs holds no other algorithm, and is under 28 KB", async () => {
  const text = await bundleText(DFS_AND_BFS);
  const held = [...generators, ...solvers].filter(({ description }) => text.includes(description));
  assert.deepEqual(held.map(({ name }) => name), ["dfs", "bfs"]);
  const bytes = gzippedSize(text);
  assert.ok(bytes < 28_000, `${bytes} bytes`);
});

Deno.test("A program that only solves mazes holds none of PathFinder", async () => {
  const held = async (entry: string) =>
    /Cannot prepare a map|flowTo/.test(await bundleText(`export * from "${entry}";`));
  assert.deepEqual([await held("@clew/maze-solve"), await held("@clew/maze-solve/paths")], [
    false,
    true,
  ]);
});

Deno.test("clew-maze.js is under 200 KB, with the notices of the libraries that it holds", async () => {
  const script = await buildElement();
  assert.ok(gzippedSize(script) < 200_000, `${gzippedSize(script)} bytes`);
  const notices = new TextDecoder().decode(script).split("/*!\nClew\n").at(-1)!;
  assert.match(notices, /^jpeg-js [\d.]+ \(BSD-3-Clause\)[^]*Redistributions in binary form/m);
  assert.doesNotMatch(notices, /resvg|pdf-lib|DejaVu/);
});

Deno.test("A bundle that draws has the notices of the rasteriser, with its source, and of the fonts", async () => {
  const { notices } = await bundle({ entryPoints: ["packages/maze-draw/mod.ts"], minify: false });
  assert.match(notices, /^@cf-wasm\/resvg [\d.]+ \(MPL-2\.0\)\nSource: https:/m);
  for (const text of ["Mozilla Public License", "@cantoo/pdf-lib", "Bitstream"]) {
    assert.ok(notices.includes(text), text);
  }
});
