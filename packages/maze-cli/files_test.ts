import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { Point } from "@clew/maze-core";
import type { RoomWithDoors } from "@clew/maze-gen";
import { LEVEL, tmxOf } from "#testing/tiled.ts";
import { clew, type Files, LOCKED, text } from "./in_memory_test.ts";

Deno.test("A path that cannot be written is refused before any work, and nothing is replaced", async () => {
  const files: Files = {
    "m.txt": "e.x",
    "a.tmj": LOCKED,
    "a.tiles.png": "old",
    "b.tiles.png": LOCKED,
  };
  await clew("generate --steps 3 --save g.json", files);
  await clew("solve m.txt --steps 1 --save s.json", files);
  const before = { ...files };
  for (
    const line of [
      "book --output missing/b.pdf",
      "generate --output missing/m.txt --save r.json",
      "generate --output o.txt --save missing/r.json",
      "generate --count 2 --output missing/set.jsonl",
      "generate --output a.tmj",
      "convert m.txt --output b.tmj",
      "solve m.txt --output missing/s.gif --save r.json",
      "resume g.json --output missing/m.txt --save r.json",
      "resume s.json --save missing/s.json",
      "generate --save o.json --output ./o.json",
      "generate --save o.tiles.png --output o.tmj",
      "solve m.txt --save o.gif --output o.gif",
      "resume g.json --save g.json --output g.json",
    ]
  ) {
    const { status, err } = await clew(line, files);
    // A run's seed is printed as it starts.
    assert.match(err, /^clew: Cannot write [^\n]*\n$/, line);
    assert.deepEqual([status, files], [2, before], line);
  }
});

Deno.test("No command writes over a file that it reads, or over a tileset that is not its own", async () => {
  const files: Files = {
    "m.txt": "e.x",
    "c.csv": "1,1,1",
    "mask.txt": "..\n.#",
    "mine.ts": "",
    "lv.tiles.png": "art",
  };
  await clew("generate --size 3 --output cat.png", files);
  await clew("generate --size 3 --output own.tmj", files);
  await clew("generate --steps 3 --save g.json", files);
  const before = { ...files };
  for (
    const line of [
      "solve m.txt --save m.txt",
      "solve m.txt --costs c.csv --save ./c.csv",
      "convert m.txt --output m.txt",
      "convert own.tmj --output own.tmj",
      "generate --mask cat.png --output cat.png",
      "generate --mask mask.txt --count 2 --format jsonl --output mask.txt",
      "generate --start-picture cat.png --output cat.png",
      "generate --algorithm ./mine.ts --format text --output mine.ts",
      "book --count 1 --finish-picture cat.png --output cat.png",
      "resume g.json --output g.json",
      "convert m.txt --output lv.tmj",
      "convert m.txt --cell-size 8 --output own.tmj",
    ]
  ) {
    const { status, err } = await clew(line, files);
    assert.match(
      err,
      /^clew: Cannot (write .*(which this command reads|a different file)|use --output)/,
      line,
    );
    assert.deepEqual([status, files], [2, before], line);
  }
  for (const line of ["convert m.txt --output own.tmj", "resume g.json --steps 1 --save g.json"]) {
    assert.equal((await clew(line, files)).status, 0, line);
  }
});

Deno.test("A file that is not written gets a warning", async () => {
  const files: Files = {};
  assert.match(
    (await clew("generate --steps 5 --output o.svg", files)).err,
    /o\.svg is not written/,
  );
  assert.deepEqual(files, {});
  const { out } = await clew("generate --size 3 --save - --output o.svg", files);
  assert.equal(JSON.parse(out).format, "clew-generation");
  assert.match(text(files["o.svg"]!), /^<svg/);
});

Deno.test("A book that is too large is refused at the maze that passes the limit, with advice for a book", async () => {
  const { err } = await clew("book --count 1000 --size 200 --output b.pdf");
  assert.match(err, /its first 210 mazes have 8400000 cells.*fewer or smaller/);
  const { out } = await clew("generate --shape polar --size 90 --format jsonl");
  const round = await clew("book --shape polar --count 1000 --size 90 --output b.pdf");
  const { length } = JSON.parse(out).cells;
  assert.match(round.err, new RegExp(`have ${Math.ceil(2 ** 23 / length) * length} cells`));
});

Deno.test("A Tiled map is solved by its flags, and a flag that a file cannot use is refused", async () => {
  const files: Files = { "level.tmx": tmxOf({ ...LEVEL, collides: [] }, "zstd") };
  assert.match(
    (await clew("solve level.tmx", files)).err,
    /walls are from the layer "level\/walls"/,
  );
  const { out, err } = await clew("solve level.tmx --layer walls --wall 5,6 --json", files);
  assert.equal(JSON.parse(out).moves, 5);
  assert.doesNotMatch(err, /Warning|Doubt/);
  const unused = await clew("generate --format json | solve - --wall 0");
  assert.match(unused.err, /Cannot use --wall: the file is a saved maze/);
  assert.equal(unused.status, 2);
});

