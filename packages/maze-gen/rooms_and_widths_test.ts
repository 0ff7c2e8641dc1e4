import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LimitError, Maze, OptionError } from "@clew/maze-core";
import { analyze } from "@clew/maze-solve";
import { holds, RING_MASK, TWISTS } from "#testing/arbitraries.ts";
import { openCells, reference } from "#testing/invariants.ts";
import { dfs, generate, Generation, GeneratorRun, generators, type Room, widen } from "./mod.ts";

const cellsOf = (maze: Maze, { x, y, width, height }: Room) =>
  Array.from(
    { length: width * height },
    (_, at) => maze.cellAt({ x: x + at % width, y: y + (at / width | 0) }),
  );

const boards = fc.oneof(
  fc.constantFrom(...generators).map((algorithm) => ({ algorithm })),
  fc.constantFrom(...TWISTS, { mask: RING_MASK }),
);

Deno.test("Rooms are open and apart, in one maze whose only loops are within them", async () => {
  await holds(fc.tuple(boards, fc.nat(), fc.nat(8)), ([board, seed, count]) => {
    const run = new Generation({
      ...board,
      width: 20,
      height: 18,
      seed,
      rooms: { count, min: 2, max: 5 },
    });
    const maze = run.run();
    const roomOf = new Map(
      run.rooms.flatMap((room) => cellsOf(maze, room).map((cell) => [cell, room] as const)),
    );
    assert.equal(run.rooms.length, count);
    for (const [cell, room] of roomOf) {
      assert.ok(Math.min(room.width, room.height) >= 2 && Math.max(room.width, room.height) <= 5);
      const within = maze.adjacent(cell).filter((next) => roomOf.get(next) === room);
      assert.deepEqual(maze.neighbours(cell).filter((next) => roomOf.get(next) === room), within);
      if (maze.shape.isSquareGrid) {
        assert.ok(maze.adjacent(cell).every((next) => (roomOf.get(next) ?? room) === room));
      }
    }
    const loops = run.rooms.reduce((sum, { width, height }) => sum + (width - 1) * (height - 1), 0);
    assert.deepEqual([analyze(maze).regions, analyze(maze).loops], [1, loops]);
    const resumed = Generation.fromJSON(JSON.stringify(run));
    assert.deepEqual([resumed.rooms, resumed.maze.toJSON()], [run.rooms, maze.toJSON()]);
  }, 80);
});

Deno.test("Rooms fit whenever they can, and too many are refused", () => {
  const start = (count: number) =>
    new Generation({ width: 11, height: 7, seed: 1, rooms: { count, min: 3, max: 7 } });
  assert.equal(start(6).rooms.length, 6);
  assert.throws(() => start(7), /Cannot fit 7 rooms of 3 x 3 .* at most 6/);
  assert.throws(() => start(1e9), /at most 6/);
  for (
    const wrong of [{ rooms: 3 }, { rooms: {} }, { rooms: { count: 1, min: 4, max: 3 } }, {
      shape: "hex",
    }]
  ) {
    assert.throws(
      () => generate({ width: 9, height: 9, rooms: { count: 1 }, ...wrong } as never),
      OptionError,
    );
  }
});

Deno.test("Every generator takes rooms and bridge itself, as it does through generate", () => {
  for (const algorithm of generators) {
    const options = {
      width: 12,
      height: 12,
      seed: 1,
      rooms: { count: 2, max: 3 },
      ...algorithm.masks && { mask: "..#..", bridge: true },
    };
    const runs = [algorithm(options), new GeneratorRun(algorithm, options)];
    for (const run of runs) {
      assert.equal(`${run.run()}`, `${generate({ ...options, algorithm })}`);
      assert.equal(run.rooms.length, 2);
      assert.equal(`${Generation.fromJSON(run.toJSON()).maze}`, `${run.maze}`);
    }
  }
});

