import assert from "node:assert/strict";
import { LimitError } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { TileMap } from "@clew/maze-solve/paths";
import {
  gameMap,
  ldtkLevel,
  LINKED_MAP,
  objectLayer,
  property,
  tileLayer,
  TILESET,
} from "#testing/tiled.ts";
import { AmbiguousMazeError, type MapOptions, readMap, toRows, toTiled } from "../../mod.ts";

/** The rows of a map as digits, with a space between rows. */
async function draw(map: object | string, options?: MapOptions) {
  return (await readMap(map, options)).rows.map((row) => row.join("")).join(" ");
}

const box = (x: number, y: number, width = 1, height = 1, more: object = {}) => ({
  x: 16 * x,
  y: 16 * y,
  width: 16 * width,
  height: 16 * height,
  ...more,
});

Deno.test("readMap loads tilesets and templates once each, by their paths from the map's folder", async () => {
  const paths: string[] = [];
  const data = await readMap(LINKED_MAP["level.tmx"]!, {
    load: (path) => (paths.push(path), new TextEncoder().encode(LINKED_MAP[path])),
  });
  assert.deepEqual(paths, ["sets/stones.tsx", "things/hero.tx"]);
  assert.deepEqual(data, {
    rows: [[0, 1, 0], [0, 1, 0], [0, 2, 0]],
    costs: { 2: 5 },
    left: 0,
    top: 0,
    objects: [
      {
        name: "player",
        class: "knight",
        layer: "places",
        x: 0,
        y: 0,
        properties: { life: 3, motto: "Onward,\nalways" },
      },
      { name: "exit", class: "", layer: "places", x: 2, y: 0, properties: {} },
    ],
    wallLayers: ["land"],
    missingFiles: [],
  });
  assert.equal(TileMap.from(data).find(data.objects[0]!, data.objects[1]!)?.cost, 10);
});

Deno.test("Tilesets and templates may be JSON, as text or parsed, and an object overrides its template", async () => {
  const object = {
    name: "crate",
    gid: 1,
    properties: [property("weight", 1), property("wood", true)],
  };
  const files: Record<string, object | string> = {
    "../set.tsj": JSON.stringify(TILESET),
    "a/crate.tj": { type: "template", tileset: { firstgid: 1, source: "..\\..\\set.tsj" }, object },
  };
  const crate = { template: "./a/crate.tj", x: 16, y: 16, properties: [property("weight", 9)] };
  const map = gameMap(3, 1, [objectLayer("things", [crate])], { tilesets: [] });
  const { rows, objects: [read] } = await readMap(map, { load: (path) => files[path] });
  assert.deepEqual([rows, read!.class, read!.properties], [[[0, 1, 0]], "rock", {
    collides: true,
    weight: 9,
    wood: true,
  }]);
});

Deno.test("A missing file is an error that names it, if it could change the walls", async () => {
  const map = LINKED_MAP["level.tmx"]!;
  const without = (missing: string) => (path: string) =>
    path === missing ? undefined : LINKED_MAP[path];
  for (const missing of ["sets/stones.tsx", "things/hero.tx"]) {
    const load = without(missing);
    await assert.rejects(readMap(map, { load }), new RegExp(`needs its \\w+ "${missing}"`));
    await assert.rejects(readMap(map, { load, layer: "places" }), new RegExp(missing));
    const data = await readMap(map, { load, layer: "land", wall: 11 });
    assert.deepEqual([data.rows[0], data.missingFiles], [[0, 1, 0], [missing]]);
  }
  await assert.rejects(
    readMap(map, { load: () => Promise.reject(new Error("offline")) }),
    /stones.tsx": offline/,
  );
  for (const wrong of ["secret", "<!doctype html><p>secret", "<secret/>", map]) {
    await assert.rejects(
      readMap(map, { load: () => wrong }),
      /"sets\/stones.tsx" is damaged, or is not a tileset$/,
    );
  }
  const tilesets = [{ ...TILESET, firstgid: 1 }, { firstgid: 9, source: "unused.tsx" }];
  assert.equal(await draw(gameMap(2, 1, [tileLayer("a", [1, 0])], { tilesets })), "10");
});

