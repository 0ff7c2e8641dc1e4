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

// Where the user has turned storage off, the choices last until the page is closed.
export const exportSettings: Signal<ExportSettings> = signal({
  format: "text",
  paper: "a4",
  count: "12",
  ...await get<ExportSettings>(KEY).catch(() => undefined),
});

export async function changeExport(changes: Partial<ExportSettings>): Promise<boolean> {
  exportSettings.value = { ...exportSettings.value, ...changes };
  await set(KEY, exportSettings.value).catch(() => undefined);
  return true;
}
