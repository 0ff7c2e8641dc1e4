import assert from "node:assert/strict";
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { maskFromPicture } from "../../mod.ts";

const SHAPE = ["######", "#....#", "#.##.#", "#.####", "######"];

/** A shape's pixels in two colours, each of its places `zoom` pixels wide. */
function painted(ink: number[], paper: number[], rows = SHAPE, zoom = 1) {
  const [width, height] = [rows[0]!.length * zoom, rows.length * zoom];
  const data = Array.from(
    { length: width * height },
    (_, at) =>
      rows[Math.floor(at / width / zoom)]![Math.floor(at % width / zoom)] === "." ? ink : paper,
  );
  return { width, height, channels: ink.length, data: Uint8Array.from(data.flat()) };
}

Deno.test("maskFromPicture() finds the shape, however it is coloured", async () => {
  for (
    const [ink, paper] of [
      [[0], [255]],
      [[255], [0]],
      [[200], [240]],
      [[255, 230, 0], [255, 255, 255]],
      [[255, 255, 255], [20, 60, 200]],
      [[0, 0, 0, 255], [0, 0, 0, 0]],
      [[255, 255], [255, 0]],
    ] as [number[], number[]][]
  ) assert.equal(await maskFromPicture(encode(painted(ink, paper))), SHAPE.join("\n"), `${ink}`);
});

Deno.test("A dark shape is the shape even where it takes most of the rim, unless it is inverted", async () => {
  const letter = [".###.", ".....", ".###."];
  const png = encode(painted([0], [255], letter));
  assert.equal(await maskFromPicture(png), letter.join("\n"));
  assert.equal(await maskFromPicture(png, { invert: true }), "#...#\n#####\n#...#");
});

Deno.test("A JPEG's noise is no part of the shape", async () => {
  const { data } = jpeg.encode(painted([0, 0, 0, 255], [255, 255, 255, 255], SHAPE, 11), 70);
  const expected = SHAPE.flatMap((row) =>
    Array(11).fill(row.replace(/./g, (mark) => mark.repeat(11)))
  );
  assert.equal(await maskFromPicture(data), expected.join("\n"));
});

Deno.test("A picture with no shape, or a damaged one, is refused as a mask", async () => {
  const blank = encode(painted([250], [255]));
  await assert.rejects(maskFromPicture(blank), /all one colour/);
  await assert.rejects(maskFromPicture(blank.subarray(0, 40)), /use the mask: the PNG is damaged/);
});
