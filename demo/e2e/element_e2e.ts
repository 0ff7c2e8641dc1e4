import { LINKED_MAP } from "#testing/tiled.ts";
import assert from "node:assert/strict";
import { THEMES } from "@clew/maze-canvas";
import { generate, type GenerateOptions, seedFor } from "@clew/maze-gen";
import { solve, type SolverRun } from "@clew/maze-solve";
import type { ClewMaze } from "@clew/maze-view/element";
import { ROOT } from "@clew/tools/root";
import { serve } from "@clew/tools/serve";
import type { BrowserContextOptions, Page } from "playwright-core";
import { buildElement } from "@clew/tools/bundle";
import { assertDrawn, browserTest, CALM, colorsAt } from "./harness.ts";

const SCRIPT =
  '<!DOCTYPE html><link rel="icon" href="data:,"><script type="module" src="clew-maze.js"></script>';
let script: Promise<Uint8Array> | undefined;

/** A test of a page that has only the element's one file beside it, and a maze. */
function elementTest(
  name: string,
  html: string,
  body: (page: Page) => Promise<void>,
  options?: BrowserContextOptions,
) {
  browserTest(name, async (visit) => {
    const abroad = LINKED_MAP["level.tmx"]!.replace("sets/", "//localhost/").replace(
      /template="\S+"/,
      "",
    );
    const texts = [
      ...Object.entries({ "index.html": html, "mine.csv": "2,0,0\n1,1,3\n", "abroad.tmx": abroad }),
      ...Object.entries(LINKED_MAP).map(([path, text]) => [`maps/${path}`, text] as const),
    ];
    const files = new Map<string, Uint8Array>(
      texts.map(([name, text]) => [name, new TextEncoder().encode(text)]),
    );
    const server = serve(files.set("clew-maze.js", await (script ??= buildElement())), 0);
    await visit(`http://127.0.0.1:${server.addr.port}/`, options).then(body).finally(() =>
      server.shutdown()
    );
  });
}

const finished = (page: Page, id: string) =>
  page.waitForFunction((id) => (document.getElementById(id) as ClewMaze).player?.finished, id);
const positions = (page: Page) =>
  page.locator("clew-maze").evaluateAll((all: ClewMaze[]) =>
    all.map(({ player }) => player!.position)
  );

elementTest(
  "Two elements play by themselves, one on threads, and report their steps",
  `${SCRIPT}
  <clew-maze id="a" generator="wilson" solver="mouse_thread" width="9" height="6" seed="7" speed="400" style="width: 500px"></clew-maze>
  <clew-maze id="b" width="3" height="3" style="width: 200px"></clew-maze>
  <script>
    seen = { step: 0, done: [] };
    a.addEventListener("step", () => seen.step++);
    a.addEventListener("done", ({ detail }) => seen.done.push(detail.moves));
  </script>`,
  async (page) => {
    await finished(page, "a");
    const maze = generate({ algorithm: "wilson", width: 9, height: 6, seed: 7 });
    await page.waitForFunction("seen.done.length > 0");
    await assertDrawn(page, maze, solve(maze).route);
    const seen = await page.evaluate("seen") as { step: number; done: number[] };
    assert.deepEqual([seen.done, seen.step > 54], [[solve(maze).moves], true]);
    assert.equal(await page.evaluate("Math.round(b.player.length / b.player.stepsPerSecond)"), 10);
    assert.equal((await page.locator("#a canvas").boundingBox())!.width, 500);
    const scripts = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name)
    );
    assert.deepEqual(scripts.filter((name) => !name.startsWith("blob:")), [
      `${page.url()}clew-maze.js`,
    ]);
  },
);

elementTest(
  "An element is driven, restarted and coloured from outside, and shows what is wrong",
  `${SCRIPT}
  <clew-maze id="a" generator="kruskal" width="8" height="8" seed="7" paused explain controls style="--clew-wall: hsl(240 100% 25%); --clew-background: ivory"></clew-maze>`,
  async (page) => {
    await page.evaluate("for (let step = 0; step < 49; step++) a.step()");
    await page.getByText("It opens the wall between (3, 2) and (4, 2)").waitFor();
    assert.deepEqual(await colorsAt(page, [{ x: 0, y: 0.5 }, { x: -0.2, y: -0.2 }]), [
      "#000080",
      "#fffff0",
    ]);
    await page.getByRole("button", { name: "Step back" }).click();
    assert.deepEqual(await positions(page), [48]);
    await page.evaluate('a.setAttribute("generator", "<b>prin")');
    await page.getByRole("alert").getByText(/Unknown generator "<b>prin"/).waitFor();
    await page.evaluate('a.setAttribute("generator", "prim"); a.play()');
    await page.waitForFunction(
      "a.player.position > 0 && a.player.lanes[0].run.algorithm.name === 'prim'",
    );
    assert.ok(await page.getByRole("alert").isHidden());
  },
);

