import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { Maze } from "@clew/maze-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import { launchBrowser } from "#testing/browser.ts";
import { serve } from "@clew/tools/serve";
import { geometryOf, THEMES } from "@clew/maze-canvas";
import { buildSite } from "../server/site.ts";

/** Opens a new page at an address, or at a fragment of the static site. */
export type Visit = (where: string, options?: BrowserContextOptions) => Promise<Page>;

/** With reduced motion the page starts paused, on the finished maze. */
export const CALM = { reducedMotion: "reduce" } as const;

export const LAPTOP = { viewport: { width: 1280, height: 800 } } as const;
export const PHONE = {
  viewport: { width: 360, height: 740 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
} as const;

let site: Promise<Map<string, Uint8Array>> | undefined;

/** A test with a browser. It fails on any console error or warning, and on a request to another host. */
export function browserTest(name: string, body: (visit: Visit) => Promise<void>) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const server = serve(await (site ??= buildSite()), 0);
    const browser = await launchBrowser();
    const faults: string[] = [];
    try {
      await body(async (where, options) => {
        const url = where.startsWith("http")
          ? where
          : `http://127.0.0.1:${server.addr.port}/#${where}`;
        const page = await browser.newPage({ ...LAPTOP, ...options });
        // Reading pixels back, which only these tests do, draws a note on performance.
        page.on(
          "console",
          (entry) =>
            /error|warning/.test(entry.type()) && !entry.text().includes("willReadFrequently") &&
            faults.push(entry.text()),
        );
        page.on("pageerror", (error) => faults.push(`${error}`));
        page.on(
          "request",
          (sent) => new URL(sent.url()).origin !== new URL(url).origin && faults.push(sent.url()),
        );
        await page.goto(url);
        await page.waitForSelector("canvas[data-view]");
        return page;
      });
      assert.deepEqual(faults, []);
    } finally {
      await browser.close();
      await server.shutdown();
    }
  });
}

export const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).last().click();
export const choose = (page: Page, label: string, value: string) =>
  page.getByLabel(label, { exact: true }).selectOption(value);
export const status = async (page: Page) => (await page.getByRole("status").textContent())!;
export const drawn = (page: Page) =>
  page.evaluate(() =>
    new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))
  );

export async function enter(page: Page, label: string, value: string) {
  await page.getByLabel(label, { exact: true }).fill(value);
  await page.getByLabel(label, { exact: true }).blur();
}

/** Skips to the end of a phase, once the page is in it. */
export async function finish(page: Page, phase = "solve") {
  await page.waitForSelector(`main[data-phase=${phase}]`);
  await press(page, "Skip to the end");
  await page.waitForSelector(`main[data-phase=${phase}] [data-done=true]`);
  await drawn(page);
}

/** The number of steps of the phase, once it is known. */
export async function lengthOf(page: Page) {
  await page.waitForSelector("#step:not([aria-valuetext$='+'])");
  return Number(await page.locator("#step").getAttribute("max"));
}

export async function seek(page: Page, step: number) {
  await lengthOf(page);
  await page.locator("#step").fill(`${step}`);
  await page.waitForSelector(`[data-step="${step}"]`);
  await drawn(page);
}

/** The figure beside an entry of the legend. */
export async function count(page: Page, meaning: string) {
  return Number(
    (await page.locator(".legend li", { hasText: meaning }).locator("b").textContent())!.replaceAll(
      ",",
      "",
    ),
  );
}

export async function viewOf(page: Page): Promise<{ scale: number; x: number; y: number }> {
  await drawn(page);
  return JSON.parse((await page.locator("canvas").first().getAttribute("data-view"))!);
}

/** The colours on a board at points that are given in cells. */
export function colorsAt(page: Page, points: { x: number; y: number }[], lane = 0) {
  return page.locator("canvas").nth(lane).evaluate((canvas: HTMLCanvasElement, points) => {
    const view = JSON.parse(canvas.dataset.view!);
    const { data } = canvas.getContext("2d")!.getImageData(0, 0, canvas.width, canvas.height);
    return points.map(({ x, y }) => {
      const at = 4 *
        (Math.floor(view.y + y * view.scale) * canvas.width + Math.floor(view.x + x * view.scale));
      return `#${
        [...data.subarray(at, at + 3)].map((level) => level.toString(16).padStart(2, "0")).join("")
      }`;
    });
  }, points);
}

