// Makes the source files that are derived from others.

import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { LIBRARIES } from "@clew/maze-check/sandbox";
import { bundle } from "../web/bundle.ts";
import { fontFiles } from "./fonts.ts";
import { syncFiles } from "./generated.ts";
import { configOf, PACKAGES } from "./packages.ts";
import { ROOT } from "../root.ts";

const HEADER = "// Made by `deno task generate`. Do not edit.\n// deno-fmt-ignore-file\n";
const LICENCE = Deno.readTextFileSync(join(ROOT, "LICENSE"));

function names(kind: string, list: readonly { name: string }[]): string {
  const quoted = list.map(({ name }) => `"${name}"`);
  return `
/** The name of one of Clew's ${kind.toLowerCase()}s. */
export type ${kind}Name = ${quoted.join(" | ")};
export const ${kind.toUpperCase()}_NAMES: readonly ${kind}Name[] = [${quoted.join(", ")}];
`;
}

const { files: [worker] } = await bundle({
  entryPoints: ["packages/maze-solve/threads/worker.ts"],
  format: "iife",
});

/** The program of the sandbox, and the libraries that it shares with a submission, by file name. */
async function bundleSandbox(): Promise<Record<string, string>> {
  const libraries = LIBRARIES.map((
    name,
  ) => [name, fileURLToPath(import.meta.resolve(`@clew/maze-${name}`))]);
  const outdir = join(ROOT, "dist");
  const { files } = await bundle({
    entryPoints: {
      child: "packages/maze-check/sandbox/child.ts",
      ...Object.fromEntries(libraries),
    },
    external: ["node:*"],
    splitting: true,
    outdir,
  });
  return Object.fromEntries(
    files.map(({ path, text }) => [relative(outdir, path).replaceAll("\\", "/"), text]),
  );
}

syncFiles("generate", {
  "packages/maze-check/sandbox/runtime.generated.ts":
    `${HEADER}\nexport const RUNTIME: Record<string, string> = ${
      JSON.stringify(await bundleSandbox(), null, 2)
    };\n`,
  ...await fontFiles(HEADER),
  // JSR publishes a package's own folder, so each needs a copy of the licence.
  ...Object.fromEntries(PACKAGES.map((name) => [`packages/${name}/LICENSE`, LICENCE])),
  // Core cannot import the lists, since imports point the other way, but a config needs the names.
  "packages/maze-core/run/algorithm_names.generated.ts": HEADER + names("Generator", generators) +
    names("Solver", solvers),
  "packages/maze-cli/version.generated.ts": `${HEADER}\nexport const VERSION = "${
    configOf("maze-cli").version
  }";\n`,
  "packages/maze-solve/threads/worker.generated.ts":
    `${HEADER}\nexport const WORKER_SOURCE: string = ${JSON.stringify(worker!.text)};\n`,
});
