// `deno task bench [section…]` prints the tables of docs/performance.md.

import assert from "node:assert/strict";
import type { Buffer } from "node:buffer";
import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { Generation, generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { costs, doors, edits, hard } from "./changing_tables.ts";
import { BOARDS, stepsOf } from "./clew.ts";
import { levels } from "./levels.ts";
import { compare, compareApart, type Entry, measure, table, times } from "./measure.ts";
import { diagonals, fields, prepared } from "./path_tables.ts";
import { worlds } from "./worlds.ts";
import { A_STAR, solverFile, writeFiles } from "../testing/submissions.ts";
import { eightWay, obstacles, slices, tileMap, views } from "./tile_map_tables.ts";

/** The smaller side at which an algorithm is measured. The slow ones get less. */
const SIDES: Record<string, number> = {
  flood: 32,
  mouse: 32,
  mouse_thread: 90,
  routing: 100,
  aldous: 100,
};

function peers(): void {
  const row = table("Against peers", ["Job", "Clew, ms", "Peer", "Peer, ms", "Clew is faster by"]);
  for (
    const [algorithm, side, peer] of [
      ["dfs", 1000, "@sbj42/maze-generator-backtrack"],
      ["prim", 1000, "@sbj42/maze-generator-prim"],
      ["eller", 1000, "rot-js EllerMaze"],
      ["rec", 300, "rot-js DividedMaze"],
    ] as const
  ) {
    const [ours, theirs] = compare(["generate", algorithm, side], [peer, side]) as [number, number];
    row(`${algorithm}, ${side} x ${side}`, ours, peer, theirs, times(theirs / ours));
  }
  const PEERS = ["pathfinding", "easystarjs"];
  for (
    const [job, ourBoard, theirBoard] of [
      ["astar, 1000 x 1000 Kruskal maze", "cells", "tiles"],
      ["astar, the same as 2001 x 2001 tiles", "tiles", "tiles"],
      ["astar, 1000 x 1000, 25% obstacles", "scattered", "scattered"],
    ] as const
  ) {
    const [ours, ...all] = compare(
      ["astar", ourBoard],
      ...PEERS.map((peer): Entry => [peer, theirBoard]),
    );
    const theirs = Math.min(...all);
    row(job, ours!, PEERS[all.indexOf(theirs)]!, theirs, times(theirs / ours!));
  }
}

function unrivalled(): void {
  const row = table("Against Clew's own dfs, 1000 x 1000", ["Generator", "ms", "Time of dfs"]);
  const names = ["dfs", "kruskal", "wilson", "aldous"];
  const all = compare(...names.map((name): Entry => ["generate", name, 1000]));
  all.forEach((ms, index) => row(names[index]!, ms, times(ms / all[0]!)));
}

function shapes(): void {
  const row = table("dfs on a million cells, in one process", [
    "Board",
    "ns a cell",
    "Time of squares",
  ]);
  const names = Object.keys(BOARDS);
  const perCell = (name: string, ms: number): number =>
    ms * 1e6 / new Generation(BOARDS[name]!).maze.cellCount;
  const all = compare(...names.map((name): Entry => ["board", name])).map((ms, index) =>
    perCell(names[index]!, ms)
  );
  all.forEach((ns, index) => row(names[index]!, ns, times(ns / all[0]!)));
  const [alone, mixed] = compareApart(["board", "square"], ["board", "square", "after the others"]);
  table("Squares, in a process of their own", ["Alone, ms", "After the other boards, ms", "Ratio"])(
    alone!,
    mixed!,
    times(mixed! / alone!),
  );
}

async function growth(): Promise<void> {
  const heads = ["Algorithm", "Side", "ms", "10x the cells, ms", "Growth", "Of steps", "Iterator"];
  for (const [job, list] of [["generate", generators], ["solve", solvers]] as const) {
    const row = table(`Growth and stepping: ${job}`, heads);
    for (const algorithm of list) {
      const { name } = algorithm;
      const side = SIDES[name] ?? 316;
      const larger = Math.round(side * Math.sqrt(10));
      const entries: Entry[] = [[job, name, side], [job, name, larger]];
      if (!("threaded" in algorithm && algorithm.threaded)) {
        entries.push([`step-${job}`, name, larger]);
      }
      const [small, large, stepped] = compareApart(...entries) as [number, number, number?];
      const steps = await stepsOf(job, name, larger) / await stepsOf(job, name, side);
      const share = stepped ? `${Math.round(100 * large / stepped)}%` : "";
      row(name, side, small, large, times(large / small), times(steps), share);
    }
  }
}

function scale(): void {
  const row = table("dfs, then bfs", ["Cells", "ms", "ns a cell", "Peak memory, MB"]);
  for (const side of [1000, 3162, 10000]) {
    const { ms, peakMb } = measure("scale", side);
    row(side * side, ms, ms * 1e6 / side / side, peakMb);
  }
  const memory = table("Peak memory of dfs", ["Cells", "To the end, MB", "By the iterator, MB"]);
  for (const side of [1000, 3162]) {
    const peaks = ["generate", "step-generate"].map((job) => measure(job, "dfs", side).peakMb);
    memory(side * side, ...peaks);
  }
}

function formats(): void {
  const row = table("Formats", ["Job", "316 x 316, ms", "1000 x 1000, ms", "Growth"]);
  for (const job of ["write text", "read text", "write json", "read json", "write svg"]) {
    const [verb, format] = job.split(" ") as [string, string];
    const [small, large] = compareApart([verb, format, 316], [verb, format, 1000]);
    row(job, small!, large!, times(large! / small!));
  }
  const versus = table("2001 x 2001 tiles", ["Read as text, ms", "Generated by kruskal, ms"]);
  versus(...compare(["read", "text", 1000], ["generate", "kruskal", 1000]));
}

/** The median time of the command line, from its start to its end. `check` gets its output. */
function timeOfCommand(flags: string, check: (output: Buffer) => void): number {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  const all = [1, 2, 3].map(() => {
    const start = performance.now();
    const output = execFileSync(Deno.execPath(), ["task", "-q", "clew", ...flags.split(" ")], {
      cwd,
      maxBuffer: Infinity,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const ms = performance.now() - start;
    check(output);
    return ms;
  });
  return all.sort((a, b) => a - b)[1]!;
}

function sets(): void {
  const row = table("Data sets, 8 x 8 with solutions", ["Mazes", "Split", "ms", "Mazes a second"]);
  for (const count of [5000, 50000]) {
    for (const split of ["", " --split train=80,valid=10,test=10"]) {
      const flags =
        `generate --size 8 --count ${count} --seed set --format jsonl --solution${split}`;
      const ms = timeOfCommand(
        flags,
        (lines) => assert.equal(`${lines}`.trimEnd().split("\n").length, count),
      );
      row(count, split ? "yes" : "no", ms, 1000 * count / ms);
    }
  }
}

function solids(): void {
  const row = table("An STL of 100 x 100 cells, by the command line", ["Shape", "ms"]);
  for (const shape of ["square", "hex", "triangle"]) {
    const flags = `generate --shape ${shape} --size 100 --seed 1 --format stl`;
    row(
      shape,
      timeOfCommand(flags, (stl) => assert.equal(stl.length, 84 + 50 * stl.readUInt32LE(80))),
    );
  }
}

function grading(): void {
  const row = table("Grading a class of A* solvers, each in its sandbox", ["Students", "ms"]);
  const folder = Deno.makeTempDirSync();
  writeFiles(
    folder,
    Object.fromEntries(
      Array.from({ length: 30 }, (_, student) => [`${student}/solver.mjs`, solverFile(A_STAR)]),
    ),
  );
  const flags = `check ${folder} --require shortest,complete`;
  row(30, timeOfCommand(flags, (table) => assert.match(`${table}`, /30 of 30 students passed/)));
  Deno.removeSync(folder, { recursive: true });
}

function threads(): void {
  const row = table("Threads, 90 x 90, starting the workers included", ["Solver", "ms"]);
  for (const name of ["mouse_thread", "bfs", "mouse", "wall_thread", "wall"]) {
    row(name, measure("solve", name, 90).ms);
  }
}

/** Sizes and frame times need the workspace's own tools, not the peers. */
function page(): void {
  const cwd = fileURLToPath(new URL("../..", import.meta.url));
  execFileSync(Deno.execPath(), ["run", "-A", "tools/web/page_bench.ts"], {
    cwd,
    stdio: "inherit",
  });
}

const SECTIONS: Record<string, () => void | Promise<void>> = {
  peers,
  unrivalled,
  shapes,
  growth,
  prepared,
  hard,
  eightWay,
  tileMap,
  obstacles,
  views,
  slices,
  diagonals,
  costs,
  doors,
  edits,
  fields,
  scale,
  worlds,
  levels,
  formats,
  sets,
  solids,
  grading,
  threads,
  page,
};
const wanted = Deno.args.length > 0 ? Deno.args : Object.keys(SECTIONS);
if (wanted.some((name) => !Object.hasOwn(SECTIONS, name))) {
  console.error(`The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  Deno.exit(2);
}
console.log(`Deno ${Deno.version.deno}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of wanted) await SECTIONS[name]!();
