// The whole site, as a host serves it from a path of its own.

import assert from "node:assert/strict";
import { globSync, readFileSync, statSync } from "node:fs";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { ROOT } from "@clew/tools/root";
import { serve } from "@clew/tools/serve";
import { inFolder, succeed } from "#testing/processes.ts";
import { browserTest, PHONE, type Visit } from "./harness.ts";

let built: Map<string, Uint8Array> | undefined;

function site() {
  if (built) return built;
  succeed("deno task build --base /clew/", ROOT);
  const paths = globSync("**/*", { cwd: `${ROOT}dist`, exclude: ["npm", "*.tgz"] });
  return built = new Map(
    paths.filter((path) => statSync(`${ROOT}dist/${path}`).isFile())
      .map((path) => [`clew/${path}`, readFileSync(`${ROOT}dist/${path}`)]),
  );
}

const textOf = (path: string) => new TextDecoder().decode(site().get(path));
const pagesIn = (folder: string) =>
  [...site().keys()].filter((path) => path.startsWith(folder) && path.endsWith(".html"));
/** A page's text without its tags. */
const wordsOf = (path: string) =>
  textOf(path).replace(/<[^>]*>/g, "").replaceAll("&quot;", '"').replace(/\s+/g, " ");

function siteTest(name: string, test: (visit: Visit, root: string) => Promise<void>) {
  browserTest(name, async (visit) => {
    const server = serve(site(), 0);
    try {
      await test(visit, `http://127.0.0.1:${server.addr.port}/clew/`);
    } finally {
      await server.shutdown();
    }
  });
}

Deno.test("Every link of the site leads to a file, and in the manual to its heading", () => {
  const broken = new Set<string>();
  for (const path of pagesIn("clew/")) {
    for (const [, kind, link] of textOf(path).matchAll(/ (href|src)="([^"]*)"/g)) {
      const { origin, pathname, hash } = new URL(
        link!.replaceAll("&#x2F;", "/"),
        `http://site/${path}`,
      );
      if (link!.startsWith("file:")) broken.add(`${path}: ${link}`);
      if (origin !== "http://site" && (kind === "href" || link!.startsWith("data:"))) continue;
      const target = decodeURI(pathname).replace(/\/$/, "/index.html").slice(1);
      const id = target.startsWith("clew/manual/") && hash.slice(1);
      if (!site().has(target) || id && !textOf(target).includes(` id="${id}"`)) {
        broken.add(`${path}: ${link}`);
      }
    }
  }
  assert.deepEqual([...broken].slice(0, 20), []);
  assert.match(textOf("clew/manual/licenses.txt"), /^vitepress [^]*The MIT License/m);
});

Deno.test("Every import in the API reference resolves", () =>
  inFolder((folder) => {
    const imports = new Set(
      pagesIn("clew/api/").flatMap((path) =>
        wordsOf(path).match(/import (type )?\{[^}]*\} from "[^"]*";/g) ?? []
      ),
    );
    assert.ok(imports.has('import { generate } from "@clew/maze-gen";'));
    [...imports, '/// <reference lib="dom" />'].forEach((line, index) =>
      Deno.writeTextFileSync(`${folder}/${index}.ts`, line)
    );
    succeed('deno check -q -c "$ROOT/deno.json" *.ts', folder);
  }));

Deno.test("Each function's page has its import and an example, and lists inherited options", () => {
  const pages = pagesIn("clew/api/functions/");
  assert.ok(pages.length > 50);
  const incomplete = pages.filter((path) =>
    !new RegExp(`import \\{[^}]*\\b${path.split(".").at(-2)}\\b`).test(wordsOf(path)) ||
    !wordsOf(path).includes("Example")
  );
  assert.deepEqual(incomplete, []);
  for (
    const [name, option] of [
      ["generate", "width"],
      ["kruskal", "braid"],
      ["solve", "diagonals"],
      ["toBook", "wallThickness"],
    ]
  ) {
    const page = pages.find((path) => path.endsWith(`.${name}.html`))!;
    assert.ok(wordsOf(page).includes(`${option}?:`), `${name}: ${option}`);
  }
});

siteTest(
  "On a first visit, an anchor lands in view, and no code scrolls sideways",
  async (visit, root) => {
    const page = await visit(root);
    // Routing turns the cache off. The pictures and the element come after the page has scrolled.
    await page.route(/\.(png|svg|gif)$|clew-maze\.js$/, async (route) => {
      await new Promise((done) => setTimeout(done, 400));
      await route.continue();
    });
    for (const path of pagesIn("clew/manual/").filter((path) => !path.endsWith("404.html"))) {
      const ids = [...textOf(path).matchAll(/<h[23] id="([^"]+)"/g)].map(([, id]) => id!);
      await page.goto(`${root}${path.slice("clew/".length)}#${ids.at(-1)}`);
      await page.waitForLoadState("networkidle");
      const { y } = (await page.locator(`[id="${ids.at(-1)}"]`).boundingBox())!;
      const { height: barHeight } = (await page.locator(".VPNavBar").boundingBox())!;
      assert.ok(y >= barHeight && y < 780, `${path}: the heading is at ${y}`);
      const scrolling = await page.locator("pre").evaluateAll((blocks) =>
        blocks.filter((block) => block.scrollWidth > block.clientWidth).map((block) =>
          block.textContent
        )
      );
      assert.deepEqual(scrolling, [], path);
    }
  },
);

siteTest(
  "On a phone the site's parts lead to each other, can be searched, and fit",
  async (visit, root) => {
    const page = await visit(root, PHONE);
    const assertFits = async () =>
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth) <= PHONE.viewport.width,
        page.url(),
      );
    await page.getByRole("link", { name: "Manual" }).click();
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByPlaceholder("Search").fill("Daedalus");
    await page.getByRole("link", { name: /Generators/ }).click();
    await page.waitForURL(/algorithms/);

    const mazes = page.locator("clew-maze");
    await mazes.first().locator("canvas[data-view]").waitFor();
    const names = await mazes.evaluateAll((all) =>
      all.map((each) => each.getAttribute("solver") ?? each.getAttribute("generator"))
    );
    assert.deepEqual(names.sort(), [...generators, ...solvers].map(({ name }) => name).sort());
    await mazes.first().scrollIntoViewIfNeeded();
    await page.waitForFunction("document.querySelector('clew-maze').player.position > 0");
    await assertFits();

    await page.getByRole("button", { name: "mobile navigation" }).click();
    await page.getByRole("link", { name: "API", exact: true }).click();
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByPlaceholder("Search the docs").fill("PathFinder");
    await page.getByRole("option", { name: /PathFinder$/ }).first().click();
    await page.waitForURL(/classes.*PathFinder/);
    await assertFits();
    await page.getByRole("link", { name: "Menu" }).click();
    await page.getByRole("link", { name: "Game", exact: true }).click();
    await page.getByRole("link", { name: "Clew" }).click();
    await page.waitForSelector("canvas[data-view]");
  },
);
