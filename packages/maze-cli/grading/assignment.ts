// From the flags of `clew check` to what it asks of each submission.

import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Assignment } from "@clew/maze-check/sandbox";
import { ClewError, LimitError, type Maze, OptionError } from "@clew/maze-core";
import { readMaze } from "@clew/maze-formats";
import { createLoader } from "../input/inputs.ts";
import type { Io } from "../io.ts";
import { quoted } from "../words.ts";
import { LITTER } from "./student_files.ts";

export type Requirements =
  & Required<Pick<Assignment, "require" | "mazes">>
  & Pick<Assignment, "maxStepsRatio">;

/** An ordinary solver would not finish a larger maze within the time limit. */
const MAX_CELLS = 512 * 512;

/** The files in a folder and in those below it, or else the path itself. */
async function listFiles(path: string, io: Io): Promise<string[]> {
  const names = await io.host.list(path);
  if (!names) return [path];
  const inner = names.filter((name) => !LITTER.test(name)).map((name) =>
    listFiles(join(path, name), io)
  );
  return (await Promise.all(inner)).flat();
}

async function loadTestMaze(file: string, io: Io): Promise<Maze> {
  const maze = await readMaze(await io.read(file), { load: createLoader(file, io) }).catch(
    (error) => {
      if (!(error instanceof ClewError)) throw error;
      // `clew check` has no flags that say how to read a maze.
      const advice = "clew convert has flags for reading it, and can save it as JSON";
      throw new ClewError(
        `${file}: ${error.worded(() => undefined).replace(/\.$/, "")}; ${advice}`,
      );
    },
  );
  if (maze.cellCount <= MAX_CELLS) return maze;
  throw new LimitError(
    `Cannot check on ${file}: it has ${maze.cellCount} cells, and the limit is ${MAX_CELLS}`,
  );
}

export async function loadRequirements(
  args: Omit<Assignment, "deno"> & { maze?: string[] },
  io: Io,
): Promise<Requirements> {
  const mazes: { maze: Maze; source: string }[] = [];
  for (const path of args.maze ?? []) {
    const files = await listFiles(path, io);
    if (files.length === 0) throw new OptionError(`Cannot use --maze ${path}: it holds no file`);
    for (const file of files) {
      mazes.push({
        maze: await loadTestMaze(file, io),
        source: `clew convert ${quoted(file)} --format json`,
      });
    }
  }
  return { require: [...new Set(args.require)].sort(), maxStepsRatio: args.maxStepsRatio, mazes };
}

/** A text that two runs share only if they ask the same. Mazes count by their contents. */
export function describeRequirements({ require, maxStepsRatio, mazes }: Requirements): string {
  const contents = mazes.map(({ maze }) => JSON.stringify(maze)).sort();
  const parts = [
    ...require,
    ...maxStepsRatio ? [`max-steps-ratio=${maxStepsRatio}`] : [],
    ...mazes.length > 0
      ? [`mazes=${createHash("sha256").update(`${contents}`).digest("hex").slice(0, 12)}`]
      : [],
  ];
  return parts.join(" ") || "none";
}
