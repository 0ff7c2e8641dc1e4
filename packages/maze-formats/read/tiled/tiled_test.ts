import assert from "node:assert/strict";
import { LimitError, type Point } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { ENCODINGS, LEVEL, tmjOf, tmxOf } from "#testing/tiled.ts";
import { readMaze, type ReadOptions, toTiled } from "../../mod.ts";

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
  assert.match(
    await read(tmjOf(BARE), { layer: "walls" }),
    /^e\.##\n##\.\.\n###x\nThe walls of layer "walls" could be.*\{ wall: 0 \}/,
  );
  const corridor = { width: 3, height: 3, layers: { a: [9, 0, 9, 9, 0, 9, 9, 0, 9] } };
  assert.equal(await read(tmjOf(corridor), { wall: 9 }), "#e#\n#.#\n#x#\n");
});

Deno.test("Walls that may be in a tileset of another file are doubted", async () => {
  const tilesets = [...JSON.parse(tmjOf(LEVEL)).tilesets, { firstgid: 7, source: "plants.tsx" }];
  assert.match(
    await read(tmjOf(LEVEL, "csv", { tilesets })),
    /may be walls.*"plants.tsx" is another file/,
  );
});

Deno.test("A Tiled map that is not read says why, and lists its layers and ids", async () => {
  const changed = (changes: object) => tmjOf(LEVEL, "csv", changes);
  const shifted = { type: "tilelayer", name: "a", offsetx: 16, data: LEVEL.layers.walls };
  for (
    const [text, message, options] of [
      [
        tmxOf(BARE),
        /"collides".*"wall".*"layer".*"level\/ground" has 1, 2; layer "level\/walls" has 0, 5, 6, 7/,
      ],
      [
        changed({ tilesets: [{ firstgid: 1, source: "a.tsx" }] }),
        /"a.tsx" is another file.*has 1, 2/,
      ],
      [tmxOf(LEVEL), /layer "roof".*"level\/ground", "level\/walls"/, { layer: "roof" }],
      [tmxOf(LEVEL), /wall "56".*has 0, 5, 6, 7/, { wall: "56" }],
      [tmxOf(LEVEL), /leave out 2, 6, 7/, { wall: 5, floor: 1 }],
      [tmxOf(LEVEL), /entrance is on a wall, in row 0 and column 0/, { wall: 1 }],
      [changed({ infinite: true }), /an infinite Tiled map/],
      [tmxOf(LEVEL).replace('infinite="0"', 'infinite="1"'), /an infinite Tiled map/],
      [changed({ orientation: "isometric" }), /"isometric"/],
      [tmxOf(LEVEL).replace("orthogonal", "hexagonal"), /"hexagonal"/],
      [changed({ layers: [shifted] }), /layer "a" .* has an offset/],
      [changed({ layers: [] }), /no layer of tiles/],
      [changed({ width: 5 }), /layer "level\/ground" does not have the 15 tiles/],
      [tmxOf(LEVEL, "zlib").replace("zlib", "lz4"), /unknown compression "lz4"/],
      [tmxOf(LEVEL).slice(0, -9), /Tiled map is damaged/],
    ] as const
  ) await assert.rejects(readMaze(text, options), message);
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
