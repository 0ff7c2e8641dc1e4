import assert from "node:assert/strict";
import { Maze, OptionError, type Step } from "@clew/maze-core";
import { generate } from "@clew/maze-gen";
import { assertRoute } from "#testing/invariants.ts";
import { Race, Supervisor, ThreadError } from "./mod.ts";

const MAZE = generate({
  algorithm: "kruskal",
  width: 16,
  height: 12,
  seed: 1,
  ends: "corners",
  braid: 0.3,
});
const ALGORITHMS = ["mouse_thread", "wall_thread"] as const;

/** Runs a test while counting real workers, which run `source` if given, and checks that none is left. */
function withWorkers(
  name: string,
  body: (seen: { live: number; peak: number; replies: number }) => Promise<void>,
  source?: string,
) {
  Deno.test(name, async () => {
    const Real = Worker;
    const seen = { live: 0, peak: 0, replies: 0 };
    globalThis.Worker = class extends Real {
      constructor(url: string | URL, options?: WorkerOptions) {
        if (source === "refuse" && seen.live > 0) throw new Error("no more threads");
        super(
          source && source !== "refuse"
            ? URL.createObjectURL(new Blob([source], { type: "text/javascript" }))
            : url,
          options,
        );
        seen.peak = Math.max(seen.peak, ++seen.live);
        this.addEventListener("message", () => seen.replies++);
      }
      override terminate() {
        seen.live--;
        super.terminate();
      }
    };
    try {
      await body(seen);
      assert.equal(seen.live, 0, "no worker is left");
    } finally {
      globalThis.Worker = Real;
    }
  });
}

for (const algorithm of ALGORITHMS) {
  const start = (options = {}, maze = MAZE) =>
    new Supervisor(maze, { algorithm, maxThreads: 4, ...options });

  withWorkers(
    `${algorithm} walks on workers, within maxThreads, and as simulated`,
    async (seen) => {
      const supervisor = start();
      const simulated: Step[] = [];
      start().simulate(Infinity, (step) => simulated.push(step));
      assert.deepEqual(await Array.fromAsync(supervisor), simulated);
      const { route, threads } = await supervisor.run();
      assertRoute(MAZE, route);
      assert.equal(seen.peak, algorithm === "mouse_thread" ? 4 : 2);
      assert.equal(threads.peak, seen.peak);
      assert.ok(seen.replies >= threads.agents - threads.peak && seen.replies >= 2);
    },
  );

  withWorkers(`${algorithm} ends when there is no route`, async () => {
    const { status } = await start({}, Maze.parse("e..#.\n.#.#x\n...#.")).run();
    assert.equal(status, algorithm === "mouse_thread" ? "no-route" : "gave-up");
  });

  withWorkers(
    `${algorithm} stops its workers on break, and can be saved and go on`,
    async (seen) => {
      const supervisor = start();
      for await (const _ of supervisor) if (supervisor.steps === 20) break;
      assert.deepEqual([seen.live, supervisor.status], [0, "paused"]);
      const resumed = Supervisor.fromJSON(JSON.stringify(supervisor));
      assert.deepEqual(await resumed.run(), await supervisor.run());
    },
  );

  withWorkers(
    `${algorithm} rejects with the reason of an abort, whenever it comes`,
    async (seen) => {
      const reason = new Error("enough");
      await assert.rejects(start({ signal: AbortSignal.abort(reason) }).run(), reason);

      const waiting = new AbortController();
      const outcome = start({ signal: waiting.signal }).run();
      setTimeout(() => waiting.abort(reason));
      await assert.rejects(outcome, reason);

      const between = new AbortController();
      const steps = start({ signal: between.signal })[Symbol.asyncIterator]();
      for (let count = 0; count < 9; count++) await steps.next();
      between.abort(reason);
      assert.equal(seen.live, 0);
      await assert.rejects(steps.next(), reason);
    },
  );

  for (
    const [fault, source, message] of [
      ["throws", "onmessage = () => { throw new Error('broken') }", /broken/],
      ["does not load", "this is no program", /Cannot run a worker thread/],
      ["cannot be started", "refuse", /no more threads/],
    ] as const
  ) {
    withWorkers(`${algorithm} rejects when a worker ${fault}`, async () => {
      await assert.rejects(
        start().run(),
        (error) => error instanceof ThreadError && message.test(error.message),
      );
    }, source);
  }
}

withWorkers("Overlapping calls take turns, and close() ends one that waits", async () => {
  const supervisor = new Supervisor(MAZE, { maxThreads: 2 });
  assert.deepEqual(await Promise.all([supervisor.advance(5), supervisor.advance(7)]), [5, 7]);
  const rest = supervisor.advance(Infinity);
  supervisor.close();
  assert.equal(await rest, 0);
  const outcome = supervisor.run();
  await new Promise((resolve) => setTimeout(resolve));
  assert.throws(() => supervisor.simulate(1), /under way/);
  assertRoute(MAZE, (await outcome).route);
});

Deno.test("Mice move together, never explore a cell twice, and wait for threads", () => {
  const supervisor = new Supervisor(MAZE, { maxThreads: 3 });
  const moves: Step[] = [];
  let waited = 0;
  supervisor.simulate(Infinity, (step) => {
    if (step.type === "move") moves.push(step);
    assert.ok(supervisor.positions.size <= 3);
    waited = Math.max(waited, supervisor.threads.waiting);
  });
  assert.equal(new Set(moves.map(({ cell }) => cell)).size, moves.length);
  assert.ok(
    moves.filter((step, i) => step.agent !== moves[i - 1]?.agent).length > 0.9 * moves.length,
  );
  assert.ok(waited > 0);
});

Deno.test("The two followers take different walls", () => {
  const cells: number[][] = [[], []];
  const maze = Maze.parse("#e###\n#...#\n#.#.#\n#...#\n###x#");
  new Supervisor(maze, { algorithm: "wall_thread" }).simulate(
    Infinity,
    (step) => cells[step.agent]!.push(step.cell),
  );
  assert.deepEqual([cells[0]!.slice(0, 3), cells[1]!.slice(0, 3)], [[1, 6, 11], [23, 18, 13]]);
});

Deno.test("Supervisor refuses thread limits and algorithms that it cannot run", () => {
  for (
    const options of [{ maxThreads: 1001 }, { maxThreads: 0 }, {
      algorithm: "wall_thread",
      maxThreads: 1,
    }, { algorithm: "bfs" }] as const
  ) {
    assert.throws(() => new Supervisor(MAZE, options), OptionError);
  }
});

Deno.test("A race heeds its signal while a lane on this thread runs", async () => {
  const large = generate({ width: 1000, height: 1000, seed: 1, ends: "corners" });
  const race = new Race(large, ["mouse", "bfs"], { signal: AbortSignal.timeout(20), seed: 1 });
  await assert.rejects(race.run(), { name: "TimeoutError" });
  const small = generate({ width: 30, height: 30, seed: 1 });
  const [heeding, plain] = [new AbortController().signal, undefined].map((signal) =>
    new Race(small, ["mouse", "bfs"], { signal, seed: 1 })
  );
  assert.equal(await heeding!.advance(70), 70);
  assert.deepEqual(await heeding!.run(), await plain!.run());
});
