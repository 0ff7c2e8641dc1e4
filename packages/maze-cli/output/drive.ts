// Takes a run through its steps, with an animation or a progress bar where someone is watching.

import { type Maze, OptionError } from "@clew/maze-core";
import { advanceAtOnce, engineOf, layoutOf } from "@clew/maze-core/internal";
import { GeneratorRun } from "@clew/maze-gen";
import type { RouteFinder } from "@clew/maze-solve";
import { Supervisor } from "@clew/maze-solve/threads";
import type { Terminal } from "../host.ts";
import type { Values } from "../input/flag.ts";
import type { ANIMATE, PAUSING } from "../input/flags.ts";
import type { Io } from "../io.ts";
import { estimateProgress } from "./estimate_progress.ts";
import { Progress } from "./progress.ts";
import { reportSeed } from "./reports.ts";
import { CLEAR, screenful } from "./terminal.ts";

type AnyRun = GeneratorRun | RouteFinder | Supervisor;

const FRAMES = 150;
const FRAME_MS = 40;

/** The number of steps that a run has left, found by taking a copy through them. */
function stepsLeft(run: AnyRun): number {
  return advanceAtOnce(run.restarted(), run.maxSteps) - run.steps;
}

async function animate(run: AnyRun, io: Io, terminal: Terminal): Promise<void> {
  const batch = Math.max(1, Math.ceil(stepsLeft(run) / FRAMES));
  let up = "";
  while (await run.advance(batch) > 0) {
    const lines = screenful(`${run instanceof GeneratorRun ? run.maze : run}`, terminal);
    io.err.write(`${up}\r${lines.join("\n")}\n${run.algorithm.title}: step ${run.steps}\x1b[K`);
    up = `\x1b[${lines.length}A`;
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
  }
  io.err.write(up + CLEAR);
}

async function withProgress(run: AnyRun, io: Io): Promise<void> {
  const progress = new Progress(io, run.algorithm.title);
  for (
    let batch = 64, before = performance.now();
    await run.advance(batch) > 0 && !run.done;
    before = performance.now()
  ) {
    if (performance.now() - before < 50) batch *= 2;
    progress.update(() => [
      run instanceof GeneratorRun ? estimateProgress(run) : run.result.visited / run.maze.cellCount,
      `${run.steps.toLocaleString("en")} steps`,
    ]);
  }
  progress.end();
}

/** Warns of a random walk on a board so narrow that it will look as if it had hung. */
function warnIfSlow(
  { algorithm, maze: { width, height, cellCount } }: GeneratorRun,
  io: Io,
): void {
  // To cross a board, a random walk takes about the square of its length in steps.
  if (
    !algorithm.uniform || algorithm.custom ||
    Math.max(width, height) ** 2 < Math.max(2e8, 30 * cellCount)
  ) return;
  io.err.write(
    `${algorithm.name} walks at random, so on a board of ${width} x ${height} its run will be very long. kruskal takes time in proportion to the cells.\n`,
  );
}

function checkAnimates(maze: Maze): void {
  const { shape } = layoutOf(maze);
  if (shape.can.text) return;
  throw new OptionError(
    `Cannot animate a ${shape.kind} maze in a terminal: the demo shows every shape`,
  );
}

/** Takes the steps that `--steps` allows, and saves the run if `--save` asks. */
export async function drive(
  run: AnyRun,
  args: Values<typeof ANIMATE & typeof PAUSING>,
  io: Io,
  announce = true,
): Promise<void> {
  const { terminal } = io.err;
  run.maxSteps = run.steps + (args.steps ?? Infinity);
  if (args.animate) checkAnimates(run.maze);
  // Before the work, so that even a run that is interrupted can be repeated.
  if (announce) reportSeed(run.seed, io);
  if (run instanceof GeneratorRun && args.steps === undefined) warnIfSlow(run, io);
  if (args.animate && !terminal) io.err.write("There is no terminal to animate in.\n");
  try {
    if (!terminal) await run.advance(Infinity);
    else await (args.animate ? animate(run, io, terminal) : withProgress(run, io));
  } finally {
    if (run instanceof Supervisor) run.close();
  }
  const complaint = run instanceof Supervisor ? undefined : engineOf(run).complaint;
  if (complaint) {
    io.err.write(
      `Warning: ${complaint}. clew check finds the smallest maze that shows the problem.\n`,
    );
  }
  if (args.save !== undefined) await io.write(args.save, `${JSON.stringify(run)}\n`);
}
