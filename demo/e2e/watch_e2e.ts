import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { generate, Generation } from "@clew/maze-gen";
import { startSolver } from "@clew/maze-solve/threads";
import type { Page } from "playwright-core";
import { THEMES } from "@clew/maze-canvas";
import island from "../../fixtures/island.txt" with { type: "text" };
import noRoute from "../../fixtures/no_route.txt" with { type: "text" };
import {
  assertDrawn,
  browserTest,
  CALM,
  centres,
  choose,
  colorsAt,
  count,
  drawn,
  finish,
  lengthOf,
  press,
  seek,
  status,
  viewOf,
} from "./harness.ts";

const SMALL = { width: 9, height: 7, seed: 5 };
const pixels = (page: Page) =>
  page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

browserTest(
  "All 40 pairs of a config's generators and solvers draw the right maze and route",
  async (visit) => {
    const page = await visit("width=9&height=7&seed=5", CALM);
    for (const generator of ["dfs", "kruskal", "prim", "aldous", "rec"] as const) {
      await choose(page, "Generator", generator);
      await press(page, "Build");
      const blank = await drawn(page).then(() => pixels(page));
      await seek(page, 20);
      assert.notEqual(await pixels(page), blank);
      await finish(page, "build");
      const maze = generate({ ...SMALL, algorithm: generator });
      await assertDrawn(page, maze, []);
      await press(page, "Solve");
      for (
        const solver of [
          "mouse",
          "mouse_thread",
          "wall",
          "wall_thread",
          "pledge",
          "tremaux",
          "routing",
          "astar",
        ] as const
      ) {
        await choose(page, "Solver", solver);
        await finish(page);
        const { route, steps } = await startSolver(maze, { algorithm: solver, seed: 5 }).run();
        assert.equal(await lengthOf(page), steps);
        await assertDrawn(page, maze, route);
      }
    }
  },
);

browserTest("Play, pause, speed, single steps and a new maze", async (visit) => {
  const page = await visit("width=40&height=25&seed=5");
  const step = async () =>
    Number(await drawn(page).then(() => page.locator(".transport").getAttribute("data-step")));
  await page.waitForSelector("[data-step]:not([data-step='0'])");
  await press(page, "Pause");
  assert.equal(
    await page.locator("#speed").getAttribute("aria-valuetext"),
    `${Math.round(await lengthOf(page) / 10)} a second`,
  );
  const paused = await step();
  await page.waitForTimeout(200);
  await press(page, "Step forward");
  assert.equal(await step(), paused + 1);
  for (const _ of [1, 2]) await press(page, "Step back");
  assert.equal(await step(), paused - 1);
  await page.locator("#speed").fill("100");
  await press(page, "Play");
  await page.waitForSelector("main[data-phase=solve] [data-done=true]");
  await press(page, "New maze");
  assert.doesNotMatch(page.url(), /seed=5&/);
  await page.waitForSelector("main[data-phase=build]");
});

browserTest("What frames draw bit by bit is what a rewind draws at once", async (visit) => {
  for (
    const [settings, phase] of [
      ["generator=kruskal", "Build"],
      ["generator=rec", "Build"],
      ["generator=wilson&shape=hex", "Build"],
      ["generator=prim&shape=polar", "Build"],
      ["generator=dfs&shape=triangle&mask=ring", "Build"],
      ["generator=wilson&weave=1&wrap=both&width=10&height=8", "Build"],
      ["generator=kruskal&weave=1&wrap=x&width=12&height=9", "Build"],
      ["solver=mouse&weave=1&wrap=both&ends=center&width=14&height=12", "Solve"],
      ["solver=dijkstra&rooms=3&diagonals=on&terrain=30*1,54*5,300*1", "Solve"],
      ["solver=tremaux&braid=0.5", "Solve"],
      ["solver=mouse_thread&shape=polar", "Solve"],
      ["solver=wall&width=250&height=200", "Solve"],
    ]
  ) {
    const page = await visit(`width=24&height=16&seed=5&ends=corners&${settings}`, CALM);
    await press(page, phase!);
    await seek(page, 60);
    await page.locator("canvas").focus();
    for (let step = 0; step < 25; step++) await page.keyboard.press(".").then(() => drawn(page));
    await page.waitForSelector("[data-step='85']");
    const read = () =>
      page.locator("canvas").evaluateHandle((canvas: HTMLCanvasElement) =>
        canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height).data
      );
    const stepped = await drawn(page).then(read);
    await seek(page, 86);
    await seek(page, 85);
    // Smoothing shades a clipped curve differently in a pixel here and there. A part that was not
    // repainted is a patch.
    const wrong = await page.evaluate(([a, b]) => {
      const differs = (at: number) => Math.abs(a![at]! - b![at]!) > 90;
      const row = 4 * document.querySelector("canvas")!.width;
      return a!.filter((_, at) => differs(at) && (differs(at + 4) || differs(at + row))).length;
    }, [stepped, await read()]);
    assert.equal(wrong, 0, settings);
    await page.close();
  }
});

browserTest("A frame repaints only what changed", async (visit) => {
  const page = await visit("width=60&height=60&seed=5", CALM);
  await seek(page, 50);
  await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => {
    const context = canvas.getContext("2d")!;
    context.fillStyle = "#ff00ff";
    context.fillRect(0, 0, canvas.width, canvas.height);
  });
  await press(page, "Step forward");
  await drawn(page);
  const repainted = (await colorsAt(page, centres(generate({ width: 60, height: 60 })))).filter((
    color,
  ) => color !== "#ff00ff");
  assert.ok(repainted.length > 0 && repainted.length < 100, `${repainted.length} cells`);
});

