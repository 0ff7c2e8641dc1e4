import { Scene } from "@clew/maze-canvas";
import { stateOf } from "@clew/maze-canvas/internal";
import assert from "node:assert/strict";
import { Maze, parseConfig } from "@clew/maze-core";
import { advanceAtOnce, GENERATION_OPTIONS, namesIn, OPTIONS } from "@clew/maze-core/internal";
import { toBitmap } from "@clew/maze-draw";
import { toText } from "@clew/maze-formats";
import { generate, type GenerateOptions, Generation } from "@clew/maze-gen";
import { solve, type SolverRun, tremaux } from "@clew/maze-solve";
import { startSolver } from "@clew/maze-solve/threads";
import { MASKS, type Studio } from "../mod.ts";
import { saveRun, writeMaze } from "../saving.ts";
import { seriesLike } from "../booklet.ts";
import { fileOf, Tab } from "#testing/tab.ts";
import micromouse from "../../../fixtures/formats/micromouse.txt" with { type: "text" };

const BOARD = "#width=9&height=7&seed=5";
const MAZE = generate({ algorithm: "kruskal", width: 9, height: 7, seed: 5 });
const at = (x: number, y: number) => ({ x, y });

function studioTest(name: string, link: string, body: (studio: Studio, tab: Tab) => Promise<void>) {
  Deno.test(name, async () => {
    using tab = await Tab.at(link);
    await body(tab.studio, tab);
  });
}

async function outcome({ stage }: Studio) {
  await stage.player.show("solve", Infinity);
  return stage.status;
}

async function paint(tab: Tab, brush: "grass" | "swamp", x: number, y: number) {
  tab.studio.stage.editor!.brush = brush;
  await tab.stroke(at(x, y));
}

studioTest(
  "Errors use the labels and units of the page, and change nothing",
  BOARD,
  async (studio, tab) => {
    const { state } = studio;
    for (
      const [changes, message] of [
        [{ braid: 1.5 }, /^“Dead ends opened, %” must be a number from 0 to 100, not 150\.$/],
        [{ rings: 1001 }, /^“Rings” must be a whole number from 1 to 1000, not 1,001\.$/],
        [{ width: NaN }, /^“Width” must be a whole number from 1 to 2000\.$/],
        [{ maxThreads: 0 }, /^“Thread limit” must be a whole number from 1 to 1000, not 0\.$/],
        [{ rooms: { count: 50 } }, /rooms/i],
        [{ difficulty: 0.3, width: 2000 }, /^“Difficulty” is for up to 10,000 cells\.$/],
      ] as const
    ) {
      assert.deepEqual([await studio.change(changes), studio.state === state, tab.index], [
        false,
        true,
        0,
      ]);
      assert.match(tab.notice, message);
    }
  },
);

studioTest(
  "What a board cannot take is set aside with the reason, and comes back",
  `${BOARD}&weave=0.5&wrap=x&rooms=1&solver=pledge`,
  async (studio, tab) => {
    assert.match(
      tab.notice,
      /^Pledge needs plain square cells, so Breadth-first.* is used instead/,
    );
    const maze = studio.state.maze.toJSON();
    await studio.change({ shape: "polar" });
    assert.match(
      tab.notice,
      /“Rooms” is set aside for now. It needs square cells. Back undoes this.$/,
    );
    await studio.change({ rings: 9 });
    assert.deepEqual([tab.notice, studio.state.reasonAgainst("diagonals")?.slice(0, 15)], [
      "",
      "It needs square",
    ]);
    await studio.change({ shape: "square" });
    assert.deepEqual(studio.state.maze.toJSON(), maze);
  },
);

studioTest(
  "Other ends keep the terrain, the walls and their Undo; a new maze says what it drops",
  `${BOARD}&mode=edit&solver=bfs`,
  async (studio, tab) => {
    await paint(tab, "swamp", 4.5, 3.5);
    assert.match(tab.notice, /takes no terrain, so A\* is used instead/);
    studio.stage.editor!.brush = "walls";
    await tab.stroke(at(3, 2), at(3, 5));
    const { edits } = studio.state.setup;
    await studio.change({ ends: "corners" });
    assert.deepEqual([tab.notice, studio.state.maze.exit.cell, studio.state.setup.edits.built], [
      "",
      62,
      edits.built,
    ]);
    await studio.undo();
    await studio.undo();
    assert.deepEqual([studio.state.costs, studio.state.maze.exit.cell], [undefined, 62]);
    await studio.redo();
    await studio.redo();
    await studio.newMaze();
    assert.deepEqual([tab.notice, studio.state.costs![31]], [
      "This change could not keep the walls that you edited. Back undoes this.",
      9,
    ]);
  },
);

