// From a generation back to the settings that ask for it.

import type { GeneratorName, Maze } from "@clew/maze-core";
import type { Generation } from "@clew/maze-gen";
import { boardSettings, type Settings } from "./settings.ts";

/** The text of the mask that a board has. */
export function maskOf(maze: Maze): string {
  return maze.getTiles().map((row) => row.map((tile) => tile.isNavigable() ? "." : "#").join(""))
    .join("\n");
}

/** The settings that ask for a saved generation. */
export function settingsOf(generation: Generation): Partial<Settings> {
  const { maze, seed, algorithm } = generation;
  const { mask, braid, ends, pick = "mixed", weave = 0, rooms } = generation.toJSON();
  const { newest = 0, oldest = 0, random = 0 } = Object(pick);
  const { count, min, max } = Object(rooms);
  return {
    ...boardSettings(maze),
    generator: algorithm.name as GeneratorName,
    seed,
    braid: braid as number,
    difficulty: "",
    weave: weave as number,
    rooms: rooms ? `${[count, min, max]}` : "",
    mask: mask === undefined ? "" : maskOf(maze),
    ends: `${ends}`,
    pick: pick && typeof pick === "object" ? `${[newest, oldest, random]}` : `${pick || "mixed"}`,
  };
}
