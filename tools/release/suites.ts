// Deno gives each file that it tests a new V8 isolate, which loads and warms up the same code again.
// So `deno test` is given one file for each package, which imports all of that package's tests.

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../root.ts";
import { PACKAGES } from "./packages.ts";

/** The members of the workspace that have unit tests. Each names its suite in its deno.json. */
const TESTED = [...PACKAGES.map((name) => `packages/${name}`), "tools"];

function testsIn(folder: string): string[] {
  const names = readdirSync(join(ROOT, folder), { recursive: true }) as string[];
  return names.filter((name) => name.endsWith("_test.ts") && !name.includes("node_modules"))
    .map((name) => name.replaceAll("\\", "/")).sort();
}

/** Each suite, by its path. */
export function suiteFiles(header: string): Record<string, string> {
  return Object.fromEntries(TESTED.map((folder) => {
    const imports = testsIn(folder).map((name) => `import "./${name}";\n`);
    return [`${folder}/suite.generated.ts`, `${header}\n${imports.join("")}`];
  }));
}