Deno.test("With no options, the candidates for the walls must agree, and each reading's options work", async () => {
  const rocks = tileLayer("rocks", [1, 4, 0, 0]);
  const group = {
    type: "group",
    name: "Solid",
    layers: [tileLayer("", [4, 0, 0, 0]), tileLayer("", [0, 4, 0, 0])],
  };
  assert.equal(await draw(gameMap(4, 1, [rocks, group])), "1000");
  assert.equal(await draw(gameMap(4, 1, [tileLayer("grass", [4, 4, 4, 4]), group])), "1100");
  assert.equal(await draw(gameMap(4, 1, [rocks, objectLayer("Collision", [box(0, 0)])])), "1000");
  const marked = objectLayer("things", [
    box(3, 0),
    box(1, 0, 1, 1, { properties: [property("collides", true)] }),
  ]);
  assert.equal(await draw(gameMap(4, 1, [rocks, marked])), "1100");

  for (
    const [more, expected] of [[[], ["1010", "1000", "0010"]], [[marked], [
      "1110",
      "1100",
      "0010",
    ]]] as const
  ) {
    const map = gameMap(4, 1, [rocks, objectLayer("blockers", [box(2, 0)]), ...more]);
    const error = await readMap(map).catch((error) => error);
    assert.ok(error instanceof AmbiguousMazeError);
    assert.deepEqual(
      await Promise.all(error.readings.map(({ options }) => draw(map, options))),
      expected,
    );
  }
});

Deno.test("The error for a map with no candidate lists every layer and true property in full", async () => {
  const names = Array.from({ length: 40 }, (_, index) => `${"long ".repeat(20)}${index}`);
  const { message } = await readMap(gameMap(2, 1, names.map((name) => tileLayer(name, [3, 4]))))
    .catch((error) => error);
  for (const name of names) assert.ok(message.includes(`{ layer: "${name}" } (tile ids 3,4)`));
  assert.match(message, /\{ wallProperty: "walkable" \} or \{ floorProperty: "walkable" \}/);
});

Deno.test("Layers add up, and properties choose walls or floor", async () => {
  const layers = [
    tileLayer("ground", [3, 3, 3, 4, 3]),
    {
      type: "group",
      name: "town",
      layers: [tileLayer("huts", [4, 0, 0, 0, 0]), tileLayer("yard", [0, 1, 4, 0, 0])],
    },
    objectLayer("props", [
      box(4, 0),
      box(3, 0, 1, 1, { properties: [property("collides", false)] }),
    ]),
  ];
  for (
    const [options, rows] of [
      [{ layer: "town" }, "11000"],
      [{ layer: ["town/huts", "props"] }, "10001"],
      [{ layer: "huts, props" }, "10001"],
      [{ floorProperty: "walkable", layer: "ground" }, "00010"],
      [{ floorProperty: "walkable" }, "11110"],
      [{ wallProperty: "walkable" }, "11101"],
      [{ wall: 0, layer: "yard" }, "10011"],
    ] as [MapOptions, string][]
  ) assert.equal(await draw(gameMap(5, 1, layers), options), rows, JSON.stringify(options));
  const twins = ["a", "b"].map((name) => ({
    type: "group",
    name,
    layers: [tileLayer("x", [4, 0])],
  }));
  await assert.rejects(readMap(gameMap(2, 1, twins), { layer: "x" }), /any of "a\/x", "b\/x"/);
});

