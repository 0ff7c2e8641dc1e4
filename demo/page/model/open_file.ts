// The page loads this module, and with it the readers, when a file is first opened.

import { type Config, type Maze, parseConfig } from "@clew/maze-core";
import { decodeText, looksLikeConfig, parseSave } from "@clew/maze-core/internal";
import { readMaze, type ReadOptions } from "@clew/maze-formats";
import { Generation } from "@clew/maze-gen";
import type { RouteFinder } from "@clew/maze-solve";
import { resumeSolver, type Supervisor } from "@clew/maze-solve/threads";

/** A maze from a file, and the run that was saved with it, if any. */
export interface Source {
  readonly name: string;
  readonly maze: Maze;
  readonly generation?: Generation;
  readonly solve?: RouteFinder | Supervisor;
}

/** Opens a config, a saved run or a maze, whichever the contents are. */
export async function openFile(
  name: string,
  bytes: Uint8Array,
  options: ReadOptions = {},
): Promise<Source | { config: Config }> {
  if (looksLikeConfig(bytes)) return { config: parseConfig(bytes) };
  const start = decodeText(bytes.subarray(0, 256)).trimStart();
  const saved = start.startsWith("{") ? parseSave(bytes) : {};
  if (saved.format === "clew-generation") {
    const generation = Generation.fromJSON(saved);
    return { name, maze: generation.maze, generation };
  }
  if (saved.format === "clew-solve") {
    const solve = resumeSolver(saved);
    return { name, maze: solve.maze, solve };
  }
  return { name, maze: await readMaze(bytes, options) };
}
