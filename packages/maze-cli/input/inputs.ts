// From flags and files to what the library takes.

import { type Maze, OptionError, type ShapeName } from "@clew/maze-core";
import { decodeText, isRound, refuse } from "@clew/maze-core/internal";
import { readMaze } from "@clew/maze-formats";
import { isPicture } from "@clew/maze-formats/internal";
import type { GenerateOptions } from "@clew/maze-gen";
import { printable, withFlags } from "../output/words.ts";
import { algorithmFrom } from "./algorithms.ts";
import type { Args } from "./args.ts";
import type { Host } from "../host.ts";

/** The maze in a file of any format, and the doubts about it, which also go to standard error. */
export async function mazeFrom(
  file: string,
  args: Args,
  host: Host,
): Promise<{ maze: Maze; doubts: string[] }> {
  const doubts: string[] = [];
  const [wall, floor, entrance, exit] = ["wall", "floor", "entrance", "exit"].map((name) =>
    args.text(name)
  );
  const maze = await readMaze(await host.read(file), {
    from: args.places("from"),
    to: args.places("to"),
    wall,
    floor,
    entrance,
    exit,
    skip: args.whole("skip"),
    width: args.whole("width"),
    onDoubt: (sentence) => doubts.push(withFlags(sentence)),
  });
  for (const sentence of doubts) host.err.write(`Doubt: ${printable(sentence)}\n`);
  return { maze, doubts };
}

/** A size flag as a width and a height. A polar board's height is its rings. */
export function sizeFrom(args: Args, name: string): { width: number; height: number } | undefined {
  const polar = isRound(args.text<ShapeName>("shape"));
  const [width, height = width] =
    (polar
      ? args.match(name, /^(\d+)$/, "one number, the rings, for a polar board")
      : args.match(name, /^(\d+)(?:\s*[x×]\s*(\d+))?$/i, "columns by rows, such as 30x20")) ?? [];
  return width === undefined ? undefined : { width: Number(width), height: Number(height) };
}

function endsFrom(args: Args): GenerateOptions["ends"] {
  const allowed = "a rule, or X,Y:X,Y";
  if (!/\d/.test(args.text("ends") ?? "")) return args.text<"corners">("ends");
  const [entrance, exit, extra] = args.places("ends", allowed)!;
  return exit && !extra ? [entrance!, exit] : refuse("--ends", args.text("ends"), allowed);
}

function pickFrom(args: Args): GenerateOptions["pick"] {
  if (!/[=:]/.test(args.text("pick") ?? "")) return args.text<"newest">("pick");
  return Object.fromEntries(
    Object.entries(args.pairs("pick")!).map(([rule, weight]) => [rule, Number(weight)]),
  );
}

function maskText(bytes: Uint8Array): string {
  if (!isPicture(bytes)) return decodeText(bytes);
  throw new OptionError(
    "--mask takes a text of # (solid) and . (open), but this file is a picture",
  );
}

/** The options of `generate` and `book`. */
export async function generateOptions(args: Args, host: Host): Promise<GenerateOptions> {
  const shape = args.text<ShapeName>("shape");
  const mask = args.has("mask") ? maskText(await host.read(args.text("mask")!)) : undefined;
  const usual = isRound(shape)
    ? { height: 10 }
    : mask === undefined
    ? { width: 20, height: 20 }
    : {};
  return {
    algorithm: await algorithmFrom("generator", args, host),
    shape,
    ...sizeFrom(args, "size") ?? usual,
    seed: args.text("seed"),
    mask,
    bridge: args.has("bridge"),
    braid: args.number("braid"),
    ends: endsFrom(args),
    pick: pickFrom(args),
  };
}
