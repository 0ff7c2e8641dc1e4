import assert from "node:assert/strict";
import type { Step } from "@clew/maze-core";
import { generate, kruskal } from "@clew/maze-gen";
import { withDemo } from "#testing/demo.ts";
import { ROOT } from "@clew/tools/root";
import { geometryOf } from "@clew/maze-canvas";
import {
  assertDrawn,
  browserTest,
  CALM,
  choose,
  drawn,
  drop,
  enter,
  finish,
  isInView,
  lengthOf,
  onPage,
  PHONE,
  press,
  saved,
  savedMaze,
  seek,
  status,
  unfold,
  viewOf,
} from "./harness.ts";

const SCREENS = [[1920, 1080], [1366, 657], [1024, 768], [768, 1024], [390, 844], [320, 568], [
  844,
  390,
], [750, 342]] as const;

browserTest(
  "On every screen and in every mode, the boards are large and in sight, with the controls",
  (visit) =>
    withDemo(["config.txt", "--port", "0"], ROOT, async (url) => {
      for (const mode of ["watch", "race", "play"]) {
        const page = await visit(`${url}#mode=${mode}`, CALM);
        if (mode === "race") await finish(page, "race");
        await unfold(page);
        for (const [width, height] of SCREENS) {
          const where = `${mode}, ${width} x ${height}`;
          await page.setViewportSize({ width, height });
          await page.evaluate(() =>
            document.querySelectorAll(".column").forEach((column) => column.scrollTop = 0)
          );
          const side = (await viewOf(page)).scale * (mode === "play" ? 12 : 90);
          const share = side / Math.min(width, height, 900);
          assert.ok(
            share > (mode === "race" ? 0.3 : 0.7) && side <= 900,
            `${where}: ${side} pixels`,
          );
          const outOfSight = await page.evaluate(() =>
            [...document.querySelectorAll(
              "canvas, figcaption, header button, .transport button, [role=status]",
            )].filter((part) => {
              const { left, top, right, bottom } = part.getBoundingClientRect();
              return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
            }).concat(
              [...document.querySelectorAll("html, .column, .column > *, figcaption")].filter((
                part,
              ) => part.scrollWidth > part.clientWidth),
            )
              .map(({ outerHTML }) => outerHTML.slice(0, 80))
          );
          assert.deepEqual(outOfSight, [], where);
          await page.getByLabel("Seed").scrollIntoViewIfNeeded();
          assert.ok((await page.locator("canvas").first().boundingBox())!.y >= 0, where);
        }
        await page.close();
      }
    }),
);

browserTest(
  "The timeline follows a hand that drags it, either way, and a save holds its step",
  async (visit) => {
    const page = await unfold(
      await visit("width=90&height=90&generator=aldous&solver=mouse&seed=1"),
    );
    const moveTo = async (share: number) => {
      const { x, y, width, height } = (await page.locator("#step").boundingBox())!;
      await page.mouse.move(x + 8 + share * (width - 16), y + height / 2);
      await drawn(page);
      return Number(await page.locator("#step").inputValue());
    };
    await lengthOf(page);
    await moveTo(0.2);
    await page.mouse.down();
    const held = await moveTo(0.5);
    await page.waitForTimeout(400);
    assert.equal(Number(await page.locator("#step").inputValue()), held);
    await moveTo(1.2);
    await page.waitForSelector("[data-done=true]");
    await page.mouse.up();
    await page.waitForTimeout(200);
    assert.equal(await page.locator("main").getAttribute("data-phase"), "build");

    await press(page, "Solve");
    await finish(page);
    const length = await lengthOf(page);
    await moveTo(1);
    await page.mouse.down();
    const pictures = new Set<string>();
    let shown = 0;
    for (let move = 1; move <= 40; move++) {
      shown = await moveTo(1 - move / 50);
      assert.ok(Math.abs(shown / length - 1 + move / 50) < 0.01);
      pictures.add(
        await page.locator("canvas").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
      );
    }
    await page.mouse.up();
    assert.ok(pictures.size >= 38, `${pictures.size} pictures`);
    assert.equal(
      JSON.parse(new TextDecoder().decode(await saved(page, "Save the run"))).steps,
      shown,
    );
  },
);

browserTest(
  "Back gives the maze before; a dropped file, its ends and the theme outlast a reload",
  async (visit) => {
    const page = await visit("width=9&height=7&seed=5", CALM);
    await press(page, "New maze");
    await page.goBack();
    await page.waitForSelector("main[data-phase=solve]");
    await assertDrawn(
      await drawn(page).then(() => page),
      generate({ algorithm: "kruskal", width: 9, height: 7, seed: 5 }),
      [],
    );

    await drop(page, "bare.txt", "#######\n#     #\n#######\n");
    for (const [x, end] of [[4.5, "entrance"], [1.5, "exit"]] as const) {
      await page.getByRole("status").getByText(`marks no ${end}`).waitFor();
      await page.mouse.click(...await onPage(page, x, 1.5));
    }
    await press(page, "Use the dark theme");
    await page.reload();
    await finish(page);
    assert.match(await status(page), /^Solved in 3 moves/);
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
  },
);

