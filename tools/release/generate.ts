// Makes the source files that are derived from others.

import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { bundle } from "../web/bundle.ts";
import { fontFiles } from "./fonts.ts";
import { syncFiles } from "./generated.ts";
import { configOf } from "./packages.ts";

const HEADER = "// Made by `deno task generate`. Do not edit.\n// deno-fmt-ignore-file\n";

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

syncFiles("generate", {
  ...await fontFiles(HEADER),
  // Core cannot import the lists, since imports point the other way, but a config needs the names.
  "packages/maze-core/run/algorithm_names.generated.ts": HEADER + names("Generator", generators) +
    names("Solver", solvers),
  "packages/maze-cli/version.generated.ts": `${HEADER}\nexport const VERSION = "${
    configOf("maze-cli").version
  }";\n`,
  "packages/maze-solve/threads/worker.generated.ts":
    `${HEADER}\nexport const WORKER_SOURCE: string = ${JSON.stringify(worker!.text)};\n`,
});
