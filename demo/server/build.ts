// `deno task build` writes the site: the demo, the game, the element, the manual and the reference.

import { mkdir, readdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildElement } from "@clew/tools/bundle";
import { buildManual, buildReference } from "@clew/tools/manual";
import { ROOT } from "@clew/tools/root";
import { buildSite } from "./site.ts";

const { values } = parseArgs({ options: { base: { type: "string", default: "/" } } });
const base = `/${values.base}/`.replace(/\/+/g, "/");

const site = await buildSite({ hasManual: true });
site.set("clew-maze.js", await buildElement());
const folder = join(ROOT, "dist");
await mkdir(folder, { recursive: true });
// The names of scripts change with their contents. Tarballs share the folder, and stay.
for (const name of await readdir(folder)) if (name.endsWith(".js")) await rm(join(folder, name));
for (const [name, contents] of site) await writeFile(join(folder, name), contents);
buildManual(join(folder, "manual"), base);
buildReference(join(folder, "api"), base);
console.log(`Wrote the site to dist/, for any file host to serve at ${base}`);
