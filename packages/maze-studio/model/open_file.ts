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
  type OptionName,
  OPTIONS,
  optionsIn,
  parseSave,
  SOLVE_OPTIONS,
  terrainOf,
  unpackBits,
} from "@clew/maze-core/internal";
import type { MapOptions } from "@clew/maze-formats";
import { decodeText, detectPictureType } from "@clew/maze-formats/internal";
import { Generation } from "@clew/maze-gen";
import { resumeSolver } from "@clew/maze-solve/threads";
import { createLoader } from "./linked_files.ts";
import { type Doubt, type MazeFile, readMazeFile } from "./maze_file.ts";
import { MAZE_OPTIONS, type Settings } from "./settings.ts";
import type { GivenFile, Progress } from "./setup.ts";
import { type Details, Subject } from "./subject.ts";
import { encodeRuns, type Runs } from "./terrain.ts";
import { looksLikeConfig } from "./looks_like_config.ts";

/** What a file holds. */
export interface Contents {
  readonly config?: Config;
  /** Its maze, unless it holds only how to make one. */
  readonly subject?: Subject;
  /** How else it could be meant, and the options that read it so. */
  readonly doubts?: Doubt[];
  /** For a saved run: its settings, its costs, and the step that it had come to. */
  readonly settings?: Partial<Settings>;
  readonly terrain?: Runs;
  readonly progress?: Progress;
}

function subjectOf(maze: Maze, details?: Omit<Details, "options">): Subject {
  return new Subject(maze, { ...details, options: maze.shape.options });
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
    reveal: undefined,
    algorithm,
  });
  return JSON.stringify(again.maze.shape.options) === JSON.stringify(maze.shape.options);
}

/** The shape of a saved generation's solution, as a mask. */
function unpackShape(bits: string, { width, height }: Maze): string {
  const read = unpackBits(bits);
  const readRow = (): string => Array.from({ length: width }, () => ".#"[read()]).join("");
  return Array.from({ length: height }, readRow).join("\n");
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
      "Each of its floors has its own mask, and the page has no setting for that, so only the finished maze is shown.";
    return { subject: subjectOf(generation.run()), doubts: [{ sentence }] };
  }
  // The size of the other kind of board is not the save's to change.
  const others: OptionName[] = maze.shape.isRound ? ["width", "height"] : ["rings"];
  const saved = valuesIn(
    generation.toJSON(),
    MAZE_OPTIONS.filter((name) => !others.includes(name)),
  );
  const text = json.reveal
    ? unpackShape(`${json.reveal}`, maze)
    : rows.slice(0, maze.height).join("\n");
  const settings: Partial<Settings> = {
    ...saved,
    generator: algorithm.name as GeneratorName,
    field: false,
    shape: maze.shape.name,
    ...maze.shape.isRound && { rings: maze.height },
    mask: text ? { kind: "typed", text } : undefined,
    reveal: !!json.reveal || undefined,
    ...choosesAgain(generation) && CHOSEN,
  };
  return { settings, progress: { phase: "build", step } };
}

function openSolve(json: Saved): Contents {
  const run = resumeSolver(json);
  const { maze, seed, steps: step, algorithm } = run;
  const { from, to } = json as Saved & { from: number; to: number[] };
  const hasOwnEnds = from !== maze.entrance.cell || `${to}` !== `${maze.exit.cell}`;
  const saved = valuesIn(json, namesIn(SOLVE_OPTIONS).filter((name) => name !== "costs"));
  return {
    subject: subjectOf(
      maze,
      hasOwnEnds ? { solving: { from, to }, key: JSON.stringify(run.restarted()) } : {},
    ),
    settings: { ...saved, solver: algorithm.name as SolverName, seed },
    terrain: encodeRuns(terrainOf(run).costs as Float64Array),
    progress: { phase: "solve", step },
  };
}

/**
 * Opens a config, a saved run or a maze, whichever the contents are. `readPicture` is for a page,
 * which reads a picture in its worker.
 */
export async function openFile(
  file: GivenFile,
  { load = createLoader(file), readPicture = readMazeFile }: {
    load?: MapOptions["load"];
    readPicture?: (file: GivenFile) => Promise<MazeFile>;
  } = {},
): Promise<Contents> {
  const isPicture = await detectPictureType(file.bytes);
  const text = isPicture ? "" : decodeText(file.bytes);
  if (looksLikeConfig(text)) return { config: parseConfig(text) };
  const isSave = /^\s*\{/.test(text) && text.includes('"clew-');
  const json = (isSave ? parseSave(text) : {}) as Saved;
  if (json.format === "clew-generation") return openGeneration(json);
  if (json.format === "clew-solve") return openSolve(json);
  const { maze, unplaced, ...rest } =
    await (isPicture ? readPicture(file) : readMazeFile(file, load));
  return { ...rest, subject: subjectOf(maze, { unplaced }) };
}
