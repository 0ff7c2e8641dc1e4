import assert from "node:assert/strict";
import { looksLikeConfig } from "./looks_like_config.ts";

Deno.test("looksLikeConfig() tells faulty configs from mazes", () => {
  for (
    const text of [
      "900\n10\n",
      "900",
      "# to do",
      "abc\n10\nfoo\nbar",
      "900 10 dfs wall",
      "size=900\ncell=10\ngen=dfs\nsolver=A*",
      "1000\n10\nfoo\nbar",
      "big\nsmall\ndfs\nwall",
      "100\n100\ndfs\nwall",
    ]
  ) {
    assert.ok(looksLikeConfig(text), text);
  }
  for (
    const text of [
      "#####\ne...x\n#####",
      "e.x",
      "#####\ne.s.x\n#####",
      "ex",
      "2\n0\n3",
      "2001\n0101\n0003",
      "1,0\n2,3",
      "dfs\n#e#\n#x#",
      "7\n###\ne.x",
      "{}",
      "",
      "#####\n#   #\n## ##",
      "Dear Sam,\nhere are the 12 mazes that you asked me for.",
      '<svg width="100"></svg>',
    ]
  ) {
    assert.ok(!looksLikeConfig(text), text);
  }
});
