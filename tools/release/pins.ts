// What releases promise to keep: the maze and the steps that a seed gives, and saved runs.

import { createHash } from "node:crypto";
import type { Maze, Saved, ShapeName } from "@clew/maze-core";
import { advanceAtOnce } from "@clew/maze-core/internal";
import {
  generate,
  generateLevel,
  type GenerateOptions,
  Generation,
  generators,
  type LevelOptions,
  World,
  type WorldOptions,
} from "@clew/maze-gen";
import { type RouteFinder, type SolverOptions, solvers } from "@clew/maze-solve";
import { resumeSolver, startSolver, type Supervisor } from "@clew/maze-solve/threads";

type AnyRun = Generation | RouteFinder | Supervisor;

/** A save from mid-run, and the hash of all that the run does afterwards. */
export interface PinnedSave {
  readonly save: Saved;
  readonly rest: string;
}

function hashOf(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);
}

/** A hash of a maze that does not depend on any file format. */
function hashOfMaze(maze: Maze): string {
  const cells = Array.from(
    { length: maze.cellCount },
    (_, cell) => maze.isSolid(cell) || maze.neighbours(cell),
  );
  return hashOf([cells, maze.entrance.cell, maze.entrance.gap, maze.exit.cell, maze.exit.gap]);
}

/** Takes a run to its end, and hashes its steps and then its maze or its route. */
export function hashOfRest(run: AnyRun): string {
  const steps: unknown[] = [];
  advanceAtOnce(
    run,
    Infinity,
    (step) => steps.push([step.type, step.cell, step.agent, "from" in step && step.from]),
  );
  return `${hashOf(steps)} ${
    run instanceof Generation ? hashOfMaze(run.maze) : hashOf([...run.route])
  }`;
}

export function load(save: unknown): AnyRun {
  return (save as Saved).format === "clew-generation"
    ? Generation.fromJSON(save)
    : resumeSolver(save);
}

const BOARD = { width: 13, height: 8, seed: "clew" };
const boardOf = (shape: ShapeName): GenerateOptions =>
  shape === "polar" ? { shape, rings: 6, seed: "clew" } : { ...BOARD, shape };
const EXTRAS: Record<string, GenerateOptions> = {
  braid: { braid: 0.5 },
  mask: { mask: "..#\n...\n#..", width: 12, height: 9 },
  corners: { ends: "corners" },
  farthest: { ends: "farthest" },
  center: { ends: "center" },
  pick: { algorithm: "growing_tree", pick: { newest: 1, oldest: 2, random: 3 } },
};

/** What only square boards have. */
const TWISTS: Record<string, GenerateOptions> = {
  "wrap x": { wrap: "x" },
  "wrap y": { wrap: "y" },
  "wrap both": { wrap: "both" },
  weave: { weave: 0.7 },
  "weave and wrap": { weave: 1, wrap: "both", algorithm: "kruskal" },
  rooms: { rooms: { count: 3, min: 2, max: 4 } },
};
/** What came with version 3 of the save format. */
const LATER: Record<string, GenerateOptions> = {
  "random ends": { ends: "random" },
  "floors farthest": { floors: 2, ends: "farthest" },
  "floors center": { floors: 2, ends: "center" },
  "floors with all": {
    floors: 3,
    stairs: 5,
    mask: "....#\n.....\n#....",
    rooms: { count: 2, max: 3 },
    braid: 0.3,
    ends: "corners",
  },
};
/** What came with version 4. */
const FOURTH: Record<string, GenerateOptions> = {
  "top-bottom": { ends: "top-bottom" },
  "left-right": { ends: "left-right", shape: "hex" },
  reveal: { reveal: "#######\n#..#..#\n#..#..#\n#..####\n#######", width: 21, height: 14 },
};
const TERRAINS: Record<string, SolverOptions> = {
  costs: { costs: (cell) => cell % 31 === 7 ? Infinity : 1 + cell % 5 / 2 },
  diagonals: { diagonals: true },
};

