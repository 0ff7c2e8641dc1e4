// The `page` section of `deno task bench`: what a browser downloads, and what a frame costs it.

import type { Page } from "playwright-core";
import { launchBrowser } from "#testing/browser.ts";
import { withConfig } from "#testing/demo.ts";
import { quantile, table } from "../bench/measure.ts";
import { bundleText, DFS_AND_BFS, gzippedSize } from "./bundle.ts";

const kilobytes = (contents: string | Uint8Array): number => gzippedSize(contents) / 1000;

interface TraceEvent {
  name: string;
  ts: number;
  dur?: number;
  tid: number;
}

/** The milliseconds of script in each frame: its own callback, and all timers and messages up to the next. */
function scriptTimes(events: TraceEvent[]): number[] {
  const main = events.find(({ name }) => name === "FireAnimationFrame")!.tid;
  const scripts = events.filter(({ name, tid }) =>
    tid === main && /^(FireAnimationFrame|FunctionCall|RunMicrotasks|TimerFire)$/.test(name)
  );
  const frames: number[] = [];
  let counted = 0;
  for (const { name, ts, dur = 0 } of scripts.sort((a, b) => a.ts - b.ts || b.dur! - a.dur!)) {
    if (name === "FireAnimationFrame") frames.push(0);
    if (frames.length > 0) {
      frames[frames.length - 1]! += Math.max(0, ts + dur - Math.max(ts, counted)) / 1000;
    }
    counted = Math.max(counted, ts + dur);
  }
  return frames;
}

const browser = await launchBrowser();
const loaded = new Set<string>();

async function open(url: string, fragment: string): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 1000 } });
  page.on("request", (sent) => loaded.add(sent.url().replace(/#.*/, "")));
  await page.goto(`${url}#seed=1&${fragment}`);
  return page;
}

const row = table("The demo at its usual speed", [
  "Run",
  "Seconds",
  "Frames a second",
  "Script a frame: median, ms",
  "95th percentile, ms",
]);
let fetched = 0;
await withConfig("900\n10\nkruskal\nmouse_thread", async (url) => {
  for (
    const [side, generator, solver] of [
      [90, "kruskal", "mouse_thread"],
      [90, "aldous", "mouse"],
      [90, "dfs", "astar"],
      [1000, "kruskal", "bfs"],
    ] as const
  ) {
    for (const [phase, name] of [["build", generator], ["solve", solver]] as const) {
      const page = await open(
        url,
        `width=${side}&height=${side}&generator=${generator}&solver=${solver}`,
      );
      if (phase === "solve") await page.getByRole("button", { name: "Solve", exact: true }).click();
      const reach = (selector: string): Promise<unknown> =>
        page.waitForSelector(selector, { timeout: 120_000 });
      await reach(`main[data-phase=${phase}]`);
      const start = performance.now();
      await browser.startTracing(page, { categories: ["devtools.timeline", "v8.execute"] });
      await reach(phase === "build" ? "main[data-phase=solve]" : "[data-done=true]");
      const seconds = (performance.now() - start) / 1000;
      const frames = scriptTimes(JSON.parse((await browser.stopTracing()).toString()).traceEvents);
      row(
        `${name}, ${side} x ${side}`,
        seconds,
        frames.length / seconds,
        quantile(frames, 0.5),
        quantile(frames, 0.95),
      );
      await page.close();
    }
  }
  for (const file of loaded) {
    if (file.startsWith(url)) fetched += kilobytes(await (await fetch(file)).bytes());
  }
});
await browser.close();

const size = table("Downloads, minified and gzipped", ["What", "KB"]);
size("The demo, in use", fetched);
for (
  const [what, program] of Object.entries({
    "dfs and bfs, imported singly": DFS_AND_BFS,
    "generate and solve, with every algorithm":
      'export { generate } from "@clew/maze-gen"; export { solve } from "@clew/maze-solve";',
    "Maze alone": 'export { Maze } from "@clew/maze-core";',
    "TileMap": 'export { TileMap } from "@clew/maze-solve/paths";',
    "toSvg": 'export { toSvg } from "@clew/maze-draw";',
  })
) size(what, kilobytes(await bundleText(program)));
