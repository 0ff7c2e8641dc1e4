import { checkType } from "@clew/maze-core/internal";

/**
 * Something that tells its listeners whenever it changes.
 *
 * @internal
 */
export class Watched {
  readonly #listeners = new Set<() => void>();

  /** Calls `listener` after each change. Returns what ends that. */
  subscribe(listener: () => void): () => void {
    checkType("listener", listener, "function");
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Tells the listeners. */
  protected changed(): void {
    for (const listener of [...this.#listeners]) listener();
  }
}
