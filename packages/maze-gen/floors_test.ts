import assert from "node:assert/strict";
import * as fc from "fast-check";
import { distances, LimitError, Maze, OptionError, stack } from "@clew/maze-core";
import { solve } from "@clew/maze-solve";
import { holds, RING_MASK } from "#testing/arbitraries.ts";
import { assertPerfect, openCells, reference } from "#testing/invariants.ts";
import { generate, Generation, generators, rec, widen } from "./mod.ts";

const floorOf = (maze: Maze, cell: number) => maze.coordinateOf(cell).floor;
const [UP, DOWN] = [4, 5];
const towers = fc.record({
  width: fc.integer({ min: 1, max: 7 }),
  height: fc.integer({ min: 1, max: 6 }),
  floors: fc.integer({ min: 2, max: 4 }),
  seed: fc.nat(),
  algorithm: fc.constantFrom(...generators.filter(({ masks }) => masks)),
  ends: fc.constantFrom("opposite", "corners", "farthest", "center"),
});

Deno.test("Floors are one perfect maze, from the lowest floor to the highest", async () => {
  await holds(fc.tuple(towers, fc.nat()), ([options, draw]) => {
    const { width, height, floors } = options;
    const stairs = 1 + draw % (width * height);
    const maze = generate({ ...options, stairs });
    assertPerfect(maze);
    assert.equal(maze.cellCount, width * height * floors);
    assert.deepEqual([maze.entrance, maze.exit].map(({ cell }) => floorOf(maze, cell)), [
      0,
      floors - 1,
    ]);
    const possible = Array<number>(floors).fill(0);
    for (const cell of openCells(maze).filter((cell) => maze.shape.hasSide(cell, UP))) {
      const { x, y, floor } = maze.coordinateOf(cell);
      assert.equal(maze.shape.neighbour(cell, UP), maze.cellAt({ x, y, floor: floor! + 1 }));
      assert.ok(2 * stairs > width * height || !maze.shape.hasSide(cell, DOWN));
      possible[floor!]!++;
    }
    assert.deepEqual(possible, [...Array(floors - 1).fill(stairs), 0]);
  }, 100);
});

Deno.test("A route may go up and come down again", () => {
  const goesDown = (seed: number) => {
    const maze = generate({ width: 12, height: 8, floors: 3, seed });
    return solve(maze).route.some((cell, at, route) =>
      at > 0 && floorOf(maze, cell)! < floorOf(maze, route[at - 1]!)!
    );
  };
  assert.ok([1, 2, 3, 4, 5].some(goesDown));
});

Deno.test("The farthest ends are the farthest pair on the rims of the lowest floor and the highest", async () => {
  await holds(towers, (options) => {
    const maze = generate({ ...options, ends: "farthest" });
    const rimOf = (floor: number) =>
      ([0, 1, 2, 3] as const).flatMap((direction) => maze.shape.rim(direction, 0, floor));
    const lengths = rimOf(0).flatMap((from) => {
      const moves = reference(maze, from);
      return rimOf(options.floors - 1).map((to) => moves.get(to)!);
    });
    assert.equal(solve(maze).moves, Math.max(...lengths));
  });
});

Deno.test("Masks, bridges and rooms work floor by floor, and stairs stand on open cells", () => {
  const pyramid = (x: number, y: number, floor = 0) => Math.min(x, y, 8 - x, 8 - y) >= floor;
  const maze = generate({ width: 9, height: 9, floors: 4, stairs: 9, mask: pyramid, seed: 1 });
  assertPerfect(maze);
  assert.equal(openCells(maze).length, 81 + 49 + 25 + 9);
  assert.throws(() => generate({ width: 9, height: 9, floors: 4, stairs: 10, mask: pyramid }), {
    option: "stairs",
    wanted: "at most 9, which is the number of open cells that floors 2 and 3 share",
  });
  assertPerfect(generate({ mask: "..#..", bridge: true, floors: 3 }));
  const hollow = (x: number, _: number, floor = 0) => floor === 0 || x === 0;
  assert.equal(
    generate({ width: 5, height: 1, floors: 2, mask: hollow, ends: "center" }).exit.cell,
    5,
  );

  const run = new Generation({
    mask: RING_MASK,
    width: 20,
    height: 12,
    floors: 2,
    rooms: { count: 2, max: 3 },
  });
  const level = run.run();
  assert.deepEqual(run.rooms.map(({ floor }) => floor), [0, 0, 1, 1]);
  for (const { x, y, floor, doors } of run.rooms) {
    assert.ok(level.isOpen({ x, y, floor }, 0) && level.isOpen({ x, y, floor }, 1));
    assert.ok(
      doors.every(({ inside, outside }) => inside.floor === floor && outside.floor === floor),
    );
  }
  assert.deepEqual(Generation.fromJSON(JSON.stringify(run)).maze.toJSON(), level.toJSON());
});

