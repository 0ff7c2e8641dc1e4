import { parseConfig } from "@clew/maze-core";
import { Generation } from "@clew/maze-gen";
import { startSolver } from "@clew/maze-solve/threads";
import type { Command } from "./command.ts";
import { drive } from "../output/drive.ts";
import { ANIMATE, JSON_FLAG, ORIGIN, SEED, THREADS } from "../input/flags.ts";
import { reportSolve } from "../output/reports.ts";

export const runCommand: Command = {
  name: "run",
  argument: "CONFIG",
  summary: "Generate and solve what a four-line config file asks for",
  flags: { ...SEED, ...THREADS, ...ANIMATE, ...JSON_FLAG, ...ORIGIN },
  examples: ["clew run config.txt", "clew run config.txt --seed 7 --json"],
  async run(args, host, file): Promise<number> {
    const { width, height, generator, solver } = parseConfig(await host.read(file));
    const generation = new Generation({
      algorithm: generator,
      width,
      height,
      seed: args.text("seed"),
    });
    const { maze, seed } = generation;
    await drive(generation, args, host);
    const run = startSolver(maze, {
      algorithm: solver,
      seed,
      maxThreads: args.whole("max-threads"),
    });
    await drive(run, args, host, false);
    return reportSolve(run, args, host);
  },
};
