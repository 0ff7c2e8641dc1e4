import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Maze, OptionError, SHAPES, type Step } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { holds, perfectMazes, roughMazes, sized, TWISTS } from "#testing/arbitraries.ts";
import { assertRoute, reference } from "#testing/invariants.ts";
import { defineSolver, type SolveOptions, type SolverInfo, solvers } from "./mod.ts";
import { resumeSolver, startSolver, Supervisor } from "./threads/mod.ts";

/** A student's solver, which uses only the public interface. */
const byQueue = defineSolver({
  name: "by_queue",
  complete: true,
  shortest: true,
  *steps(run) {
    const queue = [[run.entrance, -1]];
    for (const [cell, from] of queue as [number, number][]) {
      if (run.isVisited(cell)) continue;
      if (run.expand(cell, from)) yield;
      for (const next of run.maze.neighbours(cell)) queue.push([next, cell]);
    }
    return "no-route";
  },
});

type Solver = ReturnType<typeof startSolver>;

/** Threaded runs are simulated here, for speed. Their own tests show that threads do the same. */
function advance(run: Solver, count: number, onStep?: (step: Step) => void): Solver {
  run instanceof Supervisor ? run.simulate(count, onStep) : run.advance(count, onStep);
  return run;
}

function stepsOf(run: Solver): Step[] {
  const steps: Step[] = [];
  advance(run, Infinity, (step) => steps.push(step));
  return steps;
}

function* allLayouts(): Generator<Maze> {
  const walls = [0, 1, 3, 4, 6, 7].map((cell) => [cell, cell + 1]).concat(
    [0, 1, 2, 3, 4, 5].map((cell) => [cell, cell + 3]),
  );
  for (let bits = 0; bits < 4096; bits++) {
    const maze = new Maze({ width: 3, height: 3 });
    walls.forEach(([a, b], index) => bits >> index & 1 && maze.openWall(a!, b!));
    yield maze;
  }
}

/** Two ends on a maze, and the moves between them by a plain search. */
function taskOf(maze: Maze, perfect = false, from = maze.entrance.cell, to = maze.exit.cell) {
  return { maze, perfect, from, to, shortest: reference(maze, from).get(to) };
}

// Between them, each layout's three pairs and their turns cover all 81 pairs of ends.
const SMALL_TASKS = [...allLayouts()].flatMap((maze, index) => {
  const perfect = reference(maze).size === 9 && index.toString(2).replaceAll("0", "").length === 8;
  return [8, index % 81, (index * 7 + 40) % 81].map((pair) =>
    taskOf(maze, perfect, Math.floor(pair / 9), pair % 9)
  );
});
const LONG_CORRIDOR = Maze.parse(`e\n${".\n".repeat(99_998)}x`);

