import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { ROOT } from "../root.ts";
import { succeed } from "./processes.ts";

/** Each part may import those of earlier rows. */
const LAYERS = [
  ["maze-core"],
  ["maze-gen", "maze-solve", "maze-formats", "maze-canvas"],
  ["maze-draw", "maze-check"],
  ["maze-view", "maze-cli"],
  ["maze-studio"],
  ["tools"],
  ["demo"],
];

const partOf = (path: string) => path.replace(/^packages\//, "").split("/")[0]!;
const layerOf = (part: string) => LAYERS.findIndex((parts) => parts.includes(part));

const isTest = (file: string) => /_(test|e2e)\.ts$/.test(file);

/** Each import in the repository, as its file and what it names. Those of types count too. */
function allImports(): [file: string, target: string][] {
  const files = succeed("git ls-files -co --exclude-standard '*.ts' '*.tsx'", ROOT).trim();
  return files.split("\n").flatMap((file) => {
    const code = Deno.readTextFileSync(join(ROOT, file)).replace(/\/\*\*.*?\*\/|`.*?`/gs, "");
    const imports = code.matchAll(/(?:^(?:import|export|\})[^"\n]*from |\bimport\()"([^"]+)"/gm);
    return [...imports].map(([, target]): [string, string] => [file, target!]);
  });
}

/** The circles among some edges, each as a chain of names. */
function circlesIn(edges: [from: string, to: string][]): string[] {
  const onward = Map.groupBy(edges.filter(([from, to]) => from !== to), ([from]) => from);
  const circles = new Set<string>();
  const finished = new Set<string>();
  const visit = (node: string, chain: string[]): void => {
    if (chain.includes(node)) circles.add([...chain.slice(chain.indexOf(node)), node].join(" > "));
    if (chain.includes(node) || finished.has(node)) return;
    for (const [, next] of onward.get(node) ?? []) visit(next, [...chain, node]);
    finished.add(node);
  };
  for (const node of onward.keys()) visit(node, []);
  return [...circles];
}

Deno.test("Imports run one way, and reach another part only by its name", () => {
  const imports = allImports();
  const faults = imports.filter(([file, target]) => {
    if (target.startsWith(".")) {
      return /\.tsx?$/.test(target) && partOf(join(dirname(file), target)) !== partOf(file);
    }
    const part = /^@clew\/([\w-]+)/.exec(target)?.[1];
    return part && !isTest(file) && layerOf(part) >= layerOf(partOf(file));
  });
  assert.ok(imports.length > 500);
  assert.deepEqual(faults, []);
});

Deno.test("No files import each other in a circle, nor do the folders of maze-gen or maze-cli", () => {
  const edges = allImports()
    .filter(([file, target]) => !isTest(file) && target.startsWith("."))
    .map(([file, target]): [string, string] => [file, join(dirname(file), target)]);
  assert.deepEqual(circlesIn(edges), []);
  // A file at the top of a package stands for itself.
  const folderOf = (file: string) => file.split("/").slice(0, 3).join("/");
  const layered = edges.filter(([file]) => /^packages\/maze-(gen|cli)\//.test(file));
  assert.deepEqual(circlesIn(layered.map(([from, to]) => [folderOf(from), folderOf(to)])), []);
});
