import { gameMap, ldtkLevel, LINKED_MAP, tileLayer } from "#testing/tiled.ts";
import { TileMap } from "@clew/maze-solve/paths";
import { decode } from "fast-png";
import assert from "node:assert/strict";
import { Maze } from "@clew/maze-core";
import { readMap, toCsv, toRows } from "@clew/maze-formats";
import { generate, generateLevel, Generation, widen } from "@clew/maze-gen";
import { clew, type Files, text } from "./in_memory_test.ts";

const FILES = { "m.txt": "e..\n...\n..x", "c.csv": "1,1,1\n1,9,5\n1,9,1" };

Deno.test("solve takes --diagonals and --costs, reports the cost, and resumes with them", async () => {
  const files: Files = { ...FILES };
  const result = async (line: string) => JSON.parse((await clew(`${line} --json`, files)).out);
  assert.equal((await result("solve m.txt --diagonals")).cost, 2 * Math.SQRT2);
  assert.equal((await result("solve m.txt")).cost, undefined);
  await clew("solve m.txt --costs c.csv --algorithm dijkstra --steps 2 --save run.json", files);
  assert.deepEqual((await result("resume run.json")).route, [[0, 2], [1, 2], [2, 2], [2, 1], [
    2,
    0,
  ]]);
  assert.match(
    (await clew("solve m.txt --costs c.csv", files)).out,
    /4 moves \(tiles\), at a cost of 8; astar/,
  );
  const { status, err } = await clew("solve m.txt --diagonals --algorithm bfs", files);
  assert.deepEqual([status, /use dijkstra or astar/.test(err)], [2, true]);
});

Deno.test("generate takes --weave and --wrap, and a format that cannot hold them refuses", async () => {
  const line = "generate --size 7x5 --seed 1 --weave 1 --wrap x";
  const maze = generate({ width: 7, height: 5, seed: 1, weave: 1, wrap: "x" });
  assert.deepEqual(Maze.fromJSON((await clew(line)).out).toJSON(), maze.toJSON());
  assert.match((await clew(`${line} | solve -`)).out, /^Solved/);
  for (
    const flags of [
      "--format text",
      "--format csv",
      "--format tiled",
      "--format ascii",
      "--corridor 2",
      "--animate",
    ]
  ) {
    assert.match((await clew(`${line} ${flags}`)).err, /^clew: Cannot \w+ a weave maze/, flags);
  }
  assert.match((await clew(`${line} --algorithm eller`)).err, /Cannot use eller on a weave board/);
});

Deno.test("generate takes rooms and widths, for text, CSV, Tiled and JSON Lines", async () => {
  const line = "generate --size 12x9 --seed 1 --rooms 2 --room-size 3-4";
  const run = new Generation({
    width: 12,
    height: 9,
    seed: 1,
    rooms: { count: 2, min: 3, max: 4 },
  });
  const level = widen(run.run(), { corridor: 3, wall: 2 });
  const wide = `${line} --corridor 3 --wall-tiles 2`;
  assert.equal((await clew(line)).out, `${widen(run.maze)}`);
  assert.equal((await clew(wide)).out, `${level}`);
  assert.equal((await clew(`${wide} --format csv`)).out, toCsv(level));
  assert.equal(
    (await clew(`${line} --format json | convert - --format text --corridor 3 --wall-tiles 2`)).out,
    `${level}`,
  );
  const files: Files = {};
  await clew(`${wide} --output l.tmj`, files);
  const map = JSON.parse(text(files["l.tmj"]!));
  const { x, y, width, height } = run.rooms[0]!;
  const { type, ...box } = map.layers[1].objects[2];
  assert.deepEqual([map.width, type, [box.x, box.y, box.width].map((pixels) => pixels / 16)], [
    level.width,
    "room",
    [2 + 5 * x, 2 + 5 * (9 - y - height), 5 * width - 2],
  ]);
  const [advice] = /clew resume.*/.exec(
    (await clew(`${wide} --steps 5 --save g.json`, files)).err,
  )!;
  assert.equal((await clew(advice, files)).out, `${level}`);
  assert.deepEqual(
    JSON.parse((await clew(`${line} --format jsonl --tiles`)).out).rows,
    toRows(widen(run.maze)),
  );
  assert.deepEqual(JSON.parse((await clew(`${line} --format jsonl`)).out).rooms, run.rooms);
  const { rooms, rows } = JSON.parse(
    (await clew(`${wide} --format jsonl --tiles --origin top`)).out,
  );
  for (const { x, y, width, height } of rooms) {
    assert.ok(
      rows.slice(y, y + height).every((row: number[]) => !row.slice(x, x + width).includes(1)),
    );
  }
  assert.match((await clew("generate --size 5 --rooms 9")).err, /Cannot fit 9 rooms/);
});