export function centres(maze: Maze) {
  return Array.from({ length: maze.cellCount }, (_, cell) => geometryOf(maze).centreOf(cell));
}

/** Checks every wall of a thin square maze against the canvas, and that just these cells have the route. */
export async function assertDrawn(page: Page, maze: Maze, route: Iterable<number>, lane = 0) {
  // A quarter of the way along a side is clear of the route and of Trémaux's marks.
  const sides = centres(maze).flatMap(({ x, y }, cell) => [
    { cell, side: 1, x: x + 0.5, y: y - 0.27 },
    { cell, side: 2, x: x - 0.27, y: y + 0.5 },
  ]);
  const walls = sides.map(({ cell, side }) =>
    !maze.isOpen(cell, side) &&
    ![maze.entrance, maze.exit].some((end) => end.cell === cell && end.gap === side)
  );
  assert.deepEqual(
    (await colorsAt(page, sides, lane)).map((color) => color === THEMES.light.wall),
    walls,
  );
  const colors = await colorsAt(page, centres(maze), lane);
  const onRoute = colors.flatMap((color, cell) => color === THEMES.light.route ? [cell] : []);
  assert.deepEqual(onRoute, [...route].sort((a, b) => a - b));
}

export async function unfold(page: Page) {
  for (const summary of await page.locator("summary").all()) await summary.click();
  // Each panel is loaded when it is first opened.
  await page.waitForFunction(() => !document.querySelector("details[aria-busy=true]"));
  return page;
}

export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return Deno.readFile(await download.path());
}

export const pick = (page: Page, name: string, contents: string | Uint8Array) =>
  page.getByLabel("Open a maze").setInputFiles({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(contents),
  });

/** Where on the page a point of a board is, which is given in cells. */
export async function onPage(page: Page, x: number, y: number): Promise<[x: number, y: number]> {
  const [view, box] = [await viewOf(page), (await page.locator("canvas").boundingBox())!];
  const ratio = await page.evaluate(() => devicePixelRatio);
  return [box.x + (view.x + x * view.scale) / ratio, box.y + (view.y + y * view.scale) / ratio];
}

export const drop = (
  page: Page,
  name: string,
  contents: string | Uint8Array,
  on = page.locator("body"),
) =>
  on.evaluate((target, { name, bytes }) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
    target.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, { name, bytes: [...Buffer.from(contents)] });

type Spot = [x: number, y: number];

/** Drags fingers through spots of the page, a list for each, as a touch screen reports that. */
export async function touch(page: Page, ...fingers: Spot[][]) {
  const screen = await page.context().newCDPSession(page);
  for (const index of fingers[0]!.keys()) {
    const touchPoints = fingers.map((spots, id) => ({
      id,
      x: spots[index]![0],
      y: spots[index]![1],
    }));
    await screen.send("Input.dispatchTouchEvent", {
      type: index ? "touchMove" : "touchStart",
      touchPoints,
    });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await drawn(page);
}

/** Drags through points of the board, in cells: with a finger on a phone, and otherwise with the mouse. */
export async function drag(page: Page, ...points: Spot[]) {
  const [[left, top], [right]] = [await onPage(page, 0, 0), await onPage(page, 1, 0)];
  const spots = points.map(([x, y]): Spot => [left + x * (right - left), top + y * (right - left)]);
  if (await page.evaluate(() => navigator.maxTouchPoints > 0)) return await touch(page, spots);
  await page.mouse.move(...spots[0]!);
  await page.mouse.down();
  for (const spot of spots.slice(1)) await page.mouse.move(...spot, { steps: 3 });
  await page.mouse.up();
  await drawn(page);
}

/** Whether a point of the board is in view. */
export async function isInView(page: Page, { x, y }: { x: number; y: number }) {
  const [[across, down], box] = [
    await onPage(page, x, y),
    (await page.locator("canvas").boundingBox())!,
  ];
  return across > box.x && across < box.x + box.width && down > box.y && down < box.y + box.height;
}

export async function savedMaze(page: Page) {
  await choose(page, "Format", "json");
  return Maze.fromJSON(await saved(page, "Save the maze"));
}
