import assert from "node:assert/strict";
import { pointAlong } from "@clew/maze-canvas/internal";
import { LimitError, type Maze, type Point, SHAPES } from "@clew/maze-core";
import { maskFromPicture, toPng, toTiled } from "@clew/maze-formats";
import { generate, kruskal } from "@clew/maze-gen";
import { bfs, mouse, solve } from "@clew/maze-solve";
import { startSolver } from "@clew/maze-solve/threads";
import { decode } from "fast-png";
import omggif from "omggif";
import { geometryOf, THEMES } from "@clew/maze-canvas";
import { sized } from "#testing/arbitraries.ts";
import { toBitmap, toGif, toSvg } from "../mod.ts";

const CELL = 40;

/** The middle of each side of each cell, in pixels, and whether a walker can pass there. */
function sidesOf(maze: Maze, margin: number, share = 0.5) {
  const geometry = geometryOf(maze, CELL);
  return Array.from(
    { length: maze.cellCount },
    (_, cell) =>
      [0, 1, 2, 3, 4, 5].filter((side) => maze.shape.hasSide(cell, side)).map((side) => {
        const { x, y } = pointAlong(geometry.edgeOf(cell, side), share);
        const isGap = [maze.entrance, maze.exit].some((end) =>
          end.cell === cell && end.gap === side
        );
        return {
          x: Math.floor(x + margin),
          y: Math.floor(y + margin),
          isOpen: isGap || maze.isOpen(cell, side),
        };
      }),
  ).flat();
}

/** Which pixels of a maze's bitmap have ink, and the pixels of its margin. */
async function inkOf(maze: Maze, style: "walls" | "tubes", wallThickness?: number) {
  const options = { style, cellSize: CELL, arrows: false, wallThickness };
  const rows = (await maskFromPicture(await toBitmap(maze, options))).split("\n");
  const margin = -CELL * Number(/viewBox="(\S+)/.exec(toSvg(maze, options))![1]);
  return { rows, margin, isInk: ({ x, y }: Point) => rows[y]?.[x] !== "#" };
}

for (const shape of SHAPES) {
  const maze = generate({ ...sized(shape, 7, 5), seed: 3 });

  Deno.test(`A bitmap of a ${shape} maze has ink on its walls, and none in its doors`, async () => {
    const { margin, isInk } = await inkOf(maze, "walls");
    const sides = sidesOf(maze, margin);
    assert.deepEqual(sides.map(isInk), sides.map(({ isOpen }) => !isOpen));
  });

  Deno.test(`The tubes of a ${shape} maze are open at every door, and leak nowhere`, async () => {
    for (const thickness of [undefined, 1.5]) {
      const { rows, margin, isInk } = await inkOf(maze, "tubes", thickness);
      assert.deepEqual(sidesOf(maze, margin).filter((side) => side.isOpen && isInk(side)), []);
      // Water that is poured in at one cell, with the doors shut, must stay near that cell.
      const geometry = geometryOf(maze, CELL);
      const cellAt = ({ x, y }: Point) =>
        geometry.cellAt({ x: x + 0.5 - margin, y: y + 0.5 - margin });
      const { x, y } = geometry.centreOf(0);
      const wet = new Map([[-1, { x: Math.floor(x + margin), y: Math.floor(y + margin) }]]);
      const reached = new Set<number>();
      for (const at of wet.values()) {
        const cell = cellAt(at)!;
        reached.add(cell);
        for (const [right, down] of [[1, 0], [0, 1], [-1, 0], [0, -1]] as const) {
          const next = { x: at.x + right, y: at.y + down };
          const other = isInk(next) ? undefined : cellAt(next);
          if (other === undefined) continue;
          if (other !== cell) {
            assert.ok(maze.neighbours(cell).includes(other), `${cell} leaks into ${other}`);
          }
          wet.set(next.y * rows[0]!.length + next.x, next);
        }
      }
      assert.equal(reached.size, maze.cellCount);
    }
  });
}

Deno.test("A bitmap in millimetres has the pixels of its dpi, and stores that", async () => {
  const maze = generate({ width: 4, height: 2, seed: 1 });
  const read = async (options: object) => {
    const png = await toBitmap(maze, { arrows: false, ...options });
    const { width, resolution } = decode(png, { checkCrc: true });
    assert.equal(resolution?.y, resolution?.x);
    return [width, resolution?.x];
  };
  // The picture is four cells and a half wide.
  assert.deepEqual(await read({ cellSize: "1in", dpi: 100 }), [450, 3937]);
  assert.deepEqual(await read({ cellSize: "5.08mm" }), [270, 11811]);
  assert.deepEqual(await read({ cellSize: "20px" }), [90, undefined]);
  assert.deepEqual(await read({ cellSize: "25.4mm", dpi: 100 }), [450, 3937]);
  assert.deepEqual(await read({ cellSize: "25.4mm" }), [1350, 11811]);
  assert.deepEqual(await read({ cellSize: 10, dpi: 254 }), [45, 10000]);
  assert.deepEqual(await read({ dpi: 254 }), [225, 10000]);
  assert.deepEqual(await read({}), [90, undefined]);
  await assert.rejects(read({ cellSize: 5000 }), LimitError);
});

/** A GIF's frames, and the colours that its last one leaves at some pixels. */
function play(bytes: Uint8Array) {
  const reader = new omggif.GifReader(bytes);
  const pixels = new Uint8Array(4 * reader.width * reader.height);
  const delays = Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, pixels);
    return reader.frameInfo(frame).delay;
  });
  const colorAt = ({ x, y }: Point) =>
    `#${pixels.subarray(4 * (y * reader.width + x)).subarray(0, 3).toHex()}`;
  return { delays, colorAt, loops: reader.loopCount() === 0 };
}

