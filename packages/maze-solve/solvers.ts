import type { SolverName } from "@clew/maze-core";
import type { SolverInfo } from "./run/solver_run.ts";
import { astar } from "./solvers/astar.ts";
import { bfs } from "./solvers/bfs.ts";
import { bidirectional } from "./solvers/bidirectional.ts";
import { deadend } from "./solvers/deadend.ts";
import { dfs } from "./solvers/dfs.ts";
import { dijkstra } from "./solvers/dijkstra.ts";
import { flood } from "./solvers/flood.ts";
import { greedy } from "./solvers/greedy.ts";
import { mouse } from "./solvers/mouse.ts";
import { pledge } from "./solvers/pledge.ts";
import { routing } from "./solvers/routing.ts";
import { tremaux } from "./solvers/tremaux.ts";
import { wall } from "./solvers/wall.ts";
import { mouseThread, wallThread } from "./threads/facts.ts";

/** All of Clew's solvers. */
export const solvers: readonly SolverInfo<SolverName>[] = [
  mouse,
  mouseThread,
  wall,
  wallThread,
  pledge,
  tremaux,
  routing,
  astar,
  dfs,
  bfs,
  deadend,
  bidirectional,
  greedy,
  flood,
  dijkstra,
];
