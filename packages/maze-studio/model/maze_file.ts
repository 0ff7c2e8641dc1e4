// Reads a maze from any file that holds one.

import type { Maze } from "@clew/maze-core";
import { type Naming, SOLID } from "@clew/maze-core/internal";
import type { AmbiguousMazeError, MapDetails, MapOptions, ReadOptions } from "@clew/maze-formats";
import { describeDoubt, readLikelierMaze } from "@clew/maze-formats/internal";
import type { End } from "../editor/handles.ts";
import { inFileWords } from "./labels.ts";
import type { GivenFile } from "./setup.ts";
import { encodeRuns, type Runs } from "./terrain.ts";

/** Another way that a file could be meant, and the options that read it that way. */
export interface Doubt {
  readonly sentence: string;
  readonly other?: ReadOptions;
}

export interface MazeFile {
  readonly maze: Maze;
  /** The ends that the file does not mark. */
  readonly unplaced: End[];
  readonly terrain: Runs;
  readonly doubts: Doubt[];
}

export async function readMazeFile(file: GivenFile, load?: MapOptions["load"]): Promise<MazeFile> {
  let map: MapDetails | undefined;
  const unplaced: End[] = [];
  const doubts: AmbiguousMazeError[] = [];
  const maze = await readLikelierMaze(file.bytes, {
    ...file.options,
    doubts,
    load,
    onMap: (details) => map = details,
    onNoEnd(option, { cells }): number {
      unplaced.push(option === "from" ? "entrance" : "exit");
      return cells[option === "from" ? "findIndex" : "findLastIndex"]((byte) => byte !== SOLID);
    },
  });
  return {
    maze,
    unplaced,
    terrain: encodeRuns(map?.costs),
    doubts: [
      ...doubts.map((doubt) => ({
        sentence: inFileWords({ worded: (nameOf?: Naming) => describeDoubt(doubt, nameOf) }),
        other: doubt.readings[1]?.options,
      })),
      ...(map?.missingFiles ?? []).map((path) => ({
        sentence: `${path} was not given, so any costs in it are not read.`,
      })),
    ],
  };
}
