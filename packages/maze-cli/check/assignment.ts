// From the arguments of `clew check` to the files that it checks, and what it asks of them.

import { join, resolve } from "node:path";
import { ClewError, LimitError, type Maze, OptionError } from "@clew/maze-core";
import { readMaze } from "@clew/maze-formats";
import type { Io } from "../io.ts";
import { isFileOfCode } from "../input/algorithms.ts";
import { printable, quoted } from "../words.ts";
import type { Requirement } from "./examine.ts";
import type { Assignment } from "./worker.ts";

/** An ordinary solver would not finish a larger maze within the time limit. */
const MAX_CELLS = 512 * 512;
/** What systems and tools leave in a folder. */
const LITTER = /^(\..*|node_modules|__MACOSX|Thumbs\.db|desktop\.ini|.*\.d\.[cm]?ts)$/;

/** The files in a folder and in those below it; nothing if the path is not a folder. */
async function filesBelow(path: string, io: Io): Promise<string[] | undefined> {
  const names = await io.host.list(path);
  if (!names) return undefined;
  const files: string[] = [];
  for (const inner of names.filter((name) => !LITTER.test(name)).map((name) => join(path, name))) {
    files.push(...await filesBelow(inner, io) ?? [inner]);
  }
  return files;
}

/** The files of code in a folder. It names the others, since one may be a student's work. */
function codeAmong(files: string[], folder: string, io: Io): string[] {
  if (!files.some(isFileOfCode)) {
    throw new OptionError(`Cannot check ${folder}: it holds no .js, .mjs or .ts file`);
  }
  for (const file of files.filter((file) => !isFileOfCode(file))) {
    io.err.write(`Warning: ${printable(file)} is left out, as it is not a file of code\n`);
  }
  return files.filter(isFileOfCode);
}

/** The files that the arguments name, each once. */
export async function submissionsFrom(paths: readonly string[], io: Io): Promise<string[]> {
  const files: string[] = [];
  for (const path of paths) {
    const below = await filesBelow(path, io);
    files.push(...below ? codeAmong(below, path, io) : [path]);
  }
  return [...new Map(files.map((file) => [resolve(file), file])).values()];
}

async function mazeIn(file: string, io: Io): Promise<Maze> {
  // `clew check` has no flags that say how to read a maze.
  const noFlag = (): undefined => undefined;
  const maze = await readMaze(await io.read(file)).catch((error) => {
    throw error instanceof ClewError ? new ClewError(`${file}: ${error.worded(noFlag)}`) : error;
  });
  if (maze.cellCount <= MAX_CELLS) return maze;
  throw new LimitError(
    `Cannot check on ${file}: it has ${maze.cellCount} cells, and the limit is ${MAX_CELLS}`,
  );
}

export async function assignmentFrom(
  { require = [], maze = [] }: { require?: Requirement[]; maze?: string[] },
  io: Io,
): Promise<Assignment> {
  const mazes: { maze: Maze; source: string }[] = [];
  for (const path of maze) {
    const files = await filesBelow(path, io) ?? [path];
    if (files.length === 0) throw new OptionError(`Cannot use --maze ${path}: it holds no file`);
    for (const file of files) {
      const source = `clew convert ${quoted(file)} --format json`;
      mazes.push({ maze: await mazeIn(file, io), source });
    }
  }
  mazes.sort((a, b) => a.maze.cellCount - b.maze.cellCount);
  return { require, mazes: mazes.map(({ maze, source }) => ({ maze: maze.toJSON(), source })) };
}