elementTest(
  "A maze of one's own comes from a file or from between the tags; reduced motion shows the end",
  `${SCRIPT}
  <clew-maze id="a" src="mine.csv" controls style="width: 200px"></clew-maze>
  <clew-maze id="b" solver="dfs" controls style="width: 200px">
      #####
      S   #
      ### E
  </clew-maze>`,
  async (page) => {
    await page.locator("#a").getByText("Solved in 3 moves").waitFor();
    await page.locator("#b").getByText("Solved in 5 moves").waitFor();
  },
  CALM,
);

elementTest(
  "Twenty elements work; those out of sight rest, and those removed free their workers",
  `${SCRIPT}
  <style>clew-maze { display: inline-block; width: 120px }</style>
  ${
    '<clew-maze solver="wall_thread" speed="3">e'.concat(".".repeat(200), "x</clew-maze>").repeat(
      20,
    )
  }
  <p style="height: 3000px"></p><clew-maze></clew-maze>`,
  async (page) => {
    await page.waitForFunction(() =>
      [...document.querySelectorAll<ClewMaze>("clew-maze")].slice(0, 20).every(({ player }) =>
        player!.position > 3
      )
    );
    assert.deepEqual([(await positions(page))[20], page.workers().length], [0, 40]);
    const closings = page.workers().map((worker) => worker.waitForEvent("close"));
    await page.evaluate(() => {
      [...document.querySelectorAll("clew-maze")].slice(0, 10).forEach((element) =>
        element.remove()
      );
      scrollTo(0, 9999);
    });
    await Promise.all(closings);
    await page.waitForFunction(() =>
      document.querySelector<ClewMaze>("clew-maze:last-of-type")!.player!.position > 0
    );
  },
);

const lecture = /```html\n(.*?)```/s.exec(Deno.readTextFileSync(`${ROOT}docs/element.md`))![1]!;
elementTest(
  "The manual's lecture page runs",
  `<link rel="icon" href="data:,">${lecture}`,
  async (page) => {
    assert.ok(lecture.trim().split("\n").length < 15);
    await page.getByRole("button", { name: "Step forward" }).first().click();
    await page.getByText(/^It opens the wall/).waitFor();
  },
);

const own = [
  ...Deno.readTextFileSync(`${ROOT}docs/element.md`).matchAll(/```html\n(.*?)```/gs),
][1]![1]!;
elementTest(
  "The manual's page with an algorithm of its own runs, with no bundler",
  `<link rel="icon" href="data:,">${own}`,
  async (page) => {
    await page.getByText(/^It joins cell \d+ to an earlier/).waitFor();
  },
);

const mazeOf = (page: Page, id: string) =>
  page.evaluate(
    async (id) => (await (document.getElementById(id) as ClewMaze).player!.finish()).toJSON(),
    id,
  );

elementTest(
  "An element takes every option of a generation, and places as its ends",
  `${SCRIPT}
  <clew-maze id="a" generator="growing_tree" pick="oldest" braid="0.5" rooms="2,2,3" ends="farthest" difficulty="hard" seed="7" weave wrap="x" paused></clew-maze>
  <clew-maze id="b" mask="..#.. / ..#.." bridge seed="7" paused></clew-maze>
  <clew-maze id="c" from="1, 1" to="4, 2" seed="7" paused></clew-maze>
  <clew-maze id="d" to="4, 2" seed="7" paused></clew-maze>
  <clew-maze id="e" shape="hex" rooms="2"></clew-maze>`,
  async (page) => {
    const usual = { width: 12, height: 12, seed: 7 };
    const rich: GenerateOptions = {
      ...usual,
      algorithm: "growing_tree",
      pick: "oldest",
      braid: 0.5,
      rooms: { count: 2, min: 2, max: 3 },
      ends: "farthest",
      weave: 1,
      wrap: "x",
    };
    const expected: Record<string, GenerateOptions> = {
      a: { ...rich, seed: seedFor({ ...rich, difficulty: "hard" }) },
      b: { mask: "..#..\n..#..", bridge: true, seed: 7 },
      c: { ...usual, ends: [{ x: 1, y: 1 }, { x: 4, y: 2 }] },
      d: { ...usual, ends: [generate(usual).entrance.cell, { x: 4, y: 2 }] },
    };
    for (const [id, options] of Object.entries(expected)) {
      assert.deepEqual(await mazeOf(page, id), generate(options).toJSON(), id);
    }
    await page.locator("#a").getByText("Doors with the same number are joined.").waitFor();
    await page.getByRole("alert").getByText("Cannot use “rooms” on a hex board").waitFor();
  },
);

elementTest(
  "Under Trusted Types, a paused element shows its grid, explains, and solves on threads",
  `<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'; trusted-types clew">
  ${SCRIPT}<clew-maze id="a" generator="kruskal" solver="mouse_thread" width="6" height="6" speed="500" paused explain controls style="width: 520px"></clew-maze>`,
  async (page) => {
    const { unbuilt, background } = THEMES.light;
    assert.deepEqual(await colorsAt(page, [{ x: 0.5, y: 0.5 }, { x: 1, y: 0.5 }]), [
      unbuilt,
      background,
    ]);
    await page.getByRole("button", { name: "Step forward" }).click();
    await page.waitForSelector("path.side.now", { state: "attached" });
    // A line of pseudocode that wraps goes on to the right of where it began.
    const lefts = await page.locator("li").evaluateAll((lines) =>
      lines.map((line) => {
        const range = new Range();
        range.setStart(line.firstChild!, line.textContent!.search(/\S/));
        range.setEndAfter(line.firstChild!);
        return [...range.getClientRects()].map(({ left }) => left);
      })
    );
    assert.ok(
      lefts.some(({ length }) => length > 1) &&
        lefts.every(([first, ...rest]) => rest.every((left) => left > first!)),
      `${lefts}`,
    );
    const worker = page.waitForEvent("worker");
    await page.evaluate("a.play()");
    await worker;
    await page.getByText(/Solved in/).waitFor();
  },
);

