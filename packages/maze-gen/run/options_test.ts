import assert from "node:assert/strict";
import { Direction, type Maze, OptionError, SHAPES } from "@clew/maze-core";
import { analyze } from "@clew/maze-solve";
import { boards, holds, RING_MASK, sized } from "#testing/arbitraries.ts";
import { openCells, passages, reference } from "#testing/invariants.ts";
import { savedForms } from "#testing/saved_forms.ts";
import { generate, type GenerateOptions } from "../mod.ts";

const ends = (maze: Maze) => [maze.entrance, maze.exit].map(({ cell }) => maze.coordinateOf(cell));
const SIDES = [0, 1, 2, 3, 4, 5];

Deno.test("By default the ends are random cells of opposite outer walls", () => {
  const entrances = new Set<string>();
  for (let seed = 0; seed < 300; seed++) {
    const maze = generate({ width: 5, height: 3, seed });
    assert.equal(maze.exit.gap, maze.entrance.gap! ^ 2);
    for (const { cell, gap } of [maze.entrance, maze.exit]) {
      assert.equal(maze.shape.neighbour(cell, gap!), -1);
    }
    entrances.add(JSON.stringify(maze.entrance));
  }
  assert.equal(entrances.size, 2 * (5 + 3));
  assert.match(
    `${generate({ width: 1, height: 1 })}`,
    /^(#[ex]#\n#\.#\n#[ex]#|###\n[ex]\.[ex]\n###)\n$/,
  );
});

Deno.test("On a polar board opposite is across the rim, and under a mask the outermost cells", () => {
  for (let seed = 0; seed < 30; seed++) {
    const polar = generate({ shape: "polar", rings: 5, seed });
    const [a, b] = ends(polar);
    assert.deepEqual([a!.y, b!.y, Math.abs(a!.x - b!.x)], [4, 4, polar.width / 2]);
    const [c, d] = ends(generate({ mask: "#####\n#...#\n#...#\n#####", seed }));
    assert.ok(Math.abs(c!.x - d!.x) === 2 || Math.abs(c!.y - d!.y) === 1);
  }
});

Deno.test("Ends go in the corners, the centre, or where they are told", () => {
  const at = (rule: GenerateOptions["ends"]) =>
    generate({ width: 7, height: 5, ends: rule, seed: 1 });
  assert.equal(`${ends(at("corners"))}`, "(0, 4),(6, 0)");
  assert.deepEqual(at("center").exit, { cell: 17, gap: null });
  assert.equal(generate({ shape: "polar", rings: 4, ends: "center" }).exit.cell, 0);
  const given = at([{ x: 6, y: 1 }, { x: 2, y: 2 }]);
  assert.equal(`${ends(given)}`, "(6, 1),(2, 2)");
  assert.deepEqual([given.entrance.gap, given.exit.gap], [Direction.EAST, null]);
  assert.deepEqual(passages(given), passages(at("farthest")));
  assert.throws(() => at([{ x: 7, y: 0 }, 0]), /7 x 5 board/);
  assert.throws(() => generate({ mask: "#..", ends: [0, 1] }), /not a wall/);
  assert.throws(() => at("sides" as "corners"), /opposite, top-bottom, left-right, corners/);
});

Deno.test("The farthest ends are the farthest pair of outer cells, before braiding", async () => {
  await holds(boards(SHAPES, false), (options) => {
    const maze = generate({ ...options, ends: "farthest" });
    const { shape } = maze;
    const outer = openCells(maze).filter((cell) =>
      options.wrap === "both" ||
      SIDES.some((side) => shape.hasSide(cell, side) && shape.neighbour(cell, side) < 0)
    );
    const on = (floor: number) => outer.filter((cell) => shape.floorOf(cell) === floor);
    const longest = Math.max(
      ...on(0).flatMap((from) => {
        const moves = reference(maze, from);
        return on(maze.floors - 1).map((to) => moves.get(to)!);
      }),
    );
    assert.equal(reference(maze).get(maze.exit.cell), longest);
    assert.deepEqual(ends(generate({ ...options, ends: "farthest", braid: 1 })), ends(maze));
  });
});

Deno.test("No gap opens into a hole of the mask", () => {
  for (let seed = 0; seed < 50; seed++) {
    const maze = generate({ mask: RING_MASK, ends: "farthest", seed });
    for (const { cell, gap } of [maze.entrance, maze.exit]) {
      assert.ok(![24, 25, 34, 35].includes(maze.shape.neighbour(cell, gap!)) && gap !== null);
    }
  }
});

Deno.test("A mask is text or a function, and text stretches to a given size", () => {
  const solids = (options: GenerateOptions) => openCells(generate(options));
  for (const form of Object.values(savedForms("#.\n..\n"))) {
    if (typeof form === "string") assert.deepEqual(solids({ mask: form }), [1, 2, 3]);
  }
  assert.deepEqual(solids({ width: 2, height: 2, mask: (x, y) => x > 0 || y < 1 }), [1, 2, 3]);
  assert.deepEqual(solids({ width: 4, height: 2, mask: "#.\n.." }), [2, 3, 4, 5, 6, 7]);
});

Deno.test("A mask that cannot make a maze is refused", () => {
  assert.throws(
    () => generate({ mask: ".#\n#." }),
    /\(0, 1\) and \(1, 0\) are in separate regions/,
  );
  assert.throws(() => generate({ mask: "##" }), /no open cell/);
  assert.throws(() => generate({ mask: "" }), /no open cell/);
  assert.throws(() => generate({ mask: "..\n.o" }), /mask: line 2, column 2: "o"/);
  assert.throws(() => generate({ mask: "..", shape: "polar", rings: 3 }), /rows and columns/);
});

Deno.test("braid opens that share of the dead ends", () => {
  for (const shape of ["square", "hex", "polar"] as const) {
    const deadEnds = (braid: number) =>
      analyze(generate({ algorithm: "prim", ...sized(shape, 20, 15), seed: 2, braid }))
        .deadEnds;
    for (const braid of [0.25, 0.5, 1]) {
      assert.equal(deadEnds(braid), deadEnds(0) - Math.round(braid * deadEnds(0)), shape);
    }
  }
  for (const braid of [-0.1, 1.1, NaN]) {
    assert.throws(() => generate({ width: 2, height: 2, braid }), OptionError);
  }
});

Deno.test("The centre is never also the entrance, on a narrow or hollow board either", () => {
  for (
    const board of [{ width: 2, height: 2 }, { width: 1, height: 9 }, { mask: "...\n.#.\n..." }]
  ) {
    for (let seed = 0; seed < 60; seed++) {
      const { entrance, exit } = generate({ ...board, ends: "center", seed });
      assert.ok(entrance.cell !== exit.cell && entrance.gap !== null);
    }
  }
});

Deno.test("bridge joins a mask's pieces by the shortest ways, and leaves a whole one alone", async () => {
  const mask = "..##.\n#####\n####.";
  assert.throws(() => generate({ mask }), /separate regions; the "bridge" option/);
  assert.equal(openCells(generate({ mask, bridge: true })).length, 4 + 2 + 1);
  const whole = { mask: RING_MASK, seed: 1 };
  assert.equal(`${generate({ ...whole, bridge: true })}`, `${generate(whole)}`);
  await holds(boards(["square", "hex", "triangle"], false), (options) => {
    const speckled = (x: number, y: number) => (x * 7 + y * 3) % 5 === 0;
    assert.ok(analyze(generate({ ...options, mask: speckled, bridge: true })).perfect);
  });
});

Deno.test("Ends can be put on named sides, on every board that has those sides", () => {
  const boards = [{}, { shape: "hex" }, { shape: "triangle" }, { weave: 1 }, { floors: 2 }, {
    mask: "#.#\n...\n#.#",
  }] as const;
  for (let seed = 0; seed < 8; seed++) {
    for (const board of boards) {
      const place = (ends: "top-bottom" | "left-right") => {
        const maze = generate({ ...board, width: 9, height: 6, seed, ends });
        assert.ok(maze.entrance.gap !== null && maze.exit.gap !== null);
        return [maze.entrance, maze.exit].map(({ cell }) => maze.coordinateOf(cell));
      };
      assert.deepEqual(place("top-bottom").map(({ y }) => y), [5, 0]);
      assert.deepEqual(place("left-right").map(({ x }) => x), [0, 8]);
    }
  }
  for (const [ends, turns] of [["top-bottom", [0, 0.5]], ["left-right", [0.75, 0.25]]] as const) {
    const maze = generate({ shape: "polar", rings: 5, ends });
    assert.deepEqual(
      [maze.entrance, maze.exit].map(({ cell }) => maze.shape.columnOf(cell) / maze.width),
      turns,
    );
  }
  assert.throws(
    () => generate({ width: 5, height: 5, wrap: "x", ends: "left-right" }),
    /are joined/,
  );
});
