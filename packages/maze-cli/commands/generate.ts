import { Generation } from "@clew/maze-gen";
import type { Command } from "./command.ts";
import { drive } from "../output/drive.ts";
import { ANIMATE, BOARD, PAUSING, WRITING } from "../input/flags.ts";
import { generateOptions } from "../input/inputs.ts";
import { formatFrom, usualFormat } from "../output/outputs.ts";
import { reportGeneration } from "../output/reports.ts";

export const generateCommand: Command = {
  name: "generate",
  summary: "Make a maze",
  flags: { ...BOARD, ...ANIMATE, ...PAUSING, ...WRITING },
  examples: [
    "clew generate --algorithm kruskal --size 30x10 --seed 7",
    "clew generate --shape polar --size 12 --ends center --output round.svg",
    "clew generate --algorithm prim --animate",
  ],
  async run(args, host): Promise<number> {
    const run = new Generation(await generateOptions(args, host));
    const format = formatFrom(args, usualFormat(run.maze));
    await drive(run, args, host);
    return reportGeneration(run, format, args, host);
  },
};
