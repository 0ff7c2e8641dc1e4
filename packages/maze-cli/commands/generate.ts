import { namesIn } from "@clew/maze-core/internal";
import { Generation, seedFor, type SeedOptions } from "@clew/maze-gen";
import { defineCommand } from "./command.ts";
import { drive } from "../output/drive.ts";
import { ANIMATE, BOARD, PAUSING, WRITING } from "../input/flags.ts";
import { loadBoards } from "../input/boards.ts";
import { Progress } from "../output/progress.ts";
import { reportGeneration, reportSeed, writesMaze } from "../output/reports.ts";
import { generateSet } from "../sets/generate_set.ts";
import type { Io } from "../io.ts";
import { chooseFormat, defaultFormat } from "../output/choose_format.ts";
import { MazeWriter } from "../output/maze_writer.ts";
import { SET } from "../sets/flags.ts";

/** Starts a run of some difficulty. It reports the seed that repeats the search, and the one found. */
function gradedRun(options: SeedOptions & { seed: string }, io: Io): Generation {
  const progress = new Progress(io, "Grading");
  reportSeed(options.seed, io);
  const seed = seedFor({ ...options, onProgress: (share) => progress.show(share) });
  progress.end();
  reportSeed(seed, io, "The same maze, without --difficulty, has the seed");
  return new Generation({ ...options, seed, difficulty: undefined });
}

export const generateCommand = defineCommand({
  name: "generate",
  summary: "Make a maze",
  flags: { ...BOARD, ...ANIMATE, ...PAUSING, ...WRITING, ...SET },
  examples: [
    "clew generate --algorithm kruskal --size 30x10 --seed 7",
    "clew generate --shape polar --size 12 --ends center --output round.svg",
    "clew generate --weave 0.8 --wrap x --output weave.svg",
    "clew generate --size 24x16 --rooms 5 --corridor 3 --output level.tmj",
    "clew generate --algorithm prim --animate",
    "clew generate --size 10 --cell-size 12mm --wall-height 8mm --output toy.stl",
    "clew generate --mask-text MOM --difficulty hard --style tubes --output mom.png",
    "clew generate --size 8 --count 100 --seed set --format jsonl --solution",
    "clew generate --count 9000 --split train=8,test=1 --fields rows,tileRoute --output set",
  ],
  async run(args, io): Promise<number> {
    const options = (await loadBoards(args, io))(args.size);
    let run = new Generation({ ...options, seed: args.seed });
    const isSet = namesIn(SET).some((key) => args[key] !== undefined);
    const isLines = isSet && (args.output ?? "-") === "-" || args.split || args.fields;
    const format = chooseFormat(args, io, isLines ? "jsonl" : defaultFormat(run.maze), isSet);
    const writer = await MazeWriter.create(format, args, io);
    if (args.steps === undefined && writesMaze(args)) await writer.check(run.maze);
    if (isSet) return generateSet(options, writer, args, io);

    await writer.reserve();
    await io.reserve(args.save, "--save");
    const { difficulty } = args;
    if (difficulty !== undefined) run = gradedRun({ ...options, seed: run.seed, difficulty }, io);
    await drive(run, args, io, difficulty === undefined);
    return reportGeneration(run, writer, args, io);
  },
});