/** How to start each pinned run, by name. */
export function pinnedRuns(): Map<string, () => AnyRun> {
  const runs = new Map<string, () => AnyRun>();
  const onEach = (
    name: string,
    shapes: readonly ShapeName[],
    start: (shape: ShapeName) => AnyRun,
  ): void => shapes.forEach((shape) => runs.set(`${name} ${shape}`, () => start(shape)));
  for (const algorithm of generators) {
    onEach(
      `generator ${algorithm.name}`,
      algorithm.shapes,
      (shape) => new Generation({ ...boardOf(shape), algorithm }),
    );
  }
  for (const [name, options] of Object.entries(EXTRAS)) {
    const shapes = generators[0]!.shapes.filter((shape) => name !== "mask" || shape !== "polar");
    onEach(`option ${name}`, shapes, (shape) => new Generation({ ...boardOf(shape), ...options }));
  }
  for (const { name, shapes } of solvers) {
    onEach(`solver ${name}`, shapes, (shape) => {
      const maze = generate({
        ...boardOf(shape),
        algorithm: "kruskal",
        braid: 0.3,
        ends: "corners",
      });
      return startSolver(maze, {
        algorithm: name,
        seed: "clew",
        ...name.endsWith("_thread") && { maxThreads: 3 },
      });
    });
  }
  for (const [name, options] of Object.entries(TWISTS)) {
    runs.set(`option ${name}`, () => new Generation({ ...BOARD, ...options }));
    runs.set(
      `astar on ${name}`,
      () =>
        startSolver(generate({ ...BOARD, ...options, braid: 0.3 }), {
          algorithm: "astar",
          seed: "clew",
        }),
    );
  }
  for (const algorithm of ["dijkstra", "astar"] as const) {
    for (const [name, options] of Object.entries(TERRAINS)) {
      const maze = generate({ ...BOARD, ...TWISTS.rooms, braid: 1, ends: "corners" });
      runs.set(
        `${algorithm} with ${name}`,
        () => startSolver(maze, { ...options, algorithm, seed: "clew" }),
      );
    }
  }
  for (const [name, options] of Object.entries({ ...LATER, ...FOURTH })) {
    runs.set(`option ${name}`, () => new Generation({ ...BOARD, ...options }));
  }
  runs.set("astar with diagonals, wrapped", () => {
    const maze = generate({ ...BOARD, ...TWISTS.rooms, wrap: "both", braid: 1 });
    return startSolver(maze, { algorithm: "astar", diagonals: true, seed: "clew" });
  });
  const tower = generate({ ...BOARD, ...LATER["floors with all"] });
  for (const { name } of generators.filter(({ shapes }) => shapes.length > 1)) {
    runs.set(
      `generator ${name} floors`,
      () => new Generation({ ...BOARD, algorithm: name, floors: 3 }),
    );
  }
  for (const { name } of solvers.filter(({ shapes }) => shapes.length > 1)) {
    runs.set(
      `solver ${name} floors`,
      () =>
        startSolver(tower, {
          algorithm: name,
          seed: "clew",
          ...name.endsWith("_thread") && { maxThreads: 3 },
        }),
    );
  }
  return runs;
}

/** A hash of some far-flung parts of each pinned world, by name. */
export function pinnedWorlds(): Record<string, string> {
  const worlds: Record<string, WorldOptions> = {
    usual: {},
    level: { width: 13, height: 8, algorithm: "kruskal", braid: 0.3, rooms: { count: 2 } },
  };
  return Object.fromEntries(
    Object.entries(worlds).map(([name, options]) => {
      const world = new World({ ...options, seed: "clew" });
      const near = hashOfMaze(world.region({ x: -1, y: -1, width: 3, height: 2 }));
      return [name, `${near} ${hashOf(world.tiles(2 ** 31, -(2 ** 31), { corridor: 2 }))}`];
    }),
  );
}

/** A hash of each pinned level, and of an area of a world, by name. */
export function pinnedLevels(): Record<string, string> {
  const levels: Record<string, Partial<LevelOptions>> = {
    dungeon: {},
    "dungeon with all": {
      corridor: 2,
      rooms: { count: 7, max: 11 },
      deadEnds: 0.4,
      loops: 0.6,
      algorithm: "kruskal",
    },
    caves: { style: "caves" },
    "caves with density": { style: "caves", density: 0.55 },
    maze: { style: "maze" },
    "maze with all": { style: "maze", corridor: 1, loops: 0.5, algorithm: "prim" },
  };
  const pins = Object.entries(levels).flatMap(([name, options]) =>
    [0, 3].map((
      locks,
    ) => [
      `${name}, ${locks} locks`,
      hashOf(generateLevel({ ...options, width: 70, height: 45, locks, seed: "clew" })),
    ])
  );
  const world = new World({ seed: "clew", rooms: { count: 2 } });
  const area = world.area({ x: -40, y: -30, width: 90, height: 70 }, { corridor: 2 });
  return { ...Object.fromEntries(pins), area: hashOf(area) };
}

/** Saves a run half way. */
export function pinSave(start: () => AnyRun): PinnedSave {
  const run = start();
  advanceAtOnce(run, advanceAtOnce(start(), Infinity) >> 1);
  return { save: run.toJSON(), rest: hashOfRest(run) };
}
