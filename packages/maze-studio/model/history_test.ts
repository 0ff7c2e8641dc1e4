import assert from "node:assert/strict";
import { HistoryWriter } from "./history.ts";

Deno.test("A flood of writes stays under WebKit's limit, and the last one and a new entry are not lost", () => {
  const written: [number, boolean][] = [];
  const writer = new HistoryWriter<number>((...write) => written.push(write));
  for (let entry = 0; entry < 500; entry++) {
    writer.write(entry, entry % 3 === 0 ? "push" : "replace");
  }
  assert.ok(written.length <= 62, `${written.length} writes`);
  writer.flush();
  assert.deepEqual([written[1], written.at(-1)], [[1, false], [499, true]]);
});

Deno.test("A write that can wait is made before a new entry, and never into another one", () => {
  const written: string[] = [];
  const writer = new HistoryWriter<string>((entry) => written.push(entry));
  writer.write("step 5", "soon");
  writer.write("new maze", "push");
  writer.write("step 9", "soon");
  writer.drop();
  writer.flush();
  assert.deepEqual(written, ["step 5", "new maze"]);
});
