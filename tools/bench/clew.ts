// Clew's side of each job, through its public API.

import assert from "node:assert/strict";
import { type GeneratorName, Maze, type SolverName, type Step } from "@clew/maze-core";
import { generate, type GenerateOptions, Generation } from "@clew/maze-gen";
import { RouteFinder, solve } from "@clew/maze-solve";
import { startSolver } from "@clew/maze-solve/threads";
import { checkPerfect, checkShortest, cornerMaze, searchBoard } from "./boards.ts";
import { type Contestant, trial } from "./measure.ts";

function optionsFor(algorithm: string, side: string): ConstructorParameters<typeof Generation>[0] {
  return { algorithm: algorithm as GeneratorName, width: +side, height: +side, seed: 1 };
}

/** Takes every step through the iterator, and looks at each. */
function iterate<Run extends Iterable<Step>>(run: Run): Run {
  let highest = 0;
  for (const step of run) highest = Math.max(highest, step.cell);
  assert.ok(highest > 0);
  return run;
}

/** How many steps the job `generate` or `solve` takes. */
export async function stepsOf(job: string, algorithm: string, side: number): Promise<number> {
  const run = job === "generate"
    ? new Generation(optionsFor(algorithm, `${side}`))
    : startSolver(cornerMaze(side), { algorithm: algorithm as SolverName, seed: 1 });
  await run.run();
  return run.steps;
}

const MILLION = { width: 1000, height: 1000, seed: 1 };

/** Each kind of board, with about a million cells. */
export const BOARDS: Record<string, GenerateOptions> = {
  square: MILLION,
  hex: { ...MILLION, shape: "hex" },
  triangle: { ...MILLION, shape: "triangle" },
  polar: { ...MILLION, shape: "polar", rings: 580, width: undefined, height: undefined },
  wrapped: { ...MILLION, wrap: "both" },
  weave: { ...MILLION, weave: 0.5 },
  floors: { ...MILLION, width: 500, height: 500, floors: 4 },
};

export const CLEW: Record<string, Contestant> = {
  board(name, after) {
    for (const other of after ? Object.values(BOARDS) : []) generate(other);
    return trial(() => generate(BOARDS[name]!), (maze) => checkPerfect(maze, maze.cellCount));
  },

  generate: (algorithm, side) =>
    trial(() => generate(optionsFor(algorithm, side)), (maze) => checkPerfect(maze, (+side) ** 2)),

  "step-generate": (algorithm, side) =>
    trial(
      () => iterate(new Generation(optionsFor(algorithm, side))).maze,
      (maze) => checkPerfect(maze, (+side) ** 2),
    ),

  // The mazes are perfect, so the only route is the shortest.
  solve(algorithm, side) {
    const maze = cornerMaze(+side);
    return trial(
      () => startSolver(maze, { algorithm: algorithm as SolverName, seed: 1 }).run(),
      ({ route }) => checkShortest(maze, route),
    );
  },

  "step-solve"(algorithm, side) {
    const maze = cornerMaze(+side);
    return trial(
      () => iterate(new RouteFinder(maze, { algorithm: algorithm as SolverName, seed: 1 })).result,
      ({ route }) => checkShortest(maze, route),
    );
  },

  astar(board) {
    const maze = searchBoard(board);
    return trial(
      () => solve(maze, { algorithm: "astar" }),
      ({ route }) => checkShortest(maze, route),
    );
  },

  scale: (side) =>
    trial(() => {
      const maze = cornerMaze(+side, "dfs");
      return { maze, route: solve(maze).route };
    }, ({ maze, route }) => checkShortest(maze, route)),

  async write(format, side) {
    const { toSvg } = await import("@clew/maze-draw");
    const maze = cornerMaze(+side);
    const write = { text: String, json: JSON.stringify, svg: toSvg }[format] as (
      maze: Maze,
    ) => string;
    return trial(() => write(maze), (text) => assert.ok(text.length > maze.cellCount / 4));
  },

  read(format, side) {
    const maze = cornerMaze(+side);
    const text = format === "text" ? `${maze}` : JSON.stringify(maze);
    return trial(
      () => format === "text" ? Maze.parse(text) : Maze.fromJSON(text),
      (read) => assert.ok(`${read}` === `${maze}`),
    );
  },
};
