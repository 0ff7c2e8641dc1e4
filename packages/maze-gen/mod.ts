/**
 * Maze generators that run to the end or a step at a time, on square, hex, triangle and polar
 * boards, with masks, loops and a choice of ends.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { generate, kruskal } from "@clew/maze-gen";
 *
 * const maze = generate({ algorithm: "kruskal", width: 9, height: 9, seed: 7 });
 *
 * const generation = kruskal({ width: 9, height: 9, seed: 7 });
 * for (const step of generation) assert.ok(step.cell < maze.cellCount);
 * assert.equal(`${generation.maze}`, `${maze}`);
 * ```
 *
 * @module
 */

export type { Builder } from "./builder.ts";
export { defineGenerator, type GeneratorDefinition } from "./define.ts";
export * from "./generation.ts";
export { GeneratorRun, type MazeGenerator } from "./generator_run.ts";
export * from "./generators.ts";
export * from "./generators/aldous.ts";
export * from "./generators/binary_tree.ts";
export * from "./generators/dfs.ts";
export * from "./generators/eller.ts";
export * from "./generators/growing_tree.ts";
export * from "./generators/hunt_and_kill.ts";
export * from "./generators/kruskal.ts";
export * from "./generators/prim.ts";
export * from "./generators/rec.ts";
export * from "./generators/sidewinder.ts";
export * from "./generators/wilson.ts";
export * from "./options.ts";
export * from "./progress.ts";