Deno.test("Ambiguous costs are refused, and a mask that is not read is named", async () => {
  const files = { "m.txt": "e.x", "c.csv": "1;1,125;1", "m.pgm": "P2 1 1 9\n0" };
  const refused = await clew("solve m.txt --costs c.csv --json", files);
  assert.match(
    refused.err,
    /If it is 1.125, give --decimal comma\. If it is 1125, give --decimal point/,
  );
  const { out } = await clew("solve m.txt --costs c.csv --decimal comma --json", files);
  assert.deepEqual([refused.status, JSON.parse(out).cost], [2, 2.125]);
  assert.match(
    (await clew("generate --mask m.pgm", files)).err,
    /Cannot use the mask: it is a PBM, PGM or PPM/,
  );
});

Deno.test("The doors of rooms follow the tiles, the floors and the origin that the rooms do", async () => {
  const floors = "--floors 2 --stairs 40";
  const widths = "--corridor 2 --wall-tiles 2";
  for (
    const flags of [
      "",
      "--origin top",
      "--tiles",
      `${widths} --origin top`,
      floors,
      `${floors} ${widths} --origin top`,
    ]
  ) {
    const { out } = await clew(
      `generate --size 12x9 --rooms 2 --braid 1 --seed 4 --format jsonl ${flags}`,
    );
    const { cells, edges, rooms } = JSON.parse(out);
    const cellAt = (place: Point) =>
      cells.findIndex((cell: Point) => isDeepStrictEqual(cell, place));
    for (const { x, y, floor, width, height, doors } of rooms as RoomWithDoors[]) {
      const isIn = (place: Point) =>
        place.floor === floor && place.x >= x && place.x < x + width && place.y >= y &&
        place.y < y + height;
      assert.ok(doors.length > 0);
      for (const { inside, outside } of doors) {
        const pair = [cellAt(inside), cellAt(outside)].sort((a, b) => a - b);
        assert.ok(isIn(inside) && !isIn(outside) && edges.map(String).includes(`${pair}`), flags);
      }
    }
  }
});

Deno.test("Floors go through Tiled, and places and costs have a floor", async () => {
  const files: Files = { "one.txt": "e.x", "costs.csv": "1,1,1\n1,1,1\n\n5,5,5\n5,5,5" };
  const route = async (line: string) => JSON.parse((await clew(`${line} --json`, files)).out).route;
  await clew("generate --floors 2 --stairs 2 --size 3x2 --seed 1 --output f.json", files);
  await clew("convert f.json --output f.tmj", files);
  for (const file of ["f.json", "f.tmj"]) {
    const found = await route(`solve ${file}`);
    assert.deepEqual([found[0][2], found.at(-1)[2]], [0, 1]);
  }
  // PowerShell drops the commas.
  for (const places of ["--from 2,0,1 --to 0,1", "--from 2 0 1 --to 0 1"]) {
    for (const origin of ["top", "bottom"]) {
      const found = await route(`solve f.json ${places} --origin ${origin}`);
      assert.deepEqual([found[0], found.at(-1)], [[2, 0, 1], [0, 1, 0]]);
    }
  }
  const ended = await route("generate --floors 3 --size 4 --ends 0 0 2:3 3 1 | solve -");
  assert.deepEqual([ended[0], ended.at(-1)], [[0, 0, 2], [3, 3, 1]]);
  assert.equal((await route("generate --floors 2 --mask-text I --size 8 | solve -")).at(-1)[2], 1);
  const weighed = JSON.parse((await clew("solve f.json --costs costs.csv --json", files)).out);
  assert.equal(
    weighed.cost,
    weighed.route.slice(1).reduce((sum: number, [, , floor]: number[]) => sum + 1 + 4 * floor!, 0),
  );
  for (
    const [line, message] of [
      ["solve one.txt --from 1,0,1", /--from \(1, 0, floor 1\).*the only floor/],
      ["generate --ends 0,0:1,1,1", /--ends.*the only floor/],
      ["solve f.json --to 0,0,2", /on a floor from 0 to 1/],
      ["solve f.json --costs one.txt", /each floor in turn/],
      ["convert f.json --format csv", /multi-floor maze .* use JSON, Tiled/],
      [
        "book --floors 9 --size 100 --count 100 --output b.pdf",
        /first 94 mazes have 8460000 cells/,
      ],
    ] as const
  ) assert.match((await clew(line, files)).err, message);
});
