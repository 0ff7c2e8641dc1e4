import assert from "node:assert/strict";
import * as fc from "fast-check";
import { savedForms } from "#testing/saved_forms.ts";
import { holds } from "#testing/arbitraries.ts";
import { forEachLine } from "./decode.ts";
import { Maze, parseConfig } from "../mod.ts";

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

Deno.test("Bytes that are not UTF-8 are refused by the name of their encoding", () => {
  const readers = [[Maze.parse, "InvalidMazeError"], [Maze.fromJSON, "SaveError"], [
    parseConfig,
    "ConfigError",
  ]] as const;
  const forms = savedForms("e.x");
  for (const [read, name] of readers) {
    for (const bytes of [forms["UTF-16 LE"]!, forms["UTF-16 BE"]!, Uint8Array.of(101, 0, 120, 0)]) {
      assert.throws(() => read(bytes), {
        name,
        message: /its encoding is UTF-16; save it as UTF-8/,
      });
    }
    assert.throws(() => read(Uint8Array.of(35, 0xe9, 10)), {
      name,
      message: /its encoding is not UTF-8/,
    });
  }
});
