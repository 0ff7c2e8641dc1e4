// Writes a file whole or not at all. It keeps its mode, its owner and any link to its name.

import { randomUUID } from "node:crypto";
import { renameSync, type Stats } from "node:fs";
import { chmod, chown, type FileHandle, open, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { createFileError, followLinks } from "@clew/maze-core/internal";
import type { StagedFile } from "../host.ts";
import { trackTemporary } from "./temporary_files.ts";

/** A file that writing to a path would replace, and what is known of it if it exists. */
interface Target {
  readonly path: string;
  readonly old?: Stats;
}

/** The file that a path leads to. A device or a pipe has none. */
export async function findTarget(path: string): Promise<Target | undefined> {
  const paths = await followLinks(path);
  // /dev/stderr may lead to a file that a shell has opened, which is not ours to replace.
  if (paths.some((each) => /^\/(dev\/(?!shm\/)|proc\/)/.test(resolve(each)))) return undefined;
  const old = await stat(path).catch((error) =>
    error.code === "ENOENT" ? undefined : Promise.reject(error)
  );
  return old && !old.isFile() && !old.isDirectory() ? undefined : { path: paths.at(-1)!, old };
}

async function checkReplaceable({ path, old }: Target): Promise<void> {
  if (!old && /^$|[\\/]$/.test(path)) throw new Error("it is not the name of a file");
  if (old?.isDirectory()) throw new Error("it is a folder");
  if (old && (old.mode & 0o222) === 0) throw new Error("it is write-protected");
  if (old) await (await open(path, "r+")).close();
}

/** On Windows, a rename fails for a moment while a virus scanner holds either file. */
export function withRetries(rename: () => void): void {
  for (let wait = 20;; wait *= 2) {
    try {
      return rename();
    } catch (error) {
      if (wait > 1500 || !/^(EPERM|EBUSY|EACCES)$/.test((error as NodeJS.ErrnoException).code!)) {
        throw error;
      }
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
    }
  }
}

/** Starts to write a file. A device or a pipe is written directly. */
export async function stageFile(path: string): Promise<StagedFile> {
  const fail = (cause: unknown): never => {
    throw createFileError("write", path, cause);
  };
  const target = await findTarget(path).catch(fail);
  if (target) await checkReplaceable(target).catch(fail);
  const temporary = target ? join(dirname(target.path), `.clew-${randomUUID()}.tmp`) : path;
  // A pipe is opened only when there is something to write, since opening it waits for a reader.
  let handle: FileHandle | undefined = target &&
    await open(temporary, "wx", target.old?.mode).catch(fail);
  const remove = target && trackTemporary(temporary);
  const finish = async (): Promise<void> => {
    if (target) await handle!.sync();
    await handle?.close();
    handle = undefined;
    if (!target?.old) return;
    // Only root may give a file away.
    await chown(temporary, target.old.uid, target.old.gid).catch(() => {});
    await chmod(temporary, target.old.mode & 0o7777);
  };
  return {
    temporary,
    async write(contents): Promise<void> {
      handle ??= await open(path, "a").catch(fail);
      await handle.appendFile(contents).catch(fail);
    },
    close: () => finish().catch(fail),
    commit(): void {
      try {
        if (target) withRetries(() => renameSync(temporary, target.path));
      } catch (cause) {
        fail(cause);
      }
    },
    async discard(): Promise<void> {
      await handle?.close().catch(() => {});
      handle = undefined;
      remove?.();
    },
  };
}
