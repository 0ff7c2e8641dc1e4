// From a maze to a file in the format that the flags ask for.

import { basename, dirname, extname, join } from "node:path";
import { type FileContents, Maze, OptionError } from "@clew/maze-core";
import { matchName } from "@clew/maze-core/internal";
import { type PaperOptions, toPdf, toSvg } from "@clew/maze-draw";
import { toAscii, toCsv, toPng, toText, toTiled } from "@clew/maze-formats";
import { checkDrawable } from "@clew/maze-draw/internal";
import { checkHolds } from "@clew/maze-formats/internal";
import { solve } from "@clew/maze-solve";
import type { Args } from "../input/args.ts";
import { FORMATS } from "../input/flags.ts";
import type { Host } from "../host.ts";
import { checkRecordable, recordOf } from "./records.ts";
import { colored } from "./terminal.ts";
import { printable } from "./words.ts";

export type Format = keyof typeof FORMATS;

/** With fewer cells than this, the work is over before a fault could be found by trial. */
const WORTH_A_TRIAL = 100_000;
const NAMES = Object.keys(FORMATS) as Format[];

/** The formats that each flag has an effect on. */
const SERVES: Record<string, Format[]> = {
  tiles: ["jsonl"],
  solution: ["text", "jsonl", "ascii", "tiled", "png", "svg", "pdf"],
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
export function formatFrom(args: Args, host: Host, usual?: Format, isFolder = false): Format {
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
  if (!args.has("format") && !implied && !isFolder && extname(output) !== "") {
    host.err.write(
      `Clew knows no format by the extension ${
        printable(extname(output))
      }, so it writes ${format}; --format chooses another.\n`,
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
  contents: FileContents | Iterable<string>,
  path: string | undefined,
  host: Host,
): Promise<void> {
  // Deno opens /dev/stdout only for a program that has every permission.
  if (path !== undefined && !["-", "/dev/stdout", "/dev/fd/1"].includes(path)) {
    return await host.write(path, contents);
  }
  if (contents instanceof Uint8Array && host.out.terminal) {
    throw new OptionError("Cannot write a binary format to a terminal: give --output FILE");
  }
  for (
    const piece of typeof contents === "string" || contents instanceof Uint8Array
      ? [contents]
      : contents
  ) {
    host.out.write(piece);
    await host.out.drain();
    if (host.out.isClosed) return;
  }
}

/** The size that `--cell-size` gives, and its unit. */
function cellSizeFrom(args: Args, format: Format): [size?: number, unit?: string] {
  const sized = format === "svg" ? /^(\d+\.?\d*)(px|mm)?$/ : /^(\d+)(px)?$/;
  const [digits, unit] =
    args.match("cell-size", sized, "pixels or, for SVG, millimetres such as 5mm") ?? [];
  return [digits === undefined ? undefined : Number(digits), unit];
}

/** Refuses, before a maze is generated, what its board and the flags already decide. */
export async function checkWritable(
  board: Maze,
  format: Format,
  args: Args,
  host: Host,
): Promise<void> {
  if (format === "svg" || format === "pdf") checkDrawable(board, format === "svg" ? "SVG" : "PDF");
  else if (format !== "json" && (format !== "jsonl" || args.has("tiles"))) {
    checkHolds(format === "jsonl" ? "text" : format, board, cellSizeFrom(args, format)[0]);
  }
  if (format === "jsonl") checkRecordable(board);
  if (board.cellCount < WORTH_A_TRIAL) return;
  // Writing a tiny maze, to nowhere, finds any fault in the colours, the font or the title.
  const nowhere = { write(): void {}, drain: () => Promise.resolve(), isClosed: false };
  const trial = {
    ...host,
    out: { ...nowhere, terminal: host.out.terminal },
    err: nowhere,
    write: () => Promise.resolve(),
  };
  await writeMaze(Maze.parse("ex"), format, args, trial);
}

/** Writes a maze. Returns the exit status, which is 1 if a solution is asked for and there is none. */
export async function writeMaze(
  maze: Maze,
  format: Format,
  args: Args,
  host: Host,
  { seed, path: given = args.text("output") }: { seed?: string; path?: string } = {},
): Promise<number> {
  const [path, caption] = [
    given === "-" ? undefined : given,
    seed === undefined ? seed : `Seed ${seed}`,
  ];
  const route = args.has("solution") ? solve(maze).route : undefined;
  const [size, unit] = cellSizeFrom(args, format);
  const picture = { ...await paperOptions(args, host), route };

  const writers: Record<Format, () => FileContents | Promise<FileContents>> = {
    text: () => colored(toText(maze, { route }), path ? undefined : host.out.terminal),
    json: () => `${JSON.stringify(maze)}\n`,
    jsonl: () => recordOf(maze, route, seed, args),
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
      // Tiled would read a name with a colon in it as an address.
      const name = path &&
        `${basename(path).replace(/\.[^.]*$/, "").replaceAll(":", "_")}.tiles.png`;
      const { map, image, tileset } = await toTiled(maze, { route, tileSize: size, image: name });
      if (path) await host.write(join(dirname(path), image), tileset);
      host.err.write(
        path
          ? `Its tileset is ${printable(image)}, beside it.\n`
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
