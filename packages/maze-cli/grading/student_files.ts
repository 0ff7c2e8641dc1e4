// The files of one student's work, and which of them is the submission.

import { lstat } from "node:fs/promises";
import { basename, dirname, join, posix } from "node:path";
import type { Submission } from "@clew/maze-check/sandbox";
import { listed } from "@clew/maze-core/internal";
import { decodeText } from "@clew/maze-formats/internal";
import { FileError } from "@clew/maze-core";
import { isFileOfCode } from "../input/algorithms.ts";
import type { Io } from "../io.ts";
import { codeOf, listImports } from "../input/imports.ts";

/** What systems and tools leave in a folder. */
export const LITTER = /^(\..*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini|.*\.d\.[cm]?ts)$/;

/** Larger files are left out, since work often comes with a report or a video. */
const MAX_FILE_BYTES = 4 << 20;
const MAX_BYTES = 64 << 20;
const MAX_FILES = 1000;

/** What is wrong with a student's files, before any of them is run. */
export class FilesError extends Error {}

/** What a path is. A link is never followed, since it could lead to the answers or to another student. */
export async function kindOf(path: string): Promise<"file" | "folder" | undefined> {
  const entry = await lstat(path).catch(() => undefined);
  if (entry?.isDirectory()) return "folder";
  return entry?.isFile() && entry.size <= MAX_FILE_BYTES ? "file" : undefined;
}

export function definesAlgorithm(bytes: Uint8Array): boolean {
  return /\bdefine(Solver|Generator)\b/.test(codeOf(bytes));
}

/** Editors on Windows may save code as UTF-16, which Deno does not run. */
async function readForSandbox(path: string, io: Io): Promise<Uint8Array> {
  const bytes = await io.read(path);
  return isFileOfCode(path) ? new TextEncoder().encode(decodeText(bytes)) : bytes;
}

/** Every file in a student's folder, by its path from there. */
export async function readFolder(folder: string, io: Io): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  let total = 0;
  for (const waiting = [""]; waiting.length > 0;) {
    const inner = waiting.pop()!;
    for (
      const name of (await io.host.list(join(folder, inner)) ?? []).filter((name) =>
        !LITTER.test(name)
      )
    ) {
      const path = posix.join(inner, name);
      const kind = await kindOf(join(folder, path));
      if (kind === "folder") waiting.push(path);
      if (kind !== "file") continue;
      files.set(path, await readForSandbox(join(folder, path), io));
      if (files.size > MAX_FILES || (total += files.get(path)!.length) > MAX_BYTES) {
        throw new FilesError(`it has more than ${MAX_FILES} files, or more than 64 MiB`);
      }
    }
  }
  return files;
}

/** The files that export an algorithm, apart from those that another such file imports. */
export function findCandidates(files: ReadonlyMap<string, Uint8Array>): string[] {
  const code = [...files.keys()].filter(isFileOfCode).sort();
  const imports = new Map(code.map((path) => [path, listImports(path, files.get(path)!)]));
  const usesDefinition = (path: string): boolean =>
    [path, ...imports.get(path)!].some((each) =>
      imports.has(each) && definesAlgorithm(files.get(each)!)
    );
  const candidates = code.filter((path) =>
    /\bexport\b/.test(codeOf(files.get(path)!)) && usesDefinition(path)
  );
  const roots = candidates.filter((path) =>
    !candidates.some((other) => other !== path && imports.get(other)!.includes(path))
  );
  // Running the only file of code says best what is wrong with it.
  return roots.length === 0 && code.length === 1 ? code : roots;
}

/** The submission in a student's folder. `chosen` is the path of a file to take in place of any other. */
export async function readStudentFolder(
  folder: string,
  chosen: string | undefined,
  io: Io,
): Promise<Submission> {
  const files = await readFolder(folder, io);
  if (chosen !== undefined && !files.has(chosen)) {
    throw new FileError(`Cannot read ${join(folder, chosen)}: it is not among the student's files`);
  }
  const [entry, ...others] = chosen === undefined ? findCandidates(files) : [chosen];
  if (others.length > 0) {
    throw new FilesError(
      `several files could be the submission: ${listed([entry, ...others.slice(0, 9)], "and")}`,
    );
  }
  if (entry !== undefined) return { files, entry };
  const sent = files.size === 0
    ? "the folder has no file"
    : `the folder has ${listed([...files.keys()].slice(0, 5), "and")}`;
  throw new FilesError(
    `nothing runnable: no .js, .mjs, .ts or .mts file exports an algorithm; ${sent}`,
  );
}

/**
 * The submission that is one file. Its neighbours may be other students' work, so they are left out.
 * A file that is checked alone also gets the helpers that it imports, if they are code and no algorithm.
 */
export async function readLooseFile(file: string, isAlone: boolean, io: Io): Promise<Submission> {
  const entry = basename(file);
  const files = new Map([[entry, await readForSandbox(file, io)]]);
  for (const [importer, bytes] of isAlone ? files : []) {
    for (const path of listImports(importer, bytes)) {
      const helper = join(dirname(file), path);
      if (
        files.has(path) || path.startsWith("../") || !isFileOfCode(path) ||
        await kindOf(helper) !== "file"
      ) continue;
      const contents = await readForSandbox(helper, io);
      if (!definesAlgorithm(contents)) files.set(path, contents);
    }
  }
  return { files, entry };
}
