// How the user saves mazes. The browser keeps these choices, pictures included, between visits.

import type { EndPicture, FormatName } from "@clew/maze-draw";
import { type Signal, signal } from "@preact/signals";
import { get, set } from "idb-keyval";

const KEY = "clew-export";

export interface ExportSettings {
  readonly format: FormatName;
  readonly paper: string;
  readonly count: string;
  readonly withSolution?: boolean;
  readonly heatMap?: boolean;
  readonly tubes?: boolean;
  /** The width of a picture, and of an object. */
  readonly px?: number;
  readonly mm?: number;
  readonly startPicture?: EndPicture & { readonly name: string };
  readonly finishPicture?: EndPicture & { readonly name: string };
}

/** If the user has turned storage off, the choices last only until the page is closed. */
function tryStorage<T>(use: () => Promise<T>): Promise<T | undefined> {
  return Promise.resolve().then(use).catch(() => undefined);
}

export const exportSettings: Signal<ExportSettings> = signal({
  format: "text",
  paper: "a4",
  count: "12",
  ...await tryStorage(() => get<ExportSettings>(KEY)),
});

export async function changeExport(changes: Partial<ExportSettings>): Promise<boolean> {
  exportSettings.value = { ...exportSettings.value, ...changes };
  await tryStorage(() => set(KEY, exportSettings.value));
  return true;
}
