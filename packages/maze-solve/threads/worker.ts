// The program that each thread runs. `deno task generate` bundles it into worker.generated.ts.

import type { ShapeOptions } from "@clew/maze-core";
import { createShape, type Layout } from "@clew/maze-core/internal";
import { type Job, work } from "./jobs.ts";

/** A worker's first message is the board. Each later one is a job, which it answers. */
export type Message = Job | { readonly board: ShapeOptions; readonly cells: Uint8Array };

interface Port {
  onmessage: (event: { data: Message }) => void;
  postMessage(reply: unknown): void;
}

// In Node, a worker's port is not its global object.
const scope = globalThis as unknown as Port & { process: NodeJS.Process };
const port = "postMessage" in globalThis
  ? scope
  : scope.process.getBuiltinModule("node:worker_threads").parentPort as unknown as Port;

let layout: Layout;
port.onmessage = ({ data }) => {
  if ("board" in data) layout = { shape: createShape(data.board), cells: data.cells } as Layout;
  else port.postMessage(work(layout, data));
};
