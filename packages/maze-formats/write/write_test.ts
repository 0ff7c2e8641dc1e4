import assert from "node:assert/strict";
import * as fc from "fast-check";
import { decode } from "fast-png";
import { LimitError, Maze, type Point } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { perfectMazes, roughMazes } from "#testing/arbitraries.ts";
import { readMaze, toAscii, toCsv, toPng, toText, toTiled } from "../mod.ts";

const MAZES = (await fc.sample(fc.oneof(perfectMazes(["square"]), roughMazes(["square"])), {
  seed: 1,
  numRuns: 150,
}))
  .filter(({ entrance, exit }) => entrance.cell !== exit.cell || entrance.gap !== exit.gap);

Deno.test("Text, CSV and PNG read back as the same tiles", async () => {
  for (const [index, maze] of MAZES.entries()) {
    const png = await toPng(maze, { tileSize: 1 + index % 3, route: solve(maze).route });
    for (const file of [toText(maze), png]) assert.equal(`${await readMaze(file)}`, `${maze}`);
    // A matrix of open ground does not show which digit is the wall.
    assert.equal(
      `${await readMaze(toCsv(maze), maze.walls === "tiles" ? { wall: 1 } : {})}`,
      `${maze}`,
    );
  }
});

Deno.test("Line art reads back with the same route, drawn in or not", async () => {
  for (const maze of MAZES) {
    const { route } = solve(maze);
    for (const art of [toAscii(maze), toAscii(maze, { route }).replace(/ +$/gm, "")]) {
      assert.deepEqual(solve(await readMaze(art)).route, route, art);
    }
  }
});

Deno.test("Line art and PNG mark the route, and nothing else", async () => {
  const maze = Maze.parse("e..\n#.x\n");
  const route = [0, 1, 4, 5];
  assert.deepEqual(toAscii(maze, { route }).match(/^\|.*/gm), ["| S   *     |", "|   | *   E |"]);
  const { data } = decode(await toPng(maze, { route, tileSize: 1 }));
  assert.deepEqual([...data], [2, 4, 0, 1, 4, 3]);
});

Deno.test("A Tiled map has a tile for each character, and the ends and the route as objects", async () => {
  const maze = Maze.parse("e.#\n#.x\n");
  const { map, image } = await toTiled(maze, { tileSize: 10, route: solve(maze).route });
  const { width, height, tilesets, layers: [tiles, { objects }] } = JSON.parse(map);
  assert.deepEqual([width, height, tiles.data, tilesets[0].image], [
    3,
    2,
    [3, 1, 2, 2, 1, 4],
    image,
  ]);
  assert.deepEqual(objects.map(({ name, x, y }: Record<string, unknown>) => [name, x, y]), [
    ["entrance", 0, 0],
    ["exit", 20, 10],
    ["route", 0, 0],
  ]);
  assert.deepEqual(objects[2].polyline.at(-1), { x: 25, y: 15 });
});

Deno.test("A Tiled map's tiles are the maze, and its route runs over their floor from end to end", async () => {
  for (const maze of MAZES) {
    const { route } = solve(maze);
    const { width, layers: [{ data }, { objects }] } = JSON.parse(
      (await toTiled(maze, { tileSize: 10, route })).map,
    );
    const tileAt = ({ x, y }: Point) => Math.floor(y / 10) * width + Math.floor(x / 10);
    assert.equal(data.map((id: number) => " .#ex"[id]).join(""), `${maze}`.replaceAll("\n", ""));
    assert.deepEqual(objects.slice(0, 2).map((end: Point) => data[tileAt(end)]), [3, 4]);

    const corners: Point[] = objects[2]?.polyline ?? [];
    assert.ok(corners.every(({ x, y }) => x % 10 === 5 && y % 10 === 5));
    const tiles = corners.map(tileAt);
    // On thin walls, a cell is a tile in an odd row and column, and a passage is the tile between.
    const thin = +(maze.walls === "thin");
    const line = (at: number) => (at - thin) / (1 + thin);
    const cells = tiles.map((tile) =>
      line(Math.floor(tile / width)) * maze.width + line(tile % width)
    );
    assert.deepEqual(cells, [...route]);
    const passed = thin ? tiles.slice(1).map((tile, index) => (tile + tiles[index]!) / 2) : [];
    assert.ok([...tiles, ...passed].every((tile) => data[tile] !== 2));
  }
});

Deno.test("A writer refuses what its format cannot hold, and names one that works", async () => {
  const [hex, huge] = [
    generate({ shape: "hex", width: 3, height: 3 }),
    new Maze({ width: 6000, height: 6000 }),
  ];
  for (const write of [toText, toAscii, toCsv, toPng, toTiled]) {
    await assert.rejects(async () => await write(hex), /hex maze.*JSON, SVG or PDF/);
    await assert.rejects(
      async () => await write(huge),
      (error) => error instanceof LimitError && /JSON/.test(error.message),
    );
  }
});
