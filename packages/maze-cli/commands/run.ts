import { parseConfig } from "@clew/maze-core";
import { Generation } from "@clew/maze-gen";
import { startSolver } from "@clew/maze-solve/threads";
import { defineCommand } from "./command.ts";
import { drive } from "../output/drive.ts";
import { ANIMATE, JSON_FLAG, ORIGIN, SEED, THREADS } from "../input/flags.ts";
import { reportSolve } from "../output/reports.ts";

export const runCommand = defineCommand({
  name: "run",
  operands: "<CONFIG>",
  summary: "Generate and solve a maze as a four-line config file specifies",
  flags: { ...SEED, ...THREADS, ...ANIMATE, ...JSON_FLAG, ...ORIGIN },
  examples: ["clew run config.txt", "clew run config.txt --seed 7 --json"],
  async run(args, io, [file]): Promise<number> {
    const { width, height, generator, solver } = parseConfig(await io.readText(file!));
    const generation = new Generation({ algorithm: generator, width, height, seed: args.seed });
    const { maze, seed } = generation;
    await drive(generation, args, io);
    const run = startSolver(maze, { algorithm: solver, seed, maxThreads: args.maxThreads });
    await drive(run, args, io, false);
    return reportSolve(run, args, io);
  },
});
