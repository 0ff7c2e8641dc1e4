import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { ROOT } from "../root.ts";

/**
 * Writes files that are made from the source. With `--check` it writes nothing, and fails the
 * process if one is out of date.
 */
export function syncFiles(task: string, files: Record<string, string>): void {
  for (const [name, contents] of Object.entries(files)) {
    const path = join(ROOT, name);
    if (!process.argv.includes("--check")) writeFileSync(path, contents);
    else if (readFileSync(path, "utf8") !== contents) {
      console.error(`${name} is out of date: run \`deno task ${task}\` and review the change`);
      process.exitCode = 1;
    }
  }
}
