// What a page can save.

import type { FileContents } from "@clew/maze-core";
import type { Studio } from "./studio.ts";

/** Each format's title, and what it can hold. One that is drawn can have a heat map and tubes. */
export const FORMATS = {
  text: { title: "Text", anyShape: false, solution: true, drawn: false },
  json: { title: "JSON", anyShape: true, solution: false, drawn: false },
  svg: { title: "SVG", anyShape: true, solution: true, drawn: true },
  pdf: { title: "PDF", anyShape: true, solution: true, drawn: true },
  png: { title: "PNG", anyShape: true, solution: true, drawn: true },
  ascii: { title: "Line art", anyShape: false, solution: true, drawn: false },
  csv: { title: "CSV", anyShape: false, solution: false, drawn: false },
  tiled: { title: "Tiled map", anyShape: false, solution: true, drawn: false },
} as const;

export type Format = keyof typeof FORMATS;

/** What to show in a saved maze, where its format can. */
export interface Extras {
  readonly solution?: boolean;
  readonly heatMap?: boolean;
  readonly tubes?: boolean;
}

/** The files that hold a page's whole maze, by name. If a solution is wanted and there is none, it says so. */
export async function exportMaze(
  studio: Studio,
  format: Format,
  extras: Extras = {},
): Promise<Record<string, FileContents>> {
  return (await import("./save_file.ts")).saveMaze(studio, format, extras);
}
