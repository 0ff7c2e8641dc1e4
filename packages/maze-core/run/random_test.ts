import assert from "node:assert/strict";
import { Sfc32 } from "./random.ts";

Deno.test("below() scales 32 bits exactly, on both sides of its change of method", () => {
  const [random, twin] = [new Sfc32("1"), new Sfc32("1")];
  for (const count of [1, 2, 3, 1000, 0x7fff, 0x8000, 0xffff, 0x10000, 0x1ffff, 2 ** 21, 2 ** 31]) {
    for (let draw = 0; draw < 2000; draw++) {
      assert.equal(random.below(count), Number(BigInt(twin.bits() >>> 0) * BigInt(count) >> 32n));
    }
  }
});
