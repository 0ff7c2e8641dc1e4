import assert from "node:assert/strict";
import levels from "../../fixtures/pins/levels.json" with { type: "json" };
import firsts from "../../fixtures/pins/saves_v1.json" with { type: "json" };
import seconds from "../../fixtures/pins/saves_v2.json" with { type: "json" };
import thirds from "../../fixtures/pins/saves_v3.json" with { type: "json" };
import fourths from "../../fixtures/pins/saves_v4.json" with { type: "json" };
import seeds from "../../fixtures/pins/seeds.json" with { type: "json" };
import worlds from "../../fixtures/pins/worlds.json" with { type: "json" };
import { hashOfRest, load, pinnedLevels, pinnedRuns, pinnedWorlds } from "./pins.ts";

const SAVES = [firsts, seconds, thirds, fourths];

Deno.test("A seed gives the maze and the steps that it gave in earlier releases", () => {
  const now = [...pinnedRuns()].map(([name, start]) => [name, hashOfRest(start())]);
  assert.deepEqual(Object.fromEntries(now), seeds);
});

Deno.test("A seed gives the world that it gave in earlier releases", () => {
  assert.deepEqual(pinnedWorlds(), worlds);
});

Deno.test("A seed gives the level that it gave in earlier releases", () => {
  assert.deepEqual(pinnedLevels(), levels);
});

Deno.test("Every pinned run has a save, of version 1 unless it uses something newer", () => {
  assert.deepEqual(
    SAVES.flatMap(Object.keys).sort(),
    [...pinnedRuns().keys()].sort(),
  );
  for (const [name, start] of pinnedRuns()) {
    assert.equal(start().toJSON().version, 1 + SAVES.findIndex((saves) => name in saves), name);
  }
});

for (const [index, saves] of SAVES.entries()) {
  const version = index + 1;
  Deno.test(`A version ${version} save opens in mid-run, and ends as it did`, () => {
    for (const [name, { save, rest }] of Object.entries(saves)) {
      const run = load(save);
      assert.deepEqual([save.version, run.steps > 0, run.done, hashOfRest(run)], [
        version,
        true,
        false,
        rest,
      ], name);
    }
  });
}
