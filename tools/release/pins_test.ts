import assert from "node:assert/strict";
import saves from "../../fixtures/pins/saves_v1.json" with { type: "json" };
import seeds from "../../fixtures/pins/seeds.json" with { type: "json" };
import { hashOfRest, load, pinnedRuns } from "./pins.ts";

Deno.test("A seed gives the maze and the steps that it gave in earlier releases", () => {
  const now = [...pinnedRuns()].map(([name, start]) => [name, hashOfRest(start())]);
  assert.deepEqual(Object.fromEntries(now), seeds);
});

Deno.test("A version 1 save of every algorithm opens in mid-run, and ends as it did", () => {
  assert.deepEqual(Object.keys(saves).sort(), [...pinnedRuns().keys()].sort());
  for (const [name, { save, rest }] of Object.entries(saves)) {
    const run = load(save);
    assert.deepEqual([save.version, run.steps > 0, run.done, hashOfRest(run)], [
      1,
      true,
      false,
      rest,
    ], name);
  }
});
