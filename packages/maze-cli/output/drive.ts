// Takes a run through its steps, with an animation or a progress bar where someone is watching.

import { type Maze, OptionError } from "@clew/maze-core";
import { advanceAtOnce, engineOf } from "@clew/maze-core/internal";
import { GeneratorRun, progressOf } from "@clew/maze-gen";
import type { RouteFinder } from "@clew/maze-solve";
import { Supervisor } from "@clew/maze-solve/threads";
import type { Args } from "../input/args.ts";
import type { Host, Terminal } from "../host.ts";
import { deliver } from "./outputs.ts";
import { reportSeed } from "./reports.ts";
import { CLEAR, progressBar, screenful } from "./terminal.ts";

type AnyRun = GeneratorRun | RouteFinder | Supervisor;

const FRAMES = 150;
const FRAME_MS = 40;
/** Work that is over sooner than this gets no progress bar. */
const PATIENCE_MS = 300;

/** The number of steps that a run has left, found by taking a copy through them. */
function stepsLeft(run: AnyRun): number {
  return advanceAtOnce(run.restarted(), run.maxSteps) - run.steps;
}

async function animate(run: AnyRun, host: Host, terminal: Terminal): Promise<void> {
  const batch = Math.max(1, Math.ceil(stepsLeft(run) / FRAMES));
  let up = "";
  while (await run.advance(batch) > 0) {
    const lines = screenful(`${run instanceof GeneratorRun ? run.maze : run}`, terminal);
    host.err.write(`${up}\r${lines.join("\n")}\n${run.algorithm.title}: step ${run.steps}\x1b[K`);
    up = `\x1b[${lines.length}A`;
    await new Promise((resolve) => setTimeout(resolve, FRAME_MS));
  }
  host.err.write(up + CLEAR);
}

async function withProgress(run: AnyRun, host: Host, terminal: Terminal): Promise<void> {
  const start = performance.now();
  let shown = false;
  for (
    let batch = 64, before = start;
    await run.advance(batch) > 0 && !run.done;
    before = performance.now()
  ) {
    if (performance.now() - before < 50) batch *= 2;
    if (performance.now() - start < PATIENCE_MS) continue;
    const share = run instanceof GeneratorRun
      ? progressOf(run)
      : run.result.visited / run.maze.cellCount;
    host.err.write(
      CLEAR +
        progressBar(
          run.algorithm.title,
          share,
          `${run.steps.toLocaleString("en")} steps`,
          terminal,
        ),
    );
    shown = true;
  }
  if (shown) host.err.write(CLEAR);
}

function checkAnimates({ shape }: Maze): void {
  if (shape.isSquareGrid) return;
  throw new OptionError(
    `Cannot animate a ${shape.name} maze in a terminal: the demo shows every shape`,
  );
}

/** Takes the steps that `--steps` allows, and saves the run if `--save` asks. */
export async function drive(run: AnyRun, args: Args, host: Host, announce = true): Promise<void> {
  const { terminal } = host.err;
  run.maxSteps = run.steps + (args.whole("steps") ?? Infinity);
  if (args.has("animate")) checkAnimates(run.maze);
  // Before the work, so that even a run that is interrupted can be repeated.
  if (announce) reportSeed(run.seed, host);
  if (args.has("animate") && !terminal) host.err.write("There is no terminal to animate in.\n");
  try {
    if (!terminal) await run.advance(Infinity);
    else await (args.has("animate") ? animate : withProgress)(run, host, terminal);
  } finally {
    if (run instanceof Supervisor) run.close();
  }
  const complaint = run instanceof Supervisor ? undefined : engineOf(run).complaint;
  if (complaint) {
    host.err.write(`Warning: ${complaint}. clew check finds the smallest maze that shows it.\n`);
  }
  if (args.has("save")) await deliver(`${JSON.stringify(run)}\n`, args.text("save"), host);
}
