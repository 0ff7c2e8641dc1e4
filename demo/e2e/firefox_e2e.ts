import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { serve } from "@clew/tools/serve";
import { launchFirefox } from "#testing/browser.ts";
import { inFolder } from "#testing/processes.ts";
import { buildSite } from "../server/site.ts";
import { choose, finish, press, status, unfold } from "./harness.ts";

Deno.test("In Firefox the demo solves on threads, and saves a maze", {
  sanitizeOps: false,
  sanitizeResources: false,
}, () =>
  inFolder(async (folder) => {
    const server = serve(await buildSite(), 0);
    const browser = await launchFirefox();
    try {
      const page = await browser.newPage();
      await page.goto(
        `http://127.0.0.1:${server.addr.port}/#width=12&height=9&seed=5&solver=mouse_thread`,
      );
      await press(page, "Solve");
      await finish(page);
      const maze = generate({ algorithm: "kruskal", width: 12, height: 9, seed: 5 });
      assert.equal(await status(page), `Solved in ${solve(maze).moves} moves.`);
      await choose(await unfold(page), "Format", "json");
      const [download] = await Promise.all([
        page.waitForEvent("download"),
        press(page, "Save the maze"),
      ]);
      await download.saveAs(`${folder}/maze.json`);
      assert.deepEqual(
        Maze.fromJSON(Deno.readFileSync(`${folder}/maze.json`)).toJSON(),
        maze.toJSON(),
      );
    } finally {
      await browser.close();
      await server.shutdown();
    }
  }));
