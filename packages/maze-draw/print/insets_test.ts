import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LimitError, type ShapeOptions, SHAPES } from "@clew/maze-core";
import { generate, prim } from "@clew/maze-gen";
import { decode, encode } from "fast-png";
import omggif from "omggif";
import { roughMazes, sized } from "#testing/arbitraries.ts";
import { inksOfSvg } from "#testing/drawings.ts";
import { jpegOf, rendered } from "#testing/pictures.ts";
import { loadPicture, toBitmap, toBooklet, toGif, toSvg } from "../mod.ts";
import { flatten } from "../pdf/flatten.ts";
import { layOutPicture } from "./picture.ts";

const svgOf = (body: string, box = "0 0 3 2") =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${body}</svg>`;
const FILLED = '<rect width="9" height="9" fill="#00ff00"/>';
const green = await loadPicture(svgOf(FILLED));
const both = { startPicture: green, finishPicture: await loadPicture(svgOf(FILLED, "0 0 1 2")) };
const maze = generate({ width: 6, height: 5, seed: 1 });

const countGreen = (pixels: ArrayLike<number>) =>
  Array.from({ length: pixels.length / 4 }, (_, pixel) => 4 * pixel)
    .filter((at) => pixels[at] === 0 && pixels[at + 1] === 255 && pixels[at + 2] === 0).length;

Deno.test("On every board, the pictures are on the page, and hide no wall", () => {
  const generated = fc.record({
    board: fc.constantFrom({ shape: "hex" }, { shape: "polar" }, { floors: 3 }, { wrap: "x" }, {
      weave: 1,
    }, { mask: "..#..\n..#..\n....." }),
    ends: fc.constantFrom("corners", "farthest", "center", "random"),
    seed: fc.nat(),
  }).map(({ board, ...rest }) =>
    generate({
      ...sized((board as ShapeOptions).shape ?? "square", 10, 9, (board as ShapeOptions).rings),
      ...board,
      ...rest,
    })
  );
  const thin = roughMazes(SHAPES).filter(({ walls, cellCount }) =>
    walls === "thin" && cellCount > 1
  );
  fc.assert(
    fc.property(fc.oneof(generated, thin), (maze) => {
      const { insets, box: page, wall } = layOutPicture(maze, both);
      const lines = inksOfSvg(toSvg(maze, { arrows: false, colors: { background: "none" } }))
        .filter(({ isFilled }) => !isFilled).slice(0, 1).flatMap(({ strokes }) => strokes);
      assert.equal(insets.length, 2);
      for (const { box: { left, top, right, bottom } } of insets) {
        assert.ok(
          left >= page.left && top >= page.top && right <= page.right && bottom <= page.bottom,
        );
        const away = (x: number, y: number) =>
          Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
        for (const line of lines) {
          line.slice(1).forEach((to, index) => {
            const from = line[index]!;
            if (away(to.x, to.y) > wall + Math.hypot(to.x - from.x, to.y - from.y)) return;
            for (let share = 0; share <= 1; share += 0.01) {
              const [x, y] = [from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)];
              assert.ok(away(x, y) > 0.49 * wall);
            }
          });
        }
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});

Deno.test("A picture shows in a PNG and a GIF, and a book holds it once", async () => {
  const options = { startPicture: green };
  assert.ok(countGreen(decode(await toBitmap(maze, options)).data) > 400);
  const gif = new omggif.GifReader(await toGif(prim({ width: 6, height: 5, seed: 1 }), options));
  const frame = new Uint8Array(4 * gif.width * gif.height);
  for (let index = 0; index < gif.numFrames(); index++) gif.decodeAndBlitFrameRGBA(index, frame);
  assert.ok(countGreen(frame) > 400);
  const pdf = await toBooklet(Array(3).fill({ maze, route: [] }), options);
  assert.equal(new TextDecoder("latin1").decode(pdf).match(/\/Subtype \/Image/g)!.length, 1);
});

Deno.test("In a PDF, what is partly clear is mixed with the background", () => {
  const picture = { ...green, pixels: Uint8Array.of(0, 51, 0, 51) };
  assert.deepEqual([...flatten(picture, "white").levels], [204, 255, 204]);
  assert.deepEqual([...flatten(picture, "red").levels], [204, 51, 0]);
});

Deno.test("Walls that fill the passages leave no room for a picture", () => {
  const options = { finishPicture: green, wallThickness: 30 };
  assert.throws(() => toSvg(maze, options), /fill the passages/);
});

Deno.test("An SVG leaves nothing but its pixels", async () => {
  const startPicture = await loadPicture(svgOf(
    `<script>alert(1)</script><image href="https://example.com/a.png" width="1" height="1"/>${FILLED}`,
  ));
  assert.deepEqual(startPicture.png, green.png);
  assert.match(toSvg(maze, { startPicture }), /href="data:image\/png;base64,[\w+/=]+"\/>\n<\/svg>/);
});

Deno.test("A small picture keeps its own pixels, and a large one is shrunk", async () => {
  const small = await loadPicture(encode(rendered(2, 1, (x) => [9, 99 * x, 200])));
  assert.deepEqual([...small.pixels], [9, 0, 200, 255, 9, 99, 200, 255]);
  const { width, height } = await loadPicture(encode(rendered(8, 2048, () => [0, 0, 0])));
  assert.deepEqual([width, height], [4, 1024]);
});

Deno.test("A JPEG stands as its EXIF orientation says", async () => {
  const corner = (x: number, y: number) => x < 16 && y < 8 ? [0, 0, 0] : [255, 255, 255];
  const darkCorners = [];
  for (let orientation = 1; orientation <= 8; orientation++) {
    const { width, height, pixels } = await loadPicture(
      jpegOf(rendered(32, 16, corner), orientation),
    );
    const quarters = [[1, 1], [3, 1], [3, 3], [1, 3]].map(([x, y]) =>
      pixels[y! * height * width + x! * width]!
    );
    darkCorners.push(`${quarters.findIndex((level) => level < 128)}${width > height ? "-" : "|"}`);
  }
  assert.deepEqual(darkCorners, ["0-", "1-", "2-", "3-", "0|", "1|", "2|", "3|"]);
});

Deno.test("What is no picture is refused, with the reason", async () => {
  const huge = green.png.slice();
  new DataView(huge.buffer).setUint32(16, 1e6);
  for (
    const [contents, message] of [
      ["hello", /not a PNG, a JPEG/],
      ["<svg", /Cannot use the picture/],
      [svgOf(""), /shows nothing/],
      [svgOf("<text>Go</text>"), /convert the text to paths/],
      [svgOf(FILLED, "0 0 9000 1"), /9000 x 1: it is too thin/],
      [encode(rendered(1, 9000, () => [0, 0, 0])), /1 x 9000: it is too thin/],
      [green.png.subarray(0, 60), /damaged/],
      [huge, LimitError],
    ] as const
  ) await assert.rejects(loadPicture(contents), message as RegExp);
  assert.throws(() => toSvg(maze, { startPicture: green.png as never }), /from loadPicture/);
});
