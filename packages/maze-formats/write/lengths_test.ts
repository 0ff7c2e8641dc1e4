import assert from "node:assert/strict";
import { lengthIn } from "./lengths.ts";

Deno.test("An inch is the same in every unit", () => {
  for (const inch of ["1in", "2.54 cm", "25.4MM", "72pt", "96px", 72]) {
    assert.equal(lengthIn("pt", "margin", inch), 72);
  }
  assert.equal(lengthIn("px", "margin", "1in", 300), 300);
});
