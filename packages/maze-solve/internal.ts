/**
 * What `@clew/maze-view` needs to explain the solvers. It promises nothing: any release may change it.
 *
 * @module
 */

export type { SolverEngine } from "./run/solver_engine.ts";
export { preferredHeading } from "./solvers/pledge.ts";
export { sidesToward } from "./solvers/routing.ts";
export type { FloodMap } from "./structures/flood_map.ts";
export * from "./structures/follower.ts";
export { engineOfSupervisor } from "./threads/supervisor.ts";
