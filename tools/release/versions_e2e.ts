import assert from "node:assert/strict";
import { succeed } from "#testing/processes.ts";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../root.ts";
import { configOf, PACKAGES } from "./packages.ts";

Deno.test("Each package pins the siblings that it imports to its own version", () => {
  for (const name of PACKAGES) {
    const { version, imports = {} } = configOf(name);
    const lines = succeed(
      `grep -rhE --include='*.ts' --exclude='*_test.ts' --exclude='*_e2e.ts' '^(import|export|\\}).* from "' packages/${name}`,
      ROOT,
    );
    const siblings = [...new Set(lines.match(/@clew\/maze-\w+/g))].sort();
    const pins = Object.entries(imports).filter(([key]) => key.startsWith("@clew/"));
    assert.deepEqual([version, pins], [
      manifest.version,
      siblings.map((sibling) => [sibling, `jsr:${sibling}@${version}`]),
    ], name);
  }
});

Deno.test("An install from git has the libraries of every package", () => {
  const libraries = PACKAGES.flatMap((name) => Object.entries(configOf(name).imports ?? {})).filter(
    ([, target]) => target.startsWith("npm:"),
  );
  assert.deepEqual(
    manifest.dependencies,
    Object.fromEntries(libraries.map(([key, target]) => [key, target.split("@").at(-1)])),
  );
  assert.deepEqual(manifest.optionalDependencies, { deno: Deno.version.deno });
});
