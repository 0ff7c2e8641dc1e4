import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { inFolder, succeed } from "#testing/processes.ts";
import { ROOT } from "../root.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) =>
    `docs/${name}`
  ),
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
].map((page) => join(ROOT, page));

Deno.test("The examples in the JSDoc and in the Markdown run", () =>
  inFolder((folder) => {
    const sources = '$(git -C "$ROOT" grep -l @example -- "packages/*.ts" | sed "s|^|$ROOT|")';
    // Some of them write files, so they run in a folder of their own.
    const report = succeed(
      `deno test -A --doc -c "$ROOT/deno.json" ${PAGES.join(" ")} ${sources}`,
      folder,
    );
    assert.match(report, /guide\.md.* ok /);
    assert.match(report, /route_finder\.ts.* ok /);
  }));

Deno.test("The commands in the manual run", () =>
  inFolder((folder) => {
    const blocks = ["cli", "puzzles"].map((page) =>
      Deno.readTextFileSync(join(ROOT, `docs/${page}.md`))
    ).join("").matchAll(/```sh\n(.*?)```/gs);
    const script = [...blocks].map(([, commands]) => commands).join("");
    assert.match(script, /clew book/);
    succeed(`set -e; cp -r "$ROOT/config.txt" "$ROOT/fixtures" "$ROOT/docs" .; ${script}`, folder);
  }));

Deno.test("The manual's links lead somewhere, and it lists every algorithm", () => {
  for (const page of PAGES) {
    for (
      const [, target] of Deno.readTextFileSync(page).matchAll(
        /(?:\]\(|<img src=")(?!http|#)([^)#"]+)/g,
      )
    ) {
      assert.ok(existsSync(join(dirname(page), target!)), `${page}: ${target}`);
    }
  }
  const page = Deno.readTextFileSync(join(ROOT, "docs/algorithms.md"));
  for (const { name } of [...generators, ...solvers]) assert.ok(page.includes(`\`${name}\``), name);
});
