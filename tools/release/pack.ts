// `deno task pack` writes an npm tarball of each package to dist/, and to dist/npm the same files
// as one package, which is what an install from git gets.

import { execFileSync } from "node:child_process";
import {
  chmodSync,
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import rootManifest from "../../package.json" with { type: "json" };
import { ROOT } from "../root.ts";
import { buildElement } from "../web/bundle.ts";
import { configOf, PACKAGES } from "./packages.ts";

const DIST = join(ROOT, "dist");
const FONT_LICENCE = "text/LICENSE.txt";
const ELEMENT = "./clew-maze.js";
/** Makes the tag known to TypeScript. JSR allows no such declarations in the source. */
const ELEMENT_TYPES = `
type TagAttributes = import("./element/attribute_types.js").ClewMazeAttributes;
declare global {
  interface HTMLElementTagNameMap {
    "clew-maze": ClewMaze;
  }
}
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore React may not be installed.
      "clew-maze": TagAttributes & DetailedHTMLProps<HTMLAttributes<ClewMaze>, ClewMaze>;
    }
  }
}
declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore Preact may not be installed.
      "clew-maze": TagAttributes & import("preact").HTMLAttributes<ClewMaze>;
    }
  }
}
`;
/** An import of a workspace member, but not one in an example. */
const MEMBER_IMPORT = /^(?! \* )(.*from )"@clew\/(maze-\w+)(\/[\w/]+)?"/gm;

function modulesIn(folder: string): string[] {
  const names = readdirSync(folder, { recursive: true }) as string[];
  return names.filter((name) => /\.(js|ts)$/.test(name)).map((name) => join(folder, name));
}

function rewrite(path: string, change: (text: string) => string): void {
  writeFileSync(path, change(readFileSync(path, "utf8")));
}

/** Adds what `deno pack` leaves out: the dependencies on other members, the element and the command. */
async function complete(name: string, folder: string): Promise<void> {
  const members = Object.keys(configOf(name).imports ?? {}).filter((key) =>
    key.startsWith("@clew/")
  ).map((key) => [key, configOf(name).version]);
  const isCommand = name === "maze-cli";
  rewrite(join(folder, "package.json"), (text) => {
    const manifest = JSON.parse(text);
    const others = Object.entries(manifest.dependencies ?? {}).filter(([key]) =>
      !key.includes("clew")
    );
    const dependencies = Object.fromEntries([...members, ...others]);
    // Under Node, the sandbox of `clew check` is the Deno program, which is an optional dependency.
    const { optionalDependencies } = rootManifest;
    const role = isCommand
      ? { bin: { clew: "./main.js" }, optionalDependencies }
      : name === "maze-view"
      ? {
        sideEffects: ["./element.js", ELEMENT],
        exports: { ...manifest.exports, [ELEMENT]: ELEMENT },
      }
      : { sideEffects: false };
    return `${
      JSON.stringify({ ...manifest, ...role, engines: { node: ">=20.19" }, dependencies }, null, 2)
    }\n`;
  });
  copyFileSync(join(ROOT, "LICENSE"), join(folder, "LICENSE"));
  if (name === "maze-draw") {
    copyFileSync(join(ROOT, "packages", name, FONT_LICENCE), join(folder, FONT_LICENCE));
  }
  if (name === "maze-view") {
    writeFileSync(join(folder, ELEMENT), await buildElement());
    rewrite(join(folder, "element.d.ts"), (text) => text + ELEMENT_TYPES);
  }
  if (!isCommand) return;
  rewrite(join(folder, "main.js"), (text) => `#!/usr/bin/env node\n${text}`);
  chmodSync(join(folder, "main.js"), 0o755);
}

/** Copies a package to dist/npm, where it finds the others by relative paths. */
function addToWhole(name: string, folder: string): void {
  const target = join(DIST, "npm", name);
  cpSync(folder, target, { recursive: true });
  rmSync(join(target, "package.json"));
  for (const path of modulesIn(target)) {
    rewrite(path, (text) =>
      text.replace(MEMBER_IMPORT, (_, start, member, subpath = "") => {
        const entry = join(
          DIST,
          "npm",
          member,
          configOf(member).exports[`.${subpath}`]!.replace(/ts$/, "js"),
        );
        return `${start}"${relative(dirname(path), entry).replaceAll("\\", "/")}"`;
      }));
  }
}

rmSync(join(DIST, "npm"), { recursive: true, force: true });
mkdirSync(DIST, { recursive: true });
for (const name of PACKAGES) {
  const work = mkdtempSync(join(tmpdir(), "clew-pack-"));
  try {
    const flags = ["--allow-dirty", "--no-source-maps", "--output", join(work, "raw.tgz")];
    execFileSync(Deno.execPath(), ["pack", ...flags], {
      cwd: join(ROOT, "packages", name),
      stdio: "pipe",
    });
    execFileSync("tar", ["-xzf", "raw.tgz"], { cwd: work });
    await complete(name, join(work, "package"));
    const tarball = `clew-${name}-${configOf(name).version}.tgz`;
    execFileSync("tar", ["-czf", tarball, "package"], { cwd: work });
    copyFileSync(join(work, tarball), join(DIST, tarball));
    addToWhole(name, join(work, "package"));
    console.error(`dist/${tarball}`);
  } finally {
    rmSync(work, { recursive: true });
  }
}
