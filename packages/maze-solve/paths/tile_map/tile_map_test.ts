import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import pinned from "../../../../fixtures/pins/tile_map_v4.json" with { type: "json" };
import { TileMap } from "../mod.ts";

const at = (x: number, y: number) => ({ x, y });
const open = (side: number) => Array<string>(side).fill(".".repeat(side));

Deno.test("Rows may be arrays, typed arrays or strings, and are copied", () => {
  const expected = { points: [at(0, 0), at(0, 1), at(1, 1), at(2, 1), at(2, 0)], cost: 4 };
  const numbers = [[0, 1, 0], [0, 0, 0]];
  const maps = [
    new TileMap(numbers),
    new TileMap(numbers.map((row) => Uint8Array.from(row))),
    new TileMap(numbers.map((row) => row.map(Boolean))),
    new TileMap(["010", "000"]),
    new TileMap([".# ", " . "]),
    new TileMap(["🌱🌲🌱", "🌱🌱🌱"], { walls: "🌲" }),
    new TileMap([[7, 0, 7], [1, 5, 7]], { walls: new Set([0]) }),
    TileMap.from({ rows: [[0, 2, 0], [0, 0, 0]], costs: { 2: 1 }, name: "cave" } as never, {
      costs: { 2: Infinity },
    }),
    TileMap.from(Maze.parse("e#x\n...")),
  ];
  numbers[1]![1] = 1;
  for (const map of maps) assert.deepEqual(map.find(at(0, 0), at(2, 0)), expected);
  assert.deepEqual(maps.map((map) => map.get(at(1, 0))), [1, 1, true, "1", "#", "🌲", 0, 2, 1]);
  const map = TileMap.from(generate({ width: 3, height: 2, seed: 1 }));
  assert.equal(Deno.inspect(map), "TileMap (square, 7 x 5) from (0, 0)");
});

Deno.test("Wrong input gets an error in the map's own coordinates", () => {
  const map = new TileMap([".#.", "..."], { left: -5, top: 10 });
  const from = at(-5, 10);
  const cases: [() => unknown, RegExp][] = [
    [
      () => new TileMap(["...", ".."], { top: 4 }),
      /row at y = 5 has 2 tiles, but the row at y = 4 has 3/,
    ],
    [() => new TileMap([[0, 0], [0, 7]], { left: 10 }), /value 7 at \(11, 1\).*costs.*walls/],
    [() => new TileMap([[0, null as never]], { walls: [1] }), /value null at \(1, 0\)/],
    [() => new TileMap([]), /list of rows/],
    [() => new TileMap([0, 1] as never), /list of rows/],
    [() => new TileMap([[0]], { costs: { 1: 2 } }), /value 1 a cost: it is a wall/],
    [() => new TileMap([[0]], { costs: { 2: 0 } }), /above 0.*for the value 2/],
    [() => new TileMap([[0]], { costs: [1] as never }), /costs.*an object/],
    [() => new TileMap([[0]], { size: 2 } as never), /option of find/],
    [() => new TileMap([[0]], { hex: "odd-r", diagonals: true }), /diagonals/],
    [() => TileMap.from(generate({ shape: "hex", width: 2, height: 2 })), /plain squares/],
    [() => map.set(at(-3, 11), "~"), /"~" at \(-3, 11\)/],
    [() => map.find(from, at(0, 0)), /to \(0, 0\).*x from -5 to -3 and y from 10 to 11/],
    [() => map.find(at(-4.5, 10), from), /from \(-4.5, 10\).*whole/],
    [() => map.find([4, 1] as never, from), /not a pair/],
    [() => map.find(from, [4, 1] as never), /not a pair/],
    [() => map.find(at(-4, 10), from), /from \(-4, 10\).*not a wall/],
    [() => map.find(from, from, { size: 2 }), /from \(-5, 10\).*fits/],
    [() => map.find(from, from, { blocked: [at(9, 9)] }), /blocked \(9, 9\)/],
    [() => map.find(from, from, { diagonals: true } as never), /option of the constructor/],
    [() => map.flowTo({ ...from, cost: NaN }), /for the goal \(-5, 10\)/],
    [() => map.flowTo(from).next(at(1, 1)), /\(1, 1\).*on the map/],
    [() => map.visibleFrom(from, { radius: -1 }), /radius/],
  ];
  for (const [call, message] of cases) assert.throws(call, { name: "OptionError", message });
  assert.equal(map.find(from, at(-4, 10)), null);
});

Deno.test("findAsync gives the thread back, answers in order, and can be cancelled", async () => {
  const map = new TileMap(open(400), { costs: { ".": 2 } });
  for (let y = 1; y < 400; y++) map.set(at(200, y), "#");
  const [from, to, order] = [at(0, 399), at(399, 399), [] as string[]];
  const [running, waiting] = [new AbortController(), new AbortController()];
  const ask = (name: string, options = {}) =>
    map.findAsync(from, to, options).then(
      (path) => order.push(`${name} ${path?.cost}`),
      (error) => order.push(`${name} ${error}`),
    );
  const all = [
    ask("a", { signal: running.signal, blocked: [at(200, 0)] }),
    ask("b"),
    ask("c", { signal: waiting.signal }),
    ask("d", { blocked: [at(200, 0)] }),
  ];
  waiting.abort("waited");
  await new Promise((resolve) => setTimeout(resolve));
  running.abort("ran");
  await Promise.all(all);
  assert.deepEqual(order, ["c waited", "a ran", "b 2394", "d undefined"]);
  await assert.rejects(map.findAsync(from, to, { signal: AbortSignal.abort() }), {
    name: "AbortError",
  });
  await assert.rejects(map.findAsync(from, at(400, 0)), { name: "OptionError" });
});

Deno.test("A paused search is not misled by landmarks that an edit has lowered", async () => {
  const rows = open(90).map((row, y) =>
    y % 6 === 3 ? y % 12 === 3 ? `.${"#".repeat(89)}` : `${"#".repeat(89)}.` : row
  );
  const map = new TileMap(rows, { costs: { ".": 2 } }).prepare();
  const [from, to] = [at(45, 0), at(45, 89)];
  const { cost } = map.find(from, to)!;
  const promise = map.findAsync(from, to, { fewestTurns: true, maxCost: cost });
  for (let y = 3; y < 90; y += 6) map.set(at(45, y), ".");
  for (let round = 0; round < 300; round++) map.find(at(0, 0), at(89, 89 - round % 2));
  assert.deepEqual([(await promise)?.cost, (await map.findAsync(from, to))?.cost], [cost, 178]);
});

Deno.test("The pinned map opens whole, and a damaged one is refused", () => {
  const map = TileMap.fromJSON(pinned);
  assert.deepEqual([map.get(at(-1, 4)), map.get(at(0, 3)), map.get(at(2, 4))], ["~", "#", 7]);
  assert.deepEqual(map.find(at(-2, 3), at(2, 3)), {
    points: [at(-2, 3), at(-2, 4), at(-2, 5), at(1, 3), at(2, 3)],
    cost: 4.5,
  });
  assert.deepEqual(map.toJSON(), pinned);
  assert.throws(() => TileMap.fromJSON({ ...pinned, width: 4 }), {
    name: "SaveError",
    reason: "edited",
  });
  assert.throws(() => TileMap.fromJSON({ ...pinned, version: 5 }), {
    name: "SaveError",
    reason: "newer",
  });
  assert.throws(() => TileMap.fromJSON(Maze.parse("ex").toJSON()), {
    name: "SaveError",
    reason: "foreign",
  });
});
