// The work that every contestant is given, and the checks that every answer must pass.

import assert from "node:assert/strict";
import { distances, type GeneratorName, Maze } from "@clew/maze-core";
import { Sfc32 } from "@clew/maze-core/internal";
import { generate } from "@clew/maze-gen";
import { analyze } from "@clew/maze-solve";

/** A square maze with its ends in opposite corners. */
export function cornerMaze(side: number, algorithm: GeneratorName = "kruskal"): Maze {
  return generate({ algorithm, width: side, height: side, seed: 1, ends: "corners" });
}

function scattered(side: number): Maze {
  const maze = new Maze({ width: side, height: side, walls: "tiles" });
  const random = new Sfc32("1");
  // The first and last rows stay clear, so that neither end is walled in.
  for (let cell = side; cell < maze.cellCount - side; cell++) {
    if (random.fraction() < 0.25) maze.setSolid(cell, true);
  }
  return maze;
}

/** The boards that A* is measured on. */
export function searchBoard(name: string): Maze {
  if (name === "scattered") return scattered(1000);
  return name === "tiles" ? cornerMaze(1000).toTiles() : cornerMaze(1000);
}

/** Checks that a maze has `cells` open cells and exactly one route between any two. */
export function checkPerfect(maze: Maze, cells: number): void {
  const figures = analyze(maze);
  assert.deepEqual([figures.perfect, figures.cells], [true, cells]);
}

/** Checks that `route` leads through open sides from the entrance to the exit, by a shortest way. */
export function checkShortest(maze: Maze, route: ArrayLike<number>): void {
  assert.deepEqual([route[0], route[route.length - 1]], [maze.entrance.cell, maze.exit.cell]);
  assert.equal(route.length - 1, distances(maze)[maze.exit.cell]);
  for (let index = 1; index < route.length; index++) {
    assert.ok(maze.neighbours(route[index - 1]!).includes(route[index]!));
  }
}
