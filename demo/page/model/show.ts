import { type AlgorithmInfo, type Maze, type Replayable, Timeline } from "@clew/maze-core";
import { Scene } from "@clew/maze-draw/canvas";
import type { GeneratorRun } from "@clew/maze-gen";
import { solve, type SolverRun, Walk } from "@clew/maze-solve";
import type { Race, Supervisor } from "@clew/maze-solve/threads";

/** One board: what it shows, and whose work that is. */
export interface Lane {
  readonly scene: Scene;
  readonly algorithm?: AlgorithmInfo;
  readonly solve?: SolverRun | Supervisor;
  /** Whether the scene has been told that the solve has ended. */
  ended?: boolean;
}

/** A run, or a person's walk, with a scene for each of its boards. */
export interface Show {
  readonly phase: "build" | "solve" | "race" | "play";
  /** A rewind replaces them. */
  lanes: Lane[];
  timeline?: Timeline<Replayable>;
  readonly walk?: Walk;
}

function showOf<R extends Replayable>(
  phase: Show["phase"],
  like: R,
  lanesOf: (run: R) => Lane[],
): Show {
  const show: Show = { phase, lanes: [] };
  show.timeline = new Timeline<Replayable>(like, (run) => {
    const lanes = show.lanes = lanesOf(run as R);
    return (step, lane = 0) => lanes[lane]!.scene.apply(step);
  });
  return show;
}

function laneOf(solve: SolverRun | Supervisor): Lane {
  return {
    scene: new Scene(solve.maze, { shows: solve.algorithm.shows }),
    algorithm: solve.algorithm,
    solve,
  };
}

export function buildShow(like: GeneratorRun): Show {
  return showOf("build", like, ({ maze, algorithm }) => [
    { scene: new Scene(maze, { generating: true, shows: algorithm.shows }), algorithm },
  ]);
}

export function solveShow(like: SolverRun | Supervisor): Show {
  return showOf("solve", like, (run) => [laneOf(run)]);
}

export function raceShow(like: Race): Show {
  return showOf("race", like, ({ lanes }) => lanes.map(laneOf));
}

export function playShow(maze: Maze): Show {
  const scene = new Scene(maze);
  scene.apply({ type: "spawn", cell: maze.entrance.cell, agent: 0 });
  return { phase: "play", lanes: [{ scene }], walk: new Walk(maze) };
}

/** Draws the route on each board whose solve has ended; after a walk, the shortest route. */
export function markEndings({ lanes, walk }: Show): void {
  for (const lane of lanes) {
    if (lane.ended || !(lane.solve ?? walk)?.done) continue;
    lane.scene.finish((lane.solve?.result ?? solve(lane.scene.maze)).route);
    lane.ended = true;
  }
}
