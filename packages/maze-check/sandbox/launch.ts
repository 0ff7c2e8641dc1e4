// Starts a Deno process that can read one submission, and do nothing else.

import { type ChildProcess, spawn } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { RUNTIME } from "./runtime.generated.ts";
import { LIBRARIES } from "./protocol.ts";

export const MAX_HEAP_MB = 512;
/** All writable memory, with typed arrays and threads. Deno reserves about a third of it at the start. */
const MAX_DATA_MB = 1536;
/** A process that has outlived the checker ends after this much work. */
const MAX_CPU_SECONDS = 600;

function createImportMap(): string {
  const entries = LIBRARIES.flatMap((name) =>
    ["@clew/maze-", "jsr:@clew/maze-", "clew/"].map((prefix) => [prefix + name, `./${name}.js`])
  );
  return JSON.stringify({ imports: Object.fromEntries(entries) });
}

async function writeTree(
  folder: string,
  files: Iterable<[string, string | Uint8Array]>,
): Promise<void> {
  for (const [name, contents] of files) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), contents);
  }
}

/**
 * Copies Clew and a submission's files into an empty folder, and starts `deno` on them. The copy has
 * no links and no neighbours, so permission to read it reaches nothing else.
 */
export async function launch(
  deno: string,
  folder: string,
  files: ReadonlyMap<string, Uint8Array>,
  entry: string,
): Promise<ChildProcess> {
  const [clew, work] = [join(folder, "clew"), join(folder, "work")];
  await writeTree(clew, Object.entries({ ...RUNTIME, "imports.json": createImportMap() }));
  await writeTree(work, files);
  const command = [
    deno,
    "run",
    ...["--no-config", "--no-lock", "--no-remote", "--no-npm", "--no-prompt", "--no-code-cache"],
    `--import-map=${pathToFileURL(join(clew, "imports.json"))}`,
    "--allow-read=.,../clew",
    `--v8-flags=--max-old-space-size=${MAX_HEAP_MB}`,
    join(clew, "child.js"),
    pathToFileURL(join(work, entry)).href,
  ];
  // Only Linux applies the limit on data. No file may grow at all.
  const limits = `{ ulimit -d ${
    1024 * MAX_DATA_MB
  }; ulimit -t ${MAX_CPU_SECONDS}; ulimit -f 0; ulimit -c 0; } 2>/dev/null; exec "$@"`;
  const [program, ...args] = process.platform === "win32"
    ? command
    : ["/bin/sh", "-c", limits, "sh", ...command];
  // localStorage and the Cache API write to DENO_DIR with no permission, so that is a file, not a folder.
  const env = {
    DENO_DIR: join(clew, "child.js"),
    DENO_NO_PACKAGE_JSON: "1",
    DENO_NO_UPDATE_CHECK: "1",
    NO_COLOR: "1",
  };
  return spawn(program!, args, { cwd: work, env });
}
