import { ClewError } from "@clew/maze-core";
import type { Layout } from "@clew/maze-core/internal";
import type { Job, Reply } from "./jobs.ts";
import { startThread, type Thread } from "./thread.ts";

/** A worker thread threw, or could not be started. `cause` is the platform's own error. */
export class ThreadError extends ClewError {
  /** The name of the error's class. */
  override name = "ThreadError";

  /** Creates an error from the platform's own error. */
  constructor(cause: unknown) {
    super(`Cannot run a worker thread: ${cause instanceof Error ? cause.message : cause}`, {
      cause,
    });
  }
}

interface Round {
  reply(slot: number, reply: Reply): void;
  fail(error: ThreadError): void;
  cancel(): void;
}

/** Numbered workers, each started when it first gets a job and then reused. */
export class Pool {
  readonly #layout: Layout;
  #threads = new Map<number, Thread>();
  /** The round under way. */
  #round: Round | undefined;
  /** What a worker reported, kept for the next round in case none was under way. */
  #failure: ThreadError | undefined;

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  /** Gives each job to the worker of that number, and waits for all their replies. */
  round(jobs: Map<number, Job>): Promise<Map<number, Reply>> {
    return new Promise<Map<number, Reply>>((resolve, fail) => {
      const replies = new Map<number, Reply>();
      const reply = (slot: number, value: Reply): void => {
        if (replies.set(slot, value).size === jobs.size) resolve(replies);
      };
      this.#round = { reply, fail, cancel: () => resolve(replies) };
      if (this.#failure) throw this.#failure;
      try {
        for (const [slot, job] of jobs) this.#thread(slot).postMessage(job);
      } catch (cause) {
        throw new ThreadError(cause);
      }
    });
  }

  /** Stops every worker. A round under way resolves with the replies that it has. */
  stop(): void {
    const threads = this.#threads;
    this.#threads = new Map();
    this.#failure = undefined;
    for (const thread of threads.values()) thread.terminate();
    this.#round?.cancel();
  }

  #thread(slot: number): Thread {
    const threads = this.#threads;
    if (threads.has(slot)) return threads.get(slot)!;
    // A worker that was stopped may still be heard from, and is ignored.
    const thread = startThread(
      (reply) => threads === this.#threads && this.#round?.reply(slot, reply),
      (cause) =>
        threads === this.#threads && this.#round?.fail(this.#failure = new ThreadError(cause)),
    );
    threads.set(slot, thread);
    const { shape, cells } = this.#layout;
    thread.postMessage({ board: shape.options, cells });
    return thread;
  }
}
