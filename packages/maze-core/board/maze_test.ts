import assert from "node:assert/strict";
import * as fc from "fast-check";
import { inspect } from "node:util";
import { holds, roughMazes, sized } from "#testing/arbitraries.ts";
import { passages, reference } from "#testing/invariants.ts";
import {
  Coordinate,
  Direction,
  distances,
  LimitError,
  Maze,
  OptionError,
  SHAPES,
  Tile,
} from "../mod.ts";

Deno.test("Maze counts coordinates from the bottom left, and cells from the top left", () => {
  const maze = Maze.parse("e.#\n#.x\n");
  assert.equal(`${maze.getTileLocation(maze.getEntrance())}`, "(0, 1)");
  assert.ok(maze.getTileLocation(maze.getExit()).equals(new Coordinate(2, 0)));
  assert.equal(maze.cellAt({ x: 1, y: 0 }), 4);
  assert.deepEqual(maze.getTiles().map((row) => row.join("")), ["e.#", "#.x"]);
  assert.deepEqual(maze.neighbours(1), [4, 0]);
  assert.deepEqual([0, 1, 2, 3].map((side) => maze.isOpen(4, side)), [true, true, false, false]);
  for (const place of [{ x: 3, y: 0 }, { x: -1, y: 1 }, { x: 0.5, y: 0 }, 6, -1, NaN, null]) {
    assert.throws(() => maze.getTileAtLocation(place as number), OptionError);
  }
});

Deno.test("Tiles know their neighbours, their maze and their equals", () => {
  const maze = Maze.parse("e.#\n#.x\n");
  const entrance = maze.getEntrance();
  const around = Object.values(Direction).map((to) => maze.getAdjacentTile(entrance, to)?.type);
  assert.deepEqual(around, [undefined, "CORRIDOR", "WALL", undefined]);
  assert.ok(entrance.equals(maze.getTiles()[0]![0]));
  assert.ok(!entrance.equals(maze.clone().getEntrance()));
  assert.throws(() => maze.clone().getTileLocation(entrance), /a tile of this maze/);
  assert.throws(() => maze.getAdjacentTile(Tile.fromChar("."), Direction.EAST), OptionError);
  assert.deepEqual([..."#.Ex"].map((c) => Tile.fromChar(c).isNavigable()), [
    false,
    true,
    true,
    true,
  ]);
  assert.ok(Tile.fromChar("x").equals(Tile.fromChar("X")));
  assert.throws(() => Tile.fromChar("?"), { name: "InvalidTileError" });
});

Deno.test("Maze refuses a board past the limit before allocating it", () => {
  assert.throws(() => new Maze({ width: 2 ** 27 + 1, height: 1 }), LimitError);
  assert.throws(() => new Maze({ shape: "polar", rings: 1e9 }), LimitError);
  for (const width of [0, -1, 1.5, NaN, "3"]) {
    assert.throws(() => new Maze({ width: width as number, height: 1 }), OptionError);
  }
});

Deno.test("Maze refuses edits that would make it inconsistent", () => {
  const maze = new Maze({ width: 3, height: 2 });
  maze.setSolid(1, true);
  maze.setEntrance(0, Direction.EAST);
  const before = JSON.stringify(maze);
  for (
    const edit of [
      () => maze.openWall(2, 3),
      () => maze.openWall(0, 1),
      () => maze.openWall(0, 0),
      () => maze.setSolid(5, true),
      () => maze.setExit(1),
      () => maze.setExit(4, Direction.WEST),
      () => Maze.parse("e.x").closeWall(0, 1),
    ]
  ) assert.throws(edit, OptionError);
  assert.throws(() => Object.assign(maze.entrance, { cell: 1 }), TypeError);
  assert.equal(JSON.stringify(maze), before);
  maze.setSolid(1, false);
  assert.equal(maze.entrance.gap, null);
});

Deno.test("A reopened tile joins its neighbours", () => {
  const maze = Maze.parse("e#x");
  maze.setSolid(1, false);
  assert.deepEqual(passages(maze), ["0-1", "1-2"]);
});

Deno.test("distances() agrees with a plain search, from one place or several", async () => {
  await holds(roughMazes(SHAPES), (maze) => {
    const [a, b] = [reference(maze), reference(maze, maze.exit.cell)];
    distances(maze).forEach((moves, cell) => assert.equal(moves, a.get(cell) ?? -1));
    distances(maze, [maze.entrance.cell, maze.coordinateOf(maze.exit.cell)]).forEach((
      moves,
      cell,
    ) =>
      assert.equal(
        moves < 0 ? Infinity : moves,
        Math.min(a.get(cell) ?? Infinity, b.get(cell) ?? Infinity),
      )
    );
  });
});

