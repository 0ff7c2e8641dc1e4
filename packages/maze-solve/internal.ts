/**
 * What `@clew/maze-view` needs to explain the solvers. It promises nothing: any release may change it.
 *
 * @module
 */

export { estimate, estimatedExits } from "./run/estimate.ts";
export type { SolverEngine } from "./run/solver_engine.ts";
export { isTouched } from "./run/trail.ts";
export { preferredHeading } from "./solvers/pledge.ts";
export { sidesToward } from "./solvers/routing.ts";
export type { FloodMap } from "./structures/flood_map.ts";
export * from "./structures/follower.ts";
export { CostSearch } from "./terrain/cost_search.ts";
export { SolveTerrain } from "./terrain/solve_terrain.ts";
export { RACE_OPTIONS } from "./threads/race.ts";
export { engineOfSupervisor } from "./threads/supervisor.ts";
