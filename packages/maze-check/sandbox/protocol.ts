// What passes between the checker and a sandbox: a line of JSON each way, for each run.

import type { GeneratorOptions, Saved } from "@clew/maze-core";
import type { Facts, Recording } from "../examine/recording.ts";

/** The entry points of Clew that a submission can import. */
export const LIBRARIES: readonly string[] = ["core", "gen", "solve", "solve/paths"];

/** It starts each line from the sandbox, to tell those from anything that a submission prints. */
export const MARKER = "\x1e";

/** How many characters of what a submission prints are kept. */
export const MAX_OUTPUT = 2000;

export interface Request {
  /** Which of the submission's algorithms to run. */
  readonly index: number;
  readonly maxSteps: number;
  readonly options?: GeneratorOptions;
  readonly maze?: Saved;
}

/** `ready` is sent before the submission is loaded, so it shows that the sandbox itself works. */
export type Reply =
  | { readonly type: "ready" }
  | { readonly type: "loaded"; readonly algorithms: Facts[] }
  | { readonly type: "error"; readonly text: string }
  | { readonly type: "run"; /** In Base64. */ readonly steps: string } & Omit<Recording, "steps">;
