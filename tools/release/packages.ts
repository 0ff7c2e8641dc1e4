import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../root.ts";

/** The folders of the packages that are published. */
export const PACKAGES: string[] = readdirSync(join(ROOT, "packages")).filter((name) =>
  configOf(name).publish !== false
);

/** What the tools read of a package's deno.json. */
export interface PackageConfig {
  readonly version: string;
  readonly publish?: false | object;
  readonly exports: Record<string, string>;
  readonly imports?: Record<string, string>;
}

export function configOf(name: string): PackageConfig {
  return JSON.parse(readFileSync(join(ROOT, "packages", name, "deno.json"), "utf8"));
}

/** The entry points that users may import. */
export const ENTRIES: string[] = [
  "core",
  "gen",
  "solve",
  "solve/paths",
  "solve/threads",
  "formats",
  "canvas",
  "draw",
  "view",
  "view/board",
  "view/explain",
  "view/element",
  "check",
  "check/sandbox",
].map((name) => `@clew/maze-${name}`);
