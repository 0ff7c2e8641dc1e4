// What a worker thread does with one file: it loads it, and examines each algorithm in it.

import { Console } from "node:console";
import process from "node:process";
import { Writable } from "node:stream";
import { parentPort, workerData } from "node:worker_threads";
import { ClewError, Maze, OptionError, type Saved } from "@clew/maze-core";
import { listed } from "@clew/maze-core/internal";
import { loadAlgorithms } from "../input/algorithms.ts";
import { loadModule } from "../system/modules.ts";
import { quoted } from "../words.ts";
import { type Examination, examine, type Requirement, REQUIREMENTS } from "./examine.ts";

/** The address of this module, whose extension depends on how Clew was installed. */
export const WORKER_URL: string = import.meta.url;

/** How many characters of what a file prints are kept. */
export const MAX_OUTPUT = 2000;

/** What is asked of every file. */
export interface Assignment {
  readonly require: readonly Requirement[];
  readonly mazes: readonly { readonly maze: Saved; readonly source: string }[];
}

/** What a thread is given. */
export interface Job extends Assignment {
  readonly file: string;
}

/** An examination, as it crosses between threads. */
export type Result = Omit<Examination, "failing"> & { readonly failing?: Saved };

export type Message =
  | { readonly type: "begun"; readonly doing: string }
  | { readonly type: "output"; readonly text: string }
  | { readonly type: "error"; readonly text: string }
  | { readonly type: "done"; readonly results: Result[] };

function send(message: Message): void {
  parentPort!.postMessage(message);
}

function sendError(error: unknown, path: string): void {
  const text = error instanceof ClewError
    ? error.message
    : `Cannot run ${path}: it throws ${error}`;
  send({ type: "error", text });
}

/** Sends on what this thread prints. Deno would let it through to the process's own streams. */
function captureOutput(): void {
  let room = MAX_OUTPUT + 1;
  const write = (chunk: string | Uint8Array): number => {
    if (room <= 0) return chunk.length;
    const text = (typeof chunk === "string" ? chunk : new TextDecoder().decode(chunk)).slice(
      0,
      room,
    );
    send({ type: "output", text });
    room -= text.length;
    // Formatting what nobody will read could take a solver past its time.
    if (room <= 0) {
      for (const name of Object.keys(console)) {
        Reflect.set(console, name, () => {});
      }
    }
    return chunk.length;
  };
  const sink = new Writable({ write: (chunk, _, done) => (write(chunk), done()) });
  globalThis.console = new Console(sink);
  for (const stream of [process.stdout, process.stderr]) stream.write = sink.write.bind(sink);
  for (const stream of globalThis.Deno ? [Deno.stdout, Deno.stderr] : []) {
    stream.writeSync = write;
    stream.write = (chunk) => Promise.resolve(write(chunk));
  }
}

async function resultsOf({ file: path, require, mazes }: Job): Promise<Result[]> {
  const puzzles = mazes.map(({ maze: saved, source }) => {
    const maze = Maze.fromJSON(saved);
    return { maze, source, cellCount: maze.cellCount };
  });
  send({ type: "begun", doing: "loading" });
  const algorithms = await loadAlgorithms(path, { load: loadModule });
  for (const [role, words] of Object.entries(REQUIREMENTS)) {
    const asked = words.filter((word) => require.includes(word));
    if (asked.length === 0 || algorithms.some((each) => each.role === role)) continue;
    throw new OptionError(
      `Cannot use ${path}: it exports no ${role}, and one must be ${listed(asked, "and")}`,
    );
  }
  const file = quoted(/[\\/]/.test(path) ? path : `./${path}`);
  const onTrial = (): void => send({ type: "begun", doing: "on one board" });
  const results: Result[] = [];
  for (const algorithm of algorithms) {
    const { failing, ...result } = examine(algorithm, { file, require, mazes: puzzles, onTrial });
    results.push({ ...result, failing: failing?.toJSON() });
  }
  return results;
}

/** Does the work that `workerData` gives. The thread then waits to be ended. */
export function work(): void {
  const job: Job = workerData;
  const fail = (error: unknown): void => sendError(error, job.file);
  // Without a listener, Node would end a thread whose file awaits what never comes.
  parentPort!.on("message", () => {});
  process.on("uncaughtException", fail).on("unhandledRejection", fail);
  captureOutput();
  resultsOf(job).then((results) => send({ type: "done", results }), fail);
}
