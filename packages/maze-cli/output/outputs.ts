// From a maze to a file in the format that the flags ask for.

import { basename, dirname, join } from "node:path";
import { type FileContents, type Maze, OptionError } from "@clew/maze-core";
import { matchName } from "@clew/maze-core/internal";
import { type PaperOptions, toPdf, toSvg } from "@clew/maze-draw";
import { toAscii, toCsv, toPng, toText, toTiled } from "@clew/maze-formats";
import { solve } from "@clew/maze-solve";
import type { Args } from "../input/args.ts";
import { FORMATS } from "../input/flags.ts";
import type { Host } from "../host.ts";
import { colored } from "./terminal.ts";

export type Format = keyof typeof FORMATS;

const NAMES = Object.keys(FORMATS) as Format[];

/** The formats that each flag has an effect on. */
const SERVES: Record<string, Format[]> = {
  solution: ["text", "ascii", "tiled", "png", "svg", "pdf"],
  "cell-size": ["tiled", "png", "svg"],
  "wall-thickness": ["svg"],
  title: ["svg", "pdf"],
  paper: ["pdf"],
  font: ["pdf"],
  colors: ["svg", "pdf"],
  "heat-map": ["svg", "pdf"],
  "no-arrows": ["svg", "pdf"],
};

/** The format that is asked for or implied, or else `usual`. A flag that it would ignore is refused. */
export function formatFrom(args: Args, usual?: Format): Format {
  const output = args.text("output")?.toLowerCase() ?? "";
  const implied = NAMES.findLast((name) =>
    FORMATS[name].some((extension) => output.endsWith(extension))
  );
  const format = args.has("format")
    ? matchName("format", args.text("format"), NAMES)
    : implied ?? (/\.(jpe?g|gif|bmp|webp|tmx|xlsx?|html?)$/.test(output) ? undefined : usual);
  if (!format) {
    throw new OptionError(
      `Give --format (${NAMES.join(", ")}), or an --output whose extension says it`,
    );
  }
  for (const [flag, formats] of Object.entries(SERVES)) {
    if (args.has(flag) && !formats.includes(format)) {
      throw new OptionError(`Cannot use --${flag} with ${format}: it is for ${formats.join(", ")}`);
    }
  }
  return format;
}

/** The format of a maze when none is asked for. */
export function usualFormat({ shape }: Maze): Format {
  return shape.isSquareGrid ? "text" : "json";
}

/** The options of a PDF, most of which an SVG takes too. */
export async function paperOptions(args: Args, host: Host): Promise<PaperOptions> {
  return {
    title: args.text("title"),
    paper: args.text("paper")?.toLowerCase() as PaperOptions["paper"],
    font: args.has("font") ? await host.read(args.text("font")!) : undefined,
    colors: args.pairs("colors"),
    heatMap: args.has("heat-map"),
    arrows: !args.has("no-arrows"),
  };
}

/** Writes to a file, or to standard output if there is none. */
export async function deliver(
  contents: FileContents,
  path: string | undefined,
  host: Host,
): Promise<void> {
  if (path !== undefined && path !== "-") return await host.write(path, contents);
  if (typeof contents !== "string" && host.out.terminal) {
    throw new OptionError("Cannot write a binary format to a terminal: give --output FILE");
  }
  host.out.write(contents);
}

/** Writes a maze. Returns the exit status, which is 1 if a solution is asked for and there is none. */
export async function writeMaze(
  maze: Maze,
  format: Format,
  args: Args,
  host: Host,
  caption?: string,
): Promise<number> {
  const path = args.text("output") === "-" ? undefined : args.text("output");
  const route = args.has("solution") ? solve(maze).route : undefined;
  const sized = format === "svg" ? /^(\d+\.?\d*)(px|mm)?$/ : /^(\d+)(px)?$/;
  const [digits, unit] =
    args.match("cell-size", sized, "pixels or, for SVG, millimetres such as 5mm") ?? [];
  const size = digits === undefined ? undefined : Number(digits);
  const picture = { ...await paperOptions(args, host), route };

  const writers: Record<Format, () => FileContents | Promise<FileContents>> = {
    text: () => colored(toText(maze, { route }), path ? undefined : host.out.terminal),
    json: () => `${JSON.stringify(maze)}\n`,
    ascii: () => toAscii(maze, { route }),
    csv: () => toCsv(maze),
    png: () => toPng(maze, { route, tileSize: size }),
    svg: () =>
      toSvg(maze, {
        ...picture,
        cellSize: size,
        unit: unit as "mm",
        wallThickness: args.number("wall-thickness"),
      }),
    pdf: () => toPdf(maze, { ...picture, caption }),
    async tiled(): Promise<string> {
      const name = path && `${basename(path).replace(/\.[^.]*$/, "")}.tiles.png`;
      const { map, image, tileset } = await toTiled(maze, { route, tileSize: size, image: name });
      if (path) await host.write(join(dirname(path), image), tileset);
      host.err.write(
        path
          ? `Its tileset is ${image}, beside it.\n`
          : "With --output, its tileset is written too.\n",
      );
      return map;
    },
  };
  await deliver(await writers[format](), path, host);
  if (route?.length !== 0) return 0;
  host.err.write("There is no route to draw.\n");
  return 1;
}
