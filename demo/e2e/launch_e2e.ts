import assert from "node:assert/strict";
import { get } from "node:http";
import { gzipSync } from "node:zlib";
import { Maze } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { Supervisor } from "@clew/maze-solve/threads";
import type { Page } from "playwright-core";
import { withDemo } from "#testing/demo.ts";
import { inFolder, shell, succeed } from "#testing/processes.ts";
import text from "../../fixtures/maze.txt" with { type: "text" };
import { ROOT } from "@clew/tools/root";
import { serve } from "@clew/tools/serve";
import { THEMES } from "@clew/maze-canvas";
import {
  assertDrawn,
  browserTest,
  centres,
  choose,
  colorsAt,
  count,
  drawn,
  finish,
  status,
  viewOf,
} from "./harness.ts";

browserTest(
  "deno task demo config.txt builds the maze, then solves it on threads",
  (visit) =>
    withDemo(["config.txt"], ROOT, async (url) => {
      const page = await visit(url, {
        viewport: { width: 1440, height: 1000 },
        deviceScaleFactor: 2,
      });
      assert.equal((await viewOf(page)).scale, 20);
      const sets = await count(page, "Not reached yet");
      await page.waitForTimeout(500);
      assert.ok(await count(page, "Not reached yet") < sets);

      await page.waitForSelector("main[data-phase=solve]", { timeout: 60_000 });
      await page.waitForSelector("li:has-text('Live threads') b:text-is('8')");
      while (page.workers().length < 8) await page.waitForEvent("worker");
      assert.equal(page.workers().length, 8);
      await page.waitForSelector("main[data-phase=solve] [data-done=true]", { timeout: 60_000 });
      await drawn(page);

      const seed = new URLSearchParams(new URL(page.url()).hash.slice(1)).get("seed")!;
      const maze = generate({ algorithm: "kruskal", width: 90, height: 90, seed });
      const { route, moves } = await new Supervisor(maze).run();
      assert.equal(await status(page), `Solved in ${moves!.toLocaleString("en")} moves.`);
      await assertDrawn(page, maze, route);
      await Promise.all(page.workers().map((worker) => worker.waitForEvent("close")));
    }),
);

browserTest(
  "The demo opens a maze by a path from where it was typed, on a free port",
  async (visit) => {
    let blocker: Deno.Listener | undefined;
    try {
      blocker = Deno.listen({ hostname: "127.0.0.1", port: 8420 });
    } catch { /* Taken already, which serves as well. */ }
    await withDemo(["maze.txt"], `${ROOT}fixtures`, async (url) => {
      assert.doesNotMatch(url, /:8420/);
      const page = await visit(url);
      await finish(page);
      const maze = Maze.parse(text);
      const walls = (await colorsAt(page, centres(maze))).map((color) =>
        color === THEMES.light.wall
      );
      assert.deepEqual(walls, walls.map((_, cell) => maze.isSolid(cell)));
      assert.match(await status(page), new RegExp(`Solved in ${solve(maze).moves} moves`));
    }).finally(() => blocker?.close());
  },
);

Deno.test("A bad config or file gets one message and status 2, and no server", () =>
  inFolder((folder) => {
    for (
      const [contents, message] of [
        ["900\n11\ndfs\nwall", /line 2: cell size 11 does not divide/],
        ["# mine\n900\n10\ndfs\n", /line 5: the solver/],
        ["# nothing yet\n", /line 1: the window size/],
        ["abc\n10\nfoo\nbar", /line 1: window size "abc"/],
        ["####\ne.x\n####", /Cannot read maze: line 2/],
        [undefined, /Cannot read .*no such file/i],
      ] as const
    ) {
      if (contents) Deno.writeTextFileSync(`${folder}/input`, contents);
      const { status, out, err } = shell(
        `deno task -q --config "$ROOT/deno.json" demo "$PWD/${contents ? "input" : "missing"}"`,
        folder,
      );
      assert.deepEqual([status, out, err.split("\n").length], [2, "", 2]);
      assert.match(err, message);
    }
  }));

Deno.test("The server gives the page's files to this machine, and nothing else", async () => {
  const server = serve(new Map([["index.html", new Uint8Array(1)]]), 0);
  const formatStatus = (path: string, host = "localhost") =>
    new Promise((done) =>
      get(
        { ...server.addr, path, headers: { host }, agent: false },
        (reply) => reply.resume().on("end", () => done(reply.statusCode)),
      )
    );
  assert.equal(server.addr.hostname, "127.0.0.1");
  assert.deepEqual(
    await Promise.all([
      formatStatus("/"),
      formatStatus("/../deno.json"),
      formatStatus("/", "other.test"),
    ]),
    [200, 404, 403],
  );
  await server.shutdown();
});

browserTest(
  "The built site works from a sub-path of a plain host, and loads its writers on demand",
  async (visit) => {
    succeed("deno task build", ROOT);
    const names = [...Deno.readDirSync(`${ROOT}dist`)].filter(({ isFile }) => isFile).map((
      { name },
    ) => name);
    const server = serve(
      new Map(
        names.map((name) => [`some/where/${name}`, Deno.readFileSync(`${ROOT}dist/${name}`)]),
      ),
      0,
    );
    try {
      const page = await visit(
        `http://127.0.0.1:${server.addr.port}/some/where/index.html#seed=1&solver=mouse_thread`,
        { reducedMotion: "reduce" },
      );
      const loaded = () =>
        page.evaluate(() =>
          Promise.all(
            performance.getEntriesByType("resource").map(async ({ name }) =>
              (await fetch(name)).text()
            ),
          )
        );
      const notices = Deno.readTextFileSync(`${ROOT}dist/licenses.txt`);
      assert.match(notices, /^preact [^]*The MIT License/m);
      const first = await loaded();
      const bytes = first.reduce((sum, script) => sum + gzipSync(script).length, 1000);
      assert.ok(first.length > 1 && bytes < 125_000, `${bytes} bytes`);
      const started = page.waitForEvent("worker");
      await finish(page);
      await started;
      assert.match(await status(page), /^Solved/);
      assert.doesNotMatch((await loaded()).join(""), /IHDR|FlateDecode|Solutions|resvg|WOFF/);
    } finally {
      await server.shutdown();
    }
  },
);

browserTest(
  "A reloaded tab keeps its maze, unless the config has changed",
  (visit) =>
    inFolder(async (folder) => {
      const path = `${folder}/config.txt`;
      Deno.writeTextFileSync(path, "200\n20\nprim\nbfs");
      let page!: Page;
      const chosen = () => page.getByLabel("Generator").inputValue();
      await withDemo([path, "--port", "0"], ROOT, async (url) => {
        await choose(page = await visit(url), "Generator", "eller");
        await page.reload();
        assert.equal(await chosen(), "eller");
      });
      Deno.writeTextFileSync(path, "200\n20\nwilson\nbfs");
      await withDemo([path, "--port", new URL(page.url()).port], ROOT, async () => {
        await page.reload();
        assert.equal(await chosen(), "wilson");
      });
    }),
);
