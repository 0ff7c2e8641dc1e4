// From the attributes of a <clew-maze> to its player.

import {
  FileError,
  type GeneratorName,
  type Maze,
  type ShapeName,
  type ShapeOptions,
  type SolverName,
} from "@clew/maze-core";
import { checkFileSize, refuse } from "@clew/maze-core/internal";
import { readMaze } from "@clew/maze-formats";
import { Generation, type MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";
import { Player, type PlayerOptions } from "../play/player.ts";
import { readOption } from "../studio/labels.ts";

export const ATTRIBUTES = [
  "generator",
  "solver",
  "width",
  "height",
  "shape",
  "weave",
  "wrap",
  "diagonals",
  "seed",
  "speed",
  "controls",
  "explain",
  "paused",
  "src",
  "from",
  "to",
  "wall",
  "floor",
  "entrance",
  "exit",
  "skip",
] as const;

/** What an element has been told. */
export interface Order {
  attribute(name: typeof ATTRIBUTES[number]): string | null;
  /** The text between its tags. */
  readonly text: string;
  /** Algorithms that were given as properties, and so come before the attributes. */
  readonly generator?: MazeGenerator;
  readonly solver?: MazeSolver;
}

const USUAL_SIDE = 12;

async function download(address: string): Promise<Uint8Array> {
  const reply = await fetch(address).catch((cause) => {
    throw new FileError(`Cannot read ${address}: ${cause.message}`, { cause });
  });
  if (!reply.ok) throw new FileError(`Cannot read ${address}: the server answers ${reply.status}`);
  checkFileSize(Number(reply.headers.get("content-length")));
  return new Uint8Array(await reply.arrayBuffer());
}

/** The maze that an element was given, if it was given one. */
export function ownMazeOf(
  { attribute, text }: Order,
  onDoubt: (sentence: string) => void,
): Promise<Maze> | undefined {
  const src = attribute("src");
  const given = ATTRIBUTES.slice(ATTRIBUTES.indexOf("from")).map((name) =>
    readOption(name, attribute(name) ?? "")
  );
  const options = Object.assign({ onDoubt }, ...given);
  if (src) return download(src).then((bytes) => readMaze(bytes, options));
  // The text is indented with the page, which would make floor of the spaces before it.
  const indent = text.match(/^[ \t]*(?=\S)/gm)?.reduce(
    (least, { length }) => Math.min(least, length),
    Infinity,
  );
  return indent === undefined
    ? undefined
    : readMaze(text.replace(new RegExp(`^[ \\t]{0,${indent}}`, "gm"), ""), options);
}

/** The player that an element asks for. What is not a number is passed on, for the library to refuse. */
export function playerFor(order: Order, maze: Maze | undefined, options: PlayerOptions): Player {
  const text = (name: typeof ATTRIBUTES[number]): string | undefined =>
    order.attribute(name)?.trim() || undefined;
  const number = (name: typeof ATTRIBUTES[number]): number | undefined => {
    const given = text(name);
    return (Number.isNaN(Number(given)) ? given : Number(given)) as number | undefined;
  };
  const isBare = (name: typeof ATTRIBUTES[number]): boolean => order.attribute(name) === "";
  const [seed, speed, width, height] = [
    text("seed"),
    number("speed"),
    number("width"),
    number("height"),
  ];
  if (speed !== undefined && !(speed > 0)) {
    refuse("speed", speed, "a number of steps a second, above 0");
  }
  const subject = maze ?? new Generation({
    algorithm: order.generator ?? text("generator") as GeneratorName,
    shape: text("shape")?.toLowerCase() as ShapeName,
    weave: isBare("weave") ? 1 : number("weave"),
    wrap: isBare("wrap") ? "both" : text("wrap")?.toLowerCase() as ShapeOptions["wrap"],
    width: width ?? height ?? USUAL_SIDE,
    height: height ?? width ?? USUAL_SIDE,
    seed,
  });
  const diagonals = order.attribute("diagonals") !== null;
  const solver = order.solver ?? text("solver") as SolverName ??
    (diagonals ? "astar" : maze && "bfs");
  const player = new Player(subject, {
    ...options,
    solvers: solver ? [solver] : [],
    seed,
    diagonals,
  });
  if (speed !== undefined) player.speed = speed;
  return player;
}
