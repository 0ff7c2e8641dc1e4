import assert from "node:assert/strict";
import { Maze, SHAPES } from "@clew/maze-core";
import { holds, perfectMazes, roughMazes } from "#testing/arbitraries.ts";
import { openCells, passages, reference } from "#testing/invariants.ts";
import { analyze } from "./mod.ts";

Deno.test("analyze() counts a small maze", () => {
  assert.deepEqual(analyze(Maze.parse("e...#.\n.#.###\n...#x.")), {
    unit: "tiles",
    cells: 12,
    passages: 10,
    deadEnds: 3,
    junctions: 1,
    loops: 1,
    regions: 3,
    perfect: false,
    solutionMoves: null,
    longestPath: null,
    decisions: null,
    difficulty: null,
  });
});

Deno.test("analyze() grades the wrong turns off the route, but not those at the exit", () => {
  const { decisions, difficulty } = analyze(Maze.parse("e....x.\n#.#.###\n###..##"));
  assert.deepEqual([decisions, difficulty], [2, Math.log2(1 + 1) + Math.log2(1 + 3)]);
  assert.equal(analyze(Maze.parse("e.x")).difficulty, 0);
});

Deno.test("analyze() agrees with brute force", async () => {
  await holds(roughMazes(SHAPES), (maze) => {
    const regions = new Set(
      openCells(maze).map((cell) => Math.min(...reference(maze, cell).keys())),
    );
    const figures = analyze(maze);
    assert.deepEqual(
      [figures.regions, figures.passages, figures.solutionMoves],
      [regions.size, passages(maze).length, reference(maze).get(maze.exit.cell) ?? null],
    );
  }, 20);
  await holds(perfectMazes(SHAPES), (maze) => {
    const longest = Math.max(
      ...openCells(maze).map((cell) => Math.max(...reference(maze, cell).values())),
    );
    assert.deepEqual([analyze(maze).perfect, analyze(maze).longestPath], [true, longest]);
  }, 20);
});
