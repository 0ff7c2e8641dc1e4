import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { LimitError, type Maze } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { decode, encode } from "fast-png";
import jpeg from "jpeg-js";
import { readMaze, toPng } from "../../mod.ts";

const ROWS = ["#.###", "#...#", "###.#", "#...#", "#.###"];
const EXPECTED = "#e###\n#...#\n###.#\n#...#\n#x###\n";

function png(
  { scale = 1, margin = 0, wall = [0], floor = [255], depth = 8 as 8 | 16, rows = ROWS } = {},
) {
  const [width, height] = [rows[0]!.length, rows.length].map((tiles) =>
    Math.round(tiles * scale) + 2 * margin
  ) as [number, number];
  const samples = Array.from({ length: width * height }, (_, pixel) => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)].map((at) =>
      Math.floor((at - margin) / scale)
    );
    return rows[y!]?.[x!] === "#" ? wall : floor;
  }).flat();
  const data = depth === 8 ? Uint8Array.from(samples) : Uint16Array.from(samples);
  return encode({ width, height, depth, channels: wall.length, data });
}

/** The same file with another size in its header, and a right checksum. */
function claiming(bytes: Uint8Array, width: number, height: number) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  view.setUint32(16, width);
  view.setUint32(20, height);
  view.setUint32(29, crc32(bytes.subarray(12, 29)));
  return bytes;
}

Deno.test("A PNG reads at any scale, depth and colour type, with or without a margin", async () => {
  const oneBit = Uint8Array.from(
    ROWS,
    (row) => parseInt(row.replaceAll("#", "0").replaceAll(".", "1").padEnd(8, "0"), 2),
  );
  for (
    const bytes of [
      png(),
      png({ scale: 7 }),
      png({ floor: [128] }),
      png({ wall: [255, 255], floor: [0, 0] }),
      png({ wall: [0, 0, 200], floor: [255, 255, 255], scale: 3 }),
      png({ scale: 6.4, margin: 4 }),
      png({ scale: 4, margin: 3 }),
      png({ wall: [20, 25, 30], floor: [250, 245, 240] }),
      png({ wall: [0, 0, 0, 255], floor: [0, 0, 0, 0] }),
      png({ wall: [0, 65535], floor: [65535, 65535], depth: 16 }),
      encode({ width: 5, height: 5, depth: 1, channels: 1, data: oneBit }),
      encode({
        width: 5,
        height: 5,
        depth: 1,
        channels: 1,
        data: oneBit.map((byte) => ~byte),
        palette: [[255, 255, 255], [0, 0, 0]],
      }),
    ]
  ) assert.equal(`${await readMaze(bytes)}`, EXPECTED);
});

Deno.test("A PNG that is inverted or has no two gaps says so", async () => {
  const inverted = png({ wall: [255], floor: [0] });
  await assert.rejects(readMaze(inverted), { option: "wall" });
  assert.equal(`${await readMaze(inverted, { wall: "white" })}`, EXPECTED);
  await assert.rejects(readMaze(png({ rows: ["####", "#..#", "####"] })), /0 gaps/);
});

Deno.test("An inverted PNG with coloured ends is not read with the wrong walls", async () => {
  const colours = { "#": [255, 255, 255], ".": [0, 0, 0], e: [0, 200, 0], x: [220, 0, 0] };
  const data = Uint8Array.from(
    [...EXPECTED.replaceAll("\n", "")].flatMap((tile) => colours[tile as keyof typeof colours]),
  );
  const inverted = encode({ width: 5, height: 5, channels: 3, data });
  await assert.rejects(readMaze(inverted), { option: "wall" });
  assert.equal(`${await readMaze(inverted, { wall: "white" })}`, EXPECTED);
});

Deno.test("A PNG that lies about its size is refused before it is unpacked", async () => {
  await assert.rejects(readMaze(claiming(png(), 100_000, 100_000)), LimitError);
  await assert.rejects(readMaze(claiming(png(), 10_000, 10_000)), /damaged/);
  await assert.rejects(readMaze(claiming(png({ scale: 100 }), 5, 5)), /damaged/);
  await assert.rejects(readMaze(png().subarray(0, 40)), /cut short/);
});

type Paint = (x: number, y: number) => number[];
const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];