Deno.test("A GIF of a generation loops, and ends on the finished maze", async () => {
  const run = kruskal({ width: 4, height: 3, seed: 1 });
  const { delays, colorAt, loops } = play(await toGif(run, { cellSize: CELL }));
  assert.equal(run.steps, 0);
  const sides = sidesOf(run.run(), 22, 0.25);
  assert.deepEqual([loops, delays.length], [true, run.steps + 1]);
  assert.deepEqual(
    sides.map((side) => colorAt(side) !== THEMES.light.wall),
    sides.map(({ isOpen }) => isOpen),
  );
});

Deno.test("A GIF of a solve ends on its route, also with threads", async () => {
  const maze = generate({ shape: "polar", rings: 3, seed: 2 });
  for (const run of [bfs(maze), startSolver(maze, { algorithm: "mouse_thread", seed: 1 })]) {
    const { colorAt } = play(await toGif(run, { cellSize: 30, colors: { route: "blue" } }));
    const geometry = geometryOf(maze, 30);
    const blue = new Set<number | undefined>();
    for (let y = 0; y < 180; y++) {
      for (let x = 0; x < 180; x++) {
        if (colorAt({ x: x + 22, y: y + 22 }) === "#0000ff") {
          blue.add(geometry.cellAt({ x: x + 0.5, y: y + 0.5 }));
        }
      }
    }
    blue.delete(undefined);
    assert.deepEqual(blue, new Set(solve(maze).route));
  }
});

Deno.test("However long a run is, its GIF has 101 frames and ten seconds", async () => {
  const run = mouse(generate({ width: 12, height: 12, seed: 1 }), { seed: 1 });
  const { delays } = play(await toGif(run, { cellSize: 4 }));
  assert.ok(run.run().steps > 101);
  assert.deepEqual([delays.length, delays.reduce((a, b) => a + b)], [101, 1000]);
  await assert.rejects(toGif(run, { cellSize: 500 }), LimitError);
});

Deno.test("Each picture takes its sizes as lengths, and gives bytes that a Blob takes", async () => {
  const maze = generate({ width: 4, height: 2, seed: 1 });
  const inMillimetres = toSvg(maze, { cellSize: "25.4mm", wallThickness: "2.54mm" });
  for (const wallThickness of ["0.1in", "7.2pt", "9.6px", 2.54]) {
    assert.equal(toSvg(maze, { cellSize: "2.54 cm", wallThickness }), inMillimetres);
  }
  assert.equal(toSvg(maze, { cellSize: "24px" }), toSvg(maze, { cellSize: 24 }));
  const run = kruskal({ width: 2, height: 2, seed: 1 });
  const files = async (size: number | string) => [
    await toGif(run, { cellSize: size }),
    await toBitmap(maze, { cellSize: size, dpi: 96 }),
    await toPng(maze, { tileSize: size }),
    (await toTiled(maze, { tileSize: size })).tileset,
  ];
  assert.deepEqual(
    await new Blob(await files("9pt")).bytes(),
    await new Blob(await files(12)).bytes(),
  );
  for (const cellSize of ["0mm", "5 furlongs", "-1px"]) {
    assert.throws(() => toSvg(maze, { cellSize }), { option: "cellSize", given: cellSize });
  }
});
