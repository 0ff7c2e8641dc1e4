import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Point } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { holds } from "#testing/arbitraries.ts";
import { openCells } from "#testing/invariants.ts";
import { fields } from "#testing/terrains.ts";
import { centreOf, keyOf, type Model, models } from "#testing/tile_maps.ts";
import { PathFinder, TileMap } from "../mod.ts";

/** The directions at right angles to a tile's sides. */
function normalsOf({ options: { hex } }: Model): Point[] {
  const degrees = !hex ? [0, 90] : hex.endsWith("r") ? [0, 60, 120] : [30, 90, 150];
  return degrees.map((angle) => ({
    x: Math.cos(angle * Math.PI / 180),
    y: Math.sin(angle * Math.PI / 180),
  }));
}

/** The share of the way from `a` to `b` at which a line first touches a tile; `Infinity` if it never does. */
function touchesAt(model: Model, a: Point, b: Point, tile: Point): number {
  const centre = centreOf(tile, model.options.hex);
  let [start, end] = [0, 1];
  for (const { x, y } of normalsOf(model)) {
    const [at, speed] = [
      (a.x - centre.x) * x + (a.y - centre.y) * y,
      (b.x - a.x) * x + (b.y - a.y) * y || 1e-30,
    ];
    const times = [-1, 1].map((sign) => (sign * (0.5 + 1e-9) - at) / speed);
    [start, end] = [Math.max(start, Math.min(...times)), Math.min(end, Math.max(...times))];
  }
  return start <= end ? start : Infinity;
}

function isClear(
  model: Model,
  a: Point,
  b: Point,
  isObstacle = (tile: Point) => model.isWall(tile),
): boolean {
  const [from, to] = [a, b].map((point) => centreOf(point, model.options.hex)) as [Point, Point];
  return !model.points.some((tile) =>
    isObstacle(tile) && touchesAt(model, from, to, tile) < Infinity
  );
}

function everyViewer(check: (model: Model, from: Point) => void, runs: number) {
  return holds(models(), (make) => {
    const model = make();
    model.edit();
    for (const from of model.somePoints(3)) if (!model.isWall(from)) check(model, from);
  }, runs);
}

Deno.test("sees is true where the line touches no wall, and visibleFrom has just those floor tiles", async () => {
  await everyViewer((model, from) => {
    const { map, random, options: { hex } } = model;
    const radius = random.pick([undefined, 0, 1.5, Math.sqrt(13), 5]);
    const [view, whole] = [map.visibleFrom(from, { radius }), map.visibleFrom(from)];
    const bare = new TileMap(Array(map.height).fill(".".repeat(map.width)), {
      hex,
      left: map.left,
      top: map.top,
    }).rangeFrom(from);
    for (const to of model.points) {
      const sees = isClear(model, from, to);
      assert.deepEqual([map.sees(from, to), map.sees(to, from)], [sees, sees], keyOf(to));
      if (!model.isWall(to)) assert.equal(whole.has(to), sees, keyOf(to));
      const distance = hex ? bare.cost(to) : Math.hypot(to.x - from.x, to.y - from.y);
      assert.equal(
        view.has(to),
        whole.has(to) && distance <= (radius ?? Infinity) + 1e-9,
        keyOf(to),
      );
    }
    assert.deepEqual(
      view.points.map(keyOf).sort(),
      model.points.filter(view.has).map(keyOf).sort(),
    );
  }, 300);
});

