import { Sfc32 } from "@clew/maze-core/internal";
import { TileMap } from "@clew/maze-solve/paths";
import assert from "node:assert/strict";
import { LimitError, type Point } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { ENCODINGS, gameMap, LEVEL, objectLayer, tileLayer, tmjOf, tmxOf } from "#testing/tiled.ts";
import { readMap, readMaze, type ReadOptions, toTiled } from "../../mod.ts";

const EXPECTED = "e.##\n#...\n###x\n";
const BARE = { ...LEVEL, collides: [] };

/** The maze as text, and then each doubt. */
async function read(text: string, options: ReadOptions = {}) {
  const doubts: string[] = [];
  return `${await readMaze(text, { ...options, onDoubt: (doubt) => doubts.push(doubt) })}${doubts}`;
}

Deno.test("A Tiled map reads alike as JSON and TMX, in every encoding, with its flipped tiles", async () => {
  for (const encoding of ENCODINGS) {
    for (const write of [tmjOf, tmxOf]) {
      assert.equal(await read(write(LEVEL, encoding)), EXPECTED, encoding);
    }
  }
  const old = {
    firstgid: 1,
    tileproperties: { 4: { collides: true }, 5: { collides: "true" }, 6: { collides: false } },
  };
  assert.equal(await read(tmjOf(LEVEL, "csv", { tilesets: [old] })), EXPECTED);
});

Deno.test("Clew's own Tiled map reads back whole, and says if its objects were moved", async () => {
  for (const ends of ["corners", "center"] as const) {
    const maze = generate({ width: 6, height: 5, seed: 3, braid: 0.5, ends });
    assert.equal(await read((await toTiled(maze, { tileSize: 7 })).map), `${maze}`);
  }
  const map = JSON.parse((await toTiled(await readMaze("e..x"))).map);
  map.layers[1].objects[0].x += 16;
  assert.match(
    await read(JSON.stringify(map)),
    /^e\.\.x\nA tile and an object mark different places.*from: \{ x: 1, y: 0 \}/,
  );
});

Deno.test("An object that is a tile stands on its place, and any other hangs from it", async () => {
  const box = { x: 0, y: 16, width: 16, height: 16 };
  const objects = [{ name: "start", gid: 1, ...box }, { name: "goal", ...box }];
  const layers = [{ type: "tilelayer", data: [0, 9, 0, 9] }, { type: "objectgroup", objects }];
  const map = { width: 2, height: 2, tilewidth: 16, tileheight: 16, tilesets: [], layers };
  assert.equal(await read(JSON.stringify(map), { wall: 9 }), "e#\nx#\n");
});

Deno.test("The options name a layer, and the ids of walls, floor and ends", async () => {
  for (
    const options of [
      { wall: "5,6" },
      { wall: [5, 6], layer: "walls" },
      { wall: "4-6", layer: "level/walls", floor: 7 },
      { floor: "1 2 7" },
      { floor: "0,7", layer: "walls" },
    ]
  ) assert.equal(await read(tmxOf(BARE), options), EXPECTED, JSON.stringify(options));
  assert.equal(await read(tmjOf(LEVEL), { wall: 6, entrance: 7, to: 0 }), "x..#\n.e..\n#...\n");
  assert.equal(await read(tmjOf(BARE), { layer: "walls" }), "e.##\n##..\n###x\n");
  const corridor = { width: 3, height: 3, layers: { a: [9, 0, 9, 9, 0, 9, 9, 0, 9] } };
  assert.equal(await read(tmjOf(corridor), { wall: 9 }), "#e#\n#.#\n#x#\n");
});