Deno.test("An object blocks the tiles whose centres it covers, wherever it is turned or moved", async () => {
  const triangle = [{ x: 0, y: 0 }, { x: 56, y: 0 }, { x: 0, y: 56 }];
  for (
    const [object, rows, offset] of [
      [box(0.5, 0.5, 2, 1), "1100 0000 0000 0000"],
      [box(0, 0, 4, 4, { ellipse: true }), "0110 1111 1111 0110"],
      [box(0, 0, 0, 0, { polygon: triangle }), "1110 1100 1000 0000"],
      [box(0, 0, 0, 0, { polyline: [...triangle, triangle[0]] }), "1110 1100 1000 0000"],
      [box(2, 1, 3, 1, { rotation: 90 }), "0000 0100 0100 0100"],
      [box(1, 2, 2, 1, { gid: 0x80000004 }), "0000 0110 0000 0000"],
      [box(1, 2, 1, 1, { gid: 4, rotation: 180 }), "0000 0000 1000 0000"],
      [box(0, 0), "0000 0000 0001 0000", { offsetx: 32, offsety: 32 }],
    ] as const
  ) {
    const layer = objectLayer("walls", [object], offset);
    const layers = offset ? [{ type: "group", offsetx: 16, layers: [layer] }] : [layer];
    assert.equal(await draw(gameMap(4, 4, layers)), rows, JSON.stringify(object));
  }
  await assert.rejects(
    draw(gameMap(4, 4, [objectLayer("walls", [{ polyline: triangle }])])),
    /open polyline at \(0, 0\)/,
  );
  assert.equal(await draw(gameMap(3, 1, [tileLayer("a", [1, 0, 1], { offsetx: 16 })])), "010");
});

Deno.test("A tall tile object on an isometric map blocks only the tile that it stands on", async () => {
  const tree = { gid: 1, x: 48, y: 32, width: 32, height: 64 };
  const map = gameMap(3, 3, [objectLayer("trees", [tree])], {
    orientation: "isometric",
    tilewidth: 32,
  });
  const { rows, objects: [object] } = await readMap(map);
  assert.deepEqual([rows.join(" "), object!.x, object!.y], ["0,0,0 0,0,1 0,0,0", 2, 1]);
});

Deno.test("An infinite map is the rectangle round its chunks, in the map's own coordinates", async () => {
  const chunk = (x: number, y: number, data: number[]) => ({ x, y, width: 2, height: 1, data });
  const layers = [
    { type: "tilelayer", name: "a", chunks: [chunk(-2, -1, [1, 0]), chunk(0, 0, [0, 1])] },
    { type: "tilelayer", name: "empty", chunks: [] },
    objectLayer("things", [box(-1, -1)]),
  ];
  const { rows, left, top, objects } = await readMap(gameMap(30, 20, layers, { infinite: true }));
  assert.deepEqual([rows, left, top, objects[0]!.x, objects[0]!.y], [
    [[1, 0, 0, 0], [0, 0, 0, 1]],
    -2,
    -1,
    -1,
    -1,
  ]);
});

Deno.test("The top tile with a cost gives a place its cost", async () => {
  const layers = [tileLayer("swamp", [2, 2, 2, 2]), tileLayer("above", [1, 3, 4, 0])];
  assert.equal(await draw(gameMap(4, 1, layers)), "1022");
  assert.equal(await draw(gameMap(4, 1, layers), { costProperty: "" }), "1000");
  const priced = (cost: unknown) => {
    const tiles = [TILESET.tiles[0], { id: 1, properties: [property("cost", cost)] }];
    return gameMap(4, 1, layers, { tilesets: [{ firstgid: 1, tiles }] });
  };
  assert.deepEqual((await readMap(priced("inf"))).costs, { 2: Infinity });
  for (const cost of [0, -1, "10 gold", true]) {
    await assert.rejects(readMap(priced(cost)), /tile 2 has the "cost"/);
  }
});

