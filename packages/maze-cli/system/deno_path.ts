// Submissions run in Deno. Under Node, that comes from the npm package `deno`.

import { createRequire } from "node:module";
import process from "node:process";
import { SandboxError } from "@clew/maze-check/sandbox";

/** What to do if the sandbox does not start. */
export const SANDBOX_ADVICE: string = process.versions.deno
  ? "clew check needs --allow-run, and a temporary folder that it can write in"
  : "It needs the npm package deno: install Clew again with its optional dependencies, or run clew under Deno";

/** The path of the Deno program. */
export function findDeno(): string {
  if (process.versions.deno) return Deno.execPath();
  try {
    return createRequire(import.meta.url)("deno/install_api.cjs").runInstall();
  } catch (cause) {
    throw new SandboxError(`Cannot start the sandbox: ${(cause as Error).message.split("\n")[0]}`, {
      cause,
    });
  }
}
