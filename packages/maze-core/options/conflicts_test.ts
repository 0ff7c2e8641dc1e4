import assert from "node:assert/strict";
import { defineGenerator, dfs, generate, growingTree, rec } from "@clew/maze-gen";
import { astar, bfs, defineSolver, pledge, solvers } from "@clew/maze-solve";
import { sized } from "#testing/arbitraries.ts";
import { Maze, SHAPES } from "../mod.ts";
import { type Choices, findConflict } from "./conflicts.ts";
import type { ShapeOptions } from "./board.ts";

const steps = function* () {};

Deno.test("findConflict() says in a few words what cannot go with what", () => {
  const wallThread = solvers.find(({ name }) => name === "wall_thread");
  const namesake = defineSolver({ name: "astar", steps });
  const cases: [Parameters<typeof findConflict>[0], Choices, string?][] = [
    ["rooms", { shape: "hex" }, "board: needs square cells"],
    ["rooms", { weave: 1, wrap: "x" }],
    ["mask", { shape: "polar" }, "board: needs rows and columns"],
    ["mask", { generator: rec }, "generator: needs a generator such as dfs, kruskal or prim"],
    ["pick", { generator: dfs }, "generator: needs growing_tree"],
    ["pick", { generator: growingTree, solver: bfs }],
    ["diagonals", { wrap: "both", solver: astar }],
    ["diagonals", { weave: 0.1 }, "board: needs square cells with no crossings"],
    ["costs", { solver: namesake }, "solver: needs dijkstra or astar"],
    ["generator", { generator: rec, mask: "." }, "mask: takes no mask"],
    ["generator", { generator: rec, shape: "hex" }, "board: needs square cells"],
    ["generator", { generator: rec, weave: 0, crossings: "..", diagonals: true }],
    ["solver", { solver: pledge, wrap: "x" }, "board: needs plain square cells"],
    ["solver", { solver: bfs, diagonals: true }, "diagonals: takes no diagonals"],
    ["solver", { solver: bfs, diagonals: false, mask: ".", maxThreads: 0 }],
    [
      "solver",
      { solver: wallThread, maxThreads: 1 },
      "maxThreads: needs a thread limit of 2 or more",
    ],
  ];
  for (const [subject, choices, expected] of cases) {
    const conflict = findConflict(subject, choices);
    assert.equal(conflict && `${conflict.with}: ${conflict.reason}`, expected);
  }
});

Deno.test("A user's algorithm runs on weaves, wraps and floors only if it lists every shape, or none", () => {
  for (const shapes of [undefined, SHAPES, ["square"], ["square", "hex", "triangle"]] as const) {
    const runs = shapes === undefined || shapes === SHAPES;
    for (const twist of [{ weave: 1 }, { wrap: "x" }, { floors: 2 }] as const) {
      const board = { width: 5, height: 5, ...twist };
      for (
        const start of [
          () => defineGenerator({ name: "mine", shapes, steps })(board),
          () => defineSolver({ name: "mine", shapes, steps })(generate(board)),
        ]
      ) {
        if (runs) assert.equal(start().steps, 0);
        else assert.throws(start, { option: "algorithm", given: "mine", message: /needs plain/ });
      }
    }
  }
});

Deno.test("A board says what it can do", () => {
  const abilities = (options: object) =>
    Object.entries(
      new Maze({ ...sized((options as ShapeOptions).shape ?? "square", 3, 5), ...options }).shape
        .can,
    )
      .filter(([, can]) => can).map(([name]) => name).join(" ");
  assert.equal(abilities({}), "diagonals text tiles masks rim rooms weave wrap floors");
  assert.equal(abilities({ wrap: "x" }), "diagonals masks rim rooms weave wrap");
  assert.equal(abilities({ wrap: "both" }), "diagonals masks rooms weave wrap");
  assert.equal(abilities({ crossings: ".-" }), "masks rim rooms weave wrap");
  assert.equal(abilities({ floors: 2 }), "diagonals tiles masks rim rooms floors stairs");
  assert.equal(abilities({ shape: "hex" }), "masks rim");
  assert.equal(abilities({ shape: "polar" }), "rim");
});

Deno.test("An option that would be ignored, or has the wrong type, is refused", () => {
  const board = { width: 4, height: 4 };
  const maze = Maze.parse("e.x");
  for (
    const [call, message] of [
      [
        () => generate({ ...board, algoritm: "prim" } as never),
        /"algoritm".*did you mean algorithm\?/,
      ],
      [
        () => generate({ ...board, bridge: "false" as never }),
        /bridge "false": it must be true or false/,
      ],
      [() => generate({ ...board, rooms: false as never }), /rooms false/],
      [() => generate({ ...board, rooms: { count: 1, mni: 2 } as never }), /did you mean min\?/],
      [() => generate({ ...board, floors: null as never }), /floors null/],
      [() => generate({ ...board, rings: 3 }), /rings 3: it must be left out on a square board/],
      [
        () => generate({ ...board, shape: "polar" }),
        /width 4: it must be left out on a polar board/,
      ],
      [() => generate({ shape: "polar", rings: 3, height: 4 }), /height 4/],
      [() => dfs({ ...board, algorithm: "prim" } as never), /an option of generate, not of dfs/],
      [
        () => bfs(maze, { maxThreads: 2 } as never),
        /an option of the threaded solvers, not of bfs/,
      ],
      [() => bfs(maze, { cutCorners: true } as never), /an option of new PathFinder/],
    ] as const
  ) assert.throws(call, { name: "OptionError", message });
  const { options } = generate({ shape: "polar", rings: 3 }).shape;
  assert.equal(generate({ ...options, braid: undefined }).height, 3);
});
