import assert from "node:assert/strict";
import * as fc from "fast-check";
import { distances, LimitError, type Maze } from "@clew/maze-core";
import { toRows } from "@clew/maze-formats";
import { holds } from "#testing/arbitraries.ts";
import { passages, reference } from "#testing/invariants.ts";
import { generators, type Region, widen, widenRooms, World } from "./mod.ts";

const REACH = 2 ** 31;
const upTo = (max: number) => fc.integer({ min: 1, max });
const worlds = fc.oneof(
  fc.record({ width: upTo(5), height: upTo(4) }),
  fc.record({ width: fc.constant(6), height: fc.constant(5), rooms: fc.constant({ count: 1 }) }),
).chain((size) =>
  fc.record({
    seed: fc.nat(),
    algorithm: fc.constantFrom(...generators),
    braid: fc.constantFrom(0, 0.5),
  }).map((options) => new World({ ...options, ...size }))
);
const corner = fc.constantFrom(-REACH, -2, 0, 77, REACH - 6);
const regions = fc.record({ x: corner, y: corner, width: upTo(4), height: upTo(3) });

Deno.test("Any rectangle of chunks is connected", async () => {
  await holds(fc.tuple(worlds, regions), ([world, region]) => {
    const maze = world.region(region);
    assert.deepEqual([maze.width, maze.height], [
      region.width * world.width,
      region.height * world.height,
    ]);
    assert.equal(reference(maze).size, maze.cellCount);
    assert.ok(passages(maze).length >= maze.cellCount - 1);
  }, 100);
});

Deno.test("Two overlapping regions agree on every wall, whichever is made first", async () => {
  await holds(fc.tuple(worlds, regions, fc.nat(), fc.nat()), ([world, first, right, up]) => {
    const [dx, dy] = [right % first.width, up % first.height];
    const second = { x: first.x + dx, y: first.y + dy, width: 3, height: 3 };
    const [b, a] = [second, first].map((region: Region) => world.region(region)) as [Maze, Maze];
    const [left, bottom] = [dx * world.width, dy * world.height];
    const [width, height] = [
      Math.min(b.width, a.width - left),
      Math.min(b.height, a.height - bottom),
    ];
    for (let x = 0; x < width; x++) {
      for (let y = 0; y < height; y++) {
        const inA = { x: left + x, y: bottom + y };
        if (y + 1 < height) assert.equal(a.isOpen(inA, 0), b.isOpen({ x, y }, 0));
        if (x + 1 < width) assert.equal(a.isOpen(inA, 1), b.isOpen({ x, y }, 1));
      }
    }
  });
});

Deno.test("The tiles of neighbouring chunks meet with no doubled or missing wall", async () => {
  await holds(fc.tuple(worlds, regions, upTo(3), upTo(2)), ([world, region, corridor, wall]) => {
    const { x, y, width, height } = region;
    const laid = Array.from({ length: height }, (_, down) => {
      const row = Array.from(
        { length: width },
        (_, across) => world.tiles(x + across, y + height - 1 - down, { corridor, wall }),
      );
      return row[0]!.map((_, line) => row.flatMap((tiles) => tiles[line]!));
    }).flat();
    // The outer wall of a region has no doors, so only what lies within it is compared.
    const whole = toRows(widen(world.region(region), { corridor, wall }));
    assert.deepEqual(
      laid.slice(0, -wall).map((row) => row.slice(wall)),
      whole.slice(wall, -wall).map((row) => row.slice(wall, -wall).map((tile) => +(tile === 1))),
    );
  }, 150);
});

Deno.test("A chunk's doors are the only ways to its neighbours", () => {
  const world = new World({ seed: "doors", width: 5, height: 4 });
  const around = world.region({ x: -1, y: -1, width: 3, height: 3 });
  const { maze, doors } = world.chunk(0, 0);
  const ways = [0, 1, 2, 3].map((side) =>
    maze.shape.rim(side as 0).filter((cell) => {
      const { x, y } = maze.coordinateOf(cell);
      return around.isOpen({ x: x + 5, y: y + 4 }, side);
    }).map((cell) => ({ cell, gap: side }))
  );
  assert.deepEqual(ways, doors.map((door) => [door]));
  assert.deepEqual([maze.entrance, maze.exit], [doors[3], doors[1]]);
});

