import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LimitError, OptionError } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { analyze, solve } from "@clew/maze-solve";
import { geometryOf } from "@clew/maze-canvas";
import { fitMask, maskFromText } from "../mod.ts";
import { maskText } from "./fit_mask.ts";

const FLAT = ["square", "hex", "triangle"] as const;
const drawn = (isOpen: (x: number, y: number) => boolean) =>
  maskText(200, 200, (place) => isOpen(place % 200 - 99.5, Math.floor(place / 200) - 99.5));
const DISC = drawn((x, y) => Math.hypot(x, y) < 100);

Deno.test("fitMask() keeps a disc round on every board, whichever sides are given", () => {
  for (const shape of FLAT) {
    for (const size of [{ width: 50, height: 24 }, { width: 40 }, { height: 20 }, {}]) {
      const maze = generate(fitMask(DISC, { shape, ...size }));
      assert.deepEqual({ width: maze.width, height: maze.height, ...size }, {
        width: maze.width,
        height: maze.height,
      });
      const { width, height, centreOf } = geometryOf(maze);
      for (let cell = 0; cell < maze.cellCount; cell++) {
        const beyond = Math.hypot(centreOf(cell).x - width / 2, centreOf(cell).y - height / 2) -
          Math.min(width, height) / 2;
        if (Math.abs(beyond) > 0.4) {
          assert.equal(maze.isSolid(cell), beyond > 0, `${shape} ${cell}`);
        }
      }
    }
  }
});

Deno.test("fitMask() leaves a mask of the board's own size as it is", () => {
  assert.equal(fitMask("#..\r\n.#.\r\n").mask, "#..\n.#.");
});

Deno.test("What is one piece stays one piece, however thin its neck", () => {
  const sample = fc.record({
    shape: fc.constantFrom(...FLAT),
    width: fc.integer({ min: 12, max: 40 }),
    slope: fc.integer({ min: -9, max: 9 }),
  });
  fc.assert(
    fc.property(sample, ({ shape, width, slope }) => {
      const dumbbell = drawn((x, y) =>
        Math.hypot(Math.abs(x) - 65, y - Math.sign(x) * 6.5 * slope) < 30 ||
        Math.abs(x) < 65 && Math.abs(y - x * slope / 10) < 3
      );
      assert.equal(
        analyze(generate({ ...fitMask(dumbbell, { shape, width }), seed: 1 })).perfect,
        true,
      );
    }),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("A word is one maze once it is bridged, and its route crosses every letter", async () => {
  const word = await maskFromText("MOM");
  for (const shape of FLAT) {
    const board = fitMask(word, { shape });
    assert.throws(() => generate(board), /"bridge" option/);
    const maze = generate({ ...board, bridge: true, ends: board.across, seed: 1 });
    const columns = Array.from(solve(maze).route, (cell) => cell % maze.width);
    assert.ok(analyze(maze).perfect && columns[0]! < 3 && columns.at(-1)! > maze.width - 4);
    assert.ok(maze.isSolid({ row: maze.height >> 1, column: maze.width >> 1 }), "The O has a hole");
  }
});

Deno.test("A word's letters are the right way up and in order", async () => {
  const rows = fitMask(await maskFromText("LT"), { height: 10 }).mask.split("\n");
  assert.match(rows[0]!, /^\.{2,3}#+\.{7,}$/);
  assert.match(rows[9]!, /^\.{6,}#+\.{2,3}#+$/);
});

Deno.test("What makes no mask is refused", async () => {
  await assert.rejects(maskFromText(" \n"), /has a letter/);
  await assert.rejects(maskFromText("迷"), /no "迷"/);
  await assert.rejects(maskFromText("a".repeat(101)), LimitError);
  assert.throws(() => fitMask(DISC, { shape: "polar" }), /polar/);
  assert.throws(() => fitMask(DISC, { width: 9000 }), LimitError);
  assert.throws(() => fitMask("..\n."), OptionError);
  assert.throws(() => fitMask(drawn((x) => Math.abs(x) < 1), { width: 9 }), /too thin/);
});
