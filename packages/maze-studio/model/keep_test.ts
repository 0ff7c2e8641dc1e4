// The rule of keep.ts, over seeded sequences of all that a person can do.

import assert from "node:assert/strict";
import { type GeneratorOptions, type Maze, SHAPES } from "@clew/maze-core";
import { GENERATION_OPTIONS, pickOptions, Sfc32 } from "@clew/maze-core/internal";
import { geometryOf } from "@clew/maze-canvas";
import { stateOf } from "@clew/maze-canvas/internal";
import { generate, Generation } from "@clew/maze-gen";
import { astar, solve } from "@clew/maze-solve";
import { outputFormats, type OutputOptions } from "@clew/maze-draw";
import { MASKS, MODES, type Settings } from "../mod.ts";
import { writeMaze } from "../saving.ts";
import { fileOf, Tab } from "#testing/tab.ts";

const VALUES: { [Key in keyof Settings]?: readonly Settings[Key][] } = {
  mode: [...MODES, "edit", "edit", "play"],
  generator: ["kruskal", "dfs", "eller", "growing_tree"],
  solver: ["astar", "bfs", "pledge", "wall"],
  shape: [...SHAPES, "square", "square"],
  width: [0, 2, 8, 9, 10],
  height: [6, 7, 8],
  rings: [3, 4],
  seed: ["1", "a b"],
  braid: [0, 0.3],
  weave: [0, 1],
  wrap: [undefined, "x"],
  rooms: [{ count: 0 }, { count: 2, min: 2, max: 3 }, { count: 30 }],
  ends: ["opposite", "corners", "farthest", "center", "random"],
  floors: [1, 2],
  pick: [undefined, "oldest"],
  diagonals: [false, true],
  mask: [undefined, undefined, { kind: "ready", name: "ring" }, { kind: "typed", text: "..\n.#" }],
};

const SMALL = { width: 6, height: 5, seed: 2 };
const FILES = [
  fileOf("tiles.txt", "e....\n.#.#.\n....x"),
  fileOf("bare.txt", "#####\n#   #\n#   #\n#####"),
  fileOf("broken.txt", "e.\n.?x"),
  fileOf("config.txt", "100\n10\nprim\nbfs"),
  fileOf("hex.json", generate({ ...SMALL, shape: "hex" })),
  fileOf("build.json", new Generation({ ...SMALL, rooms: { count: 1, min: 2, max: 2 } })),
  fileOf("solve.json", astar(generate(SMALL), { costs: (cell) => 1 + cell % 3 })),
];

/** What a person sees and could take away. */
async function look({ studio, studio: { stage } }: Tab) {
  await studio.settled();
  await stage.player.show("solve");
  const { maze } = stage.scenes[0]!;
  const { terrain } = stateOf(stage.scenes[0]!);
  const costs = terrain?.costs?.some((cost) => cost !== 1) ? [...terrain.costs] : undefined;
  const solvers = stage.player.lanes.map(({ run }) => run.algorithm.name);
  return { maze: maze.toJSON(), costs, mode: studio.state.settings.mode, solvers };
}

/** How much of their own a person has on the page. */
function workOf({ studio: { state: { setup: { edits, walk }, costs } } }: Tab) {
  const { built, erased, filled, dug } = edits;
  const walls = built.length + erased.length + filled.length + dug.length;
  return [walls, walk.length, costs?.filter((cost) => cost !== 1).length ?? 0];
}

/** Checks the board against the library, given what the controls show. */
function assertControlsAgree({ studio: { state } }: Tab, board: Maze) {
  const { settings, setAside, setup: { file, edits } } = state;
  const { shape, width, height, rings, field, generator } = settings;
  assert.deepEqual([board.shape.name, board.height], [shape, shape === "polar" ? rings : height]);
  if (shape !== "polar") assert.equal(board.width, width);
  const { terrain: _, ...changes } = edits;
  if (file || field || Object.values(changes).flat().some((each) => each !== undefined)) return;
  const used = Object.fromEntries(
    Object.entries(settings).filter(([name]) => !setAside.has(name as "mask")),
  );
  const { mask } = used as Partial<Settings>;
  const text = mask?.kind === "ready"
    ? MASKS[mask.name]
    : mask?.kind === "typed"
    ? mask.text
    : undefined;
  const expected = generate({
    ...pickOptions<GeneratorOptions>(GENERATION_OPTIONS, used),
    ...shape === "polar" ? { width: undefined, height: undefined } : { rings: undefined },
    algorithm: generator,
    mask: text,
    bridge: mask?.kind === "ready",
  });
  assert.deepEqual(board.toJSON(), expected.toJSON());
}

