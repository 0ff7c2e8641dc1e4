// The program that runs in a sandbox. It is bundled with Clew, and its argument is the submission.

import { Buffer } from "node:buffer";
import { Console } from "node:console";
import process from "node:process";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { Maze } from "@clew/maze-core";
import { listCustomAlgorithms } from "@clew/maze-core/internal";
import type { MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";
import { describeAlgorithm, record } from "../examine/recording.ts";
import { MARKER, MAX_OUTPUT, type Reply, type Request } from "./protocol.ts";

function writeAll(stream: { writeSync(bytes: Uint8Array): number }, bytes: Uint8Array): void {
  while (bytes.length > 0) bytes = bytes.subarray(stream.writeSync(bytes));
}

function send(reply: Reply): void {
  writeAll(Deno.stdout, Buffer.from(`${MARKER}${JSON.stringify(reply)}\n`));
}

function sendError(error: unknown): void {
  send({ type: "error", text: `${(error as Error)?.stack ?? error}` });
}

/** Once enough has been printed, the console does nothing: formatting could take a solver past its time. */
function limitConsole(): void {
  let room = MAX_OUTPUT + 1;
  const write = (chunk: Uint8Array, _encoding: unknown, done: () => void): void => {
    writeAll(Deno.stderr, chunk);
    room -= chunk.length / 4;
    if (room <= 0) {
      for (const name of Object.keys(console)) {
        Reflect.set(console, name, () => {});
      }
    }
    done();
  };
  globalThis.console = new Console(new Writable({ write }));
}

async function serve(url: string): Promise<void> {
  // The address is computed, so Deno checks this import, and all below it, against --allow-read.
  const algorithms = listCustomAlgorithms<MazeGenerator | MazeSolver>(await import(url));
  send({ type: "loaded", algorithms: algorithms.map(describeAlgorithm) });
  for await (const line of createInterface({ input: process.stdin })) {
    const { index, maze, ...job }: Request = JSON.parse(line);
    const { steps, ...recording } = record(algorithms[index]!, {
      ...job,
      maze: maze && Maze.fromJSON(maze),
    }, new URL(".", url).href);
    const packed = Buffer.from(steps.buffer, steps.byteOffset, steps.byteLength).toString("base64");
    send({ type: "run", ...recording, steps: packed });
  }
  process.exit();
}

limitConsole();
// More threads would take time from the other submissions.
Reflect.deleteProperty(globalThis, "Worker");
process.on("uncaughtException", sendError).on("unhandledRejection", sendError);
send({ type: "ready" });
serve(Deno.args[0]!).catch(sendError);
