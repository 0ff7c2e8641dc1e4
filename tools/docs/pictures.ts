// `deno task pictures` draws the pictures in the manual.

import { join } from "node:path";
import { SHAPES } from "@clew/maze-core";
import { levelToSvg, toSvg } from "@clew/maze-draw";
import { generate, generateLevel, generators } from "@clew/maze-gen";
import { solve, solvers } from "@clew/maze-solve";
import { launchBrowser } from "#testing/browser.ts";
import { withConfig } from "#testing/demo.ts";
import { bundleText } from "../web/bundle.ts";
import { ROOT } from "../root.ts";
import { drawCoordinates } from "./coordinates.ts";
import { drawPuzzlePictures } from "./puzzle_pictures.ts";

const pathOf = (name: string): string => join(ROOT, "docs/pictures", name);

for (const algorithm of generators) {
  const maze = generate({ algorithm, width: 16, height: 12, seed: 3 });
  Deno.writeTextFileSync(
    pathOf(`${algorithm.name}.svg`),
    toSvg(maze, { cellSize: 10, arrows: false, title: algorithm.title }),
  );
}
for (const shape of SHAPES) {
  const maze = generate({
    shape,
    ...shape === "polar" ? { rings: 6 } : { width: shape === "triangle" ? 19 : 10, height: 10 },
    seed: 3,
    ends: "farthest",
  });
  const options = { cellSize: 14, route: solve(maze).route, title: `A ${shape} maze` };
  Deno.writeTextFileSync(pathOf(`${shape}.svg`), toSvg(maze, options));
}

for (
  const [name, twist] of Object.entries({ weave: { weave: 1 }, wrap: { wrap: "both" as const } })
) {
  const maze = generate({ ...twist, width: 13, height: 9, seed: 3 });
  Deno.writeTextFileSync(
    pathOf(`${name}.svg`),
    toSvg(maze, { cellSize: 24, route: solve(maze).route, title: `A maze with a ${name}` }),
  );
}
const gallery = [...SHAPES, "weave", "wrap"].map((name, index) =>
  Deno.readTextFileSync(pathOf(`${name}.svg`))
    .replace(/width="\S+" height="\S+"/, `x="${140 * index}" width="140" height="140"`)
);
Deno.writeTextFileSync(
  pathOf("boards.svg"),
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 840 140" width="840" height="140">\n` +
    `<rect width="840" height="140" fill="#fff"/>\n${gallery.join("")}</svg>\n`,
);
const tower = generate({ width: 9, height: 7, floors: 3, seed: 3 });
Deno.writeTextFileSync(
  pathOf("floors.svg"),
  toSvg(tower, { route: solve(tower).route, title: "A maze of three floors" }),
);
for (const style of ["dungeon", "caves"] as const) {
  const level = generateLevel({ style, width: 60, height: 36, locks: 3, seed: 3 });
  Deno.writeTextFileSync(pathOf(`${style}.svg`), levelToSvg(level, { tileSize: 6 }));
}

Deno.writeTextFileSync(pathOf("coordinates.svg"), drawCoordinates());
await drawPuzzlePictures();

const browser = await launchBrowser();

/** Photographs a part of the demo, some way through a run. */
async function photograph(
  name: string,
  url: string,
  fragment: string,
  share: number,
  part: string,
): Promise<void> {
  const page = await browser.newPage({
    viewport: { width: 1400, height: 780 },
    reducedMotion: "reduce",
  });
  await page.goto(`${url}#${fragment}`);
  await page.waitForSelector("main:not([data-phase=build]) #step:not([aria-valuetext$='+'])");
  const step = Math.round(share * Number(await page.locator("#step").getAttribute("max")));
  await page.locator("#step").fill(`${step}`);
  await page.waitForSelector(`[data-step="${step}"]`);
  await page.locator("#step").blur();
  await page.locator(part).screenshot({ path: pathOf(name) });
  await page.close();
}

await withConfig("180\n12\nkruskal\nbfs", async (url) => {
  for (const { name } of solvers) {
    const fragment = `seed=4&braid=0.2&ends=corners&solver=${name}`;
    await photograph(`solver_${name}.png`, url, fragment, 1, "canvas");
  }
  const race =
    "mode=race&rivals=astar,bidirectional,tremaux,mouse_thread&generator=wilson&shape=polar&height=24&ends=center&seed=11";
  await photograph("demo.png", url, race, 0.55, ".app");
});

const lecture = await browser.newPage({ viewport: { width: 860, height: 700 } });
await lecture.setContent(
  '<clew-maze generator="kruskal" width="8" height="8" seed="7" controls explain paused style="font-family: sans-serif; padding: 8px; box-sizing: border-box"></clew-maze>',
);
await lecture.addScriptTag({
  type: "module",
  content: await bundleText('export * from "@clew/maze-view/element";'),
});
await lecture.waitForSelector("canvas[data-view]");
await lecture.evaluate("document.querySelector('clew-maze').player.seek(44)");
await lecture.getByText("opens the wall").waitFor();
await lecture.locator("clew-maze").screenshot({ path: pathOf("element.png") });
await browser.close();
