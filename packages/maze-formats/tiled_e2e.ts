// Compares the tiles that objects block with the picture that Tiled itself draws of them.

import assert from "node:assert/strict";
import { decode, encode } from "fast-png";
import { Sfc32 } from "@clew/maze-core/internal";
import { inFolder, succeed } from "#testing/processes.ts";
import { gameMap, objectLayer, tileLayer } from "#testing/tiled.ts";
import { readMap } from "./mod.ts";

const [SIDE, WIDTH, HEIGHT] = [8, 64, 48];
const LAYOUTS = [
  { orientation: "orthogonal" },
  { orientation: "isometric" },
  ...["x", "y"].flatMap((staggeraxis) =>
    ["odd", "even"].map((staggerindex) => ({
      orientation: "hexagonal",
      hexsidelength: 24,
      staggeraxis,
      staggerindex,
    }))
  ),
];
const ALIGNMENTS = ["unspecified", "topleft", "top", "center", "right", "bottomright"];

/** Tiles that are clear but for one pixel at the centre, whose red is the tile's index. */
function paintDots() {
  const [width, height] = [WIDTH, HEIGHT * SIDE * SIDE];
  const data = new Uint8Array(4 * width * height);
  for (let tile = 0; tile < SIDE * SIDE; tile++) {
    data.set([tile, 0, 0, 255], 4 * ((tile + 0.5) * HEIGHT * width + WIDTH / 2));
  }
  return encode({ width, height, data });
}

/** On an isometric map, Tiled 1.8 draws an ellipse outside its own box, and a tile object covers only its foot. */
function randomObject(random: Sfc32, isIsometric: boolean) {
  const between = (low: number, high: number) => low + random.below(high - low);
  const polygon = [{ x: 0, y: 0 }, { x: between(90, 200), y: 20 }, { x: 60, y: 70 }, {
    x: -20,
    y: 190,
  }];
  return {
    ...{
      id: 1,
      x: between(100, 250),
      y: between(100, 250),
      width: between(70, 200),
      height: between(70, 200),
    },
    ...{ rotation: random.pick([0, 90, 33, -140]), visible: true },
    ...random.pick([
      {},
      { polygon },
      ...isIsometric ? [] : [{ ellipse: true }, { gid: 100 }, { gid: 100 }],
    ]),
  };
}

Deno.test("An object blocks the tiles whose centres Tiled draws it over, in every layout", () =>
  inFolder(async (folder) => {
    Deno.writeFileSync(`${folder}/dots.png`, paintDots());
    const block = new Uint8Array(4 * WIDTH * HEIGHT).fill(255);
    Deno.writeFileSync(
      `${folder}/block.png`,
      encode({ width: WIDTH, height: HEIGHT, data: block }),
    );
    const render = (layer: string) => {
      succeed(
        `QT_QPA_PLATFORM=offscreen tmxrasterizer --show-layer ${layer} map.json out.png`,
        folder,
      );
      return decode(Deno.readFileSync(`${folder}/out.png`));
    };
    const [random, size] = [new Sfc32("objects"), { tilewidth: WIDTH, tileheight: HEIGHT }];
    const ids = Array.from({ length: SIDE * SIDE }, (_, index) => index + 1);
    const counts = [0, 0];
    for (const layout of LAYOUTS.flatMap((layout) => Array(8).fill(layout))) {
      const tilesets = [
        { firstgid: 1, name: "dots", image: "dots.png", ...size },
        {
          firstgid: 100,
          name: "block",
          image: "block.png",
          ...size,
          objectalignment: random.pick(ALIGNMENTS),
          tileoffset: { x: 9, y: -7 },
        },
      ];
      const shown = { visible: true, opacity: 1 };
      const object = randomObject(random, layout.orientation === "isometric");
      const layers = [
        tileLayer("dots", ids, { width: SIDE, height: SIDE, ...shown }),
        objectLayer("walls", [object], { offsetx: 21, offsety: 13, ...shown }),
      ];
      const map = gameMap(SIDE, SIDE, layers, { ...layout, ...size, tilesets });
      Deno.writeTextFileSync(`${folder}/map.json`, JSON.stringify(map));
      const [dots, drawn, walls] = [
        render("dots"),
        render("walls"),
        (await readMap(map)).rows.flat(),
      ];
      for (let pixel = 0; pixel < dots.width * dots.height; pixel++) {
        if (dots.data[4 * pixel + 3] !== 255) continue;
        // Near an edge, Tiled's picture has the outline.
        const around = [0, -3, 3, -3 * dots.width, 3 * dots.width].map((step) =>
          drawn.data[4 * (pixel + step) + 3]!
        );
        if (new Set(around).size > 1) continue;
        assert.equal(
          walls[dots.data[4 * pixel]!],
          +(around[0]! > 0),
          JSON.stringify({ layout, object }),
        );
        counts[+(around[0]! > 0)]!++;
      }
    }
    assert.ok(counts[0]! > 2000 && counts[1]! > 150, `${counts}`);
  }));
