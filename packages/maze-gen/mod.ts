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

export type { Builder } from "./engine/builder.ts";
export { defineGenerator, type GeneratorDefinition } from "./run/define.ts";
export {
  generate,
  type GenerateOptions,
  Generation,
  type LoadGenerationOptions,
} from "./generation.ts";
export { GeneratorRun, type MazeGenerator } from "./run/generator_run.ts";
export { generators } from "./generators.ts";
export { aldous } from "./generators/aldous.ts";
export { binaryTree } from "./generators/binary_tree.ts";
export { dfs } from "./generators/dfs.ts";
export { eller } from "./generators/eller.ts";
export { growingTree } from "./generators/growing_tree.ts";
export { huntAndKill } from "./generators/hunt_and_kill.ts";
export { kruskal } from "./generators/kruskal.ts";
export { prim } from "./generators/prim.ts";
export { rec } from "./generators/rec.ts";
export { sidewinder } from "./generators/sidewinder.ts";
export { wilson } from "./generators/wilson.ts";
export {
  type Difficulty,
  type EndsRule,
  type GeneratorOptions,
  type Mask,
  type PickRule,
  type RoomOptions,
} from "@clew/maze-core";
export type { Door, Room, RoomWithDoors } from "./board/rooms.ts";
export { seedFor, type SeedOptions } from "./seed_for.ts";
export { type WideDoor, widen, type WidenOptions, widenRooms, type WideRoom } from "./widen.ts";
export { type Chunk, type Region, World, type WorldOptions } from "./world.ts";
export type { Area } from "./world_area.ts";
export { generateLevel, type Level, type Lock } from "./levels/level.ts";
export type { LevelOptions, LevelRoomOptions, LevelStyle } from "./levels/options.ts";
export type { Rectangle } from "./levels/plan.ts";
export type { Doorway, LevelRoom, TileRoom } from "./levels/rooms.ts";