Deno.test("Floors become tiles, with a tile for each open stair", async () => {
  await holds(fc.tuple(towers, fc.integer({ min: 1, max: 3 })), ([options, corridor]) => {
    const maze = generate(options);
    const { route } = solve(maze);
    const climbs = route.filter((cell, at) =>
      at > 0 && floorOf(maze, cell) !== floorOf(maze, route[at - 1]!)
    );
    const gaps = [maze.entrance, maze.exit].filter(({ gap }) => gap !== null).length;
    assert.equal(solve(maze.toTiles()).moves, 2 * (route.length - 1) - climbs.length + gaps);

    const level = widen(maze, { corridor, wall: 2 });
    assert.deepEqual([level.floors, level.width], [maze.floors, 2 + maze.width * (corridor + 2)]);
    assert.equal(reference(level).size, openCells(level).length);
    const stairsOf = (board: Maze, pitch: number, wall: number) =>
      openCells(board).filter((cell) => board.isOpen(cell, UP)).map((cell) => {
        const { x, y, floor } = board.coordinateOf(cell);
        return [Math.floor((x - wall) / pitch), Math.floor((y - wall) / pitch), floor];
      });
    assert.deepEqual(stairsOf(level, corridor + 2, 2), stairsOf(maze, 1, 0));
  });
});

Deno.test("A place has a floor only where there are several, and by default is on the lowest", () => {
  const maze = new Maze({ width: 3, height: 2, floors: 2 });
  assert.deepEqual({ ...maze.coordinateOf(6) }, { x: 0, y: 1, floor: 1 });
  assert.equal(`${maze.coordinateOf(6)}`, "(0, 1, floor 1)");
  assert.deepEqual([maze.cellAt({ x: 0, y: 1 }), maze.cellAt({ row: 1, column: 2, floor: 1 })], [
    0,
    11,
  ]);
  assert.deepEqual([0, 6].map((cell) => maze.coordinateOf(cell).equals({ x: 0, y: 1 })), [
    true,
    false,
  ]);
  assert.equal(maze.shape.distance(0, 11), 4);
  assert.deepEqual(maze.getTiles().map((row) => row[0]!.cell), [0, 3, 6, 9]);
  for (const floor of [2, -1, 0.5]) {
    assert.throws(() => maze.cellAt({ x: 0, y: 0, floor }), /must be on a floor from 0 to 1/);
  }

  const flat = new Generation({ width: 9, height: 9, floors: 1, rooms: { count: 1 }, seed: 1 });
  const parts = [flat.run().coordinateOf(0), flat.maze, flat.rooms, flat];
  assert.doesNotMatch(JSON.stringify(parts), /floor|stair/);
  assert.equal(flat.maze.cellAt({ x: 0, y: 8, floor: 0 }), 0);
  assert.throws(() => flat.maze.cellAt({ x: 0, y: 8, floor: 5 }), /the only floor/);
});