Deno.test("A map's other files are loaded from beside it, protected, and give it costs", async () => {
  const files: Files = Object.fromEntries(
    Object.entries(LINKED_MAP).map(([path, text]) => [`maps/${path}`, text]),
  );
  const { out, err } = await clew("solve maps/level.tmx", files);
  assert.match(out, /6 moves \(tiles\), at a cost of 10/);
  assert.match(err, /^The walls are from the layer "land"\.\n/);
  assert.match(
    (await clew("solve maps/level.tmx --algorithm bfs", files)).err,
    /costs are not used/,
  );
  assert.equal(
    (await clew("solve maps/level.tmx --algorithm bfs --cost-property cost", files)).status,
    2,
  );
  assert.equal((await clew("solve maps/level.tmx --save maps/sets/stones.tsx", files)).status, 2);
  assert.equal(files["maps/sets/stones.tsx"], LINKED_MAP["sets/stones.tsx"]);
  delete files["maps/sets/stones.tsx"];
  assert.match(
    (await clew("solve maps/level.tmx", files)).err,
    /needs its tileset "sets\/stones.tsx", which is missing/,
  );
});

Deno.test("--layer adds up, and an error's flags can be copied", async () => {
  const layers = [tileLayer("walls", [0, 4, 0, 0]), tileLayer("blocks", [0, 0, 4, 0])];
  const files = {
    "m.tmj": JSON.stringify(gameMap(4, 1, layers)),
    "p.ldtk": JSON.stringify({
      levels: [ldtkLevel("One"), ldtkLevel("Two", [0, 0, 0, 0, 1, 0, 0, 0])],
    }),
  };
  const line = "convert m.tmj --format text --from 0,0 --to 3,0";
  const [, flags] = /all of .*?, give (.*?)\./.exec((await clew(line, files)).err)!;
  assert.deepEqual(await clew(`${line} ${flags}`, files), {
    status: 0,
    out: "e##x\n",
    err: 'The walls are from the layers "walls" and "blocks".\n',
  });
  assert.match((await clew("solve p.ldtk", files)).err, /give --level One\..*give --level Two\./);
  assert.equal((await clew("convert p.ldtk --level Two --format text", files)).out, "e.x.\n#...\n");
});

Deno.test("level writes the library's level as text, JSON, a picture and a Tiled map", async () => {
  const line = "level --size 50x30 --seed 4 --locks 2 --corridor 2 --rooms 6 --room-size 5-8";
  const level = generateLevel({
    width: 50,
    height: 30,
    seed: 4,
    locks: 2,
    corridor: 2,
    rooms: { count: 6, min: 5, max: 8 },
  });
  const { rows, start, goal, locks, rooms } = level;
  const files: Files = {};
  for (const name of ["l.txt", "l.json", "l.svg", "l.png", "l.tmj", "l.tmj"]) {
    assert.equal((await clew(`${line} --output ${name}`, files)).status, 0, name);
  }
  assert.deepEqual(JSON.parse(text(files["l.json"]!)), level);
  const lines = text(files["l.txt"]!).trimEnd().split("\n");
  assert.deepEqual(lines.map((each) => [...each].map((tile) => +(tile === "#"))), rows);
  assert.equal(
    [start, goal, locks[1]!.key, ...locks[1]!.tiles].map(({ x, y }) => lines[y]![x]).join(""),
    "exk++",
  );
  assert.equal(text(files["l.svg"]!).match(/class="(lock|key)"/g)!.length, 4);
  const picture = decode(files["l.png"] as Uint8Array);
  const isDark = (x: number, y: number) =>
    +(picture.data[4 * ((12 * y + 6) * picture.width + 12 * x + 6) + 1]! < 60);
  assert.deepEqual(rows.map((row, y) => row.map((_, x) => isDark(x, y))), rows);

  const data = await readMap(files["l.tmj"]!);
  const placesOf = (type: string) =>
    data.objects.filter((each) => each.class === type).map(({ x, y }) => ({ x, y }));
  assert.deepEqual(
    [
      data.rows,
      placesOf("entrance"),
      placesOf("exit"),
      placesOf("key"),
      placesOf("lock"),
      placesOf("room").length,
    ],
    [rows, [start], [goal], locks.map(({ key }) => key), locks.map(({ tiles }) => tiles[1]), 6],
  );
  assert.deepEqual(
    placesOf("door"),
    rooms.flatMap(({ doors }) => doors.map(({ x, y }) => ({ x, y }))),
  );
  const moves = TileMap.from(level).find(start, goal)!.cost;
  for (const command of ["solve l.tmj", "solve l.txt --floor .+k"]) {
    assert.equal(JSON.parse((await clew(`${command} --json`, files)).out).moves, moves, command);
  }

  for (
    const [flags, message] of [
      ["--output l.pdf", /as ".pdf": use .txt/],
      ["--style caves --dead-ends 1", /--dead-ends with the style caves/],
      ["--size 12 --locks 5", /--locks 5: .* too small/],
    ] as const
  ) assert.match((await clew(`level ${flags}`)).err, message);
});
