import assert from "node:assert/strict";
import { Maze, SHAPES } from "@clew/maze-core";
import { readMaze, toPng } from "@clew/maze-formats";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import axe from "axe-core";
import { geometryOf, THEMES } from "@clew/maze-canvas";
import { sized } from "#testing/arbitraries.ts";
import { inFolder, succeed } from "#testing/processes.ts";
import {
  assertDrawn,
  browserTest,
  CALM,
  choose,
  colorsAt,
  count,
  drawn,
  drop,
  enter,
  finish,
  onPage,
  PHONE,
  pick,
  press,
  saved,
  seek,
  status,
  unfold,
} from "./harness.ts";

const BOARD = "width=9&height=7&seed=5";
const MAZE = generate({ algorithm: "kruskal", width: 9, height: 7, seed: 5 });

browserTest(
  "The controls reach the library, and the address brings the same maze back",
  async (visit) => {
    const page = await visit("", CALM);
    assert.equal(await page.locator("select:visible").count(), 2);
    await unfold(page);
    await choose(page, "Generator", "growing_tree");
    await choose(page, "Grow from", "random");
    await choose(page, "Shape", "hex");
    await choose(page, "Ends", "farthest");
    await choose(page, "Mask", "your own");
    for (
      const [label, value] of [
        ["Your mask: # is solid, . is open", "..\n.#"],
        ["Width", "12"],
        ["Height", "10"],
        ["Seed", "<b>a&b</b>"],
        ["Dead ends opened, %", "40"],
      ]
    ) {
      await enter(page, label!, value!);
    }
    await choose(page, "Solver", "mouse_thread");
    await enter(page, "Thread limit", "2");
    await seek(page, 30);
    assert.ok(await count(page, "Live threads") <= 2);
    const expected = generate({
      algorithm: "growing_tree",
      pick: "random",
      shape: "hex",
      ends: "farthest",
      mask: "..\n.#",
      width: 12,
      height: 10,
      seed: "<b>a&b</b>",
      braid: 0.4,
    });
    for (const each of [page, await unfold(await visit(page.url(), CALM))]) {
      assert.deepEqual(
        Maze.fromJSON(await saved(each, "Save the maze")).toJSON(),
        expected.toJSON(),
      );
      assert.equal(await each.getByLabel("Thread limit").inputValue(), "2");
    }
  },
);

browserTest(
  "Choices that do not go together are disabled with the reason, or refused",
  async (visit) => {
    const page = await unfold(await visit(`${BOARD}&shape=polar`, CALM));
    const disabled = () => page.locator("option:disabled").allTextContents();
    assert.ok(
      (await disabled()).includes("Eller (needs square cells)") &&
        (await disabled()).includes("Pledge (needs square cells)"),
    );
    assert.ok(
      await page.getByLabel("Mask").isDisabled() &&
        await page.getByText("It needs rows and columns.").isVisible(),
    );
    for (const label of ["Rooms", "Diagonals", "Crossings, %", "Wrap"]) {
      assert.ok(await page.getByLabel(label, { exact: true }).isDisabled(), label);
    }
    await choose(page, "Shape", "square");
    await choose(page, "Generator", "rec");
    assert.ok((await disabled()).includes("hex (not with Recursive division)"));
    await enter(page, "Width", "0");
    assert.match((await page.getByRole("alert").textContent())!, /“Width”.*from 1 to 2000, not 0/);
    assert.equal(await page.getByLabel("Width", { exact: true }).inputValue(), "9");
  },
);

browserTest("A bad address gives a message and the defaults", async (visit) => {
  for (
    const fragment of [
      "generator=<img>",
      "width=1e9",
      "shape=hex&generator=eller",
      "colour=red",
      "rivals=bfs",
      "mask=.%23%0A%23.",
      "braid=x",
    ]
  ) {
    const page = await visit(fragment, CALM);
    assert.match((await page.getByRole("alert").textContent())!, /link is not valid.*\w/, fragment);
    assert.match(page.url(), /generator=kruskal&solver=astar&.*shape=square&width=32/);
    await page.close();
  }
});

