import type { ChildProcess } from "node:child_process";
import { rmSync } from "node:fs";
import { mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { ClewError } from "@clew/maze-core";
import { TIME_LIMIT_MS } from "../examine/recording.ts";
import { MAX_STEPS } from "../examine/series.ts";
import { launch, MAX_HEAP_MB } from "./launch.ts";
import { MARKER, MAX_OUTPUT, type Request } from "./protocol.ts";

/** The files that one student has handed in. */
export interface Submission {
  /** The contents of each file, by its relative path, with `/` between folder names. */
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** The path of the file that exports its algorithms. */
  readonly entry: string;
}

/** The sandbox cannot start, so no submission can be checked. */
export class SandboxError extends ClewError {
  /** The name of the error's class. */
  override name = "SandboxError";
}

/** A submission has failed in a way that ends its check. */
export class SubmissionError extends Error {}

/** A run keeps its own time. This limit is for the code that runs outside its steps. */
const PATIENCE_MS = 2 * TIME_LIMIT_MS;
/** The longest reply has three 32-bit numbers for each step, in Base64. */
const MAX_LINE = 16 * MAX_STEPS + 10_000;
/** Reading a flood of output would take time from the other submissions. */
const MAX_PRINTED = 1 << 26;

/** The sandboxes that are open. They are closed if this process exits first. */
const open = new Set<Sandbox>();
const closeAll = (): void => open.forEach((sandbox) => sandbox.close());

/** A process that runs one submission. Nothing that it sends is trusted. */
export class Sandbox {
  #child: ChildProcess | undefined;
  #folder = "";
  #output = "";
  #printed = 0;
  /** The end of its error stream, where Deno says why it crashed. */
  #lastWords = "";
  /** The reply that is being received, if one is. */
  #line: string | undefined;
  readonly #replies: string[] = [];
  #failure: string | undefined;
  #wake = (): void => {};

  /** Starts the process, and waits until it is about to load the submission. */
  async start(deno: string, { files, entry }: Submission): Promise<void> {
    if (open.size === 0) process.on("exit", closeAll);
    open.add(this);
    try {
      this.#folder = await realpath(await mkdtemp(join(tmpdir(), "clew-check-")));
      this.#listen(this.#child = await launch(deno, this.#folder, files, entry));
      await this.receive("starting");
    } catch (cause) {
      const reason = this.#lastWords.trim().split("\n")[0] || (cause as Error).message;
      throw new SandboxError(`Cannot start the sandbox: ${reason}`, { cause });
    }
  }

  /** The start of what the submission has printed, if it has printed anything. */
  get output(): string | undefined {
    if (this.#output.length <= MAX_OUTPUT) return this.#output || undefined;
    return `${this.#output.slice(0, MAX_OUTPUT)}\n(cut at ${MAX_OUTPUT} characters)\n`;
  }

  /** A text from the process, with the paths in it made relative to the submission's folder. */
  shortenPaths(text: string): string {
    const roots = [pathToFileURL(this.#folder).href, this.#folder];
    return roots.reduce(
      (text, root) => text.replaceAll(`${root}/work/`, "./").replaceAll(`${root}/`, "../"),
      text,
    );
  }

  send(request: Request): void {
    this.#child!.stdin!.write(`${JSON.stringify(request)}\n`);
  }

  /** The next reply, as a line of text. `activity` is what the process is doing, for a timeout. */
  async receive(activity: string): Promise<string> {
    const timer = setTimeout(
      () => this.#fail(`it was still ${activity} after ${PATIENCE_MS / 1000} seconds`),
      PATIENCE_MS,
    );
    while (this.#replies.length === 0 && this.#failure === undefined) {
      await new Promise<void>((resolve) => this.#wake = resolve);
    }
    clearTimeout(timer);
    if (this.#replies.length === 0) throw new SubmissionError(this.#failure);
    return this.#replies.shift()!;
  }

  /** Kills the process, and deletes the copy of the submission. */
  close(): void {
    this.#fail("it was stopped");
    if (this.#folder) rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 });
    open.delete(this);
    if (open.size === 0) process.off("exit", closeAll);
  }

  #listen(child: ChildProcess): void {
    child.stdin!.on("error", () => {}); // The process has ended, which "close" reports.
    child.stdout!.setEncoding("utf8").on("data", (text: string) => this.#split(text));
    child.stderr!.setEncoding("utf8").on("data", (text: string) => {
      this.#lastWords = (this.#lastWords + text).slice(-8000);
      this.#print(text);
    });
    child.on("error", ({ message }) => this.#fail(message));
    child.on("close", (status) => {
      const isFull = /out of memory|memory allocation|OOM/i.test(this.#lastWords);
      if (isFull) this.#output = this.#output.replace(/\s*(<--- Last few GCs|#\s+# Fatal)[^]*/, "");
      this.#fail(
        isFull
          ? `it needs over ${MAX_HEAP_MB} MB of memory`
          : status === null
          ? "it crashes the process, most likely by filling its memory"
          : `it exits the process, with status ${status}`,
      );
    });
  }

  /** Tells replies from what the submission writes to standard output itself. */
  #split(text: string): void {
    while (text !== "" && this.#failure === undefined) {
      const end = text.indexOf(this.#line === undefined ? MARKER : "\n");
      const part = end < 0 ? text : text.slice(0, end);
      text = end < 0 ? "" : text.slice(end + 1);
      if (this.#line === undefined) this.#print(part);
      else this.#line += part;
      if (end >= 0 && this.#line !== undefined) this.#replies.push(this.#line);
      if (end >= 0) this.#line = this.#line === undefined ? "" : undefined;
      if (this.#line?.length! > MAX_LINE || this.#replies.length > 4) {
        this.#fail("it interferes with the checker");
      }
    }
    this.#wake();
  }

  #print(text: string): void {
    if (this.#output.length <= MAX_OUTPUT) this.#output += text;
    if ((this.#printed += text.length) > MAX_PRINTED) this.#fail("it prints far too much");
  }

  #fail(reason: string): void {
    this.#failure ??= reason;
    this.#child?.kill("SIGKILL");
    this.#wake();
  }
}