browserTest("The timeline goes to any step of a run of millions, and back", async (visit) => {
  const page = await visit(
    "width=200&height=200&seed=1&ends=farthest&generator=aldous&solver=mouse",
    CALM,
  );
  await page.waitForSelector("main[data-phase=solve]");
  const maze = generate({
    algorithm: "aldous",
    width: 200,
    height: 200,
    seed: 1,
    ends: "farthest",
  });
  assert.ok(await lengthOf(page) > 2e6);
  for (const steps of [2_000_000, 1_234_567]) {
    await seek(page, steps);
    const run = startSolver(maze, { algorithm: "mouse", seed: 1, maxSteps: steps });
    assert.deepEqual([await count(page, "Visited"), await count(page, "Route so far")], [
      (await run.run()).visited,
      run.route.length - 1,
    ]);
  }
  await seek(page, 0);
  await press(page, "Step back");
  await page.waitForSelector("main[data-phase=build] [data-done=true]");
});

browserTest(
  "Each algorithm shows its working state, with a legend and a sentence",
  async (visit) => {
    const page = await visit("width=14&height=14&seed=5&ends=corners", CALM);
    const painted = async (color: string) =>
      (await colorsAt(
        page,
        centres(generate({ width: 14, height: 14 })).map(({ x, y }) => ({
          x: x + 0.36,
          y: y + 0.36,
        })),
      )).filter((at) => at === color).length;
    const { active, frontier, groups } = THEMES.light;
    for (
      const [name, meaning, color] of [["dfs", "On the stack", active], [
        "prim",
        "On the frontier",
        frontier,
      ], ["wilson", "On the walk", active]] as const
    ) {
      await choose(page, "Generator", name);
      await press(page, "Build");
      await seek(page, 12);
      assert.ok(await count(page, meaning) > 0);
      assert.equal(await painted(color), await count(page, meaning));
      await page.getByText(new Generation({ ...SMALL, algorithm: name }).algorithm.description)
        .waitFor();
    }
    await choose(page, "Generator", "kruskal");
    await press(page, "Build");
    await seek(page, 100);
    assert.equal(await count(page, "Separate sets") + await count(page, "Not reached yet"), 96);
    assert.ok((await Promise.all(groups.map(painted))).every((cells) => cells > 0));

    await press(page, "Solve");
    await seek(page, 30);
    assert.equal(await painted(frontier), await count(page, "Open set"));
    await choose(page, "Solver", "pledge");
    await seek(page, 30);
    assert.ok(await count(page, "Sum of quarter turns") <= 0);
    await choose(page, "Solver", "tremaux");
    await seek(page, 30);
    const passages = centres(generate({ width: 14, height: 14 })).flatMap((
      { x, y },
    ) => [{ x: x + 0.5, y }, { x, y: y + 0.5 }]);
    const dark = async () =>
      (await colorsAt(page, passages)).filter((color) => color === THEMES.light.wall).length;
    const marked = await dark();
    await seek(page, 0);
    assert.ok(marked > await dark());
    await choose(page, "Solver", "mouse_thread");
    await seek(page, 80);
    const mice = (await colorsAt(page, centres(generate({ width: 14, height: 14 })))).filter((
      color,
    ) => THEMES.light.agents.includes(color));
    assert.ok(mice.length > 1 && new Set(mice).size === mice.length);
  },
);

browserTest("A solver that finds no route or gives up says which, and why", async (visit) => {
  const page = await visit("solver=wall", CALM);
  for (
    const [text, solver, said] of [[island, "wall", /^Gave up: .*may still exist/], [
      noRoute,
      "bfs",
      /^No route: /,
    ]] as const
  ) {
    await page.locator("[type=file]").setInputFiles({
      name: `${solver}.txt`,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    await page.waitForSelector(`option:text-is('${solver}.txt')`, { state: "attached" });
    await choose(page, "Solver", solver);
    await finish(page);
    assert.match(await status(page), said);
  }
});

browserTest("A race goes step for step, and ends in a table", async (visit) => {
  const page = await visit(
    "mode=race&width=9&height=7&seed=5&braid=0.5&ends=corners&rivals=astar,mouse_thread",
    CALM,
  );
  await choose(page, "Solver 3", "dfs");
  const table = async () =>
    (await page.locator("tbody tr").all()).map((row) => row.locator("td").allTextContents());
  await seek(page, 6);
  assert.deepEqual((await Promise.all(await table())).map(([steps]) => steps), ["6", "6", "6"]);
  await finish(page, "race");
  const maze = generate({ ...SMALL, algorithm: "kruskal", braid: 0.5, ends: "corners" });
  for (const [lane, algorithm] of (["astar", "mouse_thread", "dfs"] as const).entries()) {
    const { steps, visited, moves, route } = await startSolver(maze, { algorithm, seed: 5 }).run();
    assert.deepEqual(await (await table())[lane], [steps, visited, moves].map(String));
    await assertDrawn(page, maze, route, lane);
  }
});

browserTest("A maze of a million cells is solved, zoomed and panned", async (visit) => {
  const page = await visit("width=1000&height=1000&seed=1", CALM);
  await finish(page);
  const whole = await viewOf(page);
  await page.mouse.move(400, 400);
  await page.keyboard.down("Control");
  for (let notch = 0; notch < 9; notch++) await page.mouse.wheel(0, -100).then(() => drawn(page));
  await page.keyboard.up("Control");
  const near = await viewOf(page);
  assert.ok(near.scale > 20 * whole.scale);
  await page.mouse.down();
  await page.mouse.move(460, 370);
  await page.mouse.up();
  assert.deepEqual(await viewOf(page), { ...near, x: near.x + 60, y: near.y - 30 });
  await press(page, "Show the whole maze");
  assert.deepEqual(await viewOf(page), whole);
});