async function assertExportAgrees(tab: Tab, seen: Awaited<ReturnType<typeof look>>) {
  let saved: [Maze, OutputOptions?] | undefined;
  const { write } = outputFormats.svg;
  outputFormats.svg.write = (
    maze,
    options,
  ) => (saved = [maze, options], Promise.resolve({ contents: "" }));
  const saving = writeMaze(tab.studio, "svg", { withSolution: true }).finally(() =>
    outputFormats.svg.write = write
  );
  if (tab.studio.state.unplaced.length > 0) {
    return await assert.rejects(saving, /until the maze has/);
  }
  await saving;
  const [maze, { route, costs }] = saved as [Maze, { route?: Uint32Array; costs?: Float64Array }];
  assert.deepEqual([maze.toJSON(), costs && [...costs]], [seen.maze, seen.costs]);
  if (!costs || tab.studio.state.choices.diagonals || route!.length === 0) return;
  const cost = route!.subarray(1).reduce((sum, cell) => sum + costs[cell]!, 0);
  assert.equal(cost, solve(maze, { costs }).cost);
}

/** Does something, and says what. `asked` are the settings that it may change without a word. */
async function act(
  tab: Tab,
  random: Sfc32,
): Promise<{ what: unknown; asked?: string[]; isFromClew?: boolean }> {
  const { studio, studio: { stage: { editor, walker, scenes } } } = tab;
  const die = random.below(20);
  if (editor && die < 9) {
    const { width, height } = geometryOf(scenes[0]!.maze);
    const point = () => ({
      x: random.below(10 * width | 0) / 10,
      y: random.below(10 * height | 0) / 10,
    });
    const { centreOf } = geometryOf(editor.draft.maze);
    const points = [die === 0 ? centreOf(editor.draft.maze.exit.cell) : point(), point()];
    editor.brush = random.pick(["walls", "eraser", "grass", "swamp"] as const);
    if (die === 1) await studio[random.pick(["undo", "undo", "redo"] as const)]();
    else if (die === 2) {
      for (const key of ["arrowdown", " "]) {
        editor.key(key, key === " " ? undefined : "↓", { key });
      }
    } else await tab.stroke(...points);
    return { what: [die, editor.brush, points], isFromClew: true };
  }
  if (walker && die < 9) {
    for (const _ of [1, 2, 3]) walker.go(random.below(6));
    return { what: "walk", isFromClew: true };
  }
  if (die === 9) {
    return await studio.emptyField().then(() => ({
      what: "field",
      asked: ["field"],
      isFromClew: studio.state.setup.undo.length > 0,
    }));
  }
  if (die === 10) {
    const file = random.pick(FILES);
    await studio.files.open(file);
    return { what: file.name, asked: Object.keys(VALUES).concat("field", "maxThreads") };
  }
  const key = die < 14 && die > 10
    ? "mode"
    : random.pick(Object.keys(VALUES) as (keyof Settings)[]);
  const changes = { [key]: random.pick(VALUES[key] as unknown[]) };
  await studio.change(changes);
  return { what: changes, asked: key === "generator" ? [key, "field"] : [key] };
}

for (const seed of [1, 2, 3, 4, 5, 6]) {
  Deno.test(`The controls, the board, the address and an export agree, and nothing is lost in silence: sequence ${seed}`, async () => {
    const random = new Sfc32(`${seed}`);
    using tab = await Tab.at("#mode=edit&width=8&height=7&seed=1");
    let seen = await look(tab);
    for (let turn = 0; turn < 70; turn++) {
      const [before, work, { index }, { settings, walk }] = [
        seen,
        workOf(tab),
        tab,
        tab.studio.state.setup,
      ];
      tab.studio.dismiss();
      const { what, asked = [], isFromClew } = await act(tab, random);
      await tab.studio.settled();
      const { notice } = tab;
      const where = `turn ${turn}: ${JSON.stringify(what)} gives ${tab.fragment} "${notice}"`;
      seen = await look(tab);
      try {
        assert.doesNotMatch(notice, /undefined|NaN|\[object|is not a function/);
        assertControlsAgree(tab, tab.studio.stage.scenes[0]!.maze);
        await assertExportAgrees(tab, seen);
        if (tab.studio.address.isLink) {
          using linked = await Tab.at(tab.fragment);
          assert.deepEqual(await look(linked), seen);
        }

        const now = tab.studio.state.setup.settings;
        const unasked = (Object.keys(VALUES) as (keyof Settings)[]).filter((key) =>
          !asked.includes(key) && JSON.stringify(now[key]) !== JSON.stringify(settings[key])
        );
        const isLess = workOf(tab).some((size, part) =>
          size < work[part]! && (!isFromClew || part === 1)
        );
        const isStepBack = tab.index === index && !isFromClew;
        if (unasked.length > 0 || isLess && !isStepBack) assert.match(notice, /Back undoes this/);

        // Going back ends a run of strokes or of presses, so some are left to go on.
        if (tab.index > index && turn % 4 > 0) {
          await tab.go(-1);
          assert.deepEqual([await look(tab), workOf(tab), tab.studio.state.setup.walk], [
            before,
            work,
            walk,
          ]);
          await tab.go(1);
        } else if (turn % 3 === 0) {
          const kept = workOf(tab);
          await tab.reload();
          assert.deepEqual(workOf(tab), kept);
          assert.deepEqual(
            tab.studio.stage.walker?.moves ?? tab.studio.state.setup.walk,
            tab.studio.state.setup.walk,
          );
        }
        assert.deepEqual(await look(tab), seen);
      } catch (cause) {
        throw new Error(where, { cause });
      }
    }
  });
}
