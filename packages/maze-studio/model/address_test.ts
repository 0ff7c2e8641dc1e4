import assert from "node:assert/strict";
import { generate, type GenerateOptions, seedFor } from "@clew/maze-gen";
import { fileOf, Tab } from "#testing/tab.ts";
import { MASKS } from "./masks.ts";

/** A link as the last release wrote them: with every setting, but for some that are not in use. */
function released(fields: Record<string, string | number>) {
  const usual =
    "mode=watch&generator=kruskal&solver=astar&rivals=astar,bfs,dfs,wall&shape=square&width=12&" +
    "height=9&seed=5&braid=0&mask=&ends=opposite&pick=mixed&threads=8";
  const all = { ...Object.fromEntries(new URLSearchParams(usual)), ...fields };
  return `#${new URLSearchParams(all as Record<string, string>)}`;
}

const DEFAULT = { algorithm: "kruskal", width: 12, height: 9, seed: 5 } as const;
const RELEASED: [Record<string, string | number>, GenerateOptions][] = [
  [{}, {}],
  [{ seed: "" }, { seed: "" }],
  [{ seed: " a&b ", braid: 0.4, ends: "farthest" }, {
    seed: " a&b ",
    braid: 0.4,
    ends: "farthest",
  }],
  [{ shape: "polar" }, { shape: "polar", rings: 5, width: undefined, height: undefined }],
  [{ shape: "hex", mask: "..\n.#" }, { shape: "hex", mask: "..\n.#" }],
  [{ mask: "heart" }, { mask: MASKS.heart, bridge: true }],
  [{ mask: "..#\n...", ends: "0,107" }, { mask: "..#\n...", ends: [0, 107] }],
  [{ pick: "oldest" }, {}],
  [{ generator: "growing_tree" }, { algorithm: "growing_tree" }],
  [{ generator: "growing_tree", pick: "3,0,1" }, {
    algorithm: "growing_tree",
    pick: { newest: 3, random: 1 },
  }],
  [{ weave: 0.5, wrap: "x", rooms: 2 }, { weave: 0.5, wrap: "x", rooms: { count: 2 } }],
  [{ rooms: "3,2,4", diagonals: "on", terrain: "100*1,8*9" }, {
    rooms: { count: 3, min: 2, max: 4 },
  }],
  [{ difficulty: "hard" }, { seed: seedFor({ ...DEFAULT, difficulty: "hard" }) }],
  [{ difficulty: 0 }, { seed: seedFor({ ...DEFAULT, difficulty: 0 }) }],
  [{ mode: "race", rivals: "astar,,pledge,wall", threads: 2 }, {}],
  [{ mode: "play", width: 32, height: 32 }, { width: 32, height: 32 }],
];

Deno.test("Each kind of link that was released gives its maze, and so does the address that it becomes", async () => {
  for (const [fields, options] of RELEASED) {
    using tab = await Tab.at(released(fields));
    using again = await Tab.at(tab.fragment);
    for (const { studio, notice } of [tab, again]) {
      assert.doesNotMatch(notice, /not valid/);
      assert.deepEqual(
        studio.state.maze.toJSON(),
        generate({ ...DEFAULT, ...options }).toJSON(),
        released(fields),
      );
    }
  }
});

Deno.test("A link that is not valid says why, and the default settings are shown", async () => {
  for (
    const [fragment, why] of [
      ["colour=red", /no setting "colour"/],
      ["difficulty=fiendish", /“Difficulty” "fiendish".*easy, medium, hard/],
      ["width=9&height=7&terrain=5*2", /terrain is for a board of another size/],
      ["width=2&height=1&terrain=2*0", /the cost 0/],
      ["width=9&height=7&built=0-5", /two neighbours/],
      ["width=9&height=7&exit=99", /99/],
      ["file=mine.txt&mode=watch", /showed mine.txt.*Open that file again/],
      ["file=mine.txt&maze=100%0A10%0Adfs%0Abfs", /holds no maze/],
    ] as const
  ) {
    using tab = await Tab.at(`#${fragment}`);
    assert.match(tab.notice, /^This link is not valid/, fragment);
    assert.match(tab.notice, why);
    assert.equal(tab.studio.state.settings.width, 32);
  }
});

Deno.test("An edit is in the link until it is undone, and a maze that no link holds says so", async () => {
  using tab = await Tab.at("#mode=edit&width=9&height=9&seed=3&rooms=1,9,9");
  const plain = tab.fragment;
  await tab.stroke({ x: 4, y: 3 }, { x: 4, y: 5 });
  assert.equal(tab.fragment, `${plain}&built=30-31,39-40`);
  await tab.studio.undo();
  assert.equal(tab.fragment, plain);
  await tab.studio.files.open(fileOf("large.json", generate({ width: 400, height: 400, seed: 1 })));
  assert.deepEqual([
    tab.studio.address.isLink,
    tab.fragment.startsWith("#file=large.json&mode=edit"),
  ], [false, true]);
});