/** A picture as RGBA, in a white margin and at a scale, with each pixel the mean of sixteen points. */
function rendered(width: number, height: number, paint: Paint, { scale = 1, margin = 0 } = {}) {
  const [across, down] = [width, height].map((side) => Math.round(side * scale) + 2 * margin) as [
    number,
    number,
  ];
  const data = new Uint8Array(4 * across * down).fill(255);
  for (let pixel = 0; pixel < across * down; pixel++) {
    const sum = [0, 0, 0];
    for (let point = 0; point < 16; point++) {
      const x = Math.floor((pixel % across - margin + (point % 4 + 0.5) / 4) / scale);
      const y = Math.floor(
        (Math.floor(pixel / across) - margin + ((point >> 2) + 0.5) / 4) / scale,
      );
      (x < 0 || y < 0 || x >= width || y >= height ? WHITE : paint(x, y)).forEach((level, i) =>
        sum[i]! += level / 16
      );
    }
    data.set(sum, 4 * pixel);
  }
  return { width: across, height: down, data };
}

/** A maze as sites draw it: lines that are `thickness` wide, every `pitch` pixels. */
function thinWalls(maze: Maze, pitch: number, thickness: number): [number, number, Paint] {
  const rows = `${maze}`.split("\n");
  const tile = (at: number) => 2 * Math.floor(at / pitch) + +(at % pitch >= thickness);
  return [
    maze.width * pitch + thickness,
    maze.height * pitch + thickness,
    (x, y) => rows[tile(y)]![tile(x)] === "#" ? BLACK : WHITE,
  ];
}

const noDoubt = { onDoubt: (sentence: string) => assert.fail(sentence) };

Deno.test("A picture of thin walls reads as cells: plain, in a margin, resampled or as a JPEG", async () => {
  const maze = generate({ width: 7, height: 5, seed: 4, ends: "corners" });
  for (const [pitch, thickness] of [[16, 2], [10, 1], [20, 6]] as const) {
    for (const form of [{}, { margin: 9 }, { scale: 1.37, margin: 5 }, { scale: 0.8 }]) {
      const picture = rendered(...thinWalls(maze, pitch, thickness), form);
      for (const bytes of [encode(picture), jpeg.encode(picture, 75).data]) {
        assert.deepEqual(
          (await readMaze(bytes, noDoubt)).toJSON(),
          maze.toJSON(),
          JSON.stringify([pitch, form]),
        );
      }
    }
  }
});

Deno.test("Clew's own PNG keeps its ends and its route's length in any border, and as a JPEG", async () => {
  const maze = generate({ width: 5, height: 4, seed: 1 });
  const { width, height, data, palette } = decode(await toPng(maze));
  for (const margin of [0, 5, 8, 16]) {
    const picture = rendered(width, height, (x, y) => palette![data[y * width + x]!]!, { margin });
    for (const bytes of [encode(picture), jpeg.encode(picture, 80).data]) {
      for (const wall of [undefined, "black"]) {
        assert.equal(`${await readMaze(bytes, { ...noDoubt, wall })}`, `${maze}`);
      }
    }
  }
});

Deno.test("Lines between tiles are not walls", async () => {
  const colors: Record<string, number[]> = {
    "#": [40, 40, 40],
    ".": WHITE,
    e: [0, 170, 30],
    x: [240, 20, 20],
  };
  const rows = EXPECTED.split("\n");
  for (const line of [BLACK, [150, 150, 150]]) {
    const paint: Paint = (x, y) =>
      x % 20 === 0 || y % 20 === 0 ? line : colors[rows[Math.floor(y / 20)]![Math.floor(x / 20)]!]!;
    assert.equal(`${await readMaze(encode(rendered(101, 101, paint)), noDoubt)}`, EXPECTED);
  }
});

Deno.test("A picture with no square grid is refused, and so is a JPEG that is damaged or too large", async () => {
  const rings: Paint = (x, y) => Math.hypot(x - 50, y - 50) % 11 < 2 ? BLACK : WHITE;
  const picture = rendered(100, 100, rings, { scale: 1.3 });
  await assert.rejects(readMaze(encode(picture), { wall: "black" }), /no regular grid/);
  const bytes = Uint8Array.from(jpeg.encode(picture).data);
  await assert.rejects(readMaze(bytes.subarray(0, 300)), /JPEG is damaged/);
  bytes.fill(0x7f, bytes.indexOf(0xc0) + 4, bytes.indexOf(0xc0) + 8);
  await assert.rejects(readMaze(bytes), LimitError);
});
