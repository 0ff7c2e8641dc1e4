import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { InvalidMazeError, LimitError } from "@clew/maze-core";
import { Sfc32, SOLID } from "@clew/maze-core/internal";
import { generate } from "@clew/maze-gen";
import { encode as encodeBmp } from "fast-bmp";
import { decode, encode } from "fast-png";
import jpeg from "jpeg-js";
import { solve } from "@clew/maze-solve";
import {
  BLACK,
  drawn,
  type Form,
  gifOf,
  jpegOf,
  type Paint,
  rendered,
  speckle,
  WHITE,
} from "#testing/pictures.ts";
import { maskFromPicture, readMaze, toPng } from "../../mod.ts";
import { AmbiguousMazeError, type Reading } from "../ambiguity.ts";
import { readLikelierMaze } from "../read_maze.ts";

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

const noDoubt = { onDoubt: (sentence: string) => assert.fail(sentence) };

Deno.test("A picture of thin walls reads as cells: plain, in a margin, resampled or as a JPEG", async () => {
  const maze = generate({ width: 7, height: 5, seed: 4, ends: "corners" });
  for (const [pitch, thickness] of [[16, 2], [10, 1], [20, 6]] as const) {
    for (const form of [{}, { margin: 9 }, { scale: 1.37, margin: 5 }, { scale: 0.8 }]) {
      const picture = rendered(...drawn(`${maze}`, pitch, thickness), form);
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
  for (const text of [EXPECTED, "#####\ne...x\n#####\n"]) {
    const rows = text.trim().split("\n");
    for (const line of [BLACK, [150, 150, 150]]) {
      for (const [size, thickness, extra] of [[20, 1, 1], [40, 2, 0]] as const) {
        const isLine = (at: number) => (at + thickness - 1) % size < thickness;
        const paint: Paint = (x, y) =>
          isLine(x) || isLine(y)
            ? line
            : colors[rows[Math.floor(y / size)]![Math.floor(x / size)]!]!;
        const picture = rendered(5 * size + extra, rows.length * size + extra, paint, {
          samples: 1,
        });
        assert.equal(`${await readMaze(encode(picture), noDoubt)}`, text);
      }
    }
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

/** What can happen to a picture, given the thickness of its walls. */
const MISHAPS: Record<string, (random: Sfc32, thickness: number) => Form> = {
  cropped: (random, thickness) => ({
    crop: [0, 0, 0, 0].map(() => random.below(thickness)),
    samples: 1,
  }),
  stretched: (random) => ({
    stretch: random.pick([0.75, 1.3, 1.5, 2]),
    samples: random.pick([1, 2]),
  }),
  speckled: (random) => ({ margin: random.pick([0, 7]), samples: 1 }),
  resampled: (random) => ({
    scale: 0.7 + random.below(90) / 100,
    margin: 5,
    samples: random.pick([1, 2]),
  }),
};

for (const [mishap, formOf] of Object.entries(MISHAPS)) {
  Deno.test(`A ${mishap} picture is read right, doubted or refused, and mostly right`, async () => {
    const random = new Sfc32(mishap);
    let right = 0;
    for (let seed = 0; seed < 40; seed++) {
      const [width, height] = [5 + random.below(4), 5 + random.below(4)];
      const text = `${
        generate({
          algorithm: random.pick(["dfs", "kruskal"]),
          width,
          height,
          seed,
          ends: "corners",
        })
      }`;
      const [pitch, thickness] = random.pick([[8, 4], [14, 7], [10, 1], [12, 2], [16, 4]] as const);
      const picture = rendered(...drawn(text, pitch, thickness), formOf(random, thickness));
      if (mishap === "speckled") {
        speckle(picture.data, random.pick([0.001, 0.01]), seed % 3 === 0, random);
      }
      // With its ends supplied, a wrong reading cannot hide behind a lack of gaps.
      const reading: Reading = {
        doubts: [],
        onNoEnd: (end, { cells }) =>
          cells[end === "from" ? "findIndex" : "findLastIndex"]((byte) => byte !== SOLID),
      };
      const read = await readLikelierMaze(encode(picture), reading).catch((error) =>
        assert.ok(error instanceof InvalidMazeError)
      );
      if (!read || reading.doubts.length > 0) continue;
      assert.equal(`${read}`, text, `seed ${seed}`);
      right++;
    }
    assert.ok(right >= 30, `${right} of 40`);
  });
}

Deno.test("Ink that a reading does not explain is doubted, and much of it refused", async () => {
  const text = `${generate({ width: 6, height: 5, seed: 2, ends: "corners" })}`;
  const [width, height, walls] = drawn(text, 20, 2);
  const withInk = (isInk: (x: number, y: number) => boolean, options = {}) =>
    readMaze(
      encode(rendered(width, height, (x, y) => isInk(x, y) ? BLACK : walls(x, y), { samples: 1 })),
      options,
    );
  // A letter in a cell is nothing, but a line across one could be a wall.
  assert.equal(`${await withInk((x, y) => Math.hypot(x - 31, y - 51) < 4, noDoubt)}`, text);
  const doubts: string[] = [];
  await withInk((x, y) => x === 31 && y > 40 && y < 62, {
    onDoubt: (doubt: string) => doubts.push(doubt),
  });
  assert.match(
    doubts.join(),
    /6 x 5 cells, but some of its dark pixels do not fit that reading, for example at \(1, 2\)/,
  );
  await assert.rejects(
    withInk((x, y) => x % 20 === 11 && y > 9 && y < 90, { width: 6 }),
    /as 6 x 5 cells, \d\d% of its dark pixels do not fit$/,
  );
});

Deno.test("Marks in many cells, a speck on a grid of few lines, and unused lines are doubted", async () => {
  const doubtsAbout = async (text: string, isInk: (x: number, y: number) => boolean) => {
    const [width, height, walls] = drawn(text, 20, 2);
    const paint: Paint = (x, y) => isInk(x, y) ? BLACK : walls(x, y);
    const doubts: string[] = [];
    const picture = encode(rendered(width, height, paint, { samples: 1 }));
    await readMaze(picture, { onDoubt: (doubt) => doubts.push(doubt) });
    return doubts.join();
  };
  const text = `${generate({ width: 6, height: 5, seed: 2, ends: "corners" })}`;
  const dots = (count: number) => (x: number, y: number) =>
    x < 20 * count && Math.hypot(x % 20 - 11, y - 51) < 3;
  assert.equal(await doubtsAbout(text, dots(4)), "");
  assert.match(await doubtsAbout(text, dots(5)), /some of its dark pixels do not fit/);
  const small = "#.###\n#...#\n###.#\n#...#\n#.###";
  assert.match(
    await doubtsAbout(small, (x, y) => x === 11 && y === 11),
    /some of its dark pixels do not fit/,
  );
  const [lane, left, right] = ["#...#\n#...#\n#...#\n", "#.###\n", "###.#\n"];
  const tall = [left, right, left, right].join(lane);
  assert.match(await doubtsAbout(tall, () => false), /2 x 6 cells.*fewer, oblong/);
});

Deno.test("Sharp tiles of two or three pixels are not taken for fewer, resampled ones", async () => {
  for (const [width, height, size, seed] of [[5, 5, 2, 9], [4, 3, 3, 3], [3, 3, 3, 1]] as const) {
    const braid = seed % 3 === 0 ? 0.5 : 0;
    const text = `${generate({ algorithm: "dfs", width, height, seed, braid, ends: "corners" })}`;
    const picture = png({ scale: size, rows: text.trim().split("\n") });
    assert.equal(`${await readMaze(picture, noDoubt)}`, text);
  }
});

Deno.test("A sharp hall with few pillars is not taken for a few cells with thin walls", async () => {
  const random = new Sfc32("halls");
  for (let trial = 0; trial < 40; trial++) {
    const [width, height] = [8 + random.below(25), 8 + random.below(25)];
    const inner = Array.from(
      { length: height - 4 },
      () => Array.from({ length: width - 2 }, () => random.below(40) ? "." : "#").join(""),
    );
    const [rim, clear] = [`#.${"#".repeat(width - 2)}`, ".".repeat(width - 2)];
    const rows = [rim, ...[clear, ...inner, clear].map((row) => `#${row}#`), rim];
    const read = await readMaze(png({ scale: 1 + trial % 2, rows }), noDoubt);
    assert.equal(`${read}`.replace(/[ex]/g, ".").trim(), rows.join("\n"));
  }
});

Deno.test("A green dot on a wall is no entrance", async () => {
  const [width, height, tiles] = drawn(EXPECTED, 40, 20);
  const dotted: Paint = (x, y) => Math.hypot(x - 70, y - 10) < 3 ? [0, 220, 0] : tiles(x, y);
  const picture = encode(rendered(width, height, dotted, { samples: 1 }));
  assert.equal(`${await readMaze(picture, { onDoubt() {} })}`, EXPECTED);
});

Deno.test("A room with walls on no even grid, or off-white tiles, are read pixel by pixel", async () => {
  const room: Paint = (x, y) =>
    x % 61 === 0 || y % 62 === 0 || x === 23 && y < 50 || x === 41 && y > 11 ? BLACK : WHITE;
  const ends = { from: { x: 1, y: 1 }, to: { x: 11, y: 11 } };
  const read = await readMaze(encode(rendered(62, 63, room, { samples: 1 })), {
    ...ends,
    width: 62,
  });
  assert.deepEqual([read.width, read.height, read.isSolid({ x: 23, y: 30 })], [62, 63, true]);
  const text = `${generate({ width: 6, height: 6, seed: 3, ends: "corners" })}`;
  const tiles = rendered(...drawn(text, 2, 1));
  speckle(tiles.data, 0.2, true, new Sfc32("off-white"));
  assert.equal(`${await readMaze(encode(tiles), noDoubt)}`, text);
});

Deno.test("A photo is refused as one", async () => {
  const wave = (x: number, y: number) => 128 + 127 * Math.sin(x / 9 + Math.cos(y / 7) * 2);
  for (
    const paint of [
      (x, y) => [wave(x, y), wave(y, x), 60],
      (x, y) => Array(3).fill(wave(x, y)),
    ] as Paint[]
  ) {
    const { data } = jpeg.encode(rendered(120, 90, paint, { samples: 1 }));
    await assert.rejects(readMaze(data), /as a photo is/);
  }
});

Deno.test("A JPEG is turned as its EXIF says, as a maze and as a mask", async () => {
  const rows = ["#.#####", "#...#.#", "###...#", "#####.#"];
  const columns = [...rows[0]!].map((_, x) => rows.map((row) => row[x]).join(""));
  const mirrored = (lines: string[]) => lines.map((line) => [...line].reverse().join(""));
  // What a camera stores for each orientation, from where EXIF puts the first row and the first column.
  const stored = [rows, columns].flatMap((lines, index) => {
    const [second, fourth] = [mirrored(lines), lines.toReversed()];
    return index === 0
      ? [lines, second, second.toReversed(), fourth]
      : [lines, fourth, second.toReversed(), second];
  });
  const seen = await Promise.all(stored.map(async (lines, index) => {
    const bytes = jpegOf(rendered(...drawn(lines.join("\n"), 16, 8), { margin: 16 }), index + 1);
    return [`${await readMaze(bytes)}`, await maskFromPicture(bytes)];
  }));
  assert.equal(seen[0]![0], "#e#####\n#...#.#\n###...#\n#####x#\n");
  for (const each of seen) assert.deepEqual(each, seen[0]);
});

Deno.test("A GIF and a BMP are read by their palettes, but not an animation or past the limit", async () => {
  const indices = [...ROWS.join("")].map((tile) => +(tile === "#"));
  const bmp = (channels: number, data: number[]) =>
    encodeBmp({
      width: 5,
      height: 5,
      channels,
      components: channels,
      bitsPerPixel: 8 * channels,
      data: Uint8Array.from(data),
    });
  const indexed = bmp(1, indices);
  indexed.fill(255, 14 + indexed[14]!, 17 + indexed[14]!);
  // The fourth byte of a pixel is its alpha only if the header has a mask for that.
  const clear = bmp(4, indices.flatMap((wall) => [...BLACK, 255 * wall]));
  const unmasked = bmp(4, indices.flatMap((wall) => [...wall ? BLACK : WHITE, 0])).fill(0, 66, 70);
  for (
    const bytes of [
      gifOf(5, 5, indices),
      indexed,
      clear,
      unmasked,
      bmp(3, indices.flatMap((wall) => wall ? BLACK : WHITE)),
    ]
  ) {
    assert.equal(`${await readMaze(bytes)}`, EXPECTED);
  }
  await assert.rejects(readMaze(gifOf(5, 5, indices, indices)), /an animated GIF/);
  await assert.rejects(readMaze(gifOf(5, 5, indices).fill(0xee, 6, 10)), LimitError);
  await assert.rejects(readMaze(indexed.with(28, 4)), /BMP .* save it as a PNG/);
  await assert.rejects(readMaze(indexed.with(21, 9)), LimitError);
});

Deno.test("Grey on a robot's map is neither wall nor floor until an option says which", async () => {
  // A wall across the room, whose gap at the top is unexplored.
  const map: Paint = (x, y) => {
    if (x < 2 || y < 2 || x > 57 || y > 46 || x >= 28 && x <= 30 && y > 12 && y < 40) return BLACK;
    return y <= 12 && x > 21 && x < 38 ? [205, 205, 205] : [254, 254, 254];
  };
  const picture = encode(rendered(60, 49, map, { samples: 1 }));
  const ends = { from: { row: 14, column: 10 }, to: { row: 14, column: 50 } };
  const error = await readMaze(picture, ends).catch((error) => error);
  assert.ok(error instanceof AmbiguousMazeError);
  const mazes = await Promise.all(
    error.readings.map(({ options }) => readMaze(picture, { ...ends, ...options })),
  );
  assert.deepEqual(mazes.map((maze) => solve(maze).moves), [44, 92]);
  await assert.rejects(readMaze(picture, { ...ends, width: 60 }), /grey/);
});

Deno.test("A picture that no option would read is refused with no advice", async () => {
  const rings: Paint = (x, y) =>
    Math.hypot(x - 60, y - 60) % 14 < 2 && Math.hypot(x - 60, y - 60) < 58
      ? BLACK
      : [255, 255, 255];
  const error = await readMaze(encode(rendered(120, 120, rings, { samples: 1 }))).catch((error) =>
    error
  );
  assert.ok(error instanceof InvalidMazeError);
  assert.doesNotMatch(error.message, /give|option/);
});