for (const info of [...solvers, byQueue] as SolverInfo[]) {
  const algorithm = (info === byQueue ? info : info.name) as SolveOptions["algorithm"];
  const start = (maze: Maze, options: SolveOptions = {}) =>
    startSolver(maze, { algorithm, seed: 1, ...options });

  /** Checks a solve against what the solver promises. */
  const check = ({ maze, perfect, from, to, shortest }: ReturnType<typeof taskOf>) => {
    const { status, route, moves } = advance(start(maze, { from, to }), 1e7).result;
    assert.notEqual(status, "paused");
    if (status === "solved") assertRoute(maze, route, from, to);
    else assert.ok(moves === null && route.length === 0);
    if (status === "no-route") assert.equal(shortest, undefined);
    if (info.complete || perfect) {
      assert.equal(status, shortest === undefined ? "no-route" : "solved");
    }
    if (info.shortest) assert.equal(moves, shortest ?? null);
  };

  Deno.test(`${info.name} agrees with a plain search on all 3 x 3 layouts`, () => {
    SMALL_TASKS.forEach(check);
  });

  Deno.test(`${info.name} keeps its promises on every shape, with loops, rooms and masks`, async () => {
    await holds(perfectMazes(info.shapes), (maze) => check(taskOf(maze, true)), 60);
    await holds(
      perfectMazes(["square"]),
      (maze) =>
        check(taskOf(maze.walls === "thin" && maze.cellCount > 2 ? maze.toTiles() : maze, true)),
      20,
    );
    await holds(roughMazes(info.shapes), (maze) => check(taskOf(maze)), 200);
  });

  Deno.test(`${info.name} resumes from a save with the same steps, in any state`, async () => {
    const mazes = fc.oneof(perfectMazes(info.shapes), roughMazes(info.shapes));
    await holds(
      fc.tuple(mazes, fc.integer({ min: 0, max: 11 }), fc.nat()),
      ([maze, tenths, seed]) => {
        const whole = start(maze, { seed });
        const all = stepsOf(whole);
        const run = advance(whole.restarted() as Solver, Math.floor(all.length * tenths / 10));
        const resumed = resumeSolver(JSON.stringify(run), { algorithms: [byQueue] });
        assert.deepEqual([resumed.status, resumed.route, resumed.positions], [
          run.status,
          run.route,
          run.positions,
        ]);
        assert.deepEqual(stepsOf(resumed), all.slice(run.steps));
        assert.deepEqual(resumed.result, whole.result);
      },
      30,
    );
  });

  Deno.test(`${info.name} steps through open sides, with a route to read at each`, async () => {
    await holds(roughMazes(info.shapes), (maze) => {
      const run = start(maze);
      advance(run, 300, (step) => {
        if ("from" in step && step.from >= 0) {
          assert.ok(maze.neighbours(step.from).includes(step.cell));
        }
        assertRoute(maze, run.route, maze.entrance.cell, run.route.at(-1));
        if (!run.done && !["fill", "die"].includes(step.type)) {
          assert.equal(run.positions.get(step.agent), step.cell);
        }
      });
    }, 15);
  });

  Deno.test(`${info.name} takes several starts and several goals`, async () => {
    await holds(
      fc.tuple(perfectMazes(info.shapes), fc.array(fc.nat(), { minLength: 5, maxLength: 5 })),
      ([maze, picks]) => {
        const cells = [...reference(maze).keys()];
        const places = picks.map((pick) => cells[pick % cells.length]!);
        const [from, to] = [places.slice(0, 2), places.slice(2)];
        const { route, moves } = advance(start(maze, { from, to }), Infinity).result;
        assertRoute(maze, route, route[0], route.at(-1));
        assert.ok(from.includes(route[0]!));
        assert.equal(route.findIndex((cell) => to.includes(cell)), moves);
        const least = Math.min(...from.flatMap((a) => to.map((b) => reference(maze, a).get(b)!)));
        if (info.shortest) assert.equal(moves, least);
      },
    );
  });

  Deno.test(`${info.name} has none of the faults that other libraries' users report`, () => {
    const moves = (maze: Maze, options?: SolveOptions) =>
      advance(start(maze, options), Infinity).result.moves;
    const maze = generate({ width: 9, height: 4, seed: 1 });
    const before = JSON.stringify(maze);
    assert.deepEqual(
      [moves(maze), moves(maze)],
      Array(2).fill(reference(maze).get(maze.exit.cell)),
    );
    assert.equal(JSON.stringify(maze), before);
    assert.equal(moves(Maze.parse("ex")), 1);
    assert.equal(moves(Maze.parse("e.x"), { to: { x: 0, y: 0 } }), 0);
    assert.equal(moves(Maze.parse("e#x")), null);
    assert.ok(moves(Maze.parse("......\n......\n..e...\n......\n.....x"))! >= 5);
    assert.equal(moves(LONG_CORRIDOR), 99_999);
    for (const to of [{ x: 1, y: 0 }, { x: 3, y: 0 }, []]) {
      assert.throws(() => start(Maze.parse("e#x"), { to }), OptionError);
    }
    for (const twist of info.shapes.length < SHAPES.length ? TWISTS : []) {
      assert.throws(
        () => start(generate({ width: 9, height: 9, seed: 1, ...twist })),
        /needs plain square cells/,
      );
    }
    if (!/dijkstra|astar/.test(info.name)) {
      assert.throws(() => start(maze, { diagonals: true }), /diagonals with this solver/);
      assert.throws(() => start(maze, { costs: () => 1 }), /costs with this solver/);
    }
    for (const shape of SHAPES.filter((shape) => !info.shapes.includes(shape))) {
      assert.throws(
        () => start(generate({ ...sized(shape, 3, 3) })),
        /needs square cells; bfs/,
      );
    }
  });

  Deno.test(`${info.name} is not corrupted by edits to its maze`, () => {
    const maze = generate({ width: 8, height: 8, seed: 4 });
    const expected = stepsOf(start(maze));
    const run = advance(start(maze), 3);
    for (const next of maze.neighbours(maze.exit.cell)) maze.closeWall(maze.exit.cell, next);
    assert.deepEqual(
      stepsOf(resumeSolver(run.toJSON(), { algorithms: [byQueue] })),
      expected.slice(3),
    );
    assert.deepEqual(stepsOf(run), expected.slice(3));
  });
}

Deno.test("A wall follower gives up on a wrapped board that has no wall", () => {
  const maze = new Maze({ width: 4, height: 4, wrap: "both", walls: "tiles" });
  assert.equal(advance(startSolver(maze, { algorithm: "wall", to: 5 }), 100).status, "gave-up");
});

Deno.test("A user's solver cannot walk through a wall, and gives up by returning", () => {
  const ghost = defineSolver({
    name: "ghost",
    *steps(run) {
      if (run.maze.width === 3 && run.move(2)) yield;
    },
  });
  assert.throws(() => ghost(Maze.parse("e#x")).run(), /cell 0 to cell 2/);
  assert.equal(ghost(Maze.parse("e..x")).run().status, "gave-up");
});