Deno.test("A wall is visible if a ray meets it first, or if it is the corner of a room", async () => {
  await everyViewer((model, from) => {
    const { hex } = model.options;
    const [eye, walls] = [centreOf(from, hex), model.points.filter((point) => model.isWall(point))];
    // What is in view changes only at a corner, so a ray just to each side of each corner finds it all.
    const corners = normalsOf(model).flatMap(({ x, y }) =>
      [1, -1].map((sign) => {
        const tangent = hex ? 1 / Math.sqrt(3) : 1;
        return { x: sign * (x - y * tangent) / 2, y: sign * (y + x * tangent) / 2 };
      })
    );
    const met = new Set(
      walls.flatMap((wall) =>
        corners.flatMap((corner) =>
          [-1e-5, 1e-5].map((turn) => {
            const { x, y } = centreOf(wall, hex);
            const angle = Math.atan2(y + corner.y - eye.y, x + corner.x - eye.x) + turn;
            const times = walls.map((each) =>
              touchesAt(model, eye, {
                x: eye.x + 99 * Math.cos(angle),
                y: eye.y + 99 * Math.sin(angle),
              }, each)
            );
            return Math.min(...times) < Infinity
              ? walls[times.indexOf(Math.min(...times))]
              : undefined;
          })
        )
      ),
    );
    const view = model.map.visibleFrom(from);
    for (const wall of walls) {
      const [across, down] = [{ ...wall, x: wall.x - Math.sign(wall.x - from.x) }, {
        ...wall,
        y: wall.y - Math.sign(wall.y - from.y),
      }];
      const isCorner = !hex &&
        [across, down].every((side) =>
          [...met].some((each) => each && keyOf(each) === keyOf(side))
        );
      if (met.has(wall) || !isCorner) {
        assert.equal(view.has(wall), met.has(wall), `${keyOf(wall)} from ${keyOf(from)}`);
      }
    }
  }, 100);
});

Deno.test("All the walls and corners of a room show from anywhere in it, and nothing behind them", () => {
  const rows = [
    "#########",
    "#########",
    "##.....##",
    "##.....##",
    "##.....##",
    "#########",
    "#########",
  ];
  const map = new TileMap(rows);
  for (let at = 0; at < 15; at++) {
    const { points } = map.visibleFrom({ x: 2 + at % 5, y: 2 + Math.floor(at / 5) });
    assert.equal(points.length, 7 * 5);
    assert.ok(points.every(({ x, y }) => x >= 1 && x <= 7 && y >= 1 && y <= 5));
  }
});

Deno.test("visibleFrom agrees with sees among thin walls, and on floors", async () => {
  const braided = fc.tuple(fc.constantFrom({ shape: "hex" } as const, { floors: 2 }), fc.nat()).map(
    ([board, seed]) => {
      const maze = generate({ ...board, width: 7, height: 6, seed });
      for (const cell of openCells(maze)) {
        for (const next of maze.adjacent(cell)) {
          if ((cell * 31 + next * 17 + seed) % 5 < 3) maze.openWall(cell, next);
        }
      }
      return maze;
    },
  );
  await holds(fc.tuple(fc.oneof(fields(), braided), fc.nat()), ([maze, pick]) => {
    const [paths, cells] = [new PathFinder(maze), openCells(maze)];
    const from = cells[pick % cells.length]!;
    const seen = [...paths.visibleFrom(from).cells].filter((cell) => !maze.isSolid(cell));
    assert.deepEqual(seen.sort((a, b) => a - b), cells.filter((cell) => paths.sees(from, cell)));
  }, 400);
});

Deno.test("A smooth path keeps its cost and its ends, and its legs touch nothing that is closed", async () => {
  let dropped = 0;
  await everyViewer((model, from) => {
    const [to, ...blocked] = model.somePoints(3).filter((point) => keyOf(point) !== keyOf(from));
    const [full, smooth] = [false, true].map((smooth) =>
      model.map.find(from, to ?? from, { blocked, smooth })
    );
    assert.deepEqual([smooth?.cost, smooth?.points[0], smooth?.points.at(-1)], [
      full?.cost,
      full?.points[0],
      full?.points.at(-1),
    ]);
    const places = smooth?.points.map((point) => full!.points.map(keyOf).indexOf(keyOf(point))) ??
      [];
    const isClosed = (tile: Point) =>
      [1, 3].includes(model.map.get(tile) as number) || blocked.map(keyOf).includes(keyOf(tile));
    places.slice(1).forEach((place, index) => {
      assert.ok(place > places[index]!);
      if (place > places[index]! + 1) {
        assert.ok(isClear(model, smooth!.points[index]!, smooth!.points[index + 1]!, isClosed));
      }
    });
    if (model.options.hex && full) dropped += full.points.length - places.length;
  }, 200);
  assert.ok(dropped > 50);
  for (const hex of ["odd-r", "even-r", "odd-q", "even-q"] as const) {
    const map = new TileMap(Array(9).fill(".".repeat(9)), { hex });
    for (const to of [{ x: 0, y: 8 }, { x: 8, y: 0 }, { x: 8, y: 5 }]) {
      assert.deepEqual(map.find({ x: 0, y: 0 }, to, { smooth: true })!.points, [
        { x: 0, y: 0 },
        to,
      ]);
    }
  }
});
