import { SaveError } from "@clew/maze-core";
import { parseSave, refuse } from "@clew/maze-core/internal";
import { Generation, type MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";
import { resumeSolver } from "@clew/maze-solve/threads";
import { defineCommand } from "./command.ts";
import { loadAlgorithms } from "../input/algorithms.ts";
import { drive } from "../output/drive.ts";
import { ANIMATE, DESTINATION, JSON_FLAG, ORIGIN, PAUSING } from "../input/flags.ts";
import { prepareRecording } from "../output/recording.ts";
import { reportGeneration, reportSolve, writesMaze } from "../output/reports.ts";
import { path } from "../input/flag.ts";
import { chooseFormat, defaultFormat } from "../output/choose_format.ts";
import { MazeWriter } from "../output/maze_writer.ts";

/** Parses a save. What is not JSON at all is most likely a maze in another format. */
function parseRun(contents: string): ReturnType<typeof parseSave> {
  try {
    return parseSave(contents);
  } catch (error) {
    if (!(error instanceof SaveError && error.reason === "foreign")) throw error;
    throw new SaveError("foreign", "it is not a saved run; if it is a maze, use clew solve");
  }
}

export const resumeCommand = defineCommand({
  name: "resume",
  operands: "<FILE>",
  summary: "Continue a saved solve or generation",
  flags: {
    algorithm: path("FILE", "The file of your own algorithm, if the saved run uses one"),
    ...PAUSING,
    ...ANIMATE,
    ...JSON_FLAG,
    ...ORIGIN,
    ...DESTINATION,
  },
  examples: ["clew resume run.json", "clew resume run.json --steps 5 --save run.json"],
  async run(args, io, [file]): Promise<number> {
    const saved = parseRun(await io.readText(file!));
    if (saved.format === "clew-maze") {
      throw new SaveError("foreign", "it is a maze, not a run; use clew solve");
    }
    if (args.algorithm !== undefined && !saved.own) {
      refuse(
        "algorithm",
        args.algorithm,
        "left out, because the saved run uses a built-in algorithm",
      );
    }
    const algorithms = (args.algorithm ? await loadAlgorithms(args.algorithm, io) : []) as (
      & MazeGenerator
      & MazeSolver
    )[];
    // The save may replace the file that it came from, but the output may not.
    if (args.output !== undefined && args.output !== "-") {
      await io.noteOutput(args.output, "--output");
    }
    await io.releaseInput(file!);
    await io.reserve(args.save, "--save");

    if (saved.format === "clew-generation") {
      const run = Generation.fromJSON(saved, { algorithms });
      const format = chooseFormat(args, io, args.json ? "json" : defaultFormat(run.maze));
      const writer = await MazeWriter.create(format, args, io);
      await writer.reserve();
      if (args.steps === undefined && writesMaze(args)) await writer.check(run.maze);
      await drive(run, args, io);
      return reportGeneration(run, writer, args, io);
    }
    const run = resumeSolver(saved, { algorithms });
    const unused = (["format", "corridor", "wallTiles"] as const).find((key) =>
      args[key] !== undefined
    );
    if (unused) refuse(unused, args[unused], "used with a saved generation, and this is a solve");
    const record = await prepareRecording(run.maze, args, io);
    await drive(run, args, io);
    await record(run);
    return reportSolve(run, args, io);
  },
});
