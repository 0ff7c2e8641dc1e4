import assert from "node:assert/strict";
import { Generation } from "@clew/maze-gen";
import { holds, roughMazes } from "#testing/arbitraries.ts";
import { openCells, passages, thrown } from "#testing/invariants.ts";
import { utf8Forms } from "#testing/saved_forms.ts";
import { LimitError, Maze, SaveError, SHAPES } from "../mod.ts";
import { seal } from "./saves.ts";

const saved = Maze.parse("e.#\n#.x\n").toJSON();
const text = JSON.stringify(saved);
const reason = (json: unknown) => thrown(SaveError, () => Maze.fromJSON(json)).reason;

Deno.test("A maze goes to JSON and back exactly", async () => {
  const facts = (
    maze: Maze,
  ) => [maze.shape.name, maze.walls, maze.entrance, maze.exit, openCells(maze), passages(maze)];
  await holds(roughMazes(SHAPES), (maze) => {
    assert.deepEqual(facts(Maze.fromJSON(JSON.parse(JSON.stringify(maze)))), facts(maze));
  }, 100);
});

Deno.test("A save opens when reformatted, reordered or re-encoded", () => {
  const reordered = Object.fromEntries(Object.entries(saved).reverse());
  for (const form of Object.values(utf8Forms(JSON.stringify(reordered, null, 2)))) {
    assert.deepEqual(Maze.fromJSON(form).toJSON(), saved);
  }
});

Deno.test("A bad save says what is wrong with it", () => {
  assert.equal(reason(" \n"), "empty");
  for (let end = 1; end < text.length; end++) assert.equal(reason(text.slice(0, end)), "truncated");
  for (const json of ["e.x", "[]", "null", {}, 7, undefined, { ...saved, format: "clew-solve" }]) {
    assert.equal(reason(json), "foreign");
  }
  assert.equal(reason({ ...saved, version: 2 }), "newer");
  assert.equal(reason({ ...saved, width: 2, height: 3 }), "edited");
  assert.equal(reason(text.replace('"shape":', '"shape"')), "edited");
  assert.equal(reason(text.replace(/}$/, ",}")), "edited");
});

Deno.test("A save with a right check and wrong contents is still refused", () => {
  const { check: _, ...fields } = saved;
  const forged = (changes: object) => seal("clew-maze", { ...fields, ...changes });
  for (
    const changes of [{ width: 9999, height: 9999 }, { cells: "!" }, { exit: { cell: 2 } }, {
      exit: null,
    }]
  ) {
    assert.equal(reason(forged(changes)), "edited");
  }
  assert.throws(() => Maze.fromJSON(forged({ width: 1e6, height: 1e6 })), LimitError);
});

Deno.test("A run whose replay comes out differently is refused, even with a right check", () => {
  const run = new Generation({ width: 9, height: 9, seed: 1 });
  run.advance(30);
  const { check: _, ...fields } = run.toJSON();
  assert.equal(Generation.fromJSON(seal(fields.format, fields)).steps, 30);
  assert.throws(
    () => Generation.fromJSON(seal(fields.format, { ...fields, seed: "2" })),
    /replaying it does not reach/,
  );
});
