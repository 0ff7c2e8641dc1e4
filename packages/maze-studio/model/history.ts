// Writes to the browser's history, as fast as it allows.

/** Older versions of WebKit throw after 100 writes in this many milliseconds. */
const WINDOW_MS = 30_000;
/** How many writes in a window each kind may be one of and still be made at once. */
const AT_ONCE = { push: 60, replace: 30, soon: 0 };
/** How long any other write waits, so that at most 38 more fall in the window. */
const WAIT_MS = 800;

/** Whether a write makes a new entry, replaces the present one, or does so when that is convenient. */
export type Write = keyof typeof AT_ONCE;

/** Makes writes in order. Of those that must wait, the last stands for all. */
export class HistoryWriter<Entry> {
  readonly #write: (entry: Entry, isNew: boolean) => void;
  #times: number[] = [];
  #waiting: { readonly entry: Entry; readonly isNew: boolean } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(write: (entry: Entry, isNew: boolean) => void) {
    this.#write = write;
  }

  write(entry: Entry, kind: Write): void {
    this.#times = this.#times.filter((time) => time > performance.now() - WINDOW_MS);
    const isAtOnce = this.#times.length < AT_ONCE[kind];
    if (isAtOnce && kind === "push") this.flush();
    this.#waiting = { entry, isNew: kind === "push" || !!this.#waiting?.isNew };
    if (isAtOnce) this.flush();
    else this.#timer ??= setTimeout(() => this.flush(), WAIT_MS);
  }

  /** Makes the write that waits, as before the page is left. */
  flush(): void {
    const waiting = this.#waiting;
    this.drop();
    if (!waiting) return;
    this.#times.push(performance.now());
    this.#write(waiting.entry, waiting.isNew);
  }

  /** Forgets the write that waits, once the browser has gone to another entry. */
  drop(): void {
    clearTimeout(this.#timer);
    this.#waiting = this.#timer = undefined;
  }
}
