import assert from "node:assert/strict";
import { Direction, Maze } from "@clew/maze-core";
import { Walk } from "./mod.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;

Deno.test("A walk counts its moves, but not its bumps, and ends at the exit", () => {
  const walk = new Walk(Maze.parse("e.#\n#.x\n"));
  const cells = [SOUTH, EAST, WEST, EAST, NORTH, SOUTH, EAST, WEST].map((side) =>
    walk.go(side)?.cell
  );
  assert.deepEqual(cells, [undefined, 1, 0, 1, undefined, 4, 5, undefined]);
  assert.deepEqual([walk.moves, walk.shortest, walk.done], [5, 3, true]);
  assert.equal(new Walk(Maze.parse("e#x")).shortest, null);
});