Deno.test("A room lists every way out of it, once the run is done, and later edits leave the list", async () => {
  await holds(
    fc.tuple(fc.nat(), fc.constantFrom({}, ...TWISTS), fc.nat(1)),
    ([seed, twist, braid]) => {
      const run = dfs({
        ...twist,
        width: 13,
        height: 11,
        seed,
        braid,
        rooms: { count: 3, max: 4 },
      });
      const { rooms, maze } = run;
      assert.deepEqual(rooms.flatMap(({ doors }) => doors), []);
      run.run();
      for (const { x, y, width, height, doors } of rooms) {
        const isInside = (cell: number) => {
          const place = maze.coordinateOf(cell);
          return place.x >= x && place.x < x + width && place.y >= y && place.y < y + height;
        };
        const ways = openCells(maze).filter(isInside).flatMap((cell) =>
          maze.neighbours(cell).filter((next) => !isInside(next)).map((next) => `${cell}-${next}`)
        );
        const listed = () =>
          doors.map(({ inside, outside }) => `${maze.cellAt(inside)}-${maze.cellAt(outside)}`)
            .sort();
        assert.ok(ways.length > 0);
        assert.deepEqual(listed(), ways.sort());
        maze.closeWall(doors[0]!.inside, doors[0]!.outside);
        assert.deepEqual(listed(), ways);
        maze.openWall(doors[0]!.inside, doors[0]!.outside);
      }
    },
  );
});

Deno.test("weave is the share of places that get a bridge, and 0 is a plain maze", () => {
  const bridges = (weave: number) =>
    generate({ width: 41, height: 41, seed: 1, weave }).shape.options.crossings!.replaceAll(".", "")
      .length;
  assert.equal(bridges(1), 400);
  assert.ok(Math.abs(bridges(0.5) - 200) < 30);
  const board = { width: 9, height: 9, seed: 1 };
  assert.deepEqual(dfs({ ...board, weave: 0 }).toJSON(), dfs(board).toJSON());
  for (const twist of TWISTS) {
    const maze = generate({ ...board, ...twist });
    assert.deepEqual([maze.toJSON().version, Maze.fromJSON(maze.toJSON()).shape.options], [
      2,
      maze.shape.options,
    ]);
    assert.throws(() => `${maze}`, /Cannot write a (weave|wrapped) maze as tiles/);
  }
  for (const wrong of [{ weave: 2 }, { weave: "1" }, { weave: 1, shape: "hex" }]) {
    assert.throws(() => generate({ ...board, ...wrong } as never), OptionError);
  }
});

Deno.test("A wrapped maze has its gaps in the edges that are not joined", () => {
  for (let seed = 0; seed < 8; seed++) {
    const gaps = (wrap: "x" | "y" | "both") => {
      const { entrance, exit } = generate({ width: 5, height: 5, seed, wrap });
      return [entrance.gap, exit.gap].sort();
    };
    assert.deepEqual([gaps("x"), gaps("y"), gaps("both")], [[0, 2], [1, 3], [null, null]]);
  }
});

Deno.test("widen() stretches cells and walls, and leaves no pillar", () => {
  const maze = new Maze({ width: 3, height: 2 });
  for (const [a, b] of [[0, 1], [0, 3], [1, 4], [3, 4], [4, 5], [2, 5]]) maze.openWall(a!, b!);
  maze.setEntrance(0, 3);
  maze.setExit(2);
  const rows = [
    "##########",
    "e.....#x.#",
    "......#..#",
    "#.....#..#",
    "#........#",
    "#........#",
    "##########",
  ];
  assert.equal(`${widen(maze, { corridor: 2 })}`, `${rows.join("\n")}\n`);
  assert.equal(`${widen(maze.toTiles(), { corridor: 2 })}`, `${widen(maze, { corridor: 2 })}`);
  assert.throws(() => widen(Maze.parse("ex")), /must be odd/);
  assert.throws(() => widen(maze, { wall: 0 }), OptionError);
  assert.throws(() => widen(maze, { corridor: 1e5 }), LimitError);
});

Deno.test("A widened level is connected, and its rooms land where the manual says", async () => {
  const size = fc.integer({ min: 1, max: 3 });
  await holds(fc.tuple(size, size, fc.nat()), ([corridor, wall, seed]) => {
    const run = new Generation({ width: 9, height: 7, seed, rooms: { count: 2, max: 4 } });
    const level = widen(run.run(), { corridor, wall });
    assert.equal(reference(level).size, openCells(level).length);
    const pitch = corridor + wall;
    for (const { x, y, width, height } of run.rooms) {
      const tiles = {
        x: wall + x * pitch,
        y: wall + y * pitch,
        width: width * pitch - wall,
        height: height * pitch - wall,
      };
      assert.ok(cellsOf(level, tiles).every((tile) => !level.isSolid(tile)));
    }
    const plain = generate({ width: 4, height: 3, seed });
    assert.equal(`${widen(plain)}`, `${plain}`);
  }, 20);
});
