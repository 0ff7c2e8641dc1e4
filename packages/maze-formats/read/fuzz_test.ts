import { TileMap } from "@clew/maze-solve/paths";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { encode as encodeBmp } from "fast-bmp";
import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { ClewError } from "@clew/maze-core";
import { seal, Sfc32, SOLID } from "@clew/maze-core/internal";
import { generate, Generation } from "@clew/maze-gen";
import { resumeSolver, startSolver } from "@clew/maze-solve/threads";
import { DIALECTS } from "#testing/dialects.ts";
import { passages } from "#testing/invariants.ts";
import { drawn, gifOf, rendered } from "#testing/pictures.ts";
import {
  ENCODINGS,
  gameMap,
  ldtkLevel,
  LEVEL,
  LINKED_MAP,
  objectLayer,
  tmjOf,
  tmxOf,
} from "#testing/tiled.ts";
import characters from "../../../fixtures/formats/characters.txt" with { type: "text" };
import micromouse from "../../../fixtures/formats/micromouse.txt" with { type: "text" };
import movingAi from "../../../fixtures/formats/moving_ai.map" with { type: "text" };
import { readMap, readMaze, toAscii, toCsv, toPng, toTiled } from "../mod.ts";
import { readLikelierMaze } from "./read_maze.ts";

const maze = generate({ width: 4, height: 3, seed: 1 });
/** Five by five tiles, a pixel each. */
const STILL_GIF = gifOf(5, 5, [..."#.####...####.##...##.###"].map((tile) => +(tile === "#")));
const small = rendered(...drawn("#.###\n#...#\n###.#\n", 16, 8), { samples: 1 });
const encoder = new TextEncoder();
const LIKELY = encoder.encode('#.ex*%+-|o SEGP0123,;"\t\n\r{}9[]_AD');

function mutated(bytes: Uint8Array, random: Sfc32): Uint8Array {
  for (let edits = 1 + random.below(4); edits > 0; edits--) {
    const at = random.below(bytes.length);
    const inserted = random.pick([
      [],
      [random.pick(LIKELY)],
      [random.below(256)],
      bytes.subarray(at, at + 9),
    ]);
    const rest = bytes.subarray(at + random.pick([0, 1, 1, 1, 7, 1e9]));
    bytes = new Uint8Array(Buffer.concat([bytes.subarray(0, at), Uint8Array.from(inserted), rest]));
  }
  return bytes;
}

/** Counts whether an attempt worked. Any error but Clew's own fails the test. */
async function attempt(outcomes: Set<boolean>, input: unknown, action: () => unknown) {
  try {
    await action();
    outcomes.add(true);
  } catch (error) {
    if (!(error instanceof ClewError)) {
      throw new Error(`${JSON.stringify(input)}`, { cause: error });
    }
    outcomes.add(false);
  }
}

Deno.test("A damaged file gives a consistent maze or a typed error", async () => {
  const random = new Sfc32("files");
  const texts = [
    `${maze}`,
    JSON.stringify(maze),
    toAscii(maze),
    toCsv(maze),
    characters,
    micromouse,
    movingAi,
    " S*  \n *** \n  E* \n",
    (await toTiled(maze)).map,
    (await toTiled(generate({ width: 2, height: 2, floors: 2, seed: 1 }))).map,
    ...ENCODINGS.flatMap((encoding) => [tmxOf(LEVEL, encoding), tmjOf(LEVEL, encoding)]),
  ];
  for (
    const [original, options] of [
      ...Object.values(DIALECTS).map(([text, , options]) =>
        [encoder.encode(text), options] as const
      ),
      ...[
        ...texts.map((text) => encoder.encode(text)),
        await toPng(maze),
        encode(rendered(...drawn(`${maze}`, 6, 1))),
        STILL_GIF,
        encodeBmp({ ...small, channels: 4, components: 3, bitsPerPixel: 32 }),
        jpeg.encode(small, 90).data,
      ].map((bytes) => [bytes] as const),
    ]
  ) {
    const whole = await readLikelierMaze(original, {
      ...options,
      doubts: [],
      onNoEnd: (_, { cells }) => cells.findIndex((byte) => byte !== SOLID),
    });
    const ends = { from: whole.entrance.cell, to: whole.exit.cell };
    const outcomes = new Set<boolean>();
    for (let round = 0; round < 400; round++) {
      const bytes = mutated(original, random);
      await attempt(outcomes, new TextDecoder().decode(bytes), async () => {
        const read = await readMaze(
          bytes,
          round % 3 === 0 ? { ...options, ...ends, onDoubt() {} } : {},
        );
        passages(read);
        assert.ok(!read.isSolid(read.entrance.cell) && !read.isSolid(read.exit.cell));
      });
    }
    assert.equal(
      outcomes.size,
      2,
      `some damage must be refused, and some harmless: ${new TextDecoder().decode(original)}`,
    );
  }
});

