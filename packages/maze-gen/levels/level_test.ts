import assert from "node:assert/strict";
import * as fc from "fast-check";
import { LimitError, OptionError, type Point } from "@clew/maze-core";
import { TileMap } from "@clew/maze-solve/paths";
import {
  generateLevel,
  generators,
  type Level,
  type LevelOptions,
  type Rectangle,
  World,
} from "../mod.ts";

const STYLES = ["dungeon", "caves", "maze"] as const;
const nameOf = ({ x, y }: Point) => `${x},${y}`;
const FOUR = [[0, 1], [1, 0], [0, -1], [-1, 0]];
const EIGHT = [...FOUR, [1, 1], [1, -1], [-1, 1], [-1, -1]];

/** The moves to each tile that can be reached. With `EIGHT`, it even squeezes between two corners. */
function flood(rows: number[][], from: Point, steps = FOUR, closed: Point[] = []) {
  const [moves, queue, shut] = [new Map([[nameOf(from), 0]]), [from], new Set(closed.map(nameOf))];
  for (const { x, y } of queue) {
    for (const [across, down] of steps) {
      const next = { x: x + across!, y: y + down! };
      if (rows[next.y]?.[next.x] !== 0 || moves.has(nameOf(next)) || shut.has(nameOf(next))) {
        continue;
      }
      moves.set(nameOf(next), moves.get(nameOf({ x, y }))! + 1);
      queue.push(next);
    }
  }
  return moves;
}

function tilesOf({ x, y, width, height }: Rectangle) {
  return Array.from(
    { length: width * height },
    (_, at) => ({ x: x + at % width, y: y + Math.floor(at / width) }),
  );
}

function checkLocks({ rows, start, goal, locks }: Level) {
  const places = [start, goal, ...locks.flatMap(({ key, tiles }) => [key, ...tiles])];
  assert.ok(places.every(({ x, y }) => rows[y]![x] === 0));
  assert.equal(new Set(places.map(nameOf)).size, places.length);
  const [fromStart, toGoal] = [flood(rows, start), flood(rows, goal)];
  const isOffRoute = (name: string) =>
    fromStart.get(name)! + toGoal.get(name)! > fromStart.get(nameOf(goal))!;
  locks.forEach(({ tiles, key }, index) => {
    assert.ok(!flood(rows, start, EIGHT, tiles).has(nameOf(goal)), "a lock can be walked round");
    const reached = flood(rows, start, FOUR, locks.slice(index).flatMap(({ tiles }) => tiles));
    assert.ok(reached.has(nameOf(key)), "a key is behind its lock");
    assert.ok(
      tiles.some(({ x, y }) =>
        FOUR.some(([a, b]) => reached.has(nameOf({ x: x + a!, y: y + b! })))
      ),
    );
    for (const { key, tiles } of locks.slice(0, index)) {
      for (const tile of [key, ...tiles]) reached.delete(nameOf(tile));
    }
    assert.ok(
      isOffRoute(nameOf(key)) || ![...reached.keys()].some(isOffRoute),
      "a key is on the route",
    );
  });
}

function checkRooms({ rows, rooms }: Level) {
  const roomAt = new Map(
    rooms.flatMap((room, index) => tilesOf(room).map((tile) => [nameOf(tile), index])),
  );
  assert.equal(roomAt.size, rooms.flatMap(tilesOf).length);
  const inRooms = rooms.flatMap(tilesOf);
  rooms.forEach((room, index) => {
    const own = tilesOf(room);
    assert.ok(own.every(({ x, y }) => rows[y]![x] === 0));
    assert.equal(
      flood(rows, room, EIGHT, room.doors.flatMap(({ tiles }) => tiles)).size,
      own.length,
    );
    const reached = flood(
      rows,
      room,
      FOUR,
      inRooms.filter((tile) => roomAt.get(nameOf(tile)) !== index),
    );
    const neighbours = rooms.keys().filter((other) =>
      other !== index && rooms[other]!.doors.some((door) => reached.has(nameOf(door)))
    );
    assert.deepEqual(room.neighbours, [...neighbours]);
  });
}

