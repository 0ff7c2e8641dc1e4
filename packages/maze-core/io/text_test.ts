import assert from "node:assert/strict";
import { thrown } from "#testing/invariants.ts";
import { utf8Forms } from "#testing/saved_forms.ts";
import * as core from "../mod.ts";

const { Maze } = core;
const TEXT = "#e###\n#...#\n###x#\n";

Deno.test("Maze.parse() reads a maze however it was saved", () => {
  for (
    const [name, form] of Object.entries({ ...utf8Forms(TEXT), capitals: TEXT.toUpperCase() })
  ) {
    assert.equal(`${Maze.parse(form)}`, TEXT, name);
  }
});

Deno.test("Maze.parse() throws the error for each fault, with its place", () => {
  for (
    const [text, kind, line, column] of [
      ["e..\n.x\n", core.RaggedMazeError, 2, 3],
      ["\ne.\r\r\n.x.\n", core.RaggedMazeError, 3, 3],
      ["e.\n\n.x\n", core.RaggedMazeError, 2, 1],
      ["..x", core.NoEntranceError],
      [" \n", core.NoEntranceError],
      ["e..", core.NoExitError],
      ["e.\nEx", core.MultipleEntranceError, 2, 1],
      ["  ex\n  .x", core.MultipleExitError, 2, 4],
      ["e.\nsx", core.InvalidTileError, 2, 1],
      ["e x", core.InvalidTileError, 1, 2],
      ["e.\n .x", core.InvalidTileError, 2, 1],
      ["My maze\ne.x", core.InvalidTileError, 1, 1],
    ] as const
  ) {
    const error = thrown(kind, () => Maze.parse(text));
    assert.ok(error instanceof core.InvalidMazeError);
    assert.deepEqual([error.name, error.line, error.column], [kind.name, line, column], text);
  }
});

Deno.test("Maze.toString() refuses what text cannot hold, and names a format that can", () => {
  assert.throws(() => `${new Maze({ shape: "hex", width: 2, height: 2 })}`, /hex.*JSON/);
  assert.throws(() => `${new Maze({ width: 1, height: 1 })}`, /one tile.*JSON/);
  assert.throws(() => `${new Maze({ width: 6000, height: 6000 })}`, core.LimitError);
});
