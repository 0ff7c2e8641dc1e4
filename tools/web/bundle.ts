import { build, type BuildOptions, type OutputFile, type Plugin, stop } from "esbuild";
import { readFile } from "node:fs/promises";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { ROOT } from "../root.ts";

const workspace: Plugin = {
  name: "workspace",
  setup(bundler): void {
    bundler.onResolve({ filter: /^@clew\// }, ({ path }) => ({
      path: fileURLToPath(import.meta.resolve(path)),
      sideEffects: false,
    }));
    // As the packages' own package.json will say, a module of theirs that is not used can go.
    bundler.onResolve(
      { filter: /^\.\.?\/.*\.ts$/ },
      ({ path, importer, resolveDir }) =>
        importer.startsWith(join(ROOT, "packages"))
          ? { path: join(resolveDir, path), sideEffects: false }
          : undefined,
    );
  },
};

/**
 * Keeps all that a page loads at first in one chunk, which compresses better than a dozen. esbuild
 * makes a chunk for each set of entry points that share code, so this has every module that is
 * loaded on demand import `root`, which the page has loaded by then.
 */
export function oneFirstChunk(root: string): Plugin {
  const namespace = "on-demand";
  return {
    name: namespace,
    setup(bundler): void {
      bundler.onResolve({ filter: /^root$/, namespace }, () => ({ path: join(ROOT, root) }));
      bundler.onResolve({ filter: /./ }, async ({ kind, path, importer, resolveDir }) => {
        if (kind !== "dynamic-import") return undefined;
        const found = await bundler.resolve(path, {
          kind: "import-statement",
          importer,
          resolveDir,
        });
        return found.errors.length > 0 ? found : { path: relative(ROOT, found.path), namespace };
      });
      // Through an entry point that lists its exports, esbuild would take the page to reach them all.
      bundler.onLoad({ filter: /maze-\w+.(mod|internal|canvas)\.ts$/ }, async ({ path }) => ({
        contents: (await readFile(path, "utf8")).replace(
          /^export \{[^}]*\} from/gm,
          "export * from",
        ),
        loader: "ts",
      }));
      bundler.onLoad({ filter: /./, namespace }, ({ path }) => ({
        contents: `import {} from "root"; export * from ${JSON.stringify(`./${path}`)};`,
        resolveDir: ROOT,
      }));
    },
  };
}

/** Takes the threads' program out of a page, which fetches it as `file` when a thread first starts. */
export function workerApart(file: string): Plugin {
  const contents =
    `export const WORKER_SOURCE = "import " + JSON.stringify(new URL("${file}", import.meta.url));`;
  return {
    name: "worker-apart",
    setup: (bundler) => bundler.onLoad({ filter: /worker\.generated\.ts$/ }, () => ({ contents })),
  };
}

/** Bundles and minifies for browsers, in memory. Packages are found by their workspace names. */
export async function bundle(options: BuildOptions): Promise<OutputFile[]> {
  try {
    const { outputFiles } = await build({
      absWorkingDir: ROOT,
      bundle: true,
      minify: true,
      format: "esm",
      target: "es2022",
      charset: "utf8",
      ...options,
      plugins: [...options.plugins ?? [], workspace],
      write: false,
    });
    return outputFiles!;
  } finally {
    await stop();
  }
}

/** Bundles a program that is given as text. */
export async function bundleText(contents: string, options: BuildOptions = {}): Promise<string> {
  const [file] = await bundle({ stdin: { contents, resolveDir: ROOT, loader: "ts" }, ...options });
  return file!.text;
}

/** The program whose size the benchmark reports and a test holds. */
export const DFS_AND_BFS =
  'export { dfs } from "@clew/maze-gen"; export { bfs } from "@clew/maze-solve";';

/** How many bytes a browser downloads for a file. */
export function gzippedSize(contents: string | Uint8Array): number {
  return gzipSync(contents, { level: 9 }).length;
}