function checkLevel(options: LevelOptions) {
  const level = generateLevel(options);
  const { rows, start, locks } = level;
  assert.deepEqual([rows.length, ...new Set(rows.map(({ length }) => length))], [
    options.height,
    options.width,
  ]);
  const rim = [...rows[0]!, ...rows.at(-1)!, ...rows.flatMap((row) => [row[0], row.at(-1)])];
  assert.deepEqual(new Set(rim), new Set([1]));
  assert.equal(flood(rows, start).size, rows.flat().filter((tile) => tile !== 1).length);
  assert.equal(locks.length, options.locks ?? 0);
  checkLocks(level);
  checkRooms(level);
  return level;
}

Deno.test("Every level is connected, and its locks must be opened and can be", () => {
  const share = fc.constantFrom(undefined, 0, 0.5, 1);
  const side = fc.integer({ min: 9, max: 56 });
  const common = {
    width: side,
    height: side,
    seed: fc.nat(),
    locks: fc.integer({ min: 0, max: 5 }),
  };
  const onCells = {
    ...common,
    corridor: fc.constantFrom(undefined, 1, 2, 3),
    loops: share,
    algorithm: fc.constantFrom(...generators),
  };
  const options = fc.oneof(
    fc.record({ ...onCells, style: fc.constant("dungeon" as const), deadEnds: share }),
    fc.record({ ...onCells, style: fc.constant("maze" as const) }),
    fc.record({
      ...common,
      style: fc.constant("caves" as const),
      density: fc.constantFrom(undefined, 0.3, 0.6),
    }),
  );
  let made = 0;
  fc.assert(
    fc.property(options, (options) => {
      try {
        checkLevel(options);
        made++;
      } catch (error) {
        if (!(error instanceof OptionError && error.option === "locks" && options.locks > 0)) {
          throw error;
        }
      }
    }),
    { seed: 1, numRuns: 400 },
  );
  assert.ok(made > 250, `${made}`);
});

Deno.test("The smallest levels of each style can be made", () => {
  for (const style of STYLES) {
    for (let size = 0; size < 36; size++) {
      const least = style === "maze" ? 7 : 5;
      checkLevel({
        style,
        width: least + size % 6,
        height: least + Math.floor(size / 6),
        seed: size,
      });
    }
  }
});

Deno.test("60 x 36 takes three locks, and the start and the goal are far apart", () => {
  for (const style of STYLES) {
    for (let seed = 0; seed < 300; seed++) {
      assert.equal(generateLevel({ style, width: 60, height: 36, seed, locks: 3 }).locks.length, 3);
    }
    for (let seed = 0; seed < 24; seed++) {
      const { rows, start, goal } = checkLevel({
        style,
        width: 60,
        height: 36,
        seed,
        locks: seed % 4,
      });
      const moves = flood(rows, start);
      const length = moves.get(nameOf(goal))!;
      assert.ok(
        length >= 45 && length >= 0.75 * Math.max(...moves.values()),
        `${style} ${seed}: ${length}`,
      );
    }
  }
});

Deno.test("A dungeon follows its options for rooms, corridors, dead ends and loops", () => {
  const base = { width: 61, height: 41, seed: 3 };
  const { rooms } = checkLevel({ ...base, corridor: 2, rooms: { count: 6, min: 6, max: 12 } });
  assert.deepEqual(
    new Set(rooms.flatMap(({ width, height }) => [width, height])),
    new Set([8, 11]),
  );
  assert.deepEqual([
    rooms.length,
    ...new Set(rooms.flatMap(({ doors }) => doors.map(({ tiles }) => tiles.length))),
  ], [6, 2]);

  const countDeadEnds = (options: Partial<LevelOptions>) => {
    const { rows } = generateLevel({ ...base, ...options });
    return rows.flatMap((row, y) =>
      row.filter((tile, x) =>
        tile === 0 && FOUR.filter(([a, b]) => rows[y + b!]![x + a!] === 0).length === 1
      )
    ).length;
  };
  const all = countDeadEnds({ deadEnds: 1 });
  assert.ok(all > 20);
  assert.deepEqual([countDeadEnds({}), countDeadEnds({ deadEnds: 0.5 })], [0, Math.round(all / 2)]);
  assert.equal(countDeadEnds({ style: "maze", corridor: 1, loops: 1 }), 0);

  const countBypassed = (loops: number) => {
    const { rows, rooms } = generateLevel({ ...base, loops });
    return rooms.flatMap((room) =>
      room.doors.filter((door) =>
        flood(rows, room, FOUR, door.tiles).size ===
          rows.flat().filter((tile) => tile === 0).length - 1
      )
    ).length;
  };
  assert.equal(countBypassed(0), 0);
  assert.ok(countBypassed(0.3) > 0 && countBypassed(1) > countBypassed(0.3));
});

