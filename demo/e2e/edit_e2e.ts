import { jobs } from "@clew/maze-studio/jobs";
import assert from "node:assert/strict";
import { solve } from "@clew/maze-solve";
import type { Page } from "playwright-core";
import {
  browserTest,
  choose,
  colorsAt,
  count,
  drag,
  drawn,
  LAPTOP,
  onPage,
  PHONE,
  press,
  saved,
  savedMaze,
  status,
  unfold,
  viewOf,
} from "./harness.ts";

const field = (page: Page, key: string) => new URLSearchParams(page.url().split("#")[1]).get(key);

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  browserTest(
    `On a ${name}, a student draws a U and sees three solvers get round it`,
    async (visit) => {
      const page = await visit("solver=mouse_thread&seed=1", device);
      await press(page, "Edit");
      await press(page, "Dismiss");
      await press(page, "Empty field");
      await page.getByRole("status").getByText("Solved in 9 moves").waitFor();
      await drag(page, [5, 3], [8.1, 3.1]);
      await drag(page, [8, 3], [7.9, 10], [5, 9.9]);
      assert.equal(field(page, "built")!.split(",").length, 13);
      const expanded = [];
      for (const solver of ["astar", "dijkstra", "greedy"]) {
        await choose(page, "Solver", solver);
        await drawn(page);
        assert.match(await status(page), /^Solved in \d\d moves/);
        expanded.push(await count(page, "Expanded"));
      }
      assert.ok(expanded[2]! < expanded[0]! && expanded[0]! < expanded[1]!, `${expanded}`);

      await press(page, "Eraser");
      for (const _ of [1, 2]) await drag(page, [8, 6], [8, 7]);
      assert.match(await status(page), /^Solved in 9 moves/);
      const other = await visit(page.url(), device);
      await other.getByRole("status").getByText("Solved in 9 moves").waitFor();
      assert.equal(field(other, "built")!.split(",").length, 12);
    },
  );

  browserTest(
    `On a ${name}, an end is dragged by its arrow, and a stroke from a corner draws no stray wall`,
    async (visit) => {
      const page = await visit(
        "mode=edit&width=9&height=9&seed=3&solver=astar&rooms=1,9,9&ends=corners",
        device,
      );
      const plain = page.url();
      await drag(page, [3, 3], [3, 5]);
      await drag(page, [3, 5], [5, 5]);
      assert.equal(field(page, "built"), "29-30,38-39,39-48,40-49");
      // The arrow can be taken from 22 pixels to its side, so its target is 44 wide.
      const [[left], [right]] = [await onPage(page, 0, 0), await onPage(page, 1, 0)];
      await drag(page, [0.5 + 22 / (right - left), -0.2], [2, 1], [6.5, 1.5]);
      assert.deepEqual([field(page, "entrance"), field(page, "built")], [
        "15",
        "29-30,38-39,39-48,40-49",
      ]);
      for (const _ of [1, 2, 3]) await press(page, "Undo");
      assert.equal(page.url(), plain);
    },
  );
}

browserTest(
  "Terrain is coloured and named, outlasts other ends, and is in Play and its picture",
  async (visit) => {
    const page = await unfold(await visit("mode=edit&width=9&height=9&field=on"));
    await press(page, "Swamp");
    await drag(page, [4.5, 1.5], [4.5, 7.5]);
    await press(page, "Grass");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press(" ");
    await choose(page, "Ends", "corners");
    await choose(page, "Ends", "");
    await press(page, "Undo");
    await press(page, "Redo");
    await press(page, "Play");
    await page.waitForSelector("main[data-phase=play]");
    assert.deepEqual([await count(page, "Grass: costs 3"), await count(page, "Swamp: costs 9")], [
      1,
      7,
    ]);
    assert.equal(
      new Set(await colorsAt(page, [{ x: 1.2, y: 3.2 }, { x: 4.2, y: 3.2 }, { x: 6.2, y: 3.2 }]))
        .size,
      3,
    );

    const maze = await savedMaze(page);
    const costs = (cell: number) =>
      cell === 28 ? 3 : cell % 9 === 4 && cell > 8 && cell < 72 ? 9 : 1;
    await choose(page, "Format", "png");
    await page.getByLabel("Solution").check();
    const { route } = solve(maze, { costs });
    assert.deepEqual(
      await saved(page, "Save the maze"),
      (await jobs.writeMaze(maze.toJSON(), "png", { route, costs, terrain: "ground" }))
        .files["maze.png"],
    );
  },
);

browserTest("After Enter in a field, the keys go to the board", async (visit) => {
  const page = await unfold(await visit("mode=edit&width=9&height=9&field=on"));
  await page.getByLabel("Width", { exact: true }).fill("11");
  await page.keyboard.press("Enter");
  await page.waitForURL(/width=11/);
  await page.keyboard.press("Shift+ArrowRight");
  await page.waitForURL(/width=11.*built=45-46/);
});

browserTest(
  "A zoomed board pans by Space, the middle button and a trackpad, and is not drawn on",
  async (visit) => {
    const page = await visit("mode=edit&field=on&width=16&height=16");
    for (const _ of [1, 2]) await press(page, "Zoom in");
    const pull = async (button: "left" | "middle") => {
      await page.mouse.down({ button });
      await page.mouse.move(430, 420, { steps: 5 });
      await page.mouse.up({ button });
    };
    const pans = [
      () => pull("middle"),
      async () => (await page.keyboard.down(" "), await pull("left"), await page.keyboard.up(" ")),
      async () => (await page.mouse.wheel(-10, -5), await page.mouse.wheel(-20, -15)),
    ];
    const link = page.url();
    for (const pan of pans) {
      await page.mouse.move(400, 400);
      const { scale, x, y } = await viewOf(page);
      await pan();
      await drawn(page);
      assert.deepEqual(await viewOf(page), { scale, x: x + 30, y: y + 20 });
    }
    assert.equal(page.url(), link);
    await page.keyboard.press("ArrowUp");
    await page.keyboard.press(" ");
    await page.waitForURL(/filled=/);
  },
);

browserTest("A solid cell is shaded, and the eraser removes it and terrain", async (visit) => {
  const page = await visit("mode=edit&field=on&width=8&height=8&filled=10&terrain=12*1,1*9,51*1");
  await page.locator("svg .solid").waitFor();
  await press(page, "Eraser");
  await drag(page, [2.5, 1.5], [4.5, 1.5]);
  await page.waitForURL((url) => !/filled|terrain/.test(url.hash));
  assert.deepEqual([field(page, "built"), await page.locator("svg .solid").count()], [null, 0]);
});

browserTest(
  "On a phone, a stroke beside an end draws, and one on its ring or its arrow drags it",
  async (visit) => {
    const page = await visit("mode=edit&field=on&width=12&height=12", PHONE);
    await drag(page, [2, 6.5], [2, 8], [2, 9]);
    await page.waitForURL(/built=/);
    assert.equal(field(page, "entrance"), null);
    await drag(page, [1.5, 6.5], [1.5, 3.5], [0.5, 3.5]);
    await page.waitForURL(/entrance=36-3/);
    await drag(page, [-0.3, 3.5], [-0.3, 2.5], [-0.3, 1.5]);
    await page.waitForURL(/entrance=12-3/);
  },
);