studioTest(
  "The presses of an arrow are one entry, and a size that they pass crops nothing",
  `${BOARD}&mode=edit&field=on`,
  async (studio, tab) => {
    await paint(tab, "grass", 8.5, 0.5);
    const { index } = tab;
    await studio.change({ width: 8 });
    assert.match(tab.notice, /could not keep your terrain/);
    for (const width of [7, 8, 9, 10]) await studio.change({ width });
    assert.deepEqual([tab.index, tab.notice, studio.state.costs![8], studio.state.maze.width], [
      index + 1,
      "",
      3,
      10,
    ]);
    await studio.change({ width: 20 });
    assert.equal(tab.index, index + 2);
  },
);

studioTest(
  "Play shows the terrain, saves the cheapest route, and keeps its walk",
  `${BOARD}&mode=edit&field=on`,
  async (studio, tab) => {
    await paint(tab, "swamp", 4.5, 3.5);
    await studio.change({ mode: "play" });
    for (const side of [1, 0]) studio.stage.walker!.go(side);
    assert.ok(!studio.stage.walker!.bestRoute.includes(31));
    const { warnings } = await writeMaze(studio, "text", { withSolution: true });
    assert.match(`${warnings}`, /^Text cannot store terrain/);
    await studio.walkAgain();
    await tab.go(-1);
    await tab.reload();
    assert.deepEqual(tab.studio.stage.walker!.moves, [1, 0]);
  },
);

Deno.test("Play and Edit start small, unless that would lose something, and Edit with a quick solver", async () => {
  const config = parseConfig("900\n10\ndfs\nmouse_thread");
  for (
    const [mode, link, width] of [["play", "", 12], ["edit", "", 12], ["play", "#rooms=12", 90], [
      "play",
      "#width=40",
      40,
    ]] as const
  ) {
    using tab = await Tab.at(link, config);
    assert.ok(await tab.studio.change({ mode }));
    await tab.studio.settled();
    const { state: { settings }, stage: { walker, editor } } = tab.studio;
    assert.deepEqual([settings.width, settings.solver, !!(walker ?? editor)], [
      width,
      mode === "edit" ? "astar" : "mouse_thread",
      true,
    ]);
  }
});

studioTest(
  "A new maze follows a field of any shape",
  `${BOARD}&generator=eller&field=on&shape=hex`,
  async (studio, tab) => {
    assert.ok(await studio.newMaze());
    assert.match(tab.notice, /^Eller needs square cells, so Kruskal is used instead/);
    assert.equal(studio.state.maze.shape.name, "hex");
  },
);

studioTest(
  "Play starts small on squares, whatever rings a round board was given",
  "#rings=9",
  async (studio) => {
    await studio.change({ mode: "play" });
    assert.equal(studio.state.settings.width, 12);
  },
);

studioTest(
  "A walk outlasts a wall beside it, but not one across it, which Back alone undoes",
  `${BOARD}&mode=play&field=on`,
  async (studio, tab) => {
    for (const side of [1, 1]) studio.stage.walker!.go(side);
    await studio.change({ mode: "edit" });
    await tab.stroke(at(5, 0), at(5, 2));
    const { edits, walk } = studio.state.setup;
    assert.deepEqual([tab.notice, walk], ["", [1, 1]]);
    await tab.stroke(at(3, 2), at(3, 5));
    assert.equal(tab.notice, "This change could not keep your walk. Back undoes this.");
    await tab.go(-1);
    assert.deepEqual([studio.state.setup.edits, studio.state.setup.walk], [edits, walk]);
  },
);