Deno.test("An LDtk level gives its IntGrid values and entities, from the project or from its own file", async () => {
  const [one, two] = [ldtkLevel("One"), ldtkLevel("Two", [1, 1, 0, 0, 0, 0, 0, 0])];
  const project = {
    levels: [one, { identifier: "Two", layerInstances: null, externalRelPath: "p/Two.ldtkl" }],
  };
  await assert.rejects(readMap(project), /2 levels.*\{ level: "One" \}.*\{ level: "Two" \}/);
  await assert.rejects(readMap(project, { level: "Three" }), /levels are "One", "Two"/);
  await assert.rejects(readMap(project, { level: "Two" }), /needs its level "p\/Two.ldtkl"/);
  assert.equal(await draw(project, { level: "Two", load: () => JSON.stringify(two) }), "1100 0000");
  assert.equal(await draw(project, { level: "One" }), "0100 0001");
  assert.equal(await draw({ levels: [], worlds: [{ levels: [one] }] }, { wall: 2 }), "0000 0001");
  assert.equal(await draw(JSON.stringify(one), { layer: ["Ground", "Things"] }), "1111 0001");
  assert.deepEqual((await readMap(one)).objects, [
    { name: "Player", class: "Player", layer: "Things", x: 0, y: 0, properties: { life: 3 } },
    { name: "Exit", class: "Exit", layer: "Things", x: 2, y: 0, properties: {} },
  ]);
  const coarse = {
    __identifier: "Water",
    __type: "IntGrid",
    __cWid: 2,
    __cHei: 1,
    __gridSize: 16,
    intGridCsv: [1, 0],
  };
  const mixed = { ...one, layerInstances: [...one.layerInstances, coarse] };
  await assert.rejects(readMap(mixed), AmbiguousMazeError);
  assert.equal(await draw(mixed, { layer: ["Ground", "Water"] }), "1100 1101");
  assert.equal(await draw(mixed, { layer: "Water" }), "10");
});

Deno.test("A map that Clew wrote reads back, a floor at a time", async () => {
  const maze = generate({ width: 4, height: 3, seed: 1 });
  const walls = toRows(maze).map((row) => row.map((tile) => +(tile === 1)));
  assert.deepEqual((await readMap((await toTiled(maze)).map)).rows, walls);
  const { map } = await toTiled(generate({ width: 4, height: 3, floors: 2, seed: 1 }));
  await assert.rejects(readMap(map), /2 floors.*\{ layer: \["floor 1"\] \}/);
  const { objects } = await readMap(map, { layer: "floor 1" });
  assert.deepEqual([...new Set(objects.map(({ layer }) => layer))], ["objects 1"]);
});

Deno.test("A map past a limit is refused before the work is done", async () => {
  const chunk = (x: number, side = 1) => ({ x, y: x, width: side, height: side, data: [1] });
  const infinite = (chunks: object[]) =>
    gameMap(1, 1, [{ type: "tilelayer", chunks }], { infinite: true });
  const tilesets = Array.from(
    { length: 2000 },
    (_, index) => ({ firstgid: index + 1, source: `${index}.tsj` }),
  );
  for (
    const map of [
      infinite([chunk(-1e9), chunk(1e9)]),
      infinite(Array(99).fill(chunk(0, 5000))),
      gameMap(1e5, 1e5, [objectLayer("walls", [])]),
      gameMap(1000, 1000, [objectLayer("walls", Array(999).fill(box(0, 0, 999, 999)))]),
      gameMap(1, 1, Array(5000).fill(objectLayer("", []))),
      gameMap(1, 1, [], { tilesets }),
      { ...ldtkLevel("Huge"), pxWid: 1e9 },
    ]
  ) await assert.rejects(readMap(map, { load: () => TILESET }), LimitError);
  const object = { template: "self.tj" };
  const load = () => ({ type: "template", object });
  await assert.rejects(
    readMap(gameMap(1, 1, [objectLayer("a", [object])]), { load }),
    /"self.tj" refers to another template/,
  );
});

Deno.test("readMap says what a file is, if it is no map", async () => {
  await assert.rejects(readMap("e.x"), /not a Tiled map/);
  await assert.rejects(readMap({ rows: [] }), /not a Tiled map/);
  await assert.rejects(readMap(LINKED_MAP["sets/stones.tsx"]!), /a Tiled tileset/);
  await assert.rejects(readMap(LINKED_MAP["things/hero.tx"]!), /a Tiled template/);
});

Deno.test("The reading with all candidates has a named layer's tiles and the marked objects", async () => {
  const marked = (x: number, value: unknown) =>
    box(x, 0, 1, 1, { properties: [property("collides", value)] });
  const map = gameMap(5, 1, [
    tileLayer("walls", [0, 4, 0, 0, 0]),
    objectLayer("props", [marked(3, true), marked(4, "false")]),
  ]);
  const { readings } = await readMap(map).catch((error) => error);
  assert.equal(await draw(map, readings[0].options), "01010");
  assert.equal(await draw(map, { layer: "props" }), "00010");
});
