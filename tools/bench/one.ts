// Measures one job's contestants and prints their costs. measure.ts starts this in a new process.

import { CLEW } from "./clew.ts";
import { type Entry, runTrials, type Trial } from "./measure.ts";

const trials: Trial[] = [];
for (const [name, ...args] of JSON.parse(Deno.args[0]!) as Entry[]) {
  const contestant = CLEW[name] ?? (await import("./worlds.ts")).WORLDS[name] ??
    (await import("./levels.ts")).LEVELS[name] ??
    (await import("./peers.ts")).PEERS[name] ??
    (await import("./paths.ts")).PATHS[name] ??
    (await import("./changing_maps.ts")).CHANGING_MAPS[name] ??
    (await import("./tile_maps.ts")).TILE_MAPS[name]!;
  trials.push(await contestant(...args.map(String)));
}
console.log(JSON.stringify(await runTrials(trials, Number(Deno.args[1]))));