studioTest(
  "A stroke ends Redo, and what a change drops leaves no Undo that does nothing",
  `${BOARD}&mode=edit&field=on`,
  async (studio, tab) => {
    await tab.stroke(at(5, 0), at(5, 2));
    await studio.undo();
    await tab.stroke(at(4, 0), at(4, 2));
    await paint(tab, "grass", 4.5, 5.5);
    assert.deepEqual([studio.state.setup.undo.length, studio.state.setup.redo], [2, []]);
    await studio.newMaze();
    assert.equal(studio.state.setup.undo.length, 1);
  },
);

studioTest(
  "A rule for the ends takes over from an end that was moved, and from a cell that was filled",
  `${BOARD}&mode=edit&field=on&exit=22&filled=0`,
  async (studio, tab) => {
    await studio.change({ ends: "corners" });
    const { entrance, exit } = studio.state.maze;
    assert.deepEqual([entrance.cell, exit.cell], [0, 62]);
    assert.match(tab.notice, /^This change could not keep the walls that you edited/);
  },
);

Deno.test("A booklet that is too large says how many of its mazes the page takes", async () => {
  for (
    const [side, limit] of [[200, /up to 12 such mazes\./], [720, /no booklet of mazes/]] as const
  ) {
    using tab = await Tab.at(`#width=${side}&height=${side}&generator=binary_tree`);
    assert.throws(() => seriesLike(tab.studio, 13), limit);
  }
});

studioTest(
  "A config gives the maze and the solver that the command line gives",
  `${BOARD}&braid=0.5&threads=2&ends=corners&mask=ring`,
  async (studio, tab) => {
    await studio.files.open(fileOf("config.txt", "100\n10\nprim\nmouse_thread"));
    assert.match(
      tab.notice,
      /^config.txt resets “Dead ends opened, %”, “Ends”, “Thread limit” and “Mask”/,
    );
    const maze = generate({ algorithm: "prim", width: 10, height: 10, seed: 5 });
    await studio.stage.player.show("solve");
    assert.deepEqual(
      await saveRun(studio),
      startSolver(maze, { algorithm: "mouse_thread", seed: 5 }).toJSON(),
    );
  },
);

studioTest(
  "A file's options are its own, and its settings are shown and kept",
  BOARD,
  async (studio, tab) => {
    await studio.files.open(fileOf("first.txt", "e...x"));
    await studio.files.reopenWith("from", "2, 0");
    assert.match(await outcome(studio), /2 moves/);
    await studio.files.reopenWith("from", "9, 0");
    assert.match(tab.notice, /^first.txt: Cannot use “Entrance at” \(9, 0\): /);
    await studio.files.open(fileOf("second.txt", micromouse));
    await studio.change({ seed: "other" });
    const { settings: { width, height }, setup: { file } } = studio.state;
    assert.deepEqual([width, height, file], [3, 2, fileOf("second.txt", micromouse)]);
  },
);

studioTest("What is no maze is not called a broken config", BOARD, async (studio, tab) => {
  for (
    const [text, message] of [
      ["", /it is empty/],
      ["Dear Sam, here it is.", /not a row of a maze/],
      ['<svg width="10"/>', /SVG/],
      ["900\n11\ndfs\nbfs", /config: line 2/],
    ] as const
  ) {
    await studio.files.open(fileOf("f", text));
    assert.match(tab.notice, message);
  }
});

studioTest(
  "A file with no ends is shown, and solved or saved only once they are pressed",
  BOARD,
  async (studio, tab) => {
    await studio.files.open(fileOf("bare.txt", "#####\n#   #\n#####"));
    for (const [x, end] of [[3.5, "entrance"], [1.5, "exit"]] as const) {
      for (const saving of [() => writeMaze(studio, "text"), () => saveRun(studio)]) {
        await assert.rejects(saving, new RegExp(`until the maze has an ${end}`));
      }
      assert.match(studio.stage.status, new RegExp(`marks no ${end}`));
      await tab.stroke(at(x, 1.5));
    }
    assert.ok(studio.stage.player.playing);
    await tab.reload();
    assert.equal(`${await tab.studio.stage.player.finish()}`, "#####\n#x.e#\n#####\n");
  },
);

