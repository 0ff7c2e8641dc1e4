// Runs a user's file of code, and says in one line why if it cannot.

import { realpath } from "node:fs/promises";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { FileError } from "@clew/maze-core";
import { readFile } from "@clew/maze-core/internal";
import { decodeText } from "@clew/maze-formats/internal";

/** The line of a file that an error's stack names first. */
function lineInStack(error: unknown, url: string): number | undefined {
  const [, after] = stripVTControlCharacters(`${(error as Error)?.stack}`).split(`${url}:`);
  return parseInt(after ?? "") || undefined;
}

/** The line where JavaScript stops parsing, which Node's own error leaves out. */
async function lineOfSyntaxError(source: Uint8Array): Promise<number | undefined> {
  const { parse } = await import("acorn");
  try {
    parse(decodeText(source), { ecmaVersion: "latest", sourceType: "module" });
  } catch (error) {
    return (error as { loc?: { line: number } }).loc?.line;
  }
}

function describeError(error: unknown): string {
  if ((error as NodeJS.ErrnoException)?.code === "ERR_UNKNOWN_FILE_EXTENSION") {
    return "this Node cannot run TypeScript; use Node 22.18 or later, or Deno, or a .mjs file";
  }
  const [first] = stripVTControlCharacters(`${error}`).split("\n");
  if (/"(@clew\/maze-|clew\/).*(not a dependency|not in import map)/.test(first!)) {
    return `${first}; import Clew as "jsr:@clew/maze-solve", or run clew with a deno.json that maps that name`;
  }
  // Deno wraps a syntax error in a TypeError.
  return first!.replace(/^TypeError: (?=SyntaxError)/, "");
}

/** Runs a module, and gives its exports. */
export async function loadModule(path: string): Promise<Record<string, unknown>> {
  const source = await readFile(path);
  const url = pathToFileURL(await realpath(path)).href;
  if (!process.versions.deno) (await import("./import_hooks.ts")).registerHooks(url);
  try {
    return await import(url);
  } catch (cause) {
    const line = lineInStack(cause, url) ??
      (cause instanceof SyntaxError ? await lineOfSyntaxError(source) : undefined);
    throw new FileError(
      `Cannot run ${path}: ${line ? `line ${line}: ` : ""}${describeError(cause)}`,
      {
        cause,
      },
    );
  }
}