Deno.test("A level is plain data that its own seed repeats, and that a TileMap takes", () => {
  const level = generateLevel({ width: 40, height: 30, locks: 1 });
  assert.deepEqual(
    JSON.parse(JSON.stringify(level)),
    generateLevel({ width: 40, height: 30, locks: 1, seed: level.seed }),
  );
  const map = TileMap.from(level, { diagonals: true });
  assert.ok(map.find(level.start, level.goal));
  assert.equal(map.find(level.start, level.goal, { blocked: level.locks[0]!.tiles }), null);
});

Deno.test("A level that cannot be made says why", () => {
  const size = { width: 20, height: 12 };
  for (const style of STYLES) {
    assert.throws(
      () => generateLevel({ ...size, style, locks: 1e9 }),
      /locks 1000000000: .* too small/,
    );
  }
  for (
    const [options, message] of [
      [{ style: "cave" }, /did you mean caves/],
      [{ style: "caves", rooms: { count: 3 } }, /rooms with the style caves: it is for dungeon/],
      [{ density: 0.5 }, /it is for caves/],
      [
        { rooms: { count: 30 } },
        /Cannot fit 30 rooms of 5 x 5 tiles or more in a level of 20 x 12/,
      ],
      [{ rooms: { min: 4, max: 4 } }, /their sides are 3, 5, 7/],
      [{ rooms: { cont: 4 } }, /did you mean count/],
      [{ loops: 2 }, /from 0 to 1/],
      [{ corridor: 5 }, /height 12: it must be a whole number from 13/],
    ] as const
  ) assert.throws(() => generateLevel({ ...size, ...options } as never), message);
  assert.throws(() => generateLevel({ width: 1e5, height: 1e5 }), LimitError);
});

Deno.test("Areas of a world fit together, with y downward, and their rooms are where the floor is", () => {
  const world = new World({ seed: 5, width: 6, height: 5, rooms: { count: 2, min: 2, max: 3 } });
  for (const widths of [{}, { corridor: 2, wall: 2 }]) {
    const chunk = world.tiles(-1, 1, widths);
    const [width, height] = [chunk[0]!.length, chunk.length];
    assert.deepEqual(world.area({ x: -width, y: -height, width, height }, widths).rows, chunk);

    const whole = world.area({ x: -70, y: -60, width: 140, height: 120 }, widths);
    const part = world.area({ x: -17, y: -9, width: 31, height: 23 }, widths);
    assert.deepEqual(part.rows, whole.rows.slice(51, 74).map((row) => row.slice(53, 84)));
    const isInPart = ({ x, y }: Point) => x >= -17 && x < 14 && y >= -9 && y < 14;
    assert.deepEqual(part.rooms, whole.rooms.filter((room) => tilesOf(room).some(isInPart)));
    assert.ok(part.rooms.length > 1);
    const map = TileMap.from(whole);
    for (const room of part.rooms) {
      const blocked = room.doors.flatMap(({ tiles }) => tiles);
      const inside = map.rangeFrom({ x: room.x, y: room.y }, { blocked }).points;
      assert.deepEqual(new Set(inside.map(nameOf)), new Set(tilesOf(room).map(nameOf)));
    }
  }
  assert.throws(() => world.area({ x: 0.5, y: 0, width: 1, height: 1 }), /x 0.5/);
  assert.throws(() => world.area({ x: 0, y: 0, width: 1e6, height: 1e6 }), LimitError);
});