/** Between them these use every option that a save holds. */
const SAVED: GenerateOptions[] = [
  {
    algorithm: "growing_tree",
    pick: { newest: 3, random: 1 },
    shape: "hex",
    mask: "..#\n...",
    ends: [0, 7],
    braid: 0.25,
  },
  { rooms: { count: 2, min: 2, max: 2 }, weave: 0.5, wrap: "x", width: 9, height: 9 },
  { crossings: "|-" },
  { reveal: "..#\n#.#" },
  { floors: 3, stairs: 2, mask: "..#\n..." },
  { floors: 2, stairways: [3, 7] },
  { shape: "polar", rings: 3, width: undefined, height: undefined, ends: "center" },
];

studioTest(
  "A resumed build has every option of its save and its step, also after a reload",
  `${BOARD}&braid=1&rooms=1&wrap=y`,
  async (_, tab) => {
    const untried = namesIn(GENERATION_OPTIONS).filter((name) =>
      OPTIONS[name].since && name !== "seed" && !SAVED.some((each) => name in each)
    );
    assert.deepEqual(untried, []);
    for (const options of SAVED) {
      const building = new Generation({ width: 6, height: 4, seed: 9, ...options });
      building.advance(11);
      await tab.studio.files.open(fileOf("half.json", building));
      await tab.studio.settled();
      assert.deepEqual(await saveRun(tab.studio), building.toJSON());
      await tab.studio.stage.player.step();
      await tab.frames.pass(50);
      await tab.reload();
      building.advance(1);
      assert.deepEqual(await saveRun(tab.studio), building.toJSON());
      using linked = await Tab.at(tab.fragment);
      assert.deepEqual(linked.studio.state.maze.toJSON(), building.run().toJSON());
    }
  },
);

studioTest(
  "A resumed solve has its options, its ends and its step",
  `${BOARD}&diagonals=on`,
  async (studio) => {
    for (
      const options of [{ algorithm: "mouse_thread", maxThreads: 3, to: 5 }, {
        costs: (cell: number) => 1 + cell % 4,
        diagonals: true,
      }] as const
    ) {
      const solving = startSolver(MAZE, { ...options, seed: "s" });
      advanceAtOnce(solving, 6);
      await studio.files.open(fileOf("run.json", solving));
      await studio.settled();
      assert.deepEqual(await saveRun(studio), solving.toJSON());
    }
  },
);

studioTest(
  "The maze that is saved is the whole one, with the route that is on the screen",
  `${BOARD}&braid=1&solver=dfs&ends=corners`,
  async (studio) => {
    await studio.stage.player.seek(5);
    const { maze } = studio.state;
    const { route, moves } = solve(maze, { algorithm: "dfs" });
    assert.ok(moves! > solve(maze).moves!);
    assert.deepEqual((await writeMaze(studio, "text", { withSolution: true })).files, {
      "maze.txt": toText(maze, { route }),
    });
    await studio.files.open(fileOf("shut.txt", "e#x"));
    const { warnings } = await writeMaze(studio, "text", { withSolution: true });
    assert.match(`${warnings}`, /no route, so it is saved with no solution/);
  },
);

studioTest(
  "A typed mask is kept, and one that is refused is said not to be in use",
  BOARD,
  async (studio) => {
    await studio.typeMask("..\n.#");
    await studio.change({ mask: { kind: "ready", name: "heart" } });
    assert.equal(studio.state.setup.typed.mask, "..\n.#");
    await studio.typeMask(".#.");
    await studio.newMaze();
    assert.deepEqual([studio.state.settings.mask?.kind, studio.refusedMask?.text], [
      "ready",
      ".#.",
    ]);
    assert.match(studio.refusedMask!.fault, /separate regions; “Join its pieces” joins them/);
    await studio.change({ bridge: true });
    await studio.typeMask(".#.");
    assert.deepEqual([studio.state.settings.mask?.kind, studio.refusedMask], ["typed", undefined]);
  },
);

Deno.test("The heart works at every size", () => {
  for (const shape of ["square", "hex", "triangle"] as const) {
    for (let size = 0; size < 24 * 24; size++) {
      const [width, height] = [2 + size % 24, 1 + Math.floor(size / 24)];
      assert.equal(
        new Generation({ shape, width, height, mask: MASKS.heart, bridge: true }).maze.width,
        width,
      );
    }
  }
});