browserTest(
  "Files open by picker and by drop, and a bad one leaves the maze as it was",
  async (visit) => {
    const page = await unfold(await visit(BOARD, CALM));
    await pick(page, "<b>bad.txt", "e.\n.?x");
    await page.getByRole("alert").getByText('<b>bad.txt: Cannot read maze: line 2, column 2: "?"')
      .waitFor();
    await assertDrawn(page, MAZE, []);
    await press(page, "Dismiss");

    await drop(page, "long.txt", `e${".".repeat(2998)}x`);
    await page.waitForSelector("option:text-is('long.txt')", { state: "attached" });
    await finish(page);
    assert.match(await status(page), /2,999 moves/);

    await pick(page, "bare.csv", "0,0,0\n1,1,0");
    await page.getByRole("status").getByText(/marks no entrance/).waitFor();
    await enter(page, "Entrance at", "0, 1");
    await page.getByRole("status").getByText(/marks no exit/).waitFor();
    await enter(page, "Exit at", "2, 0");
    await finish(page);
    assert.match(await status(page), /3 moves/);
  },
);

browserTest("A picture opens, and a doubt about a file offers its other reading", async (visit) => {
  const page = await unfold(await visit(BOARD, CALM));
  await pick(page, "maze.png", await toPng(Maze.parse("e..x")));
  await page.waitForSelector("option:text-is('maze.png')", { state: "attached" });
  await pick(page, "zero.txt", "2 1 1\n0 0 1\n3 1 1");
  await page.getByRole("alert").getByText(/could be 1 or 0.*read as if 1 is the wall/).waitFor();
  await press(page, "Read it the other way");
  await page.getByRole("alert").getByRole("paragraph").waitFor({ state: "detached" });
  await finish(page);
  assert.match(await status(page), /6 moves/);
});

browserTest("The page saves every format", async (visit) => {
  const page = await unfold(await visit(BOARD, CALM));
  for (const format of ["text", "json", "png", "csv", "ascii"]) {
    await choose(page, "Format", format);
    assert.equal(`${(await readMaze(await saved(page, "Save the maze")))}`, `${MAZE}`);
  }
  await page.getByLabel("Solution").check();
  for (
    const [format, content] of [["svg", /class="route"/], ["pdf", /^%PDF/], [
      "tiled",
      /"polyline"/,
    ]] as const
  ) {
    await choose(page, "Format", format);
    assert.match(new TextDecoder().decode(await saved(page, "Save the maze")), content);
  }
});

browserTest(
  "A run saved by the page resumes in the command line, and the other way round",
  (visit) =>
    inFolder(async (folder) => {
      Deno.writeTextFileSync(`${folder}/maze.json`, JSON.stringify(MAZE));
      for (const solver of ["mouse", "mouse_thread"]) {
        const page = await unfold(await visit(`${BOARD}&solver=${solver}`, CALM));
        await seek(page, 11);
        Deno.writeFileSync(`${folder}/page.json`, await saved(page, "Save the run"));
        const start = `clew solve maze.json --algorithm ${solver} --seed 5 --json`;
        assert.equal(
          JSON.parse(succeed("clew resume page.json --steps 1 --json", folder)).steps,
          12,
        );
        assert.equal(succeed("clew resume page.json --json", folder), succeed(start, folder));

        succeed(`${start} --steps 17 --save cli.json`, folder);
        await pick(page, "cli.json", Deno.readFileSync(`${folder}/cli.json`));
        await page.waitForSelector("[data-step='17']");
        await finish(page);
        await assertDrawn(page, MAZE, solve(MAZE).route);
      }
      const page = await unfold(await visit("", CALM));
      succeed(
        "clew generate --algorithm kruskal --size 9x7 --seed 5 --steps 30 --save half.json",
        folder,
      );
      await pick(page, "half.json", Deno.readFileSync(`${folder}/half.json`));
      await page.waitForSelector("main[data-phase=build] [data-step='30']");
      Deno.writeFileSync(`${folder}/again.json`, await saved(page, "Save the run"));
      assert.equal(succeed("clew resume again.json", folder), `${MAZE}`);
    }),
);

