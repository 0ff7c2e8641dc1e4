// From the attributes of a <clew-maze> to its player.

import { type AnyPlace, type GeneratorName, OptionError, type SolverName } from "@clew/maze-core";
import {
  findMisspelt,
  GENERATION_OPTIONS,
  namesIn,
  normalName,
  type OptionName,
  OPTIONS,
  type Options,
  readOption,
  readPlaces,
  refuse,
  seedText,
  SOLVE_OPTIONS,
} from "@clew/maze-core/internal";
import { type GenerateOptions, Generation, type MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";
import { READ_OPTIONS, type ReadOption } from "@clew/maze-formats/internal/options";
import { Player, type PlayerOptions } from "../play/player.ts";
import { parseReadOption, readingText } from "../read_options.ts";
import { type GivenMaze, loadMaze } from "./given_maze.ts";

const DEFAULT_SIDE = 12;

const OF_THE_MAZE = namesIn(GENERATION_OPTIONS);
const OF_THE_SOLVE = namesIn(SOLVE_OPTIONS).filter((name) => OPTIONS[name].kind !== "costs");
const OF_THE_FILE = namesIn(READ_OPTIONS);

/** The attribute of an option: `maxThreads` is `max-threads`. */
function toAttributeName(option: string): string {
  return option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

export const ATTRIBUTES: readonly string[] = [
  ...["generator", "solver", "speed", "controls", "explain", "paused", "src"],
  ...new Set([...OF_THE_MAZE, ...OF_THE_SOLVE, ...OF_THE_FILE].map(toAttributeName)),
];

/** An option as the element's messages call it. */
export function nameOf(option: string, value?: unknown): string | undefined {
  const attribute = toAttributeName(option);
  if (!ATTRIBUTES.includes(attribute)) return undefined;
  if (value === undefined) return `“${attribute}”`;
  return `${attribute}="${readingText({ [option]: value }, option as ReadOption)}"`;
}

/** Refuses a misspelt attribute. Other unknown attributes belong to HTML or to the page. */
export function checkAttributeNames(names: readonly string[]): void {
  for (const name of names) {
    const meant = name === "algorithm" ? "generator or solver" : findMisspelt(name, ATTRIBUTES);
    if (meant) throw new OptionError(`Unknown attribute “${name}” (did you mean ${meant}?)`);
  }
}

/** What an element has been told. */
export interface Markup {
  attribute(name: string): string | null;
  /** The text between its tags. */
  readonly text: string;
  /** Algorithms that were given as properties, and so come before the attributes. */
  readonly generator?: MazeGenerator;
  readonly solver?: MazeSolver;
}

/** The maze that an element was given, if it was given one. */
export function loadGivenMaze({ attribute, text }: Markup): Promise<GivenMaze> | undefined {
  const src = attribute("src");
  if (!src && text.trim() === "") return undefined;
  const given = OF_THE_FILE.map((name) =>
    parseReadOption(name, attribute(toAttributeName(name)) ?? "")
  );
  return loadMaze(src, text, Object.assign({}, ...given));
}

/** Those of some options that have an attribute. */
function readOptions({ attribute }: Markup, names: readonly OptionName[]): Options {
  return Object.fromEntries(names.flatMap((name): [string, unknown][] => {
    const [text, { kind, bare }] = [attribute(toAttributeName(name))?.trim(), OPTIONS[name]];
    if (text === undefined) return [];
    // As in all HTML, a switch is on if it is there at all.
    if (kind === "switch") return [[name, true]];
    return text !== "" ? [[name, readOption(name, text)]] : bare ? [[name, bare]] : [];
  }));
}

/** The ends of a generation, with those that `from` and `to` give in their place. */
function endsOf({ attribute }: Markup, options: GenerateOptions): GenerateOptions["ends"] {
  const [from, to] = ["from", "to"].map((name): AnyPlace | undefined => {
    const text = attribute(name)?.trim();
    const places = text ? readPlaces(text) ?? [] : [undefined];
    return places.length === 1 ? places[0] : refuse(name, text, "x, y");
  });
  if (from && to) return [from, to];
  if (!from && !to) return options.ends;
  const { entrance, exit } = new Generation(options).run();
  return [from ?? entrance.cell, to ?? exit.cell];
}

function createGeneration(markup: Markup): Generation {
  const { difficulty, ...given } = readOptions(markup, OF_THE_MAZE);
  const side = given.width ?? given.height ?? DEFAULT_SIDE;
  const options: GenerateOptions = {
    // A mask has a size of its own.
    ...(given.mask || given.reveal) && !given.width && !given.height
      ? {}
      : { width: side, height: side },
    ...given,
    seed: seedText(given.seed),
    algorithm: markup.generator ??
      (markup.attribute("generator")?.trim() || undefined) as GeneratorName,
  };
  options.ends = endsOf(markup, options);
  return new Generation({ ...options, difficulty });
}

/** The player that an element asks for. */
export function playerFor(
  markup: Markup,
  given: GivenMaze | undefined,
  options: PlayerOptions,
): Player {
  const [speed, name] = ["speed", "solver"].map((each) =>
    markup.attribute(each)?.trim() || undefined
  );
  if (speed !== undefined && !(+speed > 0)) {
    refuse("speed", Number.isNaN(+speed) ? speed : +speed, "a number of steps a second, above 0");
  }
  const solving = readOptions(markup, ["seed", ...OF_THE_SOLVE]) as PlayerOptions;
  const solver = markup.solver ?? name as SolverName ??
    (solving.diagonals || given?.costs ? "astar" : given && "bfs");
  // A map's costs are for a solver that takes them, unless the markup asks for them by name.
  const takesCosts = markup.attribute("cost-property") ||
    typeof solver === "string" && OPTIONS.costs.algorithms!.includes(normalName(solver));
  const player = new Player(given?.maze ?? createGeneration(markup), {
    costs: takesCosts ? given?.costs : undefined,
    ...options,
    ...solving,
    solvers: solver ? [solver] : [],
  });
  if (speed !== undefined) player.speed = +speed;
  return player;
}