studioTest(
  "A race keeps its slots and its pause, and drops a racer that does not fit",
  `${BOARD}&mode=race`,
  async (studio, tab) => {
    studio.stage.player.pause();
    await studio.change({ rivals: ["astar", "", "pledge", "wall"] });
    assert.deepEqual([studio.stage.player.playing, studio.stage.player.lanes.length], [false, 3]);
    await studio.change({ shape: "hex" });
    assert.deepEqual([studio.state.settings.rivals, tab.notice, studio.stage.player.playing], [
      ["astar", "", "", "wall"],
      "Pledge needs square cells, so it is out of the race. Back undoes this.",
      false,
    ]);
  },
);

studioTest(
  "A word has a size of its own, and is a word in the link",
  `${BOARD}&generator=eller`,
  async (studio, tab) => {
    await studio.change({ mask: { kind: "word", word: "HI" } });
    assert.match(tab.notice, /^Eller cannot use a mask, so Kruskal is used instead/);
    const { width, height } = studio.state.settings;
    await studio.change({ width: 2 * width });
    assert.ok(Math.abs(studio.state.settings.height - 2 * height) <= 1);
    using linked = await Tab.at(tab.fragment);
    assert.deepEqual([linked.studio.state.maze.toJSON(), linked.studio.state.settings.mask], [
      studio.state.maze.toJSON(),
      studio.state.settings.mask,
    ]);
    assert.equal(await studio.change({ mask: { kind: "word", word: "迷" } }), false);
    assert.match(tab.notice, /the font has no "迷"$/);
    await studio.change({ mask: undefined });
    assert.deepEqual(studio.state.maze.toJSON(), MAZE.toJSON());
  },
);

studioTest(
  "A picture that is no maze is offered as a mask, and a dropped silhouette is taken",
  "#width=60&height=60&rooms=40",
  async (studio, tab) => {
    const options = {
      colors: { background: "none" },
      style: "tubes",
      cellSize: 90,
      arrows: false,
    } as const;
    const disc = fileOf(
      "disc.png",
      await toBitmap(new Maze({ shape: "polar", rings: 1 }), options),
    );
    const round = fileOf(
      "round.png",
      await toBitmap(generate({ shape: "polar", rings: 9, seed: 1 })),
    );
    for (const [file, wasDropped] of [[disc, false], [round, true]] as const) {
      await studio.files.open(file, wasDropped);
      assert.match(tab.notice, /^\w+.png: Cannot read maze/);
      assert.deepEqual([studio.notice!.offer!.label, tab.index], ["Use it as a mask", 0]);
    }
    await studio.files.open(disc, true);
    assert.match(
      tab.notice,
      /^disc.png could not be read as a maze, so it is used as the mask. “Rooms” is set aside/,
    );
    using linked = await Tab.at(tab.fragment);
    assert.ok(studio.state.maze.isSolid(0));
    assert.deepEqual(linked.studio.state.maze.toJSON(), studio.state.maze.toJSON());
  },
);

studioTest(
  "Undo brings back the maze that an empty field replaced, with its edits",
  `${BOARD}&mode=edit`,
  async (studio, tab) => {
    await paint(tab, "swamp", 4.5, 3.5);
    const before = [studio.state.maze.toJSON(), studio.state.costs];
    await studio.emptyField();
    await studio.change({ width: 11 });
    await paint(tab, "grass", 1.5, 1.5);
    const after = [studio.state.maze.toJSON(), studio.state.costs];
    for (const _ of [1, 2]) await studio.undo();
    assert.deepEqual([studio.state.maze.toJSON(), studio.state.costs], before);
    for (const _ of [1, 2]) await studio.redo();
    assert.deepEqual([studio.state.maze.toJSON(), studio.state.costs], after);
    for (const _ of [1, 2, 3]) await studio.undo();
    assert.deepEqual([studio.state.maze.toJSON(), studio.state.costs], [MAZE.toJSON(), undefined]);
  },
);

studioTest(
  "A solver that terrain displaced returns, unless another was chosen",
  `${BOARD}&mode=edit&solver=bfs`,
  async (studio, tab) => {
    await paint(tab, "swamp", 4.5, 3.5);
    assert.equal(studio.state.settings.solver, "astar");
    await studio.undo();
    assert.equal(studio.state.settings.solver, "bfs");
    await studio.redo();
    await studio.change({ solver: "dijkstra" });
    await studio.undo();
    assert.equal(studio.state.settings.solver, "dijkstra");
  },
);

