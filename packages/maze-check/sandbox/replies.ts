// Reads a sandbox's replies. A submission shares a process with the code that sends them, and can
// send anything, so each field is checked.

import { Buffer } from "node:buffer";
import { SHAPES } from "@clew/maze-core";
import { listed } from "@clew/maze-core/internal";
import type { Facts, Failure, Job, Recording } from "../examine/recording.ts";
import { LIBRARIES, type Reply } from "./protocol.ts";
import { SubmissionError } from "./sandbox.ts";

const MAX_ALGORITHMS = 8;
const MAX_TEXT = 400;
const FAILURES: readonly Failure["kind"][] = ["steps", "time", "stack", "illegal", "error"];

function refuseReply(): never {
  throw new SubmissionError("it interferes with the checker");
}

/** A message of Deno's about its flags, as advice for the author of a submission. */
function explain(text: string): string {
  const [, access] = /Requires (\w+ access(?: to "[^"]*")?)/.exec(text) ?? [];
  if (access) {
    return `it needs ${access}, but a submission can only read the files in its own folder`;
  }
  const [, missing] = /Module not found "([^"]*)"/.exec(text) ?? [];
  if (missing) {
    return `it imports ${missing}, which is not among its files; an import needs its extension, and helpers need to be in the student's own folder`;
  }
  if (!/not a dependency|not in import map|--no-(npm|remote)|not prefixed with/.test(text)) {
    return text;
  }
  const [name = "a package"] = /"[^"]*"/.exec(text) ?? [];
  return `it imports ${name}, but a submission can import only its own files and ${
    listed(LIBRARIES.map((each) => `@clew/maze-${each}`), "and")
  }`;
}

/** The first line of an error, after the line of the submission that it comes from. */
function summarise(stack: string, entry: string): string {
  const [, file, line] = /(?<![.\w])\.\/([^\n:]+):(\d+):\d+/.exec(stack) ?? [];
  const place = line
    ? `${[entry, encodeURI(entry)].includes(file!) ? "" : `${file}, `}line ${line}: `
    : "";
  // Deno wraps a syntax error in a TypeError.
  const first = stack.split("\n")[0]!.replace(/^TypeError: (?=SyntaxError)/, "");
  return (place + explain(first)).slice(0, MAX_TEXT);
}

function parseReply<Type extends Reply["type"]>(
  line: string,
  type: Type,
  entry: string,
): Partial<Reply & { type: Type }> {
  let reply: Partial<Reply> | undefined;
  try {
    reply = JSON.parse(line);
  } catch {
    refuseReply();
  }
  if (reply?.type === "error" && typeof reply.text === "string") {
    throw new SubmissionError(summarise(reply.text, entry));
  }
  return reply?.type === type ? reply as Reply & { type: Type } : refuseReply();
}

export function parseAlgorithms(line: string, entry: string): Facts[] {
  const { algorithms } = parseReply(line, "loaded", entry);
  if (!Array.isArray(algorithms)) refuseReply();
  if (algorithms.length > MAX_ALGORITHMS) {
    throw new SubmissionError(`it exports more than ${MAX_ALGORITHMS} algorithms`);
  }
  return algorithms.map((facts) => {
    const { name, role, shapes, complete, shortest, connects } = Object(facts);
    if (
      !name || typeof name !== "string" || role !== "solver" && role !== "generator" ||
      !Array.isArray(shapes)
    ) refuseReply();
    const claims = { complete: !!complete, shortest: !!shortest, connects: !!connects };
    return {
      name: name.slice(0, MAX_TEXT),
      role,
      shapes: SHAPES.filter((shape) => shapes.includes(shape)),
      ...claims,
    };
  });
}

export function parseRecording(line: string, entry: string, { maxSteps }: Job): Recording {
  const { steps: packed, stepCount, milliseconds, failure, repeats, claimsNoRoute } = parseReply(
    line,
    "run",
    entry,
  );
  if (
    typeof packed !== "string" || !Number.isInteger(stepCount) || typeof milliseconds !== "number"
  ) refuseReply();
  if (failure && (!FAILURES.includes(failure.kind) || typeof failure.text !== "string")) {
    refuseReply();
  }
  // A copy, since a Buffer may start at an address that 32-bit numbers cannot.
  const bytes = new Uint8Array(Buffer.from(packed, "base64"));
  if (bytes.length % 12 !== 0 || bytes.length > 12 * maxSteps) refuseReply();
  return {
    steps: new Int32Array(bytes.buffer),
    stepCount: stepCount!,
    milliseconds,
    failure: failure
      ? { kind: failure.kind, text: explain(failure.text).slice(0, MAX_TEXT) || "it fails" }
      : undefined,
    repeats: repeats === true,
    claimsNoRoute: claimsNoRoute === true,
  };
}
