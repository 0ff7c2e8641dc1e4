// Hands files to the browser, and tells the person how that went.

import { inPageWords } from "@clew/maze-studio";
import type { Written } from "@clew/maze-studio/saving";
import { studio } from "./state.ts";

/** Shows that some work is under way. Its warnings or its error then replace the notice. */
export async function attempt(text: string, work: () => Promise<string[] | void>): Promise<void> {
  const warnings = await studio.whileBusy(text, work).catch((error) => [inPageWords(error)]);
  studio.tell((warnings ?? []).join(" "));
}

export function download(text: string, write: () => Promise<Written>): Promise<void> {
  return attempt(text, async () => {
    const { files, warnings } = await write();
    for (const [name, contents] of Object.entries(files)) {
      const href = URL.createObjectURL(new Blob([contents as BlobPart]));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    }
    return warnings;
  });
}
