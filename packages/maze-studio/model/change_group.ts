import type { State } from "./state.ts";

/**
 * Changes in a row that share one entry of the browser's history, such as the presses of one arrow
 * or a series of edits. Back then undoes all of them at once.
 */
export class ChangeGroup {
  #current: { readonly name: string; readonly start: State } | undefined;

  /** The state before a group began, if that group is under way. */
  startOf(name: string | undefined): State | undefined {
    return name !== undefined && name === this.#current?.name ? this.#current.start : undefined;
  }

  /** Begins a group from a state. */
  begin(name: string, start: State): void {
    this.#current = { name, start };
  }

  end(): void {
    this.#current = undefined;
  }
}
