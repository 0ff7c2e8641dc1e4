import type { Task } from "./task.ts";

/** How long the queue works before it gives the thread back, in milliseconds. */
const SLICE = 1.5;

interface Job {
  readonly task: Task<unknown>;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
}

/** Runs tasks one at a time, in the order that they came, a short slice at a time. */
export class TaskQueue {
  readonly #jobs = new Set<Job>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** If no other task is waiting, this one runs at once as far as its first yield. */
  add<Result>(task: Task<Result>, signal: AbortSignal | undefined): Promise<Result> {
    let abort: () => void;
    return new Promise<Result>((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { task, resolve, reject } as Job;
      abort = (): void => {
        task.return(undefined as Result);
        this.#remove(job);
        reject(signal!.reason);
      };
      signal?.addEventListener("abort", abort);
      this.#jobs.add(job);
      if (this.#jobs.size === 1) this.#advance(job);
      this.#schedule();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  #schedule(): void {
    if (this.#jobs.size > 0) this.#timer ??= setTimeout(() => this.#runSlice());
  }

  #runSlice(): void {
    const end = performance.now() + SLICE;
    this.#timer = undefined;
    for (const job of this.#jobs) {
      while (this.#advance(job)) if (performance.now() >= end) return this.#schedule();
    }
  }

  /** Takes a job to its next yield, and says whether it has more to do. */
  #advance(job: Job): boolean {
    try {
      const { done, value } = job.task.next();
      if (!done) return true;
      job.resolve(value);
    } catch (error) {
      job.reject(error);
    }
    this.#remove(job);
    return false;
  }

  #remove(job: Job): void {
    this.#jobs.delete(job);
    if (this.#jobs.size > 0) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
