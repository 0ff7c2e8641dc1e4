// All that the page shows. Components read these signals; actions.ts and playback.ts write them.

import { type Signal, signal } from "@preact/signals";
import type { Source } from "./open_file.ts";
import { defaults, type Settings } from "./settings.ts";
import type { Show } from "./show.ts";

/** The place of the speed slider at which a phase takes about ten seconds. */
export const USUAL_SPEED = 70;

export const settings: Signal<Settings> = signal(defaults());
/** The opened file, which stands in for the generator. */
export const source: Signal<Source | undefined> = signal();
/** What is on the board. */
export const show: Signal<Show | undefined> = signal();
export const playing: Signal<boolean> = signal(false);
export const speed: Signal<number> = signal(USUAL_SPEED);
/** Goes up whenever figures that are read from the show may have changed. */
export const revision: Signal<number> = signal(0);
/** Goes up whenever the boards should draw. */
export const frame: Signal<number> = signal(0);
/** The side of the board that a config asks for, in pixels. */
export const windowSize: Signal<number | undefined> = signal();
/** What went wrong last. */
export const problem: Signal<string> = signal("");
/** Whether a maze is being generated out of sight. */
export const preparing: Signal<boolean> = signal(false);
export const dark: Signal<boolean> = signal(matchMedia("(prefers-color-scheme: dark)").matches);

export function report(error: unknown): void {
  problem.value = error instanceof Error ? error.message : `${error}`;
}
