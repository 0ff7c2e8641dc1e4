import assert from "node:assert/strict";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { alternativesTo } from "./names.ts";

function suggested(typed: string, list: readonly { name: string }[]) {
  return /did you mean (\w+)/.exec(alternativesTo(typed, list.map(({ name }) => name)))?.[1];
}

Deno.test("An algorithm is suggested by its title, and by its common names", () => {
  for (const list of [generators, solvers]) {
    for (const { name, title } of list) assert.equal(suggested(title, list), name, title);
  }
  for (
    const [typed, name] of [
      ["recursive-backtracker", "dfs"],
      ["RecursiveBacktracker", "dfs"],
      ["recursive backtracking", "dfs"],
      ["recursive_division", "rec"],
      ["Prim's", "prim"],
      ["kruskl", "kruskal"],
      ["voronoi", undefined],
    ]
  ) assert.equal(suggested(typed!, generators), name, typed);
});
