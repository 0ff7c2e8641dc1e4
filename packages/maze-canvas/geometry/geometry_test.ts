import assert from "node:assert/strict";
import { Maze, SHAPES } from "@clew/maze-core";
import { holds, perfectMazes, sized } from "#testing/arbitraries.ts";
import { openCells } from "#testing/invariants.ts";
import { geometryOf, type Segment } from "../mod.ts";
import { geometryFor } from "./shapes/geometry_for.ts";
import { pointAlong } from "./segment.ts";

const sidesOf = (maze: Maze, cell: number) =>
  [0, 1, 2, 3, 4, 5].slice(0, maze.floors > 1 ? 4 : 6).filter((side) =>
    maze.shape.hasSide(cell, side)
  );
/** The cell beyond a side on paper, which on squares is the next in its row or column. */
const beyond = ({ shape }: Maze, cell: number, side: number) =>
  shape.name !== "square" ? shape.neighbour(cell, side) : shape.cellIn(
    shape.rowOf(cell) + [-1, 0, 1, 0][side]!,
    shape.columnOf(cell) + [0, 1, 0, -1][side]!,
    shape.floorOf(cell),
  );
const lengthOf = (piece: Segment) =>
  piece.type === "arc"
    ? piece.radius * Math.abs(piece.end - piece.start)
    : Math.hypot(piece.to.x - piece.from.x, piece.to.y - piece.from.y);
const sum = (pieces: Segment[]) => pieces.reduce((total, piece) => total + lengthOf(piece), 0);

Deno.test("The cell at a point is right at each centre, and just inside and outside each side", async () => {
  await holds(perfectMazes(SHAPES), (maze) => {
    const geometry = geometryOf(maze, 7);
    for (let cell = 0; cell < maze.cellCount; cell++) {
      const centre = geometry.centreOf(cell);
      assert.equal(geometry.cellAt(centre), cell);
      for (const side of sidesOf(maze, cell)) {
        const { x, y } = pointAlong(geometry.edgeOf(cell, side), 0.4);
        assert.ok(Math.min(x, y, geometry.width - x, geometry.height - y) > -1e-9);
        const [inside, outside] = [-0.02, 0.02].map((by) =>
          geometry.cellAt({ x: x + by * (x - centre.x), y: y + by * (y - centre.y) })
        );
        assert.deepEqual([inside, outside ?? -1], [cell, beyond(maze, cell, side)]);
      }
    }
  });
});

Deno.test("The merged walls are as long as all closed sides, and no two of them could be one", async () => {
  // A weave's walls stand in from the sides, and have a test of their own.
  await holds(perfectMazes(SHAPES).filter(({ shape }) => !shape.options.crossings), (maze) => {
    const geometry = geometryOf(maze);
    const closed = openCells(maze).flatMap((cell) =>
      sidesOf(maze, cell).filter((side) => {
        const next = beyond(maze, cell, side);
        const gap = [maze.entrance, maze.exit].some((end) => end.cell === cell && end.gap === side);
        return !gap && !maze.isOpen(cell, side) && (next < cell || maze.isSolid(next));
      }).map((side) => geometry.edgeOf(cell, side))
    );
    const walls = geometry.walls();
    assert.ok(Math.abs(sum(walls) - sum(closed)) < 1e-6);
    const ends = walls.flatMap((wall) => {
      if (wall.type === "arc") return [];
      const slope = Math.round(
        180 / Math.PI * Math.atan2(wall.to.y - wall.from.y, wall.to.x - wall.from.x) + 360.25,
      ) % 180;
      return [wall.from, wall.to].map(({ x, y }) =>
        `${Math.round(x * 997)} ${Math.round(y * 997)} ${slope}`
      );
    });
    assert.equal(new Set(ends).size, ends.length);
  });
  const rings = geometryOf(new Maze({ shape: "polar", rings: 4 })).walls().filter(({ type }) =>
    type === "arc"
  );
  assert.equal(rings.length, 4);
});

Deno.test("The cells in a box include every one that has a point in it", () => {
  for (const shape of SHAPES) {
    const geometry = geometryFor(new Maze({ ...sized(shape, 14, 8) }).shape);
    for (let left = -1; left < geometry.width; left += 1.3) {
      for (let top = -1; top < geometry.height; top += 0.9) {
        const found = new Set([-1]);
        geometry.forEachIn(
          { left, top, right: left + 2, bottom: top + 1 },
          (cell) => found.add(cell),
        );
        for (let at = 0; at < 66; at++) {
          assert.ok(found.has(geometry.cellAt(left + at % 11 / 5, top + Math.floor(at / 11) / 5)));
        }
      }
    }
  }
});
