// `deno task demo`: checks its argument, bundles the page, serves it and opens a browser.

import type { GivenFile } from "@clew/maze-studio";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { ClewError, type Config, OptionError } from "@clew/maze-core";
import { readFile, wholeNumber } from "@clew/maze-core/internal";
import { openFile } from "@clew/maze-studio/open";
import { Command, CommanderError } from "commander";
import { ROOT } from "@clew/tools/root";
import { type Launch, launchFileAddress } from "../page/launch.ts";
import { serve } from "@clew/tools/serve";
import { buildSite } from "./site.ts";

const DEFAULT_PORT = 8420;

function listen(files: Map<string, Uint8Array>, port: number | undefined): number {
  try {
    return serve(files, port ?? DEFAULT_PORT).addr.port;
  } catch (error) {
    if (port === undefined) return serve(files, 0).addr.port;
    throw new OptionError(`Cannot use port ${port}: ${(error as Error).message}`);
  }
}

function openBrowser(url: string): void {
  const opener = { darwin: "open", windows: "explorer" }[Deno.build.os as string] ?? "xdg-open";
  // Where there is no browser, the printed address is enough.
  spawn(opener, [url], { stdio: "ignore", detached: true }).on("error", () => {}).unref();
}

/** Checks that a file opens. `given` is that file, and then any that it refers to. */
async function openWithLinked(path: string): Promise<{ config?: Config; given: GivenFile[] }> {
  const given: GivenFile[] = [{ name: basename(path), bytes: await readFile(path) }];
  const { config } = await openFile(given[0]!, {
    load: async (name) => {
      const linked = resolve(dirname(path), name);
      if (!statSync(linked, { throwIfNoEntry: false })?.isFile()) return undefined;
      given.push({ name, bytes: await readFile(linked) });
      return given.at(-1)!.bytes;
    },
  });
  return { config, given };
}

async function main(): Promise<void> {
  const command = new Command("deno task demo")
    .argument("[FILE]", "A config (by default the checkout's config.txt), a maze or a saved run")
    .option(
      "--port <N>",
      "The port to serve on",
      (text) => wholeNumber("--port", /^\d+$/.test(text) ? +text : text, 0, 65535),
    )
    .option("--no-open", "Do not open a browser")
    .exitOverride()
    .parse(Deno.args, { from: "user" });
  const [[typed], { port, open }] = [
    command.args,
    command.opts<{ port?: number; open: boolean }>(),
  ];
  const path = typed === undefined
    ? resolve(ROOT, "config.txt")
    : resolve(Deno.env.get("INIT_CWD") ?? ".", typed);

  const { config, given } = await openWithLinked(path);
  const hash = createHash("sha256");
  for (const { bytes } of given) hash.update(config ? JSON.stringify(config) : bytes);
  const id = hash.digest("hex");
  const launch: Launch = config ? { config, id } : { files: given.map(({ name }) => name), id };
  const files = await buildSite(launch);
  if (!config) given.forEach(({ bytes }, index) => files.set(launchFileAddress(index), bytes));
  const url = `http://127.0.0.1:${listen(files, port)}/`;
  console.log(`Clew is at ${url} (Ctrl-C stops it)`);
  if (open) openBrowser(url);
}

try {
  await main();
} catch (error) {
  if (error instanceof ClewError) console.error(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander has printed its own message, or the help.
  Deno.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