elementTest(
  "An element says so when its algorithm does not repeat",
  `${SCRIPT}<clew-maze id="a"></clew-maze>
  <script type="module">
    import { defineGenerator } from "./clew-maze.js";
    a.generator = defineGenerator({ name: "dice", *steps(run) {
      for (let cell = 1; cell < run.maze.cellCount; cell++) {
        const earlier = run.maze.adjacent(cell).filter((other) => other < cell);
        if (run.carve(earlier[Math.floor(Math.random() * earlier.length)], cell)) yield;
      }
    } });
  </script>`,
  (page) => page.getByRole("alert").getByText(/does not repeat/).waitFor(),
);

elementTest(
  "A map's tileset and template are fetched from beside it, and never from another origin",
  `${SCRIPT}<clew-maze id="a" src="maps/level.tmx" speed="400"></clew-maze>
  <clew-maze id="b" src="abroad.tmx"></clew-maze>`,
  async (page) => {
    await finished(page, "a");
    const cost = await page.locator("#a").evaluate(({ player }: ClewMaze) =>
      (player!.lanes[0]!.run as SolverRun).result.cost
    );
    assert.equal(cost, 10);
    assert.match((await page.locator("#b #fault").textContent())!, /stones.tsx.*same origin/);
  },
);

elementTest(
  "A misspelt attribute is an error, and the page's own attributes are left alone",
  `${SCRIPT}<clew-maze id="a" generater="prim"></clew-maze>
  <clew-maze id="b" maxThreads="2"></clew-maze>
  <clew-maze id="c" algorithm="prim"></clew-maze>
  <clew-maze id="d" class="x" color="red" title="A maze" data-seed="1" role="img" speed="900"></clew-maze>`,
  async (page) => {
    await finished(page, "d");
    const meant = { a: "generator", b: "max-threads", c: "generator or solver" };
    for (const [id, name] of Object.entries(meant)) {
      const fault = await page.locator(`#${id} #fault`).textContent();
      assert.match(fault!, new RegExp(`Unknown attribute .*did you mean ${name}\\?`));
    }
  },
);

elementTest(
  "Line breaks in markup make rows, width reads a grid, and a paused element says so",
  `${SCRIPT}
  <clew-maze id="a" controls paused>e..#<br>#..#<br>#..x</clew-maze>
  <clew-maze id="b">
    <div>e..#</div>
    <div>#..x</div>
  </clew-maze>
  <clew-maze id="c" width="6">#####<br>e<br>##  x<br>#####</clew-maze>
  <clew-maze id="d" controls paused></clew-maze>`,
  async (page) => {
    await page.waitForFunction("a.player && b.player && c.player");
    const sizes =
      "[a, b, c].map(({ player: { lanes } }) => [lanes[0].run.maze.width, lanes[0].run.maze.height])";
    assert.deepEqual(await page.evaluate(sizes), [[4, 3], [4, 2], [6, 4]]);
    await page.locator("#d").getByText("Paused before building.").waitFor();
  },
);

elementTest(
  "An element keeps its room while its file loads",
  `${SCRIPT}<clew-maze></clew-maze>`,
  async (page) => {
    await page.route("**/slow.txt", () => {});
    await page.evaluate(
      `document.body.insertAdjacentHTML("beforeend", '<clew-maze id="a" src="slow.txt" style="width: 300px">')`,
    );
    await page.locator("#a [aria-busy]").waitFor();
    assert.equal((await page.locator("#a #board").boundingBox())!.height, 300);
  },
);

elementTest(
  "The steps that an algorithm takes before it throws are played and explained",
  `${SCRIPT}<clew-maze id="a" controls explain speed="50">e........x</clew-maze>
  <script type="module">
    import { defineSolver } from "./clew-maze.js";
    a.solver = defineSolver({ name: "brief", *steps(run) {
      for (let cell = 1; cell <= 5; cell++) if (run.move(cell)) yield;
      throw new Error("Out of ideas");
    } });
  </script>`,
  async (page) => {
    await page.getByRole("alert").getByText("Out of ideas").waitFor();
    await page.getByText("It goes from (4, 0) to (5, 0).").waitFor();
    await page.waitForFunction("!a.player.playing");
    await page.getByRole("button", { name: "Step back" }).click();
    await page.getByText("It goes from (3, 0) to (4, 0).").waitFor();
    assert.deepEqual(await page.evaluate("[a.player.position, a.player.length]"), [4, 5]);
  },
);
