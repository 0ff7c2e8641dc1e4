// Every option with every other, from the first step to the picture.

import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Maze, OptionError, type Saved } from "@clew/maze-core";
import {
  advanceAtOnce,
  findConflict,
  GENERATION_OPTIONS,
  isUsed,
  namesIn,
  type OptionName,
  OPTIONS,
  type Options,
  pickOptions,
  SOLVE_OPTIONS,
} from "@clew/maze-core/internal";
import { toSvg } from "@clew/maze-draw";
import { Generation, generators, seedFor } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { resumeSolver, startSolver } from "@clew/maze-solve/threads";
import { holds } from "#testing/arbitraries.ts";
import { assertRoute, openCells, reference } from "#testing/invariants.ts";
import { mixedOptions } from "#testing/options.ts";

/** What `start` gives, or nothing if it is refused, which must be for an option that was given. */
function unlessRefused<T>(options: Options, start: () => T): T | undefined {
  try {
    return start();
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const name = { end: "ends" }[error.option!] ?? error.option;
    assert.ok(name === "algorithm" || options[name as OptionName] !== undefined, error.message);
    assert.match(error.message, /^Cannot .+: .+/);
  }
}

/** Checks that a save holds each used option of a table, in a version that knows it. */
function assertSaved(save: Saved, options: Options, table: object, ignored: OptionName[] = []) {
  for (const name of namesIn(table) as OptionName[]) {
    const { since } = OPTIONS[name];
    if (!since || !isUsed(name, options[name]) || ignored.includes(name)) continue;
    assert.notEqual(save[name], undefined, name);
    assert.ok(save.version >= since, name);
  }
}

Deno.test("Any mix of options generates, solves, saves, resumes and draws, or is refused with a reason", async () => {
  const cases = fc.tuple(
    mixedOptions(),
    fc.constantFrom(...generators),
    fc.constantFrom(...solvers),
    fc.nat(80),
  );
  const worked = new Set<string>();
  const note = (table: object, options: Options) =>
    (namesIn(table) as OptionName[]).filter((name) => isUsed(name, options[name]))
      .forEach((name) => worked.add(name));

  await holds(cases, ([options, drawnGenerator, drawnSolver, pause]) => {
    // A polar board has one size, and a difficulty takes 64 mazes.
    if (options.shape === "polar") {
      options = { ...options, width: undefined, ...options.rings && { height: undefined } };
    } else options = { ...options, rings: undefined };
    if (options.width! * options.height! > 20 || options.shape === "polar") {
      options.difficulty = undefined;
    }
    const [generating, solving] = [GENERATION_OPTIONS, SOLVE_OPTIONS].map((table) =>
      pickOptions<Options>(table as never, options)
    ) as [Options, Options];
    // What a menu would disable is refused. To get further, the case goes on without it.
    const fitting = <T>(role: "generator" | "solver", drawn: T, all: readonly T[], board: object) =>
      [drawn, ...all].find((each) => !findConflict(role, { ...options, ...board, [role]: each })) ??
        drawn;
    if (findConflict("generator", { ...options, generator: drawnGenerator })) {
      assert.throws(() => drawnGenerator(generating), OptionError);
    }
    const generator = fitting("generator", drawnGenerator, generators, {});
    const generation = unlessRefused(options, () => generator(generating));
    if (!generation) return;
    const { difficulty } = options;
    if (difficulty !== undefined) {
      assert.equal(generation.seed, seedFor({ ...generating, algorithm: generator, difficulty }));
    }
    generation.advance(pause);
    const saved = generation.toJSON();
    // Crossings with no bridge among them are none.
    assertSaved(saved, options, GENERATION_OPTIONS, ["crossings"]);
    const resumed = Generation.fromJSON(JSON.stringify(saved));
    assert.deepEqual([...resumed], [...generation]);
    assert.deepEqual(resumed.rooms, generation.rooms);
    const { maze } = generation;
    assert.deepEqual(Maze.fromJSON(JSON.stringify(resumed.maze)).toJSON(), maze.toJSON());
    assert.equal(reference(maze).size, openCells(maze).length, "every cell is reachable");
    note(GENERATION_OPTIONS, options);

    const board = { weave: 0, crossings: undefined, ...maze.shape.options };
    if (findConflict("solver", { ...options, ...board, solver: drawnSolver })) {
      assert.throws(() => startSolver(maze, { ...solving, algorithm: drawnSolver }), OptionError);
    }
    const solver = fitting("solver", drawnSolver, solvers, board);
    const solve = unlessRefused(
      options,
      () =>
        startSolver(maze, {
          ...solving,
          ...!solver.threaded && { maxThreads: undefined },
          seed: options.seed,
          algorithm: solver,
        }),
    );
    if (!solve) return;
    advanceAtOnce(solve, pause);
    assertSaved(solve.toJSON(), options, SOLVE_OPTIONS, solver.threaded ? [] : ["maxThreads"]);
    const later = resumeSolver(JSON.stringify(solve));
    for (const run of [solve, later]) advanceAtOnce(run, Infinity);
    assert.deepEqual(later.result, solve.result);
    const { route, status } = solve.result;
    if (solver.complete && !options.costs) assert.equal(status, "solved");
    if (status === "solved" && !options.diagonals) assertRoute(maze, route);
    const svg = toSvg(maze, { route, costs: options.costs });
    assert.doesNotMatch(svg, /NaN|undefined|Infinity/);
    assert.ok(route.length < 2 || svg.includes('class="route"'));
    note(SOLVE_OPTIONS, options);
  }, 1500);
  assert.deepEqual([...worked].sort(), namesIn(OPTIONS).sort(), "each option worked in some mix");
});