browserTest(
  "In Play the arrows walk after a button is pressed, and digits in a field do not",
  async (visit) => {
    const page = await unfold(await visit("mode=play&generator=binary_tree&ends=corners&seed=1"));
    await page.waitForSelector("main[data-phase=play]");
    await press(page, "Zoom in");
    await page.keyboard.press("ArrowRight");
    await page.getByRole("status").getByText("At (1, 11)").waitFor();
    await page.getByLabel("Width", { exact: true }).fill("8");
    await page.keyboard.press("Tab");
    await page.waitForSelector("main[data-phase=play]");
    await page.keyboard.type("22");
    await drawn(page);
    assert.match(await status(page), /^At \(0, 11\)/);
    await enter(page, "Height", "5");
    await page.getByRole("status").getByText("At (0, 4)").waitFor();
  },
);

browserTest("A paused step is explained beside the board, and marked on it", async (visit) => {
  const page = await visit("width=8&height=8&seed=7", CALM);
  await press(page, "Build");
  await seek(page, 49);
  await page.getByText("It opens the wall between (3, 2) and (4, 2)").waitFor();
  assert.match((await page.locator("[aria-current=step]").textContent())!, /open it, and join/);
  assert.equal(await page.locator("path.side.now").getAttribute("d"), "M4 5L4 6");
  await page.keyboard.press(".");
  await page.waitForSelector("[data-step='50']");
  await choose(page, "Generator", "dfs");
  await press(page, "Build");
  await page.locator("#speed").fill("20");
  await press(page, "Play");
  await page.getByText(/^It pushes/).waitFor();
});

browserTest(
  "Walls are edited by mouse, touch and keys, solved again, undone and saved",
  async (visit) => {
    const page = await unfold(
      await visit("mode=edit&generator=binary_tree&ends=corners&width=5&height=4&seed=1", {
        hasTouch: true,
      }),
    );
    await page.waitForSelector("main[data-phase=edit] [data-done=true]");
    const maze = await savedMaze(page);
    const { x, y } = geometryOf(maze).centreOf(maze.exit.cell);
    await page.mouse.move(...await onPage(page, x, y));
    await page.mouse.down();
    await page.mouse.move(...await onPage(page, 4.5, 0.5), { steps: 5 });
    await page.mouse.up();
    await page.getByRole("status").getByText("Solved in 4 moves").waitFor();
    await page.touchscreen.tap(...await onPage(page, 2.05, 0.5));
    await page.getByRole("status").getByText("No route").waitFor();
    await press(page, "Undo");
    await page.keyboard.press("Shift+ArrowRight");
    maze.setExit(4, 0);
    maze.closeWall(0, 1);
    assert.deepEqual((await savedMaze(page)).toJSON(), maze.toJSON());
    await assertDrawn(page, maze, []);
  },
);

browserTest("The speed slider stays under the hand that drags it", async (visit) => {
  const page = await visit("width=20&height=20&seed=7");
  const box = (await page.locator("#speed").boundingBox())!;
  await page.mouse.move(box.x + 0.7 * box.width, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.1 * box.width, box.y + box.height / 2, { steps: 5 });
  await page.waitForSelector(".explanation");
  assert.equal((await page.locator("#speed").boundingBox())!.y, box.y);
});

browserTest(
  "A large board offers to show the explained step, and then follows it",
  async (visit) => {
    const page = await visit("width=200&height=200&seed=7", CALM);
    await press(page, "Build");
    const run = kruskal({ width: 200, height: 200, seed: 7 });
    for (const step of [1, 2, 3]) {
      await press(page, "Step forward");
      if (step === 1) await press(page, "Show this step");
      const { cell } = run.next().value as Step;
      await page.locator(".sentence").getByText(`${run.maze.coordinateOf(cell)}`).waitFor();
      assert.ok(
        (await viewOf(page)).scale > 30 &&
          await isInView(page, geometryOf(run.maze).centreOf(cell)),
      );
    }
  },
);

browserTest("A weave and a wrapped board have their key", async (visit) => {
  const page = await visit("width=9&height=9&seed=7&weave=1&wrap=x", { ...CALM, ...PHONE });
  assert.equal(
    await page.locator(".key").textContent(),
    "Doors with the same number are joined. Paths go over and under each other.",
  );
});

browserTest(
  "The arrows of a field make one entry of the history, and few writes",
  async (visit) => {
    const page = await unfold(await visit("width=9&height=7&seed=5", CALM));
    await page.evaluate(`writes = 0;
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (...given) => (writes++, write(...given));
    }`);
    const start = performance.now();
    await page.getByLabel("Width", { exact: true }).focus();
    for (let count = 0; count < 120; count++) await page.keyboard.press("ArrowUp");
    await page.waitForURL(/width=129&/);
    const windows = Math.ceil((performance.now() - start) / 10_000);
    assert.ok(await page.evaluate("writes") as number < 100 * windows);
    await page.goBack();
    assert.match(page.url(), /width=9&/);
  },
);