Deno.test("A Tiled map that is not read says why", async () => {
  const changed = (changes: object) => tmjOf(LEVEL, "csv", changes);
  const raised = { type: "tilelayer", name: "a", offsety: -16, data: LEVEL.layers.walls };
  for (
    const [text, message, options] of [
      [changed({ tilesets: [{ firstgid: 1, source: "a.tsx" }] }), /its tileset "a.tsx".*"load"/],
      [tmxOf(LEVEL), /layer "roof".*"level\/ground", "level\/walls"/, { layer: "roof" }],
      [tmxOf(LEVEL), /layer "wals".*did you mean walls/, { layer: "wals" }],
      [tmxOf(LEVEL), /wall "56".*has 0,5-7/, { wall: "56" }],
      [tmxOf(LEVEL), /leave out the map's tile ids 2,6,7/, { wall: 5, floor: 1 }],
      [tmxOf(LEVEL), /entrance is on a wall, in row 0 and column 0/, { wall: 1 }],
      [tmxOf(LEVEL), /no wall at all/, { wall: 0 }],
      [tmxOf(LEVEL), /no wall at all.*wallProperty: "collides"/, { wallProperty: "colides" }],
      [tmxOf(LEVEL), /no floor at all/, { layer: "ground" }],
      [tmxOf(LEVEL), /costProperty "price"/, { costProperty: "price" }],
      [tmxOf(LEVEL), /level: the file is a Tiled map/, { level: "one" }],
      ["e.x", /wallProperty: the file is Clew's text/, { wallProperty: "solid" }],
      [changed({ orientation: "staggered" }), /staggered isometric/],
      [changed({ orientation: "isometric", layers: [raised] }), /layer "a" has an offset/],
      [changed({ layers: [] }), /no layer of tiles/],
      [changed({ width: 5 }), /layer "level\/ground" does not have the 15 tiles/],
      [tmxOf(LEVEL, "zlib").replace("zlib", "lz4"), /unknown compression "lz4"/],
      [tmxOf(LEVEL).slice(0, -9), /Tiled map is damaged/],
    ] as const
  ) await assert.rejects(readMaze(text, options), message);
});

Deno.test("An object or a layer named start, player or spawn is the entrance, in that order", async () => {
  const at = (name: string, x: number) => ({ name, x: 16 * x + 8, y: 8, point: true });
  const mapWith = (...layers: object[]) =>
    JSON.stringify(
      gameMap(5, 1, [
        tileLayer("walls", [0, 0, 0, 0, 1]),
        objectLayer("ends", [at("exit", 3)]),
        ...layers,
      ]),
    );
  const marks = (...objects: object[]) => objectLayer("marks", objects);
  assert.equal(await read(mapWith(marks(at("Spawn", 1)))), ".e.x#\n");
  assert.equal(await read(mapWith(marks(at("spawn", 1), at("Player", 0)))), "e..x#\n");
  assert.equal(await read(mapWith(marks(at("player", 2), at("start", 1)))), ".e.x#\n");
  assert.equal(await read(mapWith(objectLayer("Player", [at("", 1)]))), ".e.x#\n");
  assert.equal(await read(mapWith(tileLayer("start", [0, 0, 4, 0, 0]))), "..ex#\n");
  await assert.rejects(
    readMaze(mapWith(marks(at("spawn", 0), at("spawn", 1)))),
    /2 places are named "spawn"/,
  );
});

Deno.test("A hexagonal map's maze has the routes and costs of its TileMap, in each layout", async () => {
  const random = new Sfc32("hexes");
  for (let round = 0; round < 200; round++) {
    const data = Array.from(
      { length: 30 },
      (_, place) => place % 29 && random.pick([0, 0, 0, 1, 2]),
    );
    const [left, top] = [random.below(5) - 3, random.below(5) - 3];
    const chunks = [{ x: left, y: top, width: 6, height: 5, data: data.with(7, 1) }];
    const map = gameMap(1, 1, [{ type: "tilelayer", name: "land", chunks }], {
      orientation: "hexagonal",
      infinite: true,
      staggeraxis: random.pick(["x", "y"]),
      staggerindex: random.pick(["odd", "even"]),
    });
    let costs: Float64Array | undefined;
    const maze = await readMaze(JSON.stringify(map), {
      from: { row: 0, column: 0 },
      to: { x: 5, y: 0 },
      onMap: (details) => costs = details.costs,
    });
    const path = TileMap.from(await readMap(map)).find({ x: left, y: top }, {
      x: left + 5,
      y: top + 4,
    });
    assert.equal(solve(maze, { costs, algorithm: "dijkstra" }).cost, path?.cost ?? null);
  }
});

Deno.test("A Tiled map that declares too much is refused, and a layer is not unpacked past its size", async () => {
  await assert.rejects(readMaze(tmjOf({ ...LEVEL, width: 1e5, height: 1e5 })), LimitError);
  const layers = Object.fromEntries([..."abcde"].map((name) => [name, [0]]));
  await assert.rejects(readMaze(tmxOf({ width: 4096, height: 8192, layers })), /5 layers/);
  for (const encoding of ["gzip", "zlib", "zstd"] as const) {
    const map = JSON.parse(tmjOf({ ...LEVEL, layers: { a: Array(1 << 20).fill(1) } }, encoding));
    // Its end is cut off, which only a reader that went on that far would find.
    const [layer] = map.layers[0].layers;
    layer.data = layer.data.slice(0, -8);
    await assert.rejects(readMaze(JSON.stringify(map)), /does not have the 12 tiles/, encoding);
    await assert.rejects(
      readMaze(tmjOf({ ...LEVEL, height: 4 }, encoding)),
      /does not have the 16 tiles/,
    );
  }
});

Deno.test("Floors are a layer each, with their stairs as objects, and read back whole", async () => {
  const maze = generate({ width: 6, height: 5, floors: 3, stairs: 4, seed: 1 });
  const { map } = await toTiled(maze, { route: solve(maze).route, tileSize: 2 });
  assert.deepEqual(
    (await readMaze(map, { onDoubt: assert.fail })).toJSON(),
    maze.toTiles().toJSON(),
  );
  const { layers } = JSON.parse(map);
  assert.deepEqual(
    layers.map(({ name }: { name: string }) => name),
    [0, 1, 2].flatMap((floor) => [`floor ${floor}`, `objects ${floor}`]),
  );
  // The stretches of the route, in the order of their ids, pass the middle of each of its cells.
  const stretches = [0, 1, 2].flatMap((floor) =>
    layers[2 * floor + 1].objects.map((object: object) => ({ ...object, floor }))
  ).filter(({ polyline }) => polyline).sort((a, b) => a.id - b.id);
  const cells = stretches.flatMap(({ polyline, floor }) =>
    polyline.map(({ x, y }: Point) => maze.shape.cellIn((y - 3) / 4, (x - 3) / 4, floor))
  );
  assert.deepEqual(cells, [...solve(maze).route]);

  const middle = await readMaze(map, {
    layer: "floor 1",
    from: { x: 1, y: 1 },
    to: { x: 3, y: 3 },
  });
  assert.deepEqual([middle.shape.floors, middle.width, middle.isSolid(0)], [1, 13, true]);
  const moved = JSON.parse(map);
  moved.layers[5].objects.find(({ type }: { type: string }) => type === "stairs down").type =
    "stairs up";
  await assert.rejects(readMaze(JSON.stringify(moved)), /stair .* to no floor/);
});
