import assert from "node:assert/strict";
import { editsSince } from "./edits.ts";
import { layoutOf, Maze } from "./maze.ts";

Deno.test("editsSince() gives the last 4096 edits in order, and nothing for more", () => {
  const maze = new Maze({ width: 5000, height: 1 });
  const cells = Array.from({ length: 4097 }, (_, index) => index + 1);
  for (const cell of cells) maze.setSolid(cell, true);
  assert.deepEqual(editsSince(layoutOf(maze), 1), cells.slice(1));
  assert.equal(editsSince(layoutOf(maze), 0), undefined);
});

Deno.test("A query with x and y as two arguments is refused, but an array's callback is not", () => {
  const maze = Maze.parse("e.\n#x");
  for (
    const name of ["isSolid", "neighbours", "adjacent", "getTileAtLocation", "cellAt"] as const
  ) {
    assert.throws(() => Reflect.apply(maze[name], maze, [1, 1]), /a place is one argument/);
  }
  assert.deepEqual([0, 1, 2].filter(maze.isSolid, maze), [2]);
});
