// Made by `deno task generate`. Do not edit.
// deno-fmt-ignore-file

/** The name of one of Clew's generators. */
export type GeneratorName = "dfs" | "kruskal" | "prim" | "aldous" | "rec" | "wilson" | "eller" | "hunt_and_kill" | "growing_tree" | "sidewinder" | "binary_tree";
export const GENERATOR_NAMES: readonly GeneratorName[] = ["dfs", "kruskal", "prim", "aldous", "rec", "wilson", "eller", "hunt_and_kill", "growing_tree", "sidewinder", "binary_tree"];

/** The name of one of Clew's solvers. */
export type SolverName = "mouse" | "mouse_thread" | "wall" | "wall_thread" | "pledge" | "tremaux" | "routing" | "astar" | "dfs" | "bfs" | "deadend" | "bidirectional" | "greedy" | "flood" | "dijkstra";
export const SOLVER_NAMES: readonly SolverName[] = ["mouse", "mouse_thread", "wall", "wall_thread", "pledge", "tremaux", "routing", "astar", "dfs", "bfs", "deadend", "bidirectional", "greedy", "flood", "dijkstra"];
