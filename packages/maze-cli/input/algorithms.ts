// Algorithms that users have written, from their files.

import { OptionError } from "@clew/maze-core";
import type { MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";
import { listCustomAlgorithms } from "@clew/maze-core/internal";
import { dirname, join, normalize } from "node:path";
import type { Io } from "../io.ts";
import { listImports } from "./imports.ts";

interface Kinds {
  generator: MazeGenerator;
  solver: MazeSolver;
}

export function isFileOfCode(name: string): boolean {
  return /\.[cm]?[jt]s$/.test(name);
}

/** Keeps the command from writing over any file that a module imports by a relative path. */
async function protectImports(path: string, io: Io): Promise<void> {
  const files = new Set([normalize(path)]);
  for (const file of files) {
    if (!(await io.host.identify(file))?.exists) continue;
    for (const target of listImports("", await io.read(file))) {
      files.add(join(dirname(file), target));
    }
  }
}

/** The algorithms that a file exports, the default one first. */
export async function loadAlgorithms(
  path: string,
  io: Io,
): Promise<(MazeGenerator | MazeSolver)[]> {
  await protectImports(path, io);
  const found = listCustomAlgorithms<MazeGenerator | MazeSolver>(await io.load(path));
  if (found.length > 0) return found;
  const advice = "write `export default defineGenerator({ … })`, or the same with defineSolver";
  throw new OptionError(`Cannot use ${path}: it exports no algorithm; ${advice}`);
}

/** The algorithm that `--algorithm` gives: the name of one of Clew's, or the one in a file. */
export async function loadAlgorithm<Kind extends keyof Kinds>(
  kind: Kind,
  given: string | undefined,
  io: Io,
): Promise<Kinds[Kind] | undefined> {
  // The library takes a name wherever it takes an algorithm, and checks it.
  if (!given || !/[\\/]/.test(given) && !isFileOfCode(given)) return given as undefined;
  const all = (await loadAlgorithms(given, io)).filter((each) => each.role === kind);
  if (all.length === 1 || all[0] && all[0] === (await io.load(given)).default) {
    return all[0] as Kinds[Kind];
  }
  const fault = all.length === 0
    ? `no ${kind}`
    : `${all.map(({ name }) => name).join(" and ")}; make one its default export`;
  throw new OptionError(`Cannot use ${given}: it exports ${fault}`);
}
