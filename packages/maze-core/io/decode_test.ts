import assert from "node:assert/strict";
import * as fc from "fast-check";
import { holds } from "#testing/arbitraries.ts";
import { forEachLine } from "./decode.ts";

Deno.test("forEachLine() splits and numbers lines with any mix of endings", async () => {
  const texts = fc.string({
    unit: fc.constantFrom("a", " ", "\r", "\n"),
    maxLength: 16,
    size: "max",
  });
  await holds(texts, (text) => {
    const lines: [string, number][] = [];
    forEachLine(text, (line, number) => lines.push([line, number]));
    const split = text.split(/\r\r\n|\r\n|\n|\r/).map((line, index) => [line.trimEnd(), index + 1]);
    assert.deepEqual(lines, split.filter(([line]) => line !== ""));
  }, 1000);
});
