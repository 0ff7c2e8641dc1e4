// What a command says once a run has ended or paused.

import { LimitError } from "@clew/maze-core";
import { hasTerrain } from "@clew/maze-core/internal";
import type { GeneratorRun } from "@clew/maze-gen";
import type { RouteFinder } from "@clew/maze-solve";
import { Supervisor } from "@clew/maze-solve/threads";
import type { Values } from "../input/flag.ts";
import type { DESTINATION, JSON_FLAG, ORIGIN, PAUSING } from "../input/flags.ts";
import type { Io } from "../io.ts";
import { counted, printable, quoted } from "../words.ts";
import type { MazeWriter } from "./maze_writer.ts";
import { colored } from "./terminal.ts";

type ReportArgs = Values<typeof PAUSING & typeof JSON_FLAG & typeof ORIGIN & typeof DESTINATION>;
type Solve = RouteFinder | Supervisor;

/** Says which seed repeats a run. */
export function reportSeed(seed: string, io: Io, label = "Seed"): void {
  io.err.write(`${label}: ${/^[\w.-]+$/.test(seed) ? seed : printable(JSON.stringify(seed))}\n`);
}

function describePause(steps: number, { save, corridor, wallTiles }: ReportArgs): string {
  const widths = `${corridor ? ` --corridor ${corridor}` : ""}${
    wallTiles ? ` --wall-tiles ${wallTiles}` : ""
  }`;
  const advice = save === undefined
    ? "--save FILE would keep it"
    : `To go on: clew resume ${quoted(save)}${widths}`;
  return `Paused after ${counted(steps, "step")}. ${advice}`;
}

function layOutPicture(run: Solve): string {
  try {
    return run.maze.shape.can.text ? `${run}` : "";
  } catch (error) {
    if (error instanceof LimitError) return "";
    throw error;
  }
}

/** Prints a solve's result, and returns the exit status. */
export function reportSolve(run: Solve, args: ReportArgs, io: Io): number {
  const { status, moves, cost, unit, steps, route } = run.result;
  const exitStatus = status === "solved" || status === "paused" ? 0 : 1;
  if (args.save === "-") return exitStatus;
  const isWeighed = hasTerrain(run);
  if (args.json) {
    const points = Array.from(route, (cell) => {
      const { x, y, floor } = run.maze.coordinateOf(cell);
      const point = [x, args.origin === "top" ? run.maze.shape.rowOf(cell) : y];
      return floor === undefined ? point : [...point, floor];
    });
    io.out.write(
      `${
        JSON.stringify({
          status,
          moves,
          ...isWeighed ? { cost } : {},
          unit,
          steps,
          route: points,
        })
      }\n`,
    );
    return exitStatus;
  }
  const threads = run instanceof Supervisor
    ? `, with ${counted(run.threads.agents, "agent")} on ${counted(run.threads.peak, "thread")}`
    : "";
  const effort = `${run.algorithm.name} took ${counted(steps, "step")}${threads}`;
  const summary = {
    solved: `Solved in ${counted(moves ?? 0, "move")} (${unit})${
      isWeighed ? `, at a cost of ${+(cost ?? 0).toPrecision(10)}` : ""
    }; ${effort}.`,
    "no-route": `There is no route; ${effort} to prove it.`,
    "gave-up": `Gave up, though there may be a route; ${effort}. Use bfs to find out.`,
    paused: describePause(steps, args),
  }[status];
  io.out.write(`${colored(layOutPicture(run), io.out.terminal)}${summary}\n`);
  return exitStatus;
}

/** Whether a generation writes its maze. With `--save -` the run has standard output to itself. */
export function writesMaze({ save, output = "-" }: ReportArgs): boolean {
  return save !== "-" || output !== "-";
}

/** Writes a generation's maze or, if it is paused, says so. Returns the exit status. */
export async function reportGeneration(
  run: GeneratorRun,
  writer: MazeWriter,
  args: ReportArgs,
  io: Io,
): Promise<number> {
  if (!writesMaze(args)) return 0;
  if (run.done) return await writer.write(run.maze, { run });
  const { output = "-" } = args;
  if (writer.format === "gif") await writer.write(run.maze, { run });
  else if (output !== "-") {
    io.err.write(
      `Warning: ${printable(output)} is not written, because the maze is not finished.\n`,
    );
  }
  if (args.save === "-") return 0;
  if (args.json) io.out.write(`${JSON.stringify({ status: "paused", steps: run.steps })}\n`);
  else io.err.write(`${describePause(run.steps, args)}\n`);
  return 0;
}
