import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { LimitError } from "@clew/maze-core";
import { encode } from "fast-png";
import { readMaze } from "./mod.ts";

const ROWS = ["#.###", "#...#", "###.#", "#...#", "#.###"];
const EXPECTED = "#e###\n#...#\n###.#\n#...#\n#x###\n";

function png(
  { scale = 1, margin = 0, wall = [0], floor = [255], depth = 8 as 8 | 16, rows = ROWS } = {},
) {
  const [width, height] = [rows[0]!.length, rows.length].map((tiles) =>
    tiles * scale + 2 * margin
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

Deno.test("A PNG that is inverted, grey or has no two gaps says so", async () => {
  const inverted = png({ wall: [255], floor: [0] });
  await assert.rejects(readMaze(inverted), { option: "wall" });
  assert.equal(`${await readMaze(inverted, { wall: "white" })}`, EXPECTED);
  await assert.rejects(readMaze(png({ floor: [128] })), /not black and white/);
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
