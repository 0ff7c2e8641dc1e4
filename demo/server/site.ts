import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { bundle } from "@clew/tools/bundle";
import { ROOT } from "@clew/tools/root";
import type { Launch } from "../page/launch.ts";

const NOTICES = "licenses.txt";

/** The files of the page and of the example game, by name. They refer to each other by relative paths only. */
export async function buildSite(launch: Launch = {}): Promise<Map<string, Uint8Array>> {
  const outdir = join(ROOT, "dist");
  const banner = { js: `/*! Licences: ${NOTICES} */` };
  const { files, notices } = await bundle({
    entryPoints: {
      main: "demo/page/main.tsx",
      worker: "demo/page/worker.ts",
      style: "demo/page/style.css",
    },
    outdir,
    splitting: true,
    banner,
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  // The game is a script by itself, so that it splits none of the page's. The page has its notices.
  const game = await bundle({ entryPoints: { game: "demo/game/game.ts" }, outdir, banner });
  const template = await readFile(join(ROOT, "demo/page/index.html"), "utf8");
  // A file's name is in it, and must not be able to close the script element.
  const json = JSON.stringify(launch).replaceAll("<", "\\u003c");
  const html = template.replace(/(id="launch">)\s*\{\}/, (_, start) => start + json);
  return new Map([
    ["index.html", new TextEncoder().encode(html)],
    ["game.html", await readFile(join(ROOT, "demo/game/index.html"))],
    [NOTICES, new TextEncoder().encode(notices)],
    ...[...files, ...game.files].map(({ path, contents }) =>
      [relative(outdir, path), contents] as const
    ),
  ]);
}