Deno.test("A damaged map, tileset, template or level gives a usable map or a typed error", async () => {
  const random = new Sfc32("maps");
  const box = { x: 8, y: 8, width: 20, height: 30, rotation: 30 };
  const objects = [box, { ...box, ellipse: true }, { ...box, gid: 2 }, {
    ...box,
    polygon: [box, { x: 0, y: 40 }, { x: 30, y: 0 }],
  }];
  const chunks = [{ x: -2, y: 1, width: 4, height: 1, data: [0, 2, 3, 4] }, {
    x: 0,
    y: 2,
    width: 1,
    height: 1,
    data: [2],
  }];
  const layers = [{ type: "tilelayer", chunks }, objectLayer("walls", objects)];
  const sets: Record<string, string>[] = [
    LINKED_MAP,
    {
      map: JSON.stringify({ jsonVersion: "1", levels: [{ externalRelPath: "a" }] }),
      a: JSON.stringify(ldtkLevel("A")),
    },
    ...["orthogonal", "isometric", "hexagonal"].map((orientation) => ({
      map: JSON.stringify(gameMap(4, 4, layers, { orientation, hexsidelength: 8, infinite: true })),
    })),
  ];
  for (const originals of sets) {
    const [names, outcomes] = [Object.keys(originals), new Set<boolean>()];
    for (let round = 0; round < 600; round++) {
      const name = random.pick(names);
      const text = new TextDecoder().decode(mutated(encoder.encode(originals[name]), random));
      const files = { ...originals, [name]: text };
      const [map, load] = [files[names[0]!]!, (path: string) => files[path]];
      await attempt(outcomes, files, () => readMaze(map, { load }).then(passages));
      await attempt(outcomes, files, async () => {
        const data = await readMap(map, { load });
        assert.ok(data.objects.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y)));
        assert.doesNotThrow(() => TileMap.from(data));
      });
    }
    assert.equal(outcomes.size, 2, names[0]);
  }
});

Deno.test("A damaged save gives the same run or a typed error, and a forged one the run that it describes", async () => {
  const random = new Sfc32("saves");
  const values = [
    null,
    undefined,
    -1,
    0,
    1,
    2.5,
    1e30,
    "",
    "hex",
    "dfs",
    [],
    [0, 1],
    {},
    { x: 0 },
    true,
  ];
  const runs = [
    new Generation({ algorithm: "growing_tree", mask: "..#\n...", pick: "oldest", seed: 1 }),
    startSolver(maze, { algorithm: "mouse", seed: 1 }),
    startSolver(maze, { algorithm: "mouse_thread", seed: 1 }),
  ];
  for (const run of runs) {
    const [damaged, forgeries] = [new Set<boolean>(), new Set<boolean>()];
    "simulate" in run ? run.simulate(4) : run.advance(4);
    const load = run instanceof Generation ? Generation.fromJSON : resumeSolver;
    const { check: _, ...fields } = run.toJSON();
    for (let round = 0; round < 500; round++) {
      const bytes = mutated(encoder.encode(JSON.stringify(run)), random);
      await attempt(
        damaged,
        [...bytes],
        () => assert.deepEqual(load(bytes).toJSON(), run.toJSON()),
      );
      const forged = seal(fields.format, {
        ...fields,
        [random.pick(Object.keys(fields))]: random.pick(values),
      });
      await attempt(forgeries, forged, () => {
        // It has come to the saved state, and keeps each forged field that it has a use for.
        const loaded = load(forged).toJSON();
        assert.deepEqual([loaded.steps, loaded.state], [forged.steps, forged.state]);
        for (const name of ["algorithm", "width", "height", "braid", "maxThreads"]) {
          if (forged[name] !== undefined) assert.deepEqual(loaded[name], forged[name], name);
        }
        assert.deepEqual(load(loaded).toJSON(), loaded);
      });
    }
    assert.deepEqual([damaged.size, forgeries.size], [2, 2], run.algorithm.name);
  }
});
