import assert from "node:assert/strict";
import { dedented } from "./inner_text.ts";

Deno.test("The element's module can be imported where there is no page", async () => {
  const { ClewMaze } = await import("../element.ts");
  assert.ok(ClewMaze.observedAttributes.includes("generator"));
});

Deno.test("A typed maze loses its page's indentation, wherever its first row stands", () => {
  for (
    const text of [
      "\n    ## ##\n    S   #\n    ### E\n  ",
      "## ##\n    S   #\n    ### E\n  ",
      " ## ##\n\tS   #\n\t### E",
      "  ## ##\n      S   #\n      ### E",
      "## ##\nS   #\n### E",
    ]
  ) {
    assert.equal(dedented(text).trim(), "## ##\nS   #\n### E", text);
  }
  assert.equal(dedented(" _ _\n    |_  |\n    |_ _|"), " _ _\n|_  |\n|_ _|");
  assert.equal(dedented("  e..x\n  ").trimEnd(), "e..x");
});
