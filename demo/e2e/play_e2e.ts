import { geometryFor } from "@clew/maze-canvas/internal";
import assert from "node:assert/strict";
import { geometryOf } from "@clew/maze-canvas";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import type { Page } from "playwright-core";
import {
  browserTest,
  CALM,
  centres,
  count,
  drag,
  enter,
  finish,
  isInView,
  LAPTOP,
  onPage,
  PHONE,
  press,
  status,
  touch,
  unfold,
  viewOf,
} from "./harness.ts";

const LARGE = { algorithm: "kruskal", width: 300, height: 300 } as const;

async function seesEntrance(page: Page) {
  const maze = generate({ ...LARGE, seed: /seed=(\d+)/.exec(page.url())![1] });
  return await isInView(page, geometryOf(maze).centreOf(maze.entrance.cell));
}

for (const [name, device] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  browserTest(
    `On a ${name}, a zoomed view follows the player when the player moves, and only then`,
    async (visit) => {
      const page = await visit("mode=play&seed=7&width=300&height=300", device);
      await page.waitForSelector("main[data-phase=play]");
      const [x, y] = await onPage(page, 150, 150);
      const lookAway = async () => {
        await press(page, "Show the whole maze");
        if (device === PHONE) {
          await touch(page, [[x - 8, y], [x - 120, y]], [[x + 8, y], [x + 120, y]]);
        } else {
          await page.mouse.move(x, y);
          for (const _ of [1, 2, 3, 4, 5, 6]) {
            await page.mouse.wheel(0, -100);
          }
        }
        assert.deepEqual([await seesEntrance(page), await isInView(page, { x: 150, y: 150 })], [
          false,
          true,
        ]);
      };
      await lookAway();
      if (device === PHONE) {
        const before = await viewOf(page);
        await touch(page, [[x - 40, y], [x - 40, y + 30], [x - 40, y + 60]], [[x + 40, y], [
          x + 40,
          y + 30,
        ], [x + 40, y + 60]]);
        const after = await viewOf(page);
        assert.ok(
          Math.abs(after.y - before.y - 120) < 10 && Math.abs(after.x - before.x) < 10,
          JSON.stringify([before, after]),
        );
      }
      await page.locator(".way[aria-disabled=false]").first().click();
      assert.ok(await seesEntrance(page));
      for (const button of ["Start again", "New maze"]) {
        await lookAway();
        await press(page, button);
        await page.waitForSelector("main[data-phase=play]");
        assert.ok(await seesEntrance(page), button);
      }
    },
  );

  browserTest(
    `On a ${name}, tracing a corridor walks it, and a reload keeps the walk`,
    async (visit) => {
      const page = await visit("mode=play&seed=7", device);
      const maze = generate({ algorithm: "kruskal", width: 12, height: 12, seed: 7 });
      const route = [...solve(maze).route].map(geometryOf(maze).centreOf).map((
        { x, y },
      ): [number, number] => [x + 0.2, y - 0.1]);
      await drag(page, ...route.slice(0, 11));
      await page.reload();
      await page.waitForSelector("canvas[data-view]");
      assert.equal(await count(page, "your moves"), 10);
      await drag(page, ...route.slice(10));
      assert.match(await status(page), /the fewest possible/);
    },
  );
}

browserTest("The arrow pad is a cross of buttons that a finger can press", async (visit) => {
  const page = await visit("mode=play&seed=7", { ...PHONE, viewport: { width: 320, height: 568 } });
  const [north, east, south, west] = await Promise.all(
    ["north", "east", "south", "west"].map(async (way) =>
      (await page.getByLabel(`Go ${way}`).boundingBox())!
    ),
  );
  assert.ok([north, east, south, west].every((box) => box!.width >= 44 && box!.height >= 44));
  assert.deepEqual([north!.x, west!.y], [south!.x, east!.y]);
  assert.ok(west!.x < north!.x && north!.x < east!.x && north!.y < west!.y && west!.y < south!.y);
});

browserTest(
  "Floors are set, raced and walked by touch, and Edit says that it takes one",
  async (visit) => {
    const page = await unfold(await visit("width=5&height=4&seed=7", { ...PHONE, ...CALM }));
    await enter(page, "Floors", "3");
    await page.getByText("Stairs with the same number are joined.").waitFor();
    await press(page, "Race");
    await finish(page, "race");
    assert.match(await status(page), /wins|tie/);
    await press(page, "Edit");
    await page.getByRole("status").getByText("Edit takes one floor").waitFor();
    await page.getByRole("group", { name: "Mode" }).getByText("Play").click();
    const maze = generate({ algorithm: "kruskal", width: 5, height: 4, floors: 3, seed: 7 });
    const { route } = solve(maze);
    const names = ["north", "east", "south", "west", "up the stairs", "down the stairs"];
    for (const [index, cell] of route.subarray(1).entries()) {
      await page.getByLabel(`Go ${names[maze.shape.sideTo(route[index]!, cell)]}`).tap();
    }
    await page.getByRole("status").getByText("the fewest possible").waitFor();
  },
);

browserTest("Tracing a weave's shortest route scores exactly its moves", async (visit) => {
  const maze = generate({ algorithm: "kruskal", width: 12, height: 12, seed: 5, weave: 0.8 });
  const { route, moves } = solve(maze);
  for (const screen of [{}, PHONE]) {
    const page = await visit("mode=play&width=12&height=12&seed=5&weave=0.8", screen);
    await drag(
      page,
      ...Array.from(
        route,
        (cell): [number, number] => [centres(maze)[cell]!.x, centres(maze)[cell]!.y],
      ),
    );
    assert.equal(await status(page), `You are out in ${moves} moves: the fewest possible.`);
  }
});

browserTest("On a short phone, a notice covers neither the board nor the arrows", async (visit) => {
  const page = await visit("seed=5", { ...PHONE, viewport: { width: 375, height: 553 } });
  await page.getByRole("group", { name: "Mode" }).getByText("Play").tap();
  await page.locator(".problem").waitFor();
  const [board, notice, pad] = await Promise.all(
    ["canvas", ".problem", ".pad"].map((part) => page.locator(part).boundingBox()),
  );
  assert.ok(board!.y + board!.height <= notice!.y && notice!.y + notice!.height <= pad!.y);
  assert.ok(pad!.y + pad!.height <= 553 && board!.height > 200);
});

browserTest(
  "Floors fill the board at a size that can be read, and are walked where they stand",
  async (visit) => {
    for (const screen of [{}, PHONE]) {
      const page = await unfold(await visit("mode=watch&seed=5", { ...CALM, ...screen }));
      for (const floors of ["2", "3", "4", "6"]) {
        await enter(page, "Floors", floors);
        await page.waitForURL(new RegExp(`floors=${floors}`));
        const { scale } = await viewOf(page);
        assert.ok(
          scale / await page.evaluate(() => devicePixelRatio) >= 16,
          `${floors} floors: ${scale}`,
        );
      }
    }
    const page = await visit("mode=play&floors=3&width=8&height=8&seed=5");
    assert.match(await status(page), /^At \(\d, \d, ground floor\)/);
    const maze = generate({ algorithm: "kruskal", width: 8, height: 8, floors: 3, seed: 5 });
    const geometry = geometryFor(maze.shape, 2);
    for (const cell of solve(maze).route.subarray(1)) {
      await page.mouse.click(
        ...await onPage(page, geometry.centreOf(cell).x, geometry.centreOf(cell).y),
      );
    }
    assert.match(await status(page), /the fewest possible/);
  },
);