browserTest("A person walks by keys on every shape, and is told what is open", async (visit) => {
  for (const shape of SHAPES) {
    const page = await visit(`${BOARD}&mode=play&shape=${shape}`);
    await page.waitForSelector("main[data-phase=play]");
    const maze = generate({ algorithm: "kruskal", ...sized(shape, 9, 7, 4), seed: 5 });
    const [first, second, ...rest] = solve(maze).route;
    const path = [first!, second!, first!, second!, ...rest];
    for (const [index, cell] of path.slice(0, -1).entries()) {
      const side = maze.shape.sideTo(cell, path[index + 1]!);
      if (shape === "square") {
        const open = ["north", "east", "south", "west"].filter((_, way) => maze.isOpen(cell, way));
        await page.getByRole("status").getByText(`Open: ${open.join(", ")}.`).waitFor();
      }
      const keys = { hex: [..."edczaq"], polar: [..."123456"] }[shape as string] ??
        ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
      await page.keyboard.press(keys[side]!);
    }
    await drawn(page);
    assert.equal(
      await status(page),
      `You are out in ${path.length - 1} moves: 2 more than the shortest route.`,
    );
  }
});

browserTest("On a phone the page fits, and a person walks by touch", async (visit) => {
  const page = await visit(`${BOARD}&mode=play`, PHONE);
  await page.waitForSelector("main[data-phase=play]");
  for (const cell of solve(MAZE).route.subarray(1)) {
    const { x, y } = geometryOf(MAZE).centreOf(cell);
    await page.touchscreen.tap(...await onPage(page, x, y));
  }
  await drawn(page);
  assert.match(await status(page), /the fewest possible/);
  await unfold(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

browserTest(
  "Every mode is free of axe-core violations in both themes, wide and narrow",
  async (visit) => {
    for (const colorScheme of ["light", "dark"] as const) {
      for (
        const [mode, device] of [["watch", CALM], ["race", CALM], ["edit", CALM], ["play", PHONE], [
          "none",
          PHONE,
        ]] as const
      ) {
        const page = await visit(`${BOARD}&mode=${mode}`, { ...CALM, ...device, colorScheme });
        await page.evaluate(() =>
          document.querySelectorAll("details").forEach((details) => details.open = true)
        );
        if (mode === "race") await finish(page, "race");
        if (mode === "watch") await seek(page, 5).then(() => page.waitForSelector(".explanation"));
        await page.evaluate(axe.source);
        const { violations } = await page.evaluate("axe.run()") as axe.AxeResults;
        assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html}`), []);
        assert.deepEqual(await colorsAt(page, [{ x: -0.3, y: -0.3 }]), [
          THEMES[colorScheme].background,
        ]);
        await page.close();
      }
    }
  },
);

browserTest(
  "The keyboard reaches every control, and reduced motion starts still",
  async (visit) => {
    const page = await unfold(await visit(BOARD, CALM));
    await page.waitForTimeout(300);
    assert.equal(await page.locator(".transport").getAttribute("data-step"), "0");
    const controls = await page.locator(
      ":is(button, select, input, summary, canvas):not(:disabled)",
    ).count();
    await page.locator("header button").first().focus();
    for (let tab = 0; tab < controls; tab++) {
      await page.evaluate(() => document.activeElement!.setAttribute("data-reached", ""));
      await page.keyboard.press("Tab");
    }
    assert.equal(await page.locator("[data-reached]:not(body)").count(), controls);
    await page.getByRole("button", { name: "Use the dark theme" }).press("Enter");
    await page.locator("canvas").press(" ");
    await page.waitForSelector("[data-step]:not([data-step='0'])");
    assert.deepEqual(await colorsAt(page, [{ x: -0.3, y: -0.3 }]), [THEMES.dark.background]);
  },
);
