// The mazes that predictions are scored against: lines of a set, or the mazes of its manifest.

import { basename, dirname, join } from "node:path";
import type { MazeLine } from "@clew/maze-check";
import { FileError, type GeneratorOptions, type Maze, OptionError } from "@clew/maze-core";
import { forEachLine, GENERATION_OPTIONS, pickOptions } from "@clew/maze-core/internal";
import { generate, type GenerateOptions, widen } from "@clew/maze-gen";
import { loadAlgorithm } from "../input/algorithms.ts";
import type { Io } from "../io.ts";
import {
  hashFile,
  listFiles,
  type Manifest,
  MANIFEST_NAME,
  parseManifest,
} from "../sets/manifest.ts";

/** One maze of a set. The maze itself is made only when it is needed. */
export interface Problem {
  readonly seed: string;
  readonly split?: string;
  load(): Maze | MazeLine;
}

function parseLines(text: string, path: string): Problem[] {
  const problems: Problem[] = [];
  const seeds = new Set<string>();
  forEachLine(text, (line, number) => {
    const fail = (fault: string): never => {
      throw new FileError(`Cannot read the set ${path}: line ${number} ${fault}`);
    };
    let fields: { seed?: unknown; split?: string };
    try {
      fields = Object(JSON.parse(line));
    } catch {
      return fail("is not JSON");
    }
    const seed = typeof fields.seed === "string" ? fields.seed : fail("has no seed");
    if (seeds.size === seeds.add(seed).size) fail("has the seed of an earlier line");
    if (!("edges" in fields || "rows" in fields)) {
      fail(
        "has neither edges nor rows; give the set before the predictions, and make it with --fields edges,entrance,exit or rows,tileRoute",
      );
    }
    problems.push({ seed, split: fields.split, load: () => JSON.parse(line) });
  });
  return problems;
}

/** A seed and a set's options fix a maze, so a set of any format can be generated again. */
async function regenerate(
  { options, mazes }: Manifest,
  algorithmFile: string | undefined,
  io: Io,
): Promise<Problem[]> {
  if ((options.algorithmFile === undefined) !== (algorithmFile === undefined)) {
    throw new OptionError(
      "Give --algorithm FILE if the set was made with your own generator, and leave it out otherwise",
    );
  }
  if (algorithmFile && hashFile(await io.read(algorithmFile)) !== options.algorithmFile) {
    throw new OptionError(
      `Cannot use ${algorithmFile}: it differs from the file that the set was made with, so it could give other mazes`,
    );
  }
  const algorithm = await loadAlgorithm("generator", algorithmFile, io) ??
    options.algorithm as GenerateOptions["algorithm"];
  // Each seed in a manifest is the one that the difficulty led to.
  const board = {
    ...pickOptions<GeneratorOptions>(GENERATION_OPTIONS, options),
    algorithm,
    difficulty: undefined,
  };
  const widths = {
    corridor: options.corridor as number | undefined,
    wall: options.wallTiles as number | undefined,
  };
  return mazes.map(({ seed, split }) => ({
    seed,
    split,
    load(): Maze {
      const maze = generate({ ...board, seed });
      return widths.corridor ? widen(maze, widths) : maze;
    },
  }));
}

/** Reads a `.jsonl` file, a manifest, or the manifest in a folder. */
export async function readSet(
  path: string,
  algorithmFile: string | undefined,
  io: Io,
): Promise<Problem[]> {
  if (await io.host.list(path)) path = join(path, MANIFEST_NAME);
  const text = await io.readText(path);
  if (/^\s*\{\s*"format"\s*:\s*"clew-set"/.test(text) || basename(path) === MANIFEST_NAME) {
    const manifest = parseManifest(text, path);
    const fields = manifest.options.fields as string[] | undefined;
    if (!fields?.includes("rows") && !fields?.includes("edges")) {
      return await regenerate(manifest, algorithmFile, io);
    }
    // Lines are scored as they are, since their fields decide whether moves cross cells or tiles.
    const splits = new Map(manifest.mazes.map(({ seed, split }) => [seed, split]));
    const files = [...listFiles(manifest)].map((file) => join(dirname(path), file));
    return (await Promise.all(files.map(async (file) => parseLines(await io.readText(file), file))))
      .flat()
      .map((problem) => ({ ...problem, split: splits.get(problem.seed) }));
  }
  if (algorithmFile !== undefined) {
    throw new OptionError(
      "Cannot use --algorithm with a .jsonl file, which already contains its mazes",
    );
  }
  const problems = parseLines(text, path);
  if (problems.length === 0) throw new FileError(`Cannot read the set ${path}: it has no mazes`);
  return problems;
}
