// Adds a shard to a `.jsonl` file, so that shards in any order give the same file as one run does.

import { FileError } from "@clew/maze-core";
import type { Host } from "../host.ts";
import type { Entry } from "./manifest.ts";

/** A file, and the entry for each of its lines. */
interface Shard {
  readonly path: string;
  readonly entries: readonly Entry[];
}

/** Each line of a file with its maze's number. It refuses a file that does not match its entries. */
async function* numberLines(
  { path, entries }: Shard,
  host: Host,
): AsyncGenerator<[number, string]> {
  const mismatch = (): Error =>
    new FileError(
      `Cannot add to ${path}: its lines are not those that the manifest lists. Give --replace to start the set again`,
    );
  let index = 0;
  for await (const line of host.readLines(path)) {
    const entry = entries[index++];
    if (!entry || !line.includes(JSON.stringify(entry.seed))) throw mismatch();
    yield [entry.number, `${line}\n`];
  }
  if (index < entries.length) throw mismatch();
}

/** The lines of two files, in order of number. Where both have a maze, the added line counts. */
export async function* mergeLines(
  earlier: Shard,
  added: Shard,
  host: Host,
): AsyncGenerator<string> {
  const earlierLines = numberLines(earlier, host);
  let next = await earlierLines.next();
  for await (const [number, line] of numberLines(added, host)) {
    for (; !next.done && next.value[0] <= number; next = await earlierLines.next()) {
      if (next.value[0] < number) yield next.value[1];
    }
    yield line;
  }
  for (; !next.done; next = await earlierLines.next()) yield next.value[1];
}
