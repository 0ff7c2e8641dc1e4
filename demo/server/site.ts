import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle, oneFirstChunk, workerApart } from "@clew/tools/bundle";
import { ROOT } from "@clew/tools/root";
import type { Launch } from "../page/launch.ts";

/** The files of the page, by name. They refer to each other by relative paths only. */
export async function buildSite(launch: Launch = {}): Promise<Map<string, Uint8Array>> {
  const outdir = join(ROOT, "dist");
  const outputs = await bundle({
    entryPoints: { main: "demo/page/main.tsx", style: "demo/page/style.css" },
    outdir,
    splitting: true,
    plugins: [oneFirstChunk("demo/page/view/app.tsx"), workerApart("worker.js")],
    jsx: "automatic",
    jsxImportSource: "preact",
  });
  outputs.push(
    ...await bundle({ entryPoints: { worker: "packages/maze-solve/threads/worker.ts" }, outdir }),
  );
  const template = await readFile(join(ROOT, "demo/page/index.html"), "utf8");
  // A file's name is in it, and must not be able to close the script element.
  const json = JSON.stringify(launch).replaceAll("<", "\\u003c");
  const html = template.replace(/(id="launch">)\s*\{\}/, (_, start) => start + json);
  return new Map([
    ["index.html", new TextEncoder().encode(html)],
    ...outputs.map(({ path, contents }) => [relative(outdir, path), contents] as const),
  ]);
}

/** The script that defines `<clew-maze>`, with all that it can need in one file. */
export async function buildElement(): Promise<Uint8Array> {
  const [script] = await bundle({
    entryPoints: [fileURLToPath(import.meta.resolve("@clew/maze-view/element"))],
  });
  return script!.contents;
}
