// From the drawing flags to the options of an output format.

import { ClewError, OptionError } from "@clew/maze-core";
import { namesIn } from "@clew/maze-core/internal";
import { type EndPicture, loadPicture, type OutputOptions } from "@clew/maze-draw";
import type { Values } from "../input/flag.ts";
import type { FORMAT_OPTIONS } from "../input/flags.ts";
import type { Io } from "../io.ts";

type FormatArgs = Values<typeof FORMAT_OPTIONS>;

/** A book asks for one file many times, and a PDF holds a picture once if it is one object. */
const loaded = new WeakMap<Io, Map<string, EndPicture>>();

/** The picture that a flag names, if the flag was given. */
export async function loadPictureFile(
  option: string,
  path: string | undefined,
  io: Io,
): Promise<EndPicture | undefined> {
  if (path === undefined) return undefined;
  const known = loaded.get(io) ?? new Map<string, EndPicture>();
  const picture = known.get(path) ?? await loadPicture(await io.read(path)).catch((cause) => {
    if (!(cause instanceof ClewError)) throw cause;
    throw new OptionError(`${path}: ${cause.message}`, { option, cause });
  });
  loaded.set(io, known.set(path, picture));
  return picture;
}

/** The library's options for the flags of a group that were given, with their files read. */
export async function loadFormatOptions(
  group: Partial<typeof FORMAT_OPTIONS>,
  args: FormatArgs,
  io: Io,
): Promise<OutputOptions> {
  const given = namesIn(group).filter((key) => args[key] !== undefined);
  const { startPicture, finishPicture, font, style, ...plain }: FormatArgs = Object.fromEntries(
    given.map((key) => [key, args[key]]),
  );
  const options: OutputOptions = plain;
  if (style !== undefined) options.style = style as OutputOptions["style"];
  if (font !== undefined) options.font = await io.read(font);
  if (startPicture !== undefined) {
    options.startPicture = await loadPictureFile("startPicture", startPicture, io);
  }
  if (finishPicture !== undefined) {
    options.finishPicture = await loadPictureFile("finishPicture", finishPicture, io);
  }
  // A thickness with no unit has the unit of the cells.
  if (typeof plain.wallThickness === "number" && typeof plain.cellSize === "string") {
    options.wallThickness = plain.cellSize.replace(/^[\d.]+/, `${plain.wallThickness}`);
  }
  return options;
}

/** A listener that prints a PDF's warnings, and adds them to `warnings`. */
export function printWarnings(io: Io, warnings: string[] = []): OutputOptions["onWarning"] {
  return (warning) => {
    warnings.push(`${warning.worded(io.nameOf)}.`);
    io.err.write(`Warning: ${warnings.at(-1)}\n`);
  };
}