Deno.test("What does not go with floors is refused at once, with the reason", () => {
  const cases: [object, RegExp][] = [
    [{ floors: 0 }, /floors 0: it must be a whole number from 1 to 1000/],
    [{ floors: "3" }, /floors "3"/],
    [{ stairs: 0 }, /stairs 0: it must be a whole number from 1/],
    [{ stairs: 26 }, /stairs 26: it must be at most 25/],
    [{ floors: 1, stairs: 2 }, /stairs on a square board: it needs several floors/],
    [{ shape: "hex" }, /floors on a hex board: it needs square cells/],
    [{ wrap: "x" }, /wrap on a multi-floor board: it needs square cells on one floor/],
    [{ weave: 1 }, /floors .*no wrap or crossings|weave .*one floor/],
    [{ algorithm: rec }, /rec on a multi-floor board: it needs plain square cells/],
    [{ stairways: [3] }, /do not join every floor/],
    [{ stairways: [50] }, /cells below the top floor, from 0 to 49/],
    [
      { mask: (x: number, _: number, floor: number) => x === floor },
      /floors 0 and 1 share no open cell/,
    ],
    [{ mask: (_x: number, _y: number, floor: number) => floor < 2 }, /no open cell on floor 2/],
    [{ mask: (x: number, _: number, floor: number) => x !== floor }, /regions on floor 1; the/],
    [
      { mask: (x: number, _: number, floor: number) => x >= 2 * floor, rooms: { count: 1 } },
      /on floor 2 of the 5 x 5 board: there is space for 0/,
    ],
    [{ ends: [0, { x: 0, y: 0, floor: 3 }] }, /on a floor from 0 to 2/],
  ];
  for (const [options, message] of cases) {
    const start = () => new Generation({ width: 5, height: 5, floors: 3, ...options });
    assert.throws(start, { name: "OptionError", message });
  }
  assert.throws(() => generate({ width: 1000, height: 1000, floors: 1000 }), LimitError);
  assert.throws(() => `${generate({ width: 2, height: 2, floors: 2 })}`, /multi-floor maze/);
});

Deno.test("stack() joins a user's own maps by the stairs given, and edits reach the stairs", () => {
  const [ground, attic] = [Maze.parse("e.x\n##."), Maze.parse("x#e\n...")];
  const tower = stack([ground, attic], [{ x: 2, y: 0 }]);
  assert.equal(distances(tower)[tower.exit.cell], 7);
  assert.equal(distances(Maze.fromJSON(JSON.stringify(tower)))[tower.exit.cell], 7);
  const landing = { x: 2, y: 0, floor: 1 };
  tower.setSolid(landing, true);
  assert.equal(solve(tower).status, "no-route");
  tower.setSolid(landing, false);
  assert.equal(solve(tower).moves, 7);

  const thin = stack([1, 2].map((seed) => generate({ width: 2, height: 2, seed })), [0]);
  thin.closeWall(0, 4);
  assert.equal(solve(thin).status, "no-route");

  for (
    const [floors, stairs, message] of [
      [[ground], [], /two or more mazes/],
      [[ground, Maze.parse("ex")], [], /floor 1: it has 2 x 1 tiles, but floor 0 has 3 x 2 tiles/],
      [[ground, tower], [], /floor 1: it is a multi-floor board/],
      [[ground, attic], [{ x: 0, y: 0 }], /an open cell, not a wall/],
      [[ground, attic], [{ x: 1, y: 1 }], /below an open cell of the next floor/],
      [[ground, attic], [landing], /below an open cell of the next floor/],
    ] as const
  ) assert.throws(() => stack(floors, stairs), { name: "OptionError", message });
});

Deno.test("Random ends are any two different open cells, on every board", () => {
  const boards = [
    { mask: ".#\n.." },
    { shape: "hex", width: 3, height: 1 },
    { shape: "triangle", width: 3, height: 1 },
    { width: 1, height: 1, floors: 3 },
  ] as const;
  for (const board of boards) {
    const pairs = new Set<string>();
    for (let seed = 0; seed < 60; seed++) {
      const { entrance, exit } = generate({ ...board, seed, ends: "random" });
      assert.deepEqual([entrance.gap, exit.gap, entrance.cell === exit.cell], [null, null, false]);
      pairs.add(`${entrance.cell} ${exit.cell}`);
    }
    assert.equal(pairs.size, 6);
  }
  assert.equal(new Generation({ shape: "polar", rings: 2, ends: "random" }).toJSON().version, 3);
  assert.throws(() => generate({ width: 1, height: 1, ends: "random" }), OptionError);
});

Deno.test("A room has a door on its own floor, however many stairs it has", () => {
  for (let seed = 0; seed < 20; seed++) {
    const options = { width: 9, height: 9, floors: 3, stairs: 60, rooms: { count: 2 }, seed };
    const run = new Generation(options);
    run.run();
    assert.ok(run.rooms.every(({ doors }) => doors.length > 0), `${seed}`);
  }
});
