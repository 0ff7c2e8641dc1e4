// `clew generate --count`: many mazes, as lines or as files.

import { LimitError, OptionError } from "@clew/maze-core";
import { GENERATION_OPTIONS, optionsIn, seedText, wholeNumber } from "@clew/maze-core/internal";
import { outputFormats } from "@clew/maze-draw";
import { type GenerateOptions, Generation } from "@clew/maze-gen";
import type { Values } from "../input/flag.ts";
import type { ANIMATE, BOARD, PAUSING, WRITING } from "../input/flags.ts";
import type { Io } from "../io.ts";
import { formatOfName } from "../output/choose_format.ts";
import type { MazeWriter } from "../output/maze_writer.ts";
import { Progress } from "../output/progress.ts";
import { reportSeed } from "../output/reports.ts";
import { counted } from "../words.ts";
import type { SET } from "./flags.ts";
import { MAX_MAZES, type SetOptions, toPlainOptions } from "./manifest.ts";
import { generateMembers, type Member } from "./members.ts";
import { SetFolder } from "./set_folder.ts";
import { stageNumberedFiles, stageSplits } from "./write_folder.ts";

type SetArgs = Values<typeof SET & typeof BOARD & typeof WRITING & typeof PAUSING & typeof ANIMATE>;

/** The folder that the set goes in, unless it is one stream of lines. */
function chooseFolder(
  { format, fields }: MazeWriter,
  { output = "-", split }: SetArgs,
): string | undefined {
  if (format !== "jsonl" && output === "-") {
    throw new OptionError(
      `Cannot write a set as ${format} to one stream: give --format jsonl, or --output FOLDER`,
    );
  }
  if (format !== "jsonl" || split && output !== "-" && formatOfName(output) !== "jsonl") {
    return output;
  }
  if (split && !fields.includes("split")) {
    throw new OptionError("Cannot show the splits: add split to --fields, or give --output DIR");
  }
}

function checkFlags({ format }: MazeWriter, folder: string | undefined, args: SetArgs): void {
  const single = (["animate", "steps", "save"] as const).find((key) => args[key] !== undefined);
  if (single) throw new OptionError(`Cannot use --${single} with a set: it is for one maze`);
  // The most that a Set of their hashes can hold.
  if (args.distinct) wholeNumber("count", args.count ?? 1, 1, 2 ** 24 - 1);
  if (folder !== undefined && args.count! > MAX_MAZES) {
    throw new LimitError(
      `Cannot write ${args.count} mazes to a folder: the limit is ${MAX_MAZES}; a single .jsonl file has no limit`,
    );
  }
  if (folder !== undefined && formatOfName(folder)) {
    throw new OptionError(
      `Cannot write a set to ${folder}: a set is a folder of numbered files, so give --output a folder's name. For several mazes in one PDF, use clew book. For the answer to one maze, use --solution`,
    );
  }
  if (args.replace && folder === undefined) {
    throw new OptionError(
      "Cannot use --replace without a folder as --output: a single file is always replaced",
    );
  }
  if (args.answers && (format === "jsonl" || !outputFormats[format].options.includes("route"))) {
    throw new OptionError(
      `Cannot use --answers with ${format}: it is for numbered files that can show a route`,
    );
  }
  if (args.answers && args.solution) {
    throw new OptionError(
      "Cannot use both --answers and --solution: the two files of each maze would be the same",
    );
  }
}

/** What a manifest records of the flags. Runs that agree on all of it belong to one set. */
async function describeSet(
  options: GenerateOptions,
  writer: MazeWriter,
  args: SetArgs,
  io: Io,
): Promise<SetOptions> {
  const { algorithm, maze, rooms } = new Generation({ ...options, difficulty: undefined });
  const { corridor, wall: wallTiles } = writer.chooseWidths(maze, rooms.length > 0) ?? {};
  const { solution, answers, distinct } = args;
  return toPlainOptions({
    algorithm: algorithm.name,
    algorithmFile: algorithm.custom ? await io.read(args.algorithm!) : undefined,
    ...optionsIn(GENERATION_OPTIONS, options),
    seed: `${options.seed}`,
    format: writer.format,
    split: args.split && Object.fromEntries(args.split.map(({ name, share }) => [name, share])),
    ...writer.format === "jsonl" && { fields: writer.fields, origin: args.origin ?? "bottom" },
    ...{ corridor, wallTiles, solution, answers, distinct },
    ...writer.options,
  });
}

/** Makes and writes a set. Returns the exit status. */
export async function generateSet(
  board: GenerateOptions,
  writer: MazeWriter,
  args: SetArgs,
  io: Io,
): Promise<number> {
  const { count = 1, difficulty, replace = false } = args;
  const path = chooseFolder(writer, args);
  checkFlags(writer, path, args);

  const tally = new Map(args.split?.map(({ name }) => [name, 0]));
  let made = 0;
  function* members(seed: string): Generator<Member> {
    reportSeed(seed, io);
    const progress = new Progress(io, "Mazes");
    for (const member of generateMembers({ ...board, seed, difficulty }, args)) {
      yield member;
      made++;
      if (member.split) tally.set(member.split, tally.get(member.split)! + 1);
      progress.update(() => [made / count, `${made} of ${count}`]);
    }
    progress.end();
  }
  async function* lines(): AsyncGenerator<string> {
    for (const { run, split } of members(seedText(args.seed))) {
      yield (await writer.render(run.maze, { run, split })).contents as string;
    }
  }

  if (path === undefined) {
    await io.reserve(args.output, "--output");
    await io.write(args.output, lines());
  } else {
    const writesLines = writer.format === "jsonl";
    const folder = new SetFolder(path, writesLines, replace, io);
    const old = await folder.readManifest();
    const seed = seedText(args.seed ?? (replace ? undefined : old?.options.seed));
    const options = await describeSet({ ...board, seed, difficulty }, writer, args, io);
    folder.checkAdds(old, options);
    try {
      await (writesLines ? stageSplits : stageNumberedFiles)(folder, members(seed), writer, args);
      await folder.commit(options);
    } finally {
      await folder.close();
    }
  }

  if (io.out.isClosed) return 0;
  if (args.split) io.err.write(`Splits: ${[...tally].map((pair) => pair.join(" ")).join(", ")}\n`);
  if (made === count) return 0;
  io.err.write(
    `Stopped at ${
      counted(made, "distinct maze")
    } of ${count}: no more distinct mazes were found. Use a larger --size.\n`,
  );
  return 1;
}
