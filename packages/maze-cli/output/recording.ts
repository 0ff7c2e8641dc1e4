// `--output FILE.gif`, for a solve.

import { type Maze, OptionError } from "@clew/maze-core";
import { namesIn, refuse } from "@clew/maze-core/internal";
import { outputFormats, type Recordable, toGif } from "@clew/maze-draw";
import type { Values } from "../input/flag.ts";
import { RECORDING } from "../input/flags.ts";
import type { Io } from "../io.ts";
import { loadFormatOptions } from "./format_options.ts";

/** Checks the recording that the flags ask for, if any, and returns a function that makes it. */
export async function prepareRecording(
  maze: Maze,
  args: Values<typeof RECORDING>,
  io: Io,
): Promise<(run: Recordable) => Promise<void>> {
  const { output: _flag, ...drawing } = RECORDING;
  const { output } = args;
  if (output === undefined) {
    const unused = namesIn(drawing).find((key) => args[key] !== undefined);
    if (unused) throw new OptionError(`Cannot use ${io.nameOf(unused)} without --output FILE.gif`);
    return () => Promise.resolve();
  }
  if (!/\.gif$/i.test(output)) {
    refuse("output", output, "a .gif, for a solve; clew convert --solution draws a route");
  }
  const options = await loadFormatOptions(drawing, args, io);
  await outputFormats.gif.check(maze, options);
  await io.reserve(output, "--output");
  return async (run) => await io.write(output, await toGif(run, options));
}
