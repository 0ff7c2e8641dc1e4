// The manual as a site. `deno task build` runs VitePress on this, with the site's path in SITE_BASE.

import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { defineConfig } from "vitepress";
import { ROOT } from "../../root.ts";
import { noticesOf } from "../../web/notices.ts";
import { linkFiles, showLive, sizePictures } from "./markdown.ts";

const site = process.env.SITE_BASE ?? "/";
/** The files of the repository that pages link to, and the modules that the scripts are made of. */
const [linked, bundled] = [new Set<string>(), new Set<string>()];

const page = (text: string, name: string) => ({ text, link: `/docs/${name}` });
/** A page of the site that is beside the manual. */
const beside = (text: string, path: string) => ({ text, link: `/../${path}`, target: "_self" });

export default defineConfig({
  title: "Clew",
  description: "Generates and solves mazes one step at a time.",
  base: `${site}manual/`,
  srcDir: ROOT,
  srcExclude: ["{demo,dist,fixtures,packages,tools}/**"],
  rewrites: { "README.md": "index.md" },
  head: [
    ["link", { rel: "icon", href: "data:," }],
    ["script", { type: "module", src: `${site}clew-maze.js` }],
  ],
  markdown: {
    attrs: { disable: true },
    config: (markdown) => markdown.use(showLive).use(sizePictures).use(linkFiles, linked),
  },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === "clew-maze" } } },
  vite: {
    resolve: { dedupe: ["vue"] },
    plugins: [{
      name: "notices",
      renderChunk(_, { moduleIds }): void {
        for (const id of moduleIds) bundled.add(id.replace("\0", ""));
      },
    }],
  },
  themeConfig: {
    search: { provider: "local" },
    outline: [2, 3],
    nav: [
      beside("Demo", "index.html"),
      beside("Game", "game.html"),
      beside("API", "api/index.html"),
    ],
    sidebar: [
      {
        items: [
          page("Getting started", "getting-started"),
          page("The demo", "demo"),
          page("The basics", "guide"),
        ],
      },
      {
        text: "Guides",
        items: [
          page("Pathfinding for games", "games"),
          page("Dungeons and caves", "levels"),
          page("Tiled and LDtk maps", "maps"),
          page("Visualisers", "visualisers"),
          page("A maze on a web page", "element"),
          page("Teaching", "teaching"),
          page("Coursework API", "coursework"),
          page("Puzzles for print", "puzzles"),
          page("Data sets", "data"),
        ],
      },
      {
        text: "Reference",
        items: [
          page("Algorithms", "algorithms"),
          page("Formats and limits", "formats"),
          page("Command line", "cli"),
          page("Performance", "performance"),
          page("Compatibility", "compatibility"),
          { text: "Changelog", link: "/CHANGELOG" },
        ],
      },
      {
        text: "Working on Clew",
        items: [
          { text: "Contributing", link: "/CONTRIBUTING" },
          page("Architecture", "architecture"),
        ],
      },
    ],
  },
  buildEnd({ outDir }): void {
    for (const path of linked) cpSync(join(ROOT, path), join(outDir, `${path}.txt`));
    writeFileSync(join(outDir, "licenses.txt"), noticesOf([...bundled]));
  },
});
