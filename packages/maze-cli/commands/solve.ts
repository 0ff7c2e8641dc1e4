import { listed, normalName, OPTIONS } from "@clew/maze-core/internal";
import { startSolver } from "@clew/maze-solve/threads";
import { OptionError } from "@clew/maze-core";
import { readCosts } from "@clew/maze-formats/internal";
import type { Io } from "../io.ts";
import { defineCommand } from "./command.ts";
import { drive } from "../output/drive.ts";
import { ANIMATE, JSON_FLAG, PAUSING, READING, RECORDING, SEED, SOLVING } from "../input/flags.ts";
import { loadAlgorithm } from "../input/algorithms.ts";
import { loadMaze } from "../input/inputs.ts";
import { prepareRecording } from "../output/recording.ts";
import { reportSolve } from "../output/reports.ts";

/** A map's own costs, unless they were not asked for and the chosen solver takes none. */
function keepMapCosts(
  costs: Float64Array,
  { algorithm, costProperty }: { algorithm?: string; costProperty?: string },
  io: Io,
): Float64Array | undefined {
  const takers = OPTIONS.costs.algorithms!;
  if (!algorithm || costProperty || takers.includes(normalName(algorithm))) return costs;
  io.err.write(`The map's costs are not used, because only ${listed(takers, "and")} take costs.\n`);
}

export const solveCommand = defineCommand({
  name: "solve",
  operands: "<FILE>",
  summary: "Find a route through a maze file of any format",
  flags: {
    ...SOLVING,
    ...SEED,
    ...READING,
    ...PAUSING,
    ...ANIMATE,
    ...RECORDING,
    ...JSON_FLAG,
  },
  examples: [
    "clew generate | clew solve -",
    "clew solve maze.txt --algorithm tremaux --steps 10 --save run.json",
    "clew solve maze.txt --from 1,1 --to 5,1 --json",
    "clew solve maze.txt --diagonals --json",
    "clew solve maze.txt --algorithm astar --output solving.gif",
  ],
  async run(args, io, [file]): Promise<number> {
    const { seed, diagonals, maxThreads, decimal } = args;
    if (decimal && args.costs === undefined) {
      throw new OptionError("Cannot use --decimal without --costs");
    }
    if (args.costs !== undefined && args.costProperty) {
      throw new OptionError("Cannot use both --costs and --cost-property");
    }
    await io.reserve(args.save, "--save");
    const { maze, costs: mapCosts } = await loadMaze(file!, args, io);
    const algorithm = await loadAlgorithm("solver", args.algorithm, io);
    const costs = args.costs === undefined
      ? mapCosts && keepMapCosts(mapCosts, args, io)
      : await readCosts(await io.read(args.costs), maze, decimal);
    const run = startSolver(maze, { algorithm, seed, costs, diagonals, maxThreads });
    const record = await prepareRecording(maze, args, io);
    await drive(run, args, io);
    await record(run);
    return reportSolve(run, args, io);
  },
});