studioTest(
  "Terrain that is painted over a walk does not change its cost",
  `${BOARD}&mode=play`,
  async (studio, tab) => {
    const { route } = solve(MAZE);
    route.slice(1).forEach((cell, index) =>
      studio.stage.walker!.go(MAZE.shape.sideTo(route[index]!, cell))
    );
    await studio.change({ mode: "edit" });
    await paint(tab, "swamp", route[3]! % 9 + 0.5, Math.floor(route[3]! / 9) + 0.5);
    assert.match(tab.notice, /could not keep your walk/);
    await studio.change({ mode: "play" });
    assert.deepEqual(studio.stage.walker!.moves, []);
  },
);

studioTest(
  "A count of rooms that is set aside can be lowered until it fits",
  `${BOARD}&rooms=6`,
  async (studio) => {
    for (const count of [5, 4]) {
      assert.ok(studio.state.setAside.has("rooms"));
      assert.ok(await studio.change({ rooms: { count } }));
    }
    assert.equal(studio.state.subject.options.rooms!.count, 4);
  },
);

studioTest(
  "A word on two floors is walked from its first letter to its last",
  "#word=HI&floors=2",
  ({ state: { maze } }) => {
    const [from, to] = [maze.entrance, maze.exit].map(({ cell }) => maze.coordinateOf(cell));
    assert.deepEqual([from!.x, from!.floor, to!.x, to!.floor], [0, 0, maze.width - 1, 1]);
    return Promise.resolve();
  },
);

studioTest(
  "A saved solve shows its own ends, and its link has them",
  BOARD,
  async (studio, tab) => {
    for (const to of [[20], [20, 40]]) {
      const run = startSolver(MAZE, { from: 12, to });
      await studio.files.open(fileOf("run.json", run));
      assert.ok(studio.address.isLink);
      using linked = await Tab.at(tab.fragment);
      for (const { state, stage } of [studio, linked.studio]) {
        assert.deepEqual([state.maze.entrance.cell, state.maze.exit.cell], [12, 20]);
        assert.deepEqual(stateOf(stage.scenes[0]!).ownEnds, { entrance: [12], exit: to });
        await stage.player.seek(Infinity);
        assert.deepEqual(
          (stage.player.lanes[0]!.run as SolverRun).route,
          solve(MAZE, { from: 12, to }).route,
        );
      }
    }
  },
);

studioTest(
  "Trémaux's route does not grow while it goes back",
  "#generator=wilson&solver=tremaux&width=10&height=8&seed=7&braid=0.6",
  async ({ stage: { player } }) => {
    player.pause();
    await player.show("solve", Infinity);
    const { maze, seed } = player.lanes[0]!.run;
    const scene = new Scene(maze, { shows: "marks" });
    let backtracks = 0;
    for (const step of tremaux(maze, { seed })) {
      const before = scene.counts.route;
      scene.apply(step);
      if (step.type === "backtrack") {
        assert.ok(
          scene.counts.route <= before,
          `backtrack ${++backtracks}`,
        );
      }
    }
    assert.ok(backtracks > 10);
    assert.equal(scene.counts.route, (player.lanes[0]!.run as SolverRun).result.moves);
  },
);

studioTest(
  "Undoing an empty field keeps the solver's options, and emptying it reports no lost walls",
  `${BOARD}&mode=edit&solver=astar`,
  async (studio, tab) => {
    await paint(tab, "swamp", 4.5, 3.5);
    await studio.emptyField();
    assert.doesNotMatch(tab.notice, /could not keep/);
    await studio.change({ diagonals: true });
    await studio.undo();
    assert.deepEqual([studio.state.settings.diagonals, !!studio.state.costs], [true, true]);
  },
);

studioTest(
  "A size that the page chose follows the floors, both ways",
  "#seed=1",
  async (studio) => {
    const widths = [studio.state.settings.width];
    for (const floors of [9, 2, undefined]) {
      await studio.change({ floors });
      widths.push(studio.state.settings.width);
    }
    const [one, nine, two, again] = widths;
    assert.ok(nine! < two! && two! < one!, `${widths}`);
    assert.equal(again, one);
  },
);
