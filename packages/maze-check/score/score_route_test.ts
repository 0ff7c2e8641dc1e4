import assert from "node:assert/strict";
import { Maze, SHAPES } from "@clew/maze-core";
import { toGraph, toRows } from "@clew/maze-formats";
import { generate } from "@clew/maze-gen";
import { solve } from "@clew/maze-solve";
import { boards, holds } from "#testing/arbitraries.ts";
import { type Prediction, scoreRoute } from "../mod.ts";

const mazes = boards(SHAPES).map((options) =>
  generate({ ...options, algorithm: "kruskal", braid: 0.5 })
)
  .filter((maze) => maze.entrance.cell !== maze.exit.cell);

Deno.test("A shortest route is shortest in each of its forms, for a maze and for its line", async () => {
  await holds(mazes, (maze) => {
    const { shape } = maze;
    const route = [...solve(maze).route];
    const line = { ...toGraph(maze), ...shape.can.text && { rows: toRows(maze) } };
    const cases: [typeof line | Maze, Prediction][] = [[maze, { route }], [line, { route }]];
    const moves = route.slice(1).map((cell, at) => "NESWUD"[shape.sideTo(route[at]!, cell)]).join(
      "",
    );
    if (shape.name === "square") cases.push([maze, { moves }]);
    if (shape.can.tiles) cases.push([line, { moves }]);
    if (shape.can.text) {
      const tiles = maze.toTiles();
      const tileRoute = Array.from(
        solve(tiles).route,
        (tile) => ({ row: tiles.shape.rowOf(tile), column: tiles.shape.columnOf(tile) }),
      );
      cases.push([maze, { tileRoute }], [line, { tileRoute }]);
    }
    for (const [subject, prediction] of cases) {
      assert.ok(scoreRoute(subject, prediction).shortest, JSON.stringify(prediction));
    }
    const detour = scoreRoute(line, { route: [route[0]!, route[1]!, ...route] });
    assert.deepEqual([detour.reachesExit, detour.shortest, detour.extraMoves], [true, false, 2]);
  }, 300);
});

Deno.test("The first error has its move and its reason", () => {
  const maze = Maze.parse("e..\n.#.\n..x");
  for (const subject of [maze, toGraph(maze)]) {
    for (
      const [prediction, legal, move, reason] of [
        [{ route: [1, 2, 5, 8] }, false, 0, /does not start/],
        [{ route: [0, 1, 4, 7, 8] }, false, 2, /through a wall/],
        [{ route: [0, 2, 5, 8] }, false, 1, /not go to a neighbour/],
        [{ route: [0, 1, 2, 3] }, false, 3, /not go to a neighbour/],
        [{ route: [0, 99] }, false, 1, /leaves the board/],
        [{ moves: "EEES" }, false, 3, /leaves the board/],
        [{ moves: "e, e, s" }, true, 3, /does not end at the exit/],
        [{ moves: "EESSW" }, true, 5, /does not end at the exit/],
        [{ moves: "" }, true, 0, /does not end at the exit/],
      ] as const
    ) {
      const score = scoreRoute(subject, prediction);
      assert.deepEqual([score.legal, score.reachesExit, score.firstError?.move, score.extraMoves], [
        legal,
        false,
        move,
        null,
      ]);
      assert.match(score.firstError!.reason, reason);
    }
  }
});

Deno.test("A malformed prediction, or one that the maze cannot take, is refused", () => {
  const maze = Maze.parse("e.x");
  for (
    const prediction of [
      {},
      { route: "012" },
      { route: [] },
      { route: [0, "1"] },
      { moves: "right" },
      { moves: 2 },
      { tileRoute: [[0, 0]] },
    ]
  ) {
    assert.throws(() => scoreRoute(maze, prediction as never), { name: "OptionError" });
  }
  const hex = generate({ shape: "hex", width: 5, height: 5, seed: 1 });
  for (const subject of [hex, toGraph(hex)]) {
    assert.throws(() => scoreRoute(subject, { moves: "E" }), /plain squares/);
  }
  assert.throws(() => scoreRoute({ rows: [[0, 0]] }, { route: [0, 1] }), /needs the fields edges/);
});
