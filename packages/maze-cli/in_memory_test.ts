// What the tests of the command line share.

import { normalize } from "node:path";
import { FileError } from "@clew/maze-core";
import { defineGenerator } from "@clew/maze-gen";
import { runCli } from "./cli.ts";
import type { StagedFile, Terminal } from "./host.ts";

export type Files = Record<string, string | Uint8Array>;
export const text = (contents: string | Uint8Array) =>
  typeof contents === "string" ? contents : new TextDecoder().decode(contents);

/** The contents of a file that cannot be written. Nor can any in the folder `missing`. */
export const LOCKED = "locked";

const MINE = defineGenerator({
  name: "mine",
  shapes: ["square"],
  *steps(run) {
    for (let cell = 1; cell < run.maze.cellCount; cell++) {
      if (run.carve(cell, Math.min(...run.maze.adjacent(cell)))) yield;
    }
  },
});

let temporaries = 0;

function stage(path: string, files: Files): Promise<StagedFile> {
  if (path.startsWith("missing/") || files[path] === LOCKED) {
    return Promise.reject(new FileError(`Cannot write ${path}`));
  }
  const [temporary, parts] = [`temporary-${temporaries++}`, [] as (string | Uint8Array)[]];
  return Promise.resolve({
    temporary,
    write: (contents) => Promise.resolve(void parts.push(contents)),
    close: () =>
      Promise.resolve(
        void (files[temporary] = typeof parts[0] === "object" ? parts[0] : parts.join("")),
      ),
    commit: () => void (files[path] = files[temporary]!),
    discard: () => Promise.resolve(void delete files[temporary]),
  });
}

/** Runs a command line on files in memory. A pipe feeds one command's output to the next. */
export async function clew(line: string, files: Files = {}, terminal?: Terminal) {
  const result = { status: 0, out: "", err: "" };
  const stream = { terminal, isClosed: false, drain: () => Promise.resolve() };
  for (const command of line.split(" | ")) {
    const input = result.out;
    result.out = "";
    result.status = await runCli(command.split(" ").filter((word) => word && word !== "clew"), {
      out: { write: (contents) => result.out += text(contents), ...stream },
      err: { write: (contents) => result.err += text(contents), ...stream },
      read(path) {
        const contents = path === "-" ? input : files[path];
        if (contents === undefined) return Promise.reject(new FileError(`Cannot read ${path}`));
        return Promise.resolve(
          typeof contents === "string" ? new TextEncoder().encode(contents) : contents,
        );
      },
      async *readLines(path) {
        yield* text(files[path]!).split("\n").slice(0, -1);
      },
      list(folder) {
        const below = Object.keys(files).filter((path) => path.startsWith(`${folder}/`));
        const names = below.map((path) => path.slice(folder.length + 1).split("/")[0]!);
        return Promise.resolve(names.length > 0 ? [...new Set(names)].sort() : undefined);
      },
      load: () => Promise.resolve({ default: MINE }),
      identify: (path) =>
        Promise.resolve({ id: normalize(path), exists: normalize(path) in files }),
      stage: (path) => stage(path, files),
      remove: (path) => void delete files[path],
      makeFolder: () => Promise.resolve(),
      withLock: (_folder, work) => work(),
    });
  }
  return result;
}
