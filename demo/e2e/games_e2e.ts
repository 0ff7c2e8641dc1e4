import assert from "node:assert/strict";
import { groundColors } from "@clew/maze-canvas/internal";
import { Maze } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { geometryOf, THEMES } from "@clew/maze-canvas";
import {
  browserTest,
  choose,
  colorsAt,
  drawn,
  enter,
  onPage,
  press,
  saved,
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
