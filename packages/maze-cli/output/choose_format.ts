// Which format the flags ask for, and whether the other flags suit it.

import { extname } from "node:path";
import { type Maze, OptionError } from "@clew/maze-core";
import { listed, matchName, namesIn, show } from "@clew/maze-core/internal";
import { type FormatName, type OutputFormat, outputFormats } from "@clew/maze-draw";
import type { Values } from "../input/flag.ts";
import { FORMAT_OPTIONS, type WRITING } from "../input/flags.ts";
import type { Io } from "../io.ts";

export type WritingArgs = Values<typeof WRITING>;

/** A line of a data set is the one format that only the command line writes. */
export type Format = FormatName | "jsonl";

const NAMES: Format[] = [...namesIn(outputFormats), "jsonl"];

/** The endings of a format's files, with the default one first. */
export function extensionsOf(format: Format): readonly string[] {
  return format === "jsonl" ? [".jsonl", ".ndjson"] : outputFormats[format].extensions;
}

/** The format that a file's name implies. The longest ending counts, so `.tiled.json` is not JSON. */
export function formatOfName(path: string): Format | undefined {
  const matches = NAMES.flatMap((name) =>
    extensionsOf(name).filter((ending) => path.toLowerCase().endsWith(ending)).map((
      { length },
    ) => ({ name, length }))
  );
  return matches.sort((a, b) => b.length - a.length)[0]?.name;
}

/** The format of a maze when none is asked for. */
export function defaultFormat({ shape }: Maze): Format {
  return shape.can.text ? "text" : "json";
}

/** Whether a flag has an effect on a format. */
function takes(name: Format, key: keyof WritingArgs): boolean {
  const format: OutputFormat | undefined = name === "jsonl" ? undefined : outputFormats[name];
  if (key === "tiles" || key === "fields") return !format;
  if (key === "corridor" || key === "wallTiles") return !format?.recordsRun;
  if (key === "solution") return !format || format.options.includes("route");
  return !Object.hasOwn(FORMAT_OPTIONS, key) || !!format?.options.some((option) => option === key);
}

/** A folder's name may have a full stop in it, as `set-1.5` and `set.v2` do, with no format meant. */
function hasExtension(path: string, isFolder: boolean): boolean {
  return isFolder ? /[^\\/.]\.[a-z]+$/i.test(path) : extname(path) !== "";
}

/** The format that is asked for or implied, or else `fallback`. It refuses a flag that the format would ignore. */
export function chooseFormat(
  args: WritingArgs,
  io: Io,
  fallback?: Format,
  isFolder = false,
): Format {
  const { output = "" } = args;
  let name = args.format === undefined
    ? formatOfName(output)
    : matchName("format", args.format, NAMES);
  if (!name && (!fallback || hasExtension(output, isFolder))) {
    const fault = extname(output)
      ? `Unknown extension ${show(extname(output))}`
      : "Cannot tell the format";
    throw new OptionError(
      `${fault}: give --format (${
        NAMES.join(", ")
      }), or an --output with the extension of a format`,
    );
  }
  name ??= fallback!;
  const { style, ...others } = args;
  if (style === "cut" && name !== "svg" && name !== "cut") {
    throw new OptionError(`Cannot use --style cut with ${name}: a cut is an SVG of walls alone`);
  }
  if (style === "cut") name = "cut";
  for (
    const [key, value] of Object.entries(style === "cut" ? others : args) as [
      keyof WritingArgs,
      unknown,
    ][]
  ) {
    if (value === undefined || takes(name, key)) continue;
    const formats = listed(NAMES.filter((other) => takes(other, key)), "and");
    throw new OptionError(`Cannot use ${io.nameOf(key)} with ${name}: it is for ${formats}`);
  }
  return name;
}
