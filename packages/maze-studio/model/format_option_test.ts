import assert from "node:assert/strict";
import { holds } from "#testing/arbitraries.ts";
import { valuesOf } from "#testing/options.ts";
import { namesIn, OPTIONS, readOption } from "@clew/maze-core/internal";
import { formatOption } from "./format_option.ts";

Deno.test("Every option reads back from the text that spells it", async () => {
  for (const name of namesIn(OPTIONS).filter((name) => OPTIONS[name].kind !== "costs")) {
    await holds(valuesOf(name), (value) => {
      assert.deepEqual(readOption(name, formatOption(name, value as never)), value);
    }, 20);
  }
});
