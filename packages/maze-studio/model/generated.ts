// From settings to the maze that they ask for, with as many of them as go together.

import { type Maze, OptionError } from "@clew/maze-core";
import {
  BOARD_OPTIONS,
  findByName,
  isRound,
  isUsed,
  layoutOf,
  openAllSides,
  type OptionName,
  type Options,
  optionsIn,
} from "@clew/maze-core/internal";
import { Generation, generators, type MazeGenerator } from "@clew/maze-gen";
import { figure } from "@clew/maze-view/internal";
import type { Jobs } from "../jobs.ts";
import { optionReason } from "./constraints.ts";
import { inPageWords, nameOf, sentence } from "./labels.ts";
import { hasOwnSize, MASKS } from "./masks.ts";
import { MAZE_OPTIONS, type Settings } from "./settings.ts";
import { Subject } from "./subject.ts";

/** As many as the largest board of one floor has. */
const MAX_CELLS = 4_000_000;
/** A difficulty takes many mazes to find, and the page waits for them. */
const MAX_GRADED_CELLS = 10_000;

/** The options that say which cells there are. If they do not go together, there is no board. */
const OF_THE_CELLS: readonly OptionName[] = [
  "shape",
  "width",
  "height",
  "rings",
  "seed",
  "mask",
  "reveal",
  "bridge",
];

/** The options that work on the walls that a generator leaves. */
const OF_THE_WALLS: readonly OptionName[] = [
  "reveal",
  "braid",
  "weave",
  "crossings",
  "rooms",
  "pick",
  "difficulty",
];

/** The generator of some settings. A field's is one that runs on every board. */
export function generatorOf({ generator, field }: Settings): MazeGenerator {
  return findByName<MazeGenerator>("generator", field ? "dfs" : generator, generators);
}

/** Why an option of a maze cannot be used with some settings, and the options that are in use. */
export function reasonAgainst(
  name: OptionName,
  settings: Settings,
  used: Options,
): string | undefined {
  if (settings.field && OF_THE_WALLS.includes(name)) return "An empty field has no walls.";
  const generator = generatorOf(settings);
  // One mask serves either option. Only the board can keep it from them: other options give way.
  const isShape = name === "mask" || name === "reveal";
  const rest = isShape ? optionsIn(BOARD_OPTIONS, used) : used;
  return optionReason(name, { ...rest, generator }, generator.title);
}

/** The options that give a board its cells. */
async function boardOf(
  settings: Settings,
  reveals: boolean,
  jobs: Jobs,
): Promise<Options> {
  const { shape, width, height, rings = Math.ceil(height / 2), seed, bridge, floors = 1 } =
    settings;
  const mask = reasonAgainst("mask", settings, { shape }) ? undefined : settings.mask;
  const board = isRound(shape) ? { shape, rings, seed } : { shape, width, height, seed };
  if (!hasOwnSize(mask)) {
    const text = mask?.kind === "ready" ? MASKS[mask.name] : mask?.text;
    if (reveals) return { ...board, reveal: text };
    return { ...board, mask: text, bridge: mask?.kind === "ready" || bridge };
  }
  const outline = mask.kind === "word" ? await jobs.maskFromText(mask.word) : mask.outline;
  if (reveals) return { ...board, ...await jobs.fitReveal(outline, mask.size) };
  const { across, ...fitted } = await jobs.fitMask(outline, { shape, ...mask.size });
  if (mask.kind !== "word") return { ...board, ...fitted, bridge: true };
  // A word is walked from its first letter on the lowest floor to its last on the highest.
  const below = (floors - 1) * fitted.width * fitted.height;
  return { ...board, ...fitted, bridge: true, ends: [across[0], below + across[1]] };
}

function createGeneration(options: Options, algorithm: MazeGenerator): Generation {
  const { width = 1, height = 1, floors = 1 } = options;
  if (floors > 1 && width * height * floors > MAX_CELLS) {
    throw new OptionError(`${nameOf("floors")} may have up to ${figure(MAX_CELLS)} cells in all.`);
  }
  const generation = new Generation({ ...options, algorithm, difficulty: undefined });
  if (options.difficulty === undefined) return generation;
  if (generation.maze.cellCount > MAX_GRADED_CELLS) {
    throw new OptionError(
      `${nameOf("difficulty")} is for up to ${figure(MAX_GRADED_CELLS)} cells.`,
    );
  }
  return new Generation({ ...options, algorithm });
}

/** A board with no inner walls. Where nothing else decides, its ends face each other across it. */
function fieldOf(generation: Generation, { ends, mask, wrap, floors }: Options): Maze {
  const maze = generation.run().clone();
  openAllSides(layoutOf(maze));
  if (ends !== undefined || mask || wrap || floors || maze.shape.isRound || maze.width < 2) {
    return maze;
  }
  const row = maze.height >> 1;
  const inset = maze.width > 4 ? 1 : 0;
  maze.setEntrance({ row, column: inset }, null);
  maze.setExit({ row, column: maze.width - 1 - inset }, null);
  return maze;
}

/** The subject of some settings. An option that does not go with the rest is set aside. */
export async function generated(
  settings: Settings,
  jobs: Jobs,
): Promise<Subject> {
  const generator = generatorOf(settings);
  const setAside = new Map<OptionName, string>();
  const extras: Options[] = [];
  let reveals = false;
  for (const name of MAZE_OPTIONS) {
    const value = name === "reveal" && !settings.mask
      ? undefined
      : settings[name as keyof Settings];
    const used: Options = Object.assign(
      { shape: settings.shape },
      reveals && { reveal: "." },
      ...extras,
    );
    // Even the usual ends count, since a word has its own.
    if (!isUsed(name, value) && !(name === "ends" && value)) continue;
    const reason = reasonAgainst(name, settings, { ...used, [name]: value });
    if (reason) setAside.set(name, reason);
    else if (name === "reveal") reveals = true;
    else if (!OF_THE_CELLS.includes(name)) extras.push({ [name]: value });
  }
  const { floors }: Options = Object.assign({}, ...extras);
  const { ends, ...board } = await boardOf({ ...settings, floors }, reveals, jobs);
  if (ends && !extras.some((extra) => extra.ends)) extras.push({ ends });
  let options: Options = Object.assign({ ...board }, ...extras);
  let generation: Generation;
  try {
    generation = createGeneration(options, generator);
  } catch {
    // Some fault shows only on the board, as with rooms that do not fit. Find whose it is.
    generation = createGeneration(options = board, generator);
    for (const extra of extras) {
      try {
        generation = createGeneration({ ...options, ...extra }, generator);
        options = { ...options, ...extra };
      } catch (error) {
        setAside.set(Object.keys(extra)[0] as OptionName, sentence(inPageWords(error)));
      }
    }
  }
  return new Subject(settings.field ? fieldOf(generation, options) : generation, {
    options,
    setAside,
  });
}
