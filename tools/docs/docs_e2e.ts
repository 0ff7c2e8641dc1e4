import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { inFolder, succeed } from "#testing/processes.ts";
import { ROOT } from "../root.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs")).filter((name) => name.endsWith(".md")).map((name) =>
    `docs/${name}`
  ),
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
].map((page) => join(ROOT, page));

/** The first block of code in some language on a page of the manual. */
function exampleOf(page: string, language: string): string {
  const text = Deno.readTextFileSync(join(ROOT, `docs/${page}.md`));
  return text.split(`\`\`\`${language}\n`)[1]!.split("```")[0]!;
}

/** The anchors of a page's headings, as GitHub makes them. */
function anchorsIn(page: string): string[] {
  const headings = Deno.readTextFileSync(page).replace(/```.*?```/gs, "").match(/(?<=^#+ ).*/gm) ??
    [];
  return headings.map((heading) =>
    heading.toLowerCase().replace(/[^\p{L}\d _-]/gu, "").replaceAll(" ", "-")
  );
}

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
    const blocks = ["cli", "levels", "puzzles", "data"].map((page) =>
      Deno.readTextFileSync(join(ROOT, `docs/${page}.md`))
    ).join("").matchAll(/```sh\n(.*?)```/gs);
    const script = [...blocks].map(([, commands]) => commands).join("");
    assert.match(script, /clew book/);
    succeed(`set -e; cp -r "$ROOT/config.txt" "$ROOT/fixtures" "$ROOT/docs" .; ${script}`, folder);

    const python = `${
      exampleOf("data", "python")
    }print(walls.shape[1:], routes.any(axis=(1, 2)).all())`;
    Deno.writeTextFileSync(`${folder}/load.py`, python);
    assert.equal(succeed("/usr/bin/python3 load.py", folder).trim(), "(13, 13) True");
  }));

Deno.test("The manual's two workers make each chunk once", () =>
  inFolder((folder) => {
    const [worker, main] = exampleOf("levels", "js ignore").split("// main.js");
    Deno.writeTextFileSync(`${folder}/chunks.js`, worker!);
    Deno.writeTextFileSync(`${folder}/main.js`, main!);
    const lines = succeed('deno run -R -c "$ROOT/deno.json" main.js', folder).trim().split("\n");
    assert.deepEqual([lines.length, new Set(lines).size], [400, 400]);
  }));

Deno.test("The manual's links lead somewhere, and it lists every algorithm", () => {
  for (const page of PAGES) {
    const links = Deno.readTextFileSync(page).matchAll(
      /\]\((?!http)([^)#]*)(?:#([^)]+))?/g,
    );
    for (const [link, path, anchor] of links) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsIn(target).includes(anchor), `${page}: ${link}`);
    }
  }
  const page = Deno.readTextFileSync(join(ROOT, "docs/algorithms.md"));
  for (const { name } of [...generators, ...solvers]) assert.ok(page.includes(`\`${name}\``), name);
});
