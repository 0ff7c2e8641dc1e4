// From flags and files to what the library takes.

import type { Maze, ShapeName } from "@clew/maze-core";
import { decodeText, isRound, refuse } from "@clew/maze-core/internal";
import { readMaze } from "@clew/maze-formats";
import type { GenerateOptions } from "@clew/maze-gen";
import { algorithmFrom } from "./algorithms.ts";
import { type Args, pointsIn } from "./args.ts";
import type { Host } from "../host.ts";

/** The maze in a file of any format. */
export async function mazeFrom(file: string, args: Args, host: Host): Promise<Maze> {
  const options = {
    from: args.points("from"),
    to: args.points("to"),
    wall: args.text("wall"),
    width: args.whole("width"),
  };
  return readMaze(await host.read(file), options);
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

function endsFrom(text: string | undefined): GenerateOptions["ends"] {
  if (!text || !/\d/.test(text)) return text as GenerateOptions["ends"];
  const points = pointsIn(text);
  return points?.length === 2
    ? [points[0]!, points[1]!]
    : refuse("--ends", text, "a rule, or X,Y:X,Y");
}

function pickFrom(args: Args): GenerateOptions["pick"] {
  if (!/[=:]/.test(args.text("pick") ?? "")) return args.text<"newest">("pick");
  return Object.fromEntries(
    Object.entries(args.pairs("pick")!).map(([rule, weight]) => [rule, Number(weight)]),
  );
}

/** The options of `generate` and `book`. */
export async function generateOptions(args: Args, host: Host): Promise<GenerateOptions> {
  const shape = args.text<ShapeName>("shape");
  const mask = args.has("mask") ? decodeText(await host.read(args.text("mask")!)) : undefined;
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
    ends: endsFrom(args.text("ends")),
    pick: pickFrom(args),
  };
}
