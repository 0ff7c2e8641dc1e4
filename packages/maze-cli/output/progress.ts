import type { Host } from "../host.ts";
import { CLEAR, progressBar } from "./terminal.ts";

/** Work that is over sooner than this gets no progress bar. */
const PATIENCE_MS = 300;
const REDRAW_MS = 80;

/** A progress bar on standard error, if that is a terminal and the work takes a while. */
export class Progress {
  #due = performance.now() + PATIENCE_MS;
  #isShown = false;

  constructor(readonly io: Pick<Host, "err">, readonly label: string) {}

  /** `state` gives the share that is done, and a detail. It is called only when the bar is redrawn. */
  update(state: () => [share: number, detail: string]): void {
    const { terminal } = this.io.err;
    if (!terminal || performance.now() < this.#due) return;
    this.io.err.write(CLEAR + progressBar(this.label, ...state(), terminal));
    [this.#due, this.#isShown] = [performance.now() + REDRAW_MS, true];
  }

  /** As `update`, with a percentage for its detail. */
  show(share: number): void {
    this.update(() => [share, `${Math.floor(100 * share)}%`]);
  }

  end(): void {
    if (this.#isShown) this.io.err.write(CLEAR);
  }
}
