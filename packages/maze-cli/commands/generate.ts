import { Generation } from "@clew/maze-gen";
import { generateSet } from "./generate_set.ts";
import type { Command } from "./command.ts";
import { drive } from "../output/drive.ts";
import { ANIMATE, BOARD, PAUSING, SET, WRITING } from "../input/flags.ts";
import { generateOptions } from "../input/inputs.ts";
import { checkWritable, formatFrom, usualFormat } from "../output/outputs.ts";
import { reportGeneration } from "../output/reports.ts";

export const generateCommand: Command = {
  name: "generate",
  summary: "Make a maze",
  flags: { ...BOARD, ...ANIMATE, ...PAUSING, ...WRITING, ...SET },
  examples: [
    "clew generate --algorithm kruskal --size 30x10 --seed 7",
    "clew generate --shape polar --size 12 --ends center --output round.svg",
    "clew generate --algorithm prim --animate",
    "clew generate --size 8 --count 100 --seed set --format jsonl --solution",
  ],
  async run(args, host): Promise<number> {
    const options = await generateOptions(args, host);
    const run = new Generation(options);
    const isSet = Object.keys(SET).some((flag) => args.has(flag));
    const format = formatFrom(
      args,
      host,
      isSet && !args.has("output") ? "jsonl" : usualFormat(run.maze),
      isSet,
    );
    // A run that is only saved writes no maze.
    if (!args.has("steps") && args.text("save") !== "-") {
      await checkWritable(run.maze, format, args, host);
    }
    if (isSet) return generateSet(options, format, args, host);
    await drive(run, args, host);
    return reportGeneration(run, format, args, host);
  },
};
