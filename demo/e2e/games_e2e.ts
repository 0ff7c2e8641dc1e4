import { withDemo } from "#testing/demo.ts";
import { inFolder } from "#testing/processes.ts";
import { writeFiles } from "#testing/submissions.ts";
import { LINKED_MAP } from "#testing/tiled.ts";
import { ROOT } from "@clew/tools/root";
import assert from "node:assert/strict";
import { groundColors } from "@clew/maze-canvas/internal";
import { Maze } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { geometryOf, THEMES } from "@clew/maze-canvas";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import {
  browserTest,
  CALM,
  choose,
  colorsAt,
  drawn,
  drop,
  enter,
  finish,
  onPage,
  pick,
  press,
  saved,
  status,
  unfold,
} from "./harness.ts";

const BOARD = { algorithm: "kruskal", width: 9, height: 7, seed: 5 } as const;

browserTest(
  "A person walks under bridges and through the rim of a maze from the settings",
  async (visit) => {
    const page = await unfold(await visit("mode=play&width=9&height=7&seed=5"));
    await enter(page, "Crossings, %", "100");
    await choose(page, "Wrap", "both");
    const maze = generate({ ...BOARD, weave: 1, wrap: "both" });
    assert.deepEqual(Maze.fromJSON(await saved(page, "Save the maze")).toJSON(), maze.toJSON());
    const { route, moves } = solve(maze);
    await page.locator("canvas").focus();
    for (const [index, cell] of route.subarray(1).entries()) {
      await page.keyboard.press("wdsa"[maze.shape.sideTo(route[index]!, cell)]!);
    }
    await page.getByRole("status").getByText(`You are out in ${moves} moves: the fewest`).waitFor();
  },
);

browserTest("Terrain that is painted is shown, and weighed", async (visit) => {
  const page = await visit("mode=edit&width=9&height=7&seed=5");
  await page.waitForSelector("main[data-phase=edit] [data-done=true]");
  const maze = generate(BOARD);
  const { route, moves } = solve(maze);
  const aside = Array.from({ length: maze.cellCount }, (_, cell) => cell).find((cell) =>
    !route.includes(cell)
  )!;
  await press(page, "Grass");
  for (const cell of [route[2]!, aside]) {
    const { x, y } = geometryOf(maze).centreOf(cell);
    await page.mouse.click(...await onPage(page, x, y));
  }
  await page.getByRole("status").getByText(`at a cost of ${moves! + 2}:`).waitFor();
  await drawn(page);
  // The solver's paint is a disc in the middle, with the ground round it.
  const { x, y } = geometryOf(maze).centreOf(aside);
  const grounds = groundColors(THEMES.light.floor);
  assert.deepEqual(await colorsAt(page, [{ x: x + 0.38, y: y + 0.38 }]), [grounds[1]]);
});

browserTest(
  "A map opens with its other files, whether they come with it, after it or from the disk",
  async (visit) => {
    const [map, ...linked] = Object.entries(LINKED_MAP).map(([path, text]) => ({
      name: path.replace(/.*\//, ""),
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    }));
    const assertSolved = async (page: Page) => {
      await finish(page);
      assert.match(await status(page), /6 moves.*cost of 10/);
    };
    const together = await unfold(await visit("", CALM));
    await together.getByLabel("Open a maze").setInputFiles([...linked, map!]);
    await together.getByText("If level.tmx does not say enough").waitFor();
    await assertSolved(together);
    await together.reload();
    await assertSolved(together);

    const page = await unfold(await visit("", CALM));
    await pick(page, map!.name, map!.buffer);
    for (const { name, buffer } of linked) {
      await page.getByRole("alert").getByText(new RegExp(`${name}.*drop that file too`)).waitFor();
      await drop(page, name, buffer);
    }
    await page.locator(".problem").waitFor({ state: "detached" });
    await assertSolved(page);

    await inFolder(async (folder) => {
      writeFiles(folder, LINKED_MAP);
      await withDemo(
        [`${folder}/level.tmx`, "--port", "0"],
        ROOT,
        async (url) => assertSolved(await visit(url, CALM)),
      );
    });
  },
);
