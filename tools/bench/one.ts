// Measures one contestant and prints its cost. `measure` starts this in a new process.

import { CLEW } from "./clew.ts";
import { runTrial } from "./measure.ts";

const [name, ...args] = Deno.args as [string, ...string[]];
const contestant = CLEW[name] ?? (await import("./peers.ts")).PEERS[name]!;
console.log(JSON.stringify(await runTrial(await contestant(...args))));
