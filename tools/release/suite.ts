// Deno gives each test file a new V8 isolate, which loads and warms up the same code again. So
// `deno test` is given one file that imports them all, and the packages include none of their own.

import { globSync } from "node:fs";
import { ROOT } from "../root.ts";

/** The file that tools/deno.json names for `deno test`, by its path. */
export function suiteFile(header: string): Record<string, string> {
  const tests = globSync("{packages,tools}/**/*_test.ts", {
    cwd: ROOT,
    exclude: ["**/node_modules"],
  });
  const imports = tests.map((path) => `import "../../${path.replaceAll("\\", "/")}";\n`).sort();
  return { "tools/testing/suite.generated.ts": `${header}\n${imports.join("")}` };
}
