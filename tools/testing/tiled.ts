// Tiled maps, in both of the editor's forms and each of its encodings.

import { Buffer } from "node:buffer";
import { deflateSync, gzipSync, zstdCompressSync } from "node:zlib";

/** A map. Its one tileset starts at id 1, and `collides` are global ids. */
export interface Level {
  readonly width: number;
  readonly height: number;
  readonly layers: Record<string, number[]>;
  readonly collides?: number[];
  readonly objects?: { name: string; x: number; y: number }[];
}

const PACKERS = {
  "": (bytes: Uint8Array) => bytes,
  gzip: gzipSync,
  zlib: deflateSync,
  zstd: zstdCompressSync,
};

/** `"xml"` is an element for each tile, or in JSON an array, as `"csv"` is. The others are Base64. */
export const ENCODINGS = ["xml", "csv", "", "gzip", "zlib", "zstd"] as const;
type Encoding = typeof ENCODINGS[number];

/** Walls of 5 and 6 on a ground of 1 and 2, some of them flipped, with a plant, 7, that is no wall. */
export const LEVEL: Level = {
  width: 4,
  height: 3,
  layers: {
    ground: [1, 1, 2, 1, 1, 0x80000002, 1, 1, 2, 1, 1, 1],
    walls: [0, 0, 5, 0xa0000006, 0x40000005, 7, 0, 0, 0x10000006, 5, 5, 0],
  },
  collides: [5, 6],
  objects: [{ name: "Start", x: 3, y: 8 }, { name: "exit", x: 56, y: 40 }],
};

function packed(ids: number[], compression: keyof typeof PACKERS): string {
  const bytes = new Uint8Array(Uint32Array.from(ids).buffer);
  return Buffer.from(PACKERS[compression](bytes)).toString("base64");
}

export function tmjOf(level: Level, encoding: Encoding = "csv", changes: object = {}): string {
  const { width, height, collides = [], objects = [] } = level;
  const layers = Object.entries(level.layers).map(([name, ids]) => ({
    type: "tilelayer",
    name,
    ...encoding === "xml" || encoding === "csv"
      ? { data: ids }
      : { encoding: "base64", compression: encoding, data: packed(ids, encoding) },
  }));
  const properties = [{ name: "collides", type: "bool", value: true }];
  return JSON.stringify({
    orientation: "orthogonal",
    width,
    height,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, tiles: collides.map((id) => ({ id: id - 1, properties })) }],
    layers: [{ type: "group", name: "level", layers }, { type: "objectgroup", objects }],
    ...changes,
  });
}

export function tmxOf(level: Level, encoding: Encoding = "csv"): string {
  const { width, height, collides = [], objects = [] } = level;
  const size = `width="${width}" height="${height}"`;
  const dataOf = (ids: number[]) =>
    encoding === "xml"
      ? `<data>${ids.map((id) => id ? `<tile gid="${id}"/>` : "<tile/>").join("")}`
      : encoding === "csv"
      ? `<data encoding="csv">\n${ids}\n`
      : `<data encoding="base64"${encoding && ` compression="${encoding}"`}>\n  ${
        packed(ids, encoding)
      }\n`;
  const property = '<properties><property name="collides" type="bool" value="true"/></properties>';
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<map version="1.8" orientation="orthogonal" ${size} tilewidth="16" tileheight="16" infinite="0">`,
    '<tileset firstgid="1" name="dungeon" tilewidth="16" tileheight="16" tilecount="8" columns="0">',
    ...Array.from(
      { length: 8 },
      (_, id) => `<tile id="${id}">${collides.includes(id + 1) ? property : ""}</tile>`,
    ),
    '</tileset><group name="level">',
    ...Object.entries(level.layers).map(([name, ids]) =>
      `<layer name="${name}" ${size}>${dataOf(ids)}</data></layer>`
    ),
    "</group><objectgroup>",
    ...objects.map(({ name, x, y }) =>
      `<object name="${name}" x="${x}" y="${y}"><point/></object>`
    ),
    "</objectgroup></map>",
  ].join("\n");
}

export const property = (name: string, value: unknown) => ({ name, value });

/** Tile 1 collides, 2 costs 5, 3 is walkable, and 4 has no properties. */
export const TILESET = {
  type: "tileset",
  tilewidth: 16,
  tileheight: 16,
  tiles: [
    { id: 0, type: "rock", properties: [property("collides", true)] },
    { id: 1, properties: [property("cost", 5)] },
    { id: 2, properties: [property("walkable", true), property("cost", 1)] },
  ],
};

export const tileLayer = (name: string, data: number[], more: object = {}) => ({
  type: "tilelayer",
  name,
  data,
  ...more,
});
export const objectLayer = (name: string, objects: object[], more: object = {}) => ({
  type: "objectgroup",
  name,
  objects,
  ...more,
});

/** A map as parsed JSON, with `TILESET` embedded. */
export function gameMap(width: number, height: number, layers: object[], more: object = {}) {
  const tilesets = [{ ...TILESET, firstgid: 1 }];
  return { width, height, tilewidth: 16, tileheight: 16, tilesets, layers, ...more };
}

/** A map in XML whose tileset and template are other files, by path. Its route has 6 moves and costs 10. */
export const LINKED_MAP: Record<string, string> = {
  "level.tmx": `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="3" height="3" tilewidth="16" tileheight="16">
 <tileset firstgid="11" source="sets/stones.tsx"/>
 <layer name="land" width="3" height="3"><data encoding="csv">0,11,0,0,11,0,0,12,0</data></layer>
 <objectgroup name="places">
  <object id="1" template="things/hero.tx" x="8" y="8"/>
  <object id="2" name="exit" x="32" y="0" width="16" height="16"/>
 </objectgroup>
</map>`,
  "sets/stones.tsx": `<?xml version="1.0" encoding="UTF-8"?>
<tileset name="stones" tilewidth="16" tileheight="16" tilecount="3" columns="3" objectalignment="center">
 <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="1"><properties><property name="cost" type="float" value="5"/></properties></tile>
 <tile id="2" type="knight"><properties><property name="life" type="int" value="3"/></properties></tile>
</tileset>`,
  "things/hero.tx": `<?xml version="1.0" encoding="UTF-8"?>
<template>
 <tileset firstgid="1" source="../sets/stones.tsx"/>
 <object name="player" gid="3" width="16" height="16"><properties><property name="motto">Onward,
always</property></properties></object>
</template>`,
};

/** An LDtk level of 4 x 2 tiles, with two IntGrid values and two entities. */
export function ldtkLevel(identifier: string, intGridCsv = [0, 1, 0, 0, 0, 0, 0, 2]) {
  const grid = { __cWid: 4, __cHei: 2, __gridSize: 8, __pxTotalOffsetX: 0, __pxTotalOffsetY: 0 };
  const fieldInstances = [{ __identifier: "life", __value: 3 }];
  const entityInstances = [
    {
      __identifier: "Player",
      __grid: [0, 0],
      __pivot: [0.5, 1],
      px: [4, 8],
      width: 8,
      height: 8,
      fieldInstances,
    },
    { __identifier: "Exit", __grid: [2, 0], __pivot: [0, 0], px: [16, 0], width: 16, height: 8 },
  ];
  const layerInstances = [
    { __identifier: "Things", __type: "Entities", ...grid, entityInstances },
    { __identifier: "Ground", __type: "IntGrid", ...grid, intGridCsv },
  ];
  return { identifier, pxWid: 32, pxHei: 16, layerInstances };
}
