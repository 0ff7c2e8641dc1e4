// Lets several runs add to one data set at the same time.

import { stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { FileError } from "@clew/maze-core";
import { createFileError } from "@clew/maze-core/internal";
import type { Stream } from "../host.ts";
import { printable } from "../words.ts";
import { trackTemporary } from "./temporary_files.ts";

const POLL_MS = 50;
const NOTICE_MS = 2000;
/** A lock that is older than this was left by a run that was killed. */
const STALE_MS = 10 * 60_000;

/** Does some work while holding a folder's lock. It tells `err` if it has to wait for long. */
export async function withFolderLock<T>(
  folder: string,
  work: () => Promise<T>,
  err: Stream,
): Promise<T> {
  const lock = join(folder, ".clew-lock");
  const advice = `If no other run of clew is writing there, delete ${printable(lock)}.`;
  for (let waited = 0;; waited += POLL_MS) {
    const failure = await writeFile(lock, "", { flag: "wx" }).catch((error) => error);
    if (!failure) break;
    if (failure.code !== "EEXIST") throw createFileError("write in", folder, failure);
    const age = await stat(lock).then(({ mtimeMs }) => Date.now() - mtimeMs, () => 0);
    if (age > STALE_MS) throw new FileError(`Cannot write in ${folder}: it is locked. ${advice}`);
    if (waited === NOTICE_MS) err.write(`Waiting for ${printable(folder)}. ${advice}\n`);
    await setTimeout(POLL_MS);
  }
  const release = trackTemporary(lock);
  return await work().finally(release);
}
