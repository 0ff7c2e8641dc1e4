import type { GeneratorName } from "@clew/maze-core";
import type { MazeGenerator } from "./run/generator_run.ts";
import { aldous } from "./generators/aldous.ts";
import { binaryTree } from "./generators/binary_tree.ts";
import { dfs } from "./generators/dfs.ts";
import { eller } from "./generators/eller.ts";
import { growingTree } from "./generators/growing_tree.ts";
import { huntAndKill } from "./generators/hunt_and_kill.ts";
import { kruskal } from "./generators/kruskal.ts";
import { prim } from "./generators/prim.ts";
import { rec } from "./generators/rec.ts";
import { sidewinder } from "./generators/sidewinder.ts";
import { wilson } from "./generators/wilson.ts";

/** All of Clew's generators. */
export const generators: readonly MazeGenerator<GeneratorName>[] = [
  dfs,
  kruskal,
  prim,
  aldous,
  rec,
  wilson,
  eller,
  huntAndKill,
  growingTree,
  sidewinder,
  binaryTree,
];
