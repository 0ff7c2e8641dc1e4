// What the controls do. One that fails reports why, and leaves everything as it was.

import { type Config, type Maze, type SolverName, Timeline } from "@clew/maze-core";
import { checkFileSize } from "@clew/maze-core/internal";
import type { ReadOptions } from "@clew/maze-formats";
import type { GeneratorRun } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { Race, startSolver } from "@clew/maze-solve/threads";
import { type Launch, LAUNCH_FILE } from "./launch.ts";
import type { Source } from "./open_file.ts";
import { goTo, present, setPlaying } from "./playback.ts";
import {
  defaults,
  fromFragment,
  generationFor,
  newSeed,
  type Settings,
  toFragment,
} from "./settings.ts";
import { buildShow, playShow, raceShow, type Show, solveShow } from "./show.ts";
import {
  playing,
  preparing,
  problem,
  report,
  settings,
  show,
  source,
  windowSize,
} from "./state.ts";

/** The settings that change the maze, and not only what is done with it. */
const OF_THE_MAZE = [
  "generator",
  "shape",
  "width",
  "height",
  "seed",
  "braid",
  "mask",
  "ends",
  "pick",
];

/** The run that makes the present maze, unless that came whole from a file. */
let generation: GeneratorRun | undefined;
/** The present maze, once it is whole. */
let finished: Maze | undefined;
/** The generation that is running out of sight. */
let hidden: Timeline<GeneratorRun> | undefined;
let launched: Settings;

function calm(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function attempt(action: () => void): boolean {
  try {
    action();
    problem.value = "";
    return true;
  } catch (error) {
    report(error);
    settings.value = { ...settings.value }; // Puts the controls back.
    return false;
  }
}

/** What is done with a whole maze, by the mode. It throws if the settings do not allow it. */
function showFor(maze: Maze, { mode, solver, rivals, seed, threads }: Settings): Show {
  const options = { seed, maxThreads: threads };
  if (mode === "play") return playShow(maze);
  if (mode === "race") return raceShow(new Race(maze, rivals, options));
  return solveShow(startSolver(maze, { ...options, algorithm: solver }));
}

function put(next: Show, step: number): void {
  hidden?.close();
  hidden = undefined;
  preparing.value = false;
  present(next, step, () => next.phase === "build" ? showSolving() : setPlaying(false));
}

export function canBuild(): boolean {
  return generation !== undefined;
}

/** Shows the maze being built, from a step. */
export function showBuilding(step = 0): void {
  if (generation) put(buildShow(generation), step);
}

/** Shows the maze being solved, raced through or walked. It is finished first, out of sight. */
export async function showSolving(): Promise<void> {
  const { phase, timeline } = show.value ?? {};
  if (phase === "build" && timeline!.run.done) finished ??= (timeline!.run as GeneratorRun).maze;
  if (!finished) {
    hidden?.close();
    const mine = hidden = new Timeline(generation!, () => undefined);
    preparing.value = true;
    await mine.seek(Infinity);
    if (mine !== hidden) return;
    finished = mine.run.maze;
  }
  try {
    put(showFor(finished, settings.value), 0);
  } catch (error) {
    preparing.value = false;
    setPlaying(false);
    report(error);
  }
}

function remember(next: Settings): void {
  settings.value = next;
  history.replaceState(null, "", source.value ? location.pathname : toFragment(next));
}

function startMaze(next: Settings): void {
  const run = generationFor(next);
  showFor(run.maze, next);
  [generation, finished, source.value] = [run, undefined, undefined];
  remember(next);
  showBuilding();
  setPlaying(!calm() && next.mode !== "play");
  if (calm() || next.mode !== "watch") showSolving();
}

/** Changes some settings. Returns whether they were allowed. */
export function change(changes: Partial<Settings>): boolean {
  const next = { ...settings.value, ...changes };
  return attempt(() => {
    if (OF_THE_MAZE.some((key) => key in changes)) return startMaze(next);
    showFor(show.value!.lanes[0]!.scene.maze, next);
    remember(next);
    // A solver that is chosen while the maze is being built waits for it.
    if (show.value!.phase === "build" && next.mode === "watch") return;
    setPlaying(!calm() && next.mode !== "play");
    showSolving();
  });
}

export function newMaze(): void {
  change({ seed: newSeed() });
}

export function togglePlay(): void {
  const { phase, timeline } = show.value!;
  if (!playing.value && phase !== "build" && timeline?.run.done) goTo(0);
  setPlaying(!playing.value);
}

/** Takes one step forward or back, across the end of a phase too. */
export function stepBy(steps: 1 | -1): void {
  const { phase, timeline } = show.value!;
  if (!timeline) return;
  const step = (playing.value || !timeline.seeking ? timeline.position : timeline.target) + steps;
  setPlaying(false);
  if (step < 0 && phase === "solve") showBuilding(Infinity);
  else if (steps > 0 && phase === "build" && timeline.run.done) showSolving();
  else goTo(step);
}

/** Goes to the end of the phase or, from the end of building, on to solving. */
export function skip(): void {
  const { phase, timeline } = show.value!;
  if (phase === "build" && (playing.value || timeline!.run.done)) showSolving();
  else goTo(Infinity);
}

function withConfig(base: Settings, config: Config): Settings {
  const { width, height, generator, solver } = config;
  windowSize.value = config.windowSize;
  return { ...base, mode: "watch", shape: "square", mask: "", width, height, generator, solver };
}

function showSource(opened: Source): void {
  const { maze, solve } = opened;
  const fits = (name: SolverName): boolean =>
    solvers.some((info) => info.name === name && info.shapes.includes(maze.shape.name));
  const solver = (solve?.algorithm.name ?? settings.value.solver) as SolverName;
  [generation, finished, source.value] = [
    opened.generation,
    opened.generation ? undefined : maze,
    opened,
  ];
  remember({ ...settings.value, mode: "watch", solver: fits(solver) ? solver : "bfs" });
  setPlaying(false);
  if (opened.generation) showBuilding(opened.generation.steps);
  else if (solve) put(solveShow(solve), solve.steps);
  else showSolving();
}

/** Opens a maze, a saved run or a config. */
export async function open(file: File, options?: ReadOptions): Promise<void> {
  try {
    checkFileSize(file.size);
    const { openFile } = await import("./open_file.ts");
    const opened = await openFile(file.name, new Uint8Array(await file.arrayBuffer()), options);
    attempt(() =>
      "config" in opened ? startMaze(withConfig(settings.value, opened.config)) : showSource(opened)
    );
  } catch (error) {
    const { message } = error as Error;
    const where = /" options?/.test(message) ? ", under “If the file does not say enough”." : "";
    problem.value = `${file.name}: ${message}${where}`;
  }
}

/** Shows what the page's address asks for or, if that is not allowed, says why and shows the defaults. */
export function followUrl(): void {
  if (attempt(() => startMaze(fromFragment(location.hash, launched)))) return;
  const fault = problem.value;
  startMaze(launched);
  problem.value = `This link is not valid, so the usual settings are shown. ${fault}`;
}

export async function start({ config, file }: Launch): Promise<void> {
  launched = config ? withConfig(defaults(), config) : defaults();
  if (!file || location.hash) return followUrl();
  await open(new File([await (await fetch(LAUNCH_FILE)).blob()], file));
}
