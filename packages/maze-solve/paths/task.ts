// Searches are generators, so that one implementation serves both `find` and `findAsync`.

/** Work that yields after every few microseconds, where it can be paused. */
export type Task<Result> = Generator<void, Result>;

/** How many cells a search expands between two yields. */
export const BATCH = 256;

/** Does all of a task at once. */
export function finish<Result>(task: Task<Result>): Result {
  for (;;) {
    const { done, value } = task.next();
    if (done) return value;
  }
}

/** Calls `step` until it returns false. */
export function* repeat(step: () => boolean): Task<void> {
  for (let count = 1; step(); count++) if (count % BATCH === 0) yield;
}
