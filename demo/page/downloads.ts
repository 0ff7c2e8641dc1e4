// Hands files to the browser, and tells the person what is amiss with them.

import type { PrintWarning } from "@clew/maze-draw";
import { inPageWords } from "@clew/maze-studio";
import type { Files } from "@clew/maze-studio/saving";
import { studio } from "./state.ts";

export function download(files: Files): void {
  for (const [name, contents] of Object.entries(files)) {
    const href = URL.createObjectURL(new Blob([contents as BlobPart]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}

export function report(error: unknown): void {
  studio.tell(inPageWords(error));
}

/** A listener for the warnings about one PDF, which puts them all in the notice. */
export function warnings(): (warning: PrintWarning) => void {
  const said: string[] = [];
  return (warning) => {
    said.push(`${warning.worded(() => "the paper")}.`);
    studio.tell(said.join(" "));
  };
}