Deno.test("Chunks differ by place and by seed, and not by the world object", () => {
  const text = (seed: string | number, x: number, y: number) =>
    `${new World({ seed }).chunk(x, y).maze}`;
  const places = [[0, 0], [0, 1], [1, 0], [-1, 0], [REACH, 0], [-REACH, 0], [1, 11], [
    11,
    1,
  ]] as const;
  assert.equal(
    new Set([7, 8].flatMap((seed) => places.map(([x, y]) => text(seed, x, y)))).size,
    16,
  );
  assert.equal(text("7", -0, 0), text(7, 0, 0));
});

Deno.test("A world keeps its options, whatever becomes of the caller's", () => {
  const rooms = { count: 1 };
  const world = new World({ seed: 1, rooms });
  rooms.count = 2;
  assert.equal(world.chunk(0, 0).rooms.length, 1);
});

Deno.test("A wrong world, place or region is refused at once", () => {
  const world = new World();
  assert.throws(
    () => world.tiles(REACH + 1, 0),
    /x 2147483649: it must be a whole number from -2147483648 to 2147483648/,
  );
  assert.throws(() => world.chunk(0, 0.5), { option: "y" });
  assert.throws(() => world.region({ x: REACH, y: 0, width: 2, height: 1 }), { option: "width" });
  assert.throws(() => world.region({ x: 0, y: 0, width: 1, height: 0 }), { option: "height" });
  assert.throws(() => world.region({ x: 0, y: 0, width: 1e6, height: 1e6 }), LimitError);
  for (
    const options of [{ shape: "hex" }, { floors: 2 }, { wrap: "x" }, { mask: "." }, {
      ends: "center",
    }]
  ) {
    assert.throws(() => new World(options as object), {
      option: Object.keys(options)[0],
      message: /an option of generate, not of a world/,
    });
  }
  assert.throws(() => new World({ width: 4, rooms: { count: 9 } }), /Cannot fit 9 rooms/);
});

Deno.test("A region's rooms, widened, are open tiles whose doors are all the ways out", async () => {
  await holds(fc.tuple(fc.nat(), upTo(3), upTo(3)), ([seed, corridor, wall]) => {
    const world = new World({ seed, width: 6, height: 5, rooms: { count: 2, min: 2, max: 2 } });
    const region = { x: -1, y: 4, width: 2, height: 3 };
    const level = widen(world.region(region), { corridor, wall });
    const rooms = widenRooms(world.rooms(region), { corridor, wall });
    assert.equal(rooms.length, 12);
    for (const { x, y, width, height, doors } of rooms) {
      const shut = level.clone();
      for (const { inside, outside, tiles } of doors) {
        assert.equal(tiles.length, corridor * wall);
        assert.ok(tiles.every((tile) => !level.isSolid(tile)));
        assert.ok(tiles.some((tile) => level.cellAt(tile) === level.cellAt(outside)));
        assert.ok(level.neighbours(inside).includes(level.cellAt(outside)));
        for (const tile of tiles) shut.setSolid(tile, true);
      }
      const moves = distances(shut, { x, y });
      const ends = [level.entrance, level.exit].filter(({ cell }) => moves[cell]! >= 0);
      assert.ok(moves[level.cellAt({ x: x + width - 1, y: y + height - 1 })]! >= 0);
      assert.equal(
        moves.filter((count) => count >= 0).length,
        width * height + ends.length * corridor * wall,
      );
    }
  }, 20);
});

Deno.test("A width that is given in an area's rectangle is refused", () => {
  const rectangle = { x: 0, y: 0, width: 4, height: 4, corridor: 3 };
  assert.throws(() => new World({ seed: 1 }).area(rectangle), /second argument/);
});
