// The example game. Its script exports its state, which these tests read in the page.

import assert from "node:assert/strict";
import type { Point } from "@clew/maze-core";
import { TileMap } from "@clew/maze-solve/paths";
import type { BrowserContextOptions, Page } from "playwright-core";
import type * as exported from "../game/game.ts";
import { browserTest, PHONE, status, type Visit } from "./harness.ts";

declare const game: typeof exported;

async function openGame(visit: Visit, options?: BrowserContextOptions): Promise<Page> {
  const page = await visit("", options);
  await page.addInitScript(() => {
    let state = 1;
    Math.random = () => (state = state * 48271 % 2147483647) / 2147483647;
  });
  await page.goto(new URL("game.html?seed=3", page.url()).href);
  await page.evaluate(`import("./game.js").then((game) => void (globalThis.game = game))`);
  return page;
}

const stateOf = (page: Page) =>
  page.evaluate(() => {
    const { level, player, depth, monsters, keys } = game;
    return { level, player, depth, monsters, keys: keys.size };
  });

async function pixelOf(page: Page, tile: Point): Promise<Point> {
  const { width, height } = (await page.locator("canvas").boundingBox())!;
  const { at, size } = await page.evaluate(() => ({ at: game.player, size: game.tileSize() }));
  return { x: width / 2 + (tile.x - at.x) * size, y: height / 2 + (tile.y - at.y) * size };
}

const tap = async (page: Page, tile: Point) =>
  page.locator("canvas").tap({ position: await pixelOf(page, tile) });

function pressToward(page: Page, from: Point, to: Point) {
  return page.keyboard.press(
    `Arrow${to.x > from.x ? "Right" : to.x < from.x ? "Left" : to.y > from.y ? "Down" : "Up"}`,
  );
}

type State = Awaited<ReturnType<typeof stateOf>>;
type Step = (page: Page, from: Point, to: Point) => Promise<void>;

/** Steps toward a target, and fights any goblin beside it, until there is no target. Returns all the news. */
async function playUntil(
  page: Page,
  step: Step,
  targetOf: (state: State, news: string) => Point | undefined,
) {
  let news = "";
  for (let turn = 0; turn < 1500; turn++) {
    const state = await stateOf(page);
    const [{ level, player, monsters }, target] = [state, targetOf(state, news)];
    if (!target) return news;
    const goblin = monsters.find(({ kind, x, y }) =>
      kind === "goblin" && Math.hypot(x - player.x, y - player.y) === 1
    );
    await step(page, player, goblin ?? TileMap.from(level).find(player, target)!.points[1]!);
    news += await status(page);
  }
  assert.fail(news);
}

const throughLevel = (last: number) => ({ level, depth, keys }: State) =>
  depth > last ? undefined : level.locks[keys]?.key ?? level.goal;

browserTest(
  "A scripted player finishes a dungeon and then caves, by the keyboard",
  async (visit) => {
    const page = await openGame(visit);
    const refusal = await playUntil(
      page,
      pressToward,
      ({ level }, news) => /need/.test(news) ? undefined : level.goal,
    );
    assert.match(refusal, /You need the gold key/);
    const news = await playUntil(page, pressToward, throughLevel(2));
    assert.match(refusal + news, /fell a goblin/);
    assert.match(
      news,
      /pick up the gold key.*unlock the gold door.*Level 2.*unlock the blue door.*Level 3/,
    );
  },
);

browserTest(
  "A scripted player finishes a level by touch, and one tap walks several tiles",
  async (visit) => {
    const page = await openGame(visit, PHONE);
    const { player } = await stateOf(page);
    const corner = { x: player.x + 2, y: player.y + 2 };
    await tap(page, corner);
    await page.waitForFunction(({ x, y }) => game.player.x === x && game.player.y === y, corner);
    assert.match(await playUntil(page, (page, _, to) => tap(page, to), throughLevel(1)), /Level 2/);
  },
);

browserTest(
  "In the game, fog hides the level, a door says why it does not shut, and monsters chase and flee",
  async (visit) => {
    const page = await openGame(visit);
    const alphaAt = async (tile: Point) =>
      page.evaluate(
        ({ x, y }) =>
          document.querySelector("canvas")!.getContext("2d")!.getImageData(x, y, 1, 1).data[3],
        await pixelOf(page, tile),
      );
    const { level, player } = await stateOf(page);
    assert.deepEqual([
      await alphaAt({ ...player, x: player.x + 1 }),
      await alphaAt({ ...player, x: player.x + 9 }),
    ], [255, 0]);

    await page.keyboard.press("c");
    assert.match(await status(page), /Stand next to an open door/);
    const map = TileMap.from(level);
    const door = level.rooms.flatMap(({ doors }) => doors)
      .sort((a, b) => map.find(player, a)!.cost - map.find(player, b)!.cost)[0]!;
    await playUntil(
      page,
      pressToward,
      ({ player }) => map.find(player, door)!.cost > 1 ? door : undefined,
    );
    await page.getByRole("button").click();
    assert.match(await status(page), /You shut the door/);
    await pressToward(page, (await stateOf(page)).player, door);
    assert.match(await status(page), /You open the door/);

    for (const [kind, sign] of [["goblin", -1], ["thief", 1]] as const) {
      const here = (await stateOf(page)).player;
      const range = map.rangeFrom(here, { maxCost: 3 });
      const spot = range.points.findLast((point) => range.cost(point) === 3)!;
      await page.evaluate((monster) => void game.monsters.splice(0, Infinity, monster), {
        ...spot,
        kind,
      });
      for (let turn = 0; turn < 4; turn++) await page.keyboard.press(".");
      const [monster] = (await stateOf(page)).monsters;
      assert.equal(Math.sign(map.find(here, monster!)!.cost - 3), sign, kind);
    }
  },
);
