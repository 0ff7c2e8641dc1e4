/**
 * Opens the files of Clew's demo. A page loads it, and with it the readers, when a file is first
 * opened. It promises nothing: any release may change it.
 *
 * @module
 */

import {
  type Config,
  type GeneratorName,
  type Maze,
  parseConfig,
  type Saved,
  type SolverName,
} from "@clew/maze-core";
import {
  GENERATION_OPTIONS,
  namesIn,
  type Naming,
  type OptionName,
  OPTIONS,
  optionsIn,
  parseSave,
  SOLID,
  SOLVE_OPTIONS,
  terrainOf,
} from "@clew/maze-core/internal";
import type { AmbiguousMazeError, MapDetails, MapOptions, ReadOptions } from "@clew/maze-formats";
import { decodeText, describeDoubt, readLikelierMaze } from "@clew/maze-formats/internal";
import { Generation } from "@clew/maze-gen";
import type { SolverOptions } from "@clew/maze-solve";
import { resumeSolver } from "@clew/maze-solve/threads";
import { inFileWords } from "./labels.ts";
import { createLoader } from "./linked_files.ts";
import { MAZE_OPTIONS, type Settings } from "./settings.ts";
import type { GivenFile, Progress } from "./setup.ts";
import { Subject } from "./subject.ts";
import { encodeRuns, type Runs } from "./terrain.ts";
import { looksLikeConfig } from "./looks_like_config.ts";
import type { End } from "../editor/handles.ts";

/** What a file holds. */
export interface Contents {
  readonly config?: Config;
  /** Its maze, unless it holds only how to make one. */
  readonly subject?: Subject;
  /** How else it could be meant, and the options that read it so. */
  readonly doubts?: { readonly sentence: string; readonly other?: ReadOptions }[];
  /** For a saved run: its settings, its costs, and the step that it had come to. */
  readonly settings?: Partial<Settings>;
  readonly terrain?: Runs;
  readonly progress?: Progress;
}

function subjectOf(maze: Maze, unplaced?: End[], solving?: SolverOptions): Subject {
  return new Subject(maze, { options: maze.shape.options, unplaced, solving });
}

/** The value that a save has for each of some options, with `undefined` for those that it does not use. */
function valuesIn(saved: object, names: readonly OptionName[]): Partial<Settings> {
  const used = optionsIn(OPTIONS, saved);
  return Object.fromEntries(names.map((name) => [name, used[name]]));
}

/** What a board holds of the choices that other options make, such as the crossings of a weave. */
const CHOSEN = { crossings: undefined, stairways: undefined };

/** Whether a generation's options would choose those again. They then can on another board too. */
function choosesAgain(generation: Generation): boolean {
  const { maze, algorithm } = generation;
  const saved = generation.toJSON();
  const mask = saved.mask === undefined
    ? undefined
    : (x: number, y: number, floor?: number) => !maze.isSolid({ x, y, floor });
  const again = new Generation({
    ...optionsIn(GENERATION_OPTIONS, saved),
    ...CHOSEN,
    mask,
    algorithm,
  });
  return JSON.stringify(again.maze.shape.options) === JSON.stringify(maze.shape.options);
}

function openGeneration(json: Saved): Contents {
  const generation = Generation.fromJSON(json);
  const { maze, algorithm, steps: step } = generation;
  if (json.edited) return { subject: subjectOf(maze) };
  const rows = (json.mask ? maze.getTiles() : []).map((row) =>
    row.map((tile) => tile.isNavigable() ? "." : "#").join("")
  );
  if (rows.some((row, index) => row !== rows[index % maze.height])) {
    const sentence =
      "Its floors have masks of their own, which the page has no setting for, so it is shown built.";
    return { subject: subjectOf(generation.run()), doubts: [{ sentence }] };
  }
  // The size of the other kind of board is not the save's to change.
  const others: OptionName[] = maze.shape.isRound ? ["width", "height"] : ["rings"];
  const saved = valuesIn(
    generation.toJSON(),
    MAZE_OPTIONS.filter((name) => !others.includes(name)),
  );
  const settings: Partial<Settings> = {
    ...saved,
    generator: algorithm.name as GeneratorName,
    field: false,
    shape: maze.shape.name,
    ...maze.shape.isRound && { rings: maze.height },
    mask: saved.mask && { kind: "typed", text: rows.slice(0, maze.height).join("\n") },
    ...choosesAgain(generation) && CHOSEN,
  };
  return { settings, progress: { phase: "build", step } };
}

function openSolve(json: Saved): Contents {
  const run = resumeSolver(json);
  const { maze, seed, steps: step, algorithm } = run;
  const { from, to } = json as SolverOptions;
  const saved = valuesIn(json, namesIn(SOLVE_OPTIONS).filter((name) => name !== "costs"));
  return {
    subject: subjectOf(maze, [], { from, to }),
    settings: { ...saved, solver: algorithm.name as SolverName, seed },
    terrain: encodeRuns(terrainOf(run).costs as Float64Array),
    progress: { phase: "solve", step },
  };
}

async function openMaze(file: GivenFile, load: MapOptions["load"]): Promise<Contents> {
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
    subject: subjectOf(maze, unplaced),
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

/** Opens a config, a saved run or a maze, whichever the contents are. */
export async function openFile(
  file: GivenFile,
  load: MapOptions["load"] = createLoader(file),
): Promise<Contents> {
  const text = decodeText(file.bytes);
  if (looksLikeConfig(text)) return { config: parseConfig(text) };
  const isSave = /^\s*\{/.test(text) && text.includes('"clew-');
  const json = (isSave ? parseSave(text) : {}) as Saved;
  if (json.format === "clew-generation") return openGeneration(json);
  return json.format === "clew-solve" ? openSolve(json) : await openMaze(file, load);
}
