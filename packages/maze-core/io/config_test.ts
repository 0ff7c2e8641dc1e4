import assert from "node:assert/strict";
import { thrown } from "#testing/invariants.ts";
import { utf8Forms } from "#testing/saved_forms.ts";
import rootConfig from "../../../config.txt" with { type: "text" };
import { ConfigError, parseConfig } from "../mod.ts";

const CLEAN = {
  windowSize: 900,
  cellSize: 10,
  width: 90,
  height: 90,
  generator: "kruskal",
  solver: "mouse_thread",
};

Deno.test("parseConfig() reads the root's config, however it was saved or typed", () => {
  const typed = "# mine\n 900\t# px\n\n10\nKRUSKAL\n####\nMouse  Thread";
  for (const form of [rootConfig, typed, ...Object.values(utf8Forms(rootConfig))]) {
    assert.deepEqual(parseConfig(form), CLEAN);
  }
  const solver = (name: string) => parseConfig(`100\n20\ndfs\n${name}`).solver;
  assert.deepEqual(["A*", "a-star", "wall-thread", "Trémaux"].map(solver), [
    "astar",
    "astar",
    "wall_thread",
    "tremaux",
  ]);
});

Deno.test("parseConfig() names the line, the value and what is allowed", () => {
  for (
    const [text, line, message] of [
      ["99\n11\ndfs\nwall", 1, /"99".*100 to 900/],
      ["9e2\n10\ndfs\nwall", 1, /"9e2"/],
      ["900\n\n21\ndfs\nwall", 3, /"21".*10 to 20/],
      ["900\n11\ndfs\nwall", 2, /11 does not divide.*use 10, 12, 15, 18, 20/],
      ["101\n11\ndfs\nwall", 2, /window of 110/],
      ["900\n10\nkruskl\nwall", 3, /"kruskl" \(did you mean kruskal\?\).*dfs, kruskal, prim/],
      ["900\n10\ndfs\nprim", 4, /solver "prim".*mouse, mouse_thread/],
      ["900\n10\ndfs\n", 4, /solver \(mouse, .*\) is missing/],
      ["", 1, /window size \(100 to 900\) is missing/],
      ["900\n10\ndfs\nwall\nfast", 5, /"fast" is a fifth value/],
    ] as const
  ) {
    const error = thrown(ConfigError, () => parseConfig(text));
    assert.match(error.message, message);
    assert.equal(error.line, line);
  }
});