Deno.test("Shapes are symmetric, and their distance is a consistent bound", async () => {
  const sizes = fc.record({
    shape: fc.constantFrom(...SHAPES),
    width: fc.integer({ min: 2, max: 50 }),
    height: fc.integer({ min: 1, max: 14 }),
  });
  await holds(fc.tuple(sizes, fc.nat()), ([options, pick]) => {
    const maze = new Maze({
      ...sized(options.shape, options.width, options.height),
      walls: "tiles",
    });
    const { shape } = maze;
    const goal = pick % maze.cellCount;
    const moves = reference(maze, goal);
    assert.equal(moves.size, maze.cellCount);
    for (const [cell, exact] of moves) {
      assert.equal(maze.cellAt(maze.coordinateOf(cell)), cell);
      const bound = shape.distance(cell, goal);
      assert.ok(shape.name === "triangle" ? bound <= exact : bound === exact);
      assert.deepEqual(maze.neighbours(cell), maze.adjacent(cell));
      for (const next of maze.adjacent(cell)) {
        assert.equal(shape.neighbour(next, shape.sideTo(next, cell)), cell);
        assert.ok(Math.abs(shape.distance(next, goal) - bound) <= 1);
      }
    }
  });
});

Deno.test("Polar cells stay roughly square", () => {
  for (let rings = 2; rings < 200; rings++) {
    const width = 2 * Math.PI * (rings - 0.5) / new Maze({ shape: "polar", rings }).width;
    assert.ok(width > 0.75 && width < 1.6, `${rings} rings: ${width}`);
  }
});

Deno.test("Rows and columns are exact on the largest boards", () => {
  for (const width of [1, 3, 49, 11585, 2 ** 27 - 1]) {
    const { shape } = new Maze({ width, height: Math.floor(2 ** 27 / width) });
    const last = shape.cellCount - 1;
    assert.deepEqual([shape.rowOf(last), shape.columnOf(last)], [shape.height - 1, width - 1]);
    assert.deepEqual([shape.rowOf(last + 1 - width), shape.columnOf(last + 1 - width)], [
      shape.height - 1,
      0,
    ]);
  }
});

Deno.test("A place given as two numbers, or on a floor that is not there, is refused", () => {
  const maze = new Maze({ width: 4, height: 4, walls: "tiles" });
  const loose = maze as unknown as Record<string, (...numbers: unknown[]) => void>;
  assert.throws(() => loose.setSolid!(2, 2, true), /setSolid with 3 arguments.*\{ x, y \}/);
  assert.throws(() => loose.setSolid!(2, 2), /solid 2: it must be true or false/);
  assert.throws(() => loose.openWall!(1, 2, 2, 2), /openWall with 4 arguments/);
  assert.throws(() => maze.isSolid({ x: 0, y: 0, floor: 7 }), /the only floor/);
  assert.deepEqual([0, 2].map(maze.isSolid, maze), [false, false]);
});

Deno.test("A misspelt floor is refused, but a place may have other fields", () => {
  const maze = new Maze({ width: 4, height: 4, floors: 2 });
  for (const key of ["flor", "Floor", "floors"]) {
    const message = new RegExp(`"floor", not "${key}"`);
    assert.throws(() => maze.cellAt({ x: 0, y: 3, [key]: 1 }), message);
  }
  const player = { x: 0, y: 3, color: "red", door: 2 };
  assert.deepEqual([maze.cellAt(player), maze.cellAt({ ...player, floor: 1 })], [0, 16]);
});

Deno.test("A maze gives the same tile for a place until its type changes", () => {
  const maze = Maze.parse("e..x");
  const [first, second] = maze.getTiles()[0]!;
  maze.setSolid(1, true);
  assert.equal(maze.getEntrance(), first);
  assert.deepEqual([second!.type, maze.getTileAtLocation(1).type], ["CORRIDOR", "WALL"]);
  assert.equal(maze.getTileAtLocation(1), maze.getTileAtLocation({ x: 1, y: 0 }));
});

Deno.test("console.log shows a maze's board, and draws a small square one", () => {
  for (const show of [Deno.inspect, inspect]) {
    assert.equal(
      show(Maze.parse("e#\n.x")),
      "Maze (square, 2 x 2, tiles) from (0, 1) to (1, 0)\ne#\n.x",
    );
    assert.match(
      show(new Maze({ shape: "polar", rings: 2 })),
      /^Maze \(polar, 2 rings, thin walls\) from .*\)$/,
    );
  }
});
