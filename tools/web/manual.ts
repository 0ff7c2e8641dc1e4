// The manual and the API reference, each written by the tool that is made for it.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { generate } from "@clew/maze-gen";
import { ROOT } from "../root.ts";

function deno(args: string[], cwd: string, env: Record<string, string> = {}): void {
  execFileSync(process.execPath, args, { cwd, env: { ...process.env, ...env }, stdio: "inherit" });
}

/** `base` is the path of the whole site on its host, with a slash at each end. */
export function buildManual(folder: string, base: string): void {
  const vitepress = ["run", "-A", "-q", "npm:vitepress", "build", "--outDir", folder];
  deno(vitepress, join(ROOT, "tools/manual"), { SITE_BASE: base });
  // The maze that each solver is shown on.
  const maze = generate({
    algorithm: "kruskal",
    width: 12,
    height: 9,
    braid: 0.2,
    ends: "corners",
    seed: 4,
  });
  writeFileSync(join(folder, "loops.json"), JSON.stringify(maze));
}

export function buildReference(folder: string, base: string): void {
  deno(["run", "-A", "-q", "reference.ts", folder, base], join(ROOT, "tools/manual"));
}
