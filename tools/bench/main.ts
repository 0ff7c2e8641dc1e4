// `deno task bench [section…]` prints the tables of docs/performance.md.

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { fileURLToPath } from "node:url";
import { generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import { compare, type Entry, measure, table } from "./measure.ts";

const times = (ratio: number): string => `${ratio.toFixed(1)}x`;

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

function growth(): void {
  const heads = ["Algorithm", "Side", "ms", "10x the cells, ms", "Growth", "Iterator's throughput"];
  for (const [job, list] of [["generate", generators], ["solve", solvers]] as const) {
    const row = table(`Growth and stepping: ${job}`, heads);
    for (const algorithm of list) {
      const { name } = algorithm;
      const side = SIDES[name] ?? 316;
      const larger = Math.round(side * Math.sqrt(10));
      const [small, large] = [measure(job, name, side).ms, measure(job, name, larger).ms];
      const threaded = "threaded" in algorithm && algorithm.threaded;
      const share = threaded
        ? ""
        : `${Math.round(100 * large / measure(`step-${job}`, name, larger).ms)}%`;
      row(name, side, small, large, times(large / small), share);
    }
  }
}

function scale(): void {
  const row = table("dfs, then bfs", ["Cells", "ms", "ns a cell", "Peak memory, MB"]);
  for (const side of [1000, 3162, 10000]) {
    const { ms, peakMb } = measure("scale", side);
    row(side * side, ms, ms * 1e6 / side / side, peakMb);
  }
}

function formats(): void {
  const row = table("Formats", ["Job", "316 x 316, ms", "1000 x 1000, ms", "Growth"]);
  for (const job of ["write text", "read text", "write json", "read json", "write svg"]) {
    const [verb, format] = job.split(" ") as [string, string];
    const [small, large] = [measure(verb, format, 316).ms, measure(verb, format, 1000).ms];
    row(job, small, large, times(large / small));
  }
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
  execFileSync(Deno.execPath(), ["run", "-A", "tools/page_bench.ts"], { cwd, stdio: "inherit" });
}

const SECTIONS: Record<string, () => void> = {
  peers,
  unrivalled,
  growth,
  scale,
  formats,
  threads,
  page,
};
const wanted = Deno.args.length > 0 ? Deno.args : Object.keys(SECTIONS);
if (wanted.some((name) => !Object.hasOwn(SECTIONS, name))) {
  console.error(`The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  Deno.exit(2);
}
console.log(`Deno ${Deno.version.deno}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const name of wanted) SECTIONS[name]!();
