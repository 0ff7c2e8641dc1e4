import type { Config } from "@clew/maze-core";

/** What `deno task demo` was given. A static site has none of that, but has the manual. */
export interface Launch {
  readonly config?: Config;
  /** The name of a maze or a saved run, and then the paths of any files that it refers to. */
  readonly files?: readonly string[];
  /** A hash of what was given, by which a reloaded tab can tell that it has changed. */
  readonly id?: string;
  readonly hasManual?: boolean;
}

/** The address that serves the contents of one of a launch's `files`. */
export function launchFileAddress(index: number): string {
  return `opened-file-${index}`;
}
