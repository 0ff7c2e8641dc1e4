import { checkFileSize } from "../checks/values.ts";
import type { FileContents } from "./decode.ts";
import { ClewError, FileError } from "../checks/errors.ts";

type FileSystem = typeof import("node:fs/promises");

/** Does work on the file system, which is fetched only now so that bundlers never see it. */
async function withFiles<T>(
  verb: string,
  path: string,
  work: (fs: FileSystem) => Promise<T>,
): Promise<T> {
  try {
    // deno-lint-ignore no-process-global
    return await work(process.getBuiltinModule("node:fs/promises"));
  } catch (cause) {
    if (cause instanceof ClewError) throw cause;
    const reason = (cause as Error).message.replace(/^E[A-Z]+: |, \w+( '.*)?$/g, "");
    throw new FileError(`Cannot ${verb} ${path}: ${reason}`, { cause });
  }
}

/** Reads a file, unless it is over the limit. */
export function readFile(path: string): Promise<Uint8Array> {
  return withFiles("read", path, async (fs) => {
    checkFileSize((await fs.stat(path)).size);
    return fs.readFile(path);
  });
}

/** Writes a file under a temporary name and renames it, so that a failure leaves the old one whole. */
export function writeFile(path: string, contents: FileContents): Promise<void> {
  return withFiles("write", path, async (fs) => {
    const old = await fs.stat(path).catch(() => null);
    // Renaming would replace a device or a link, not write through it.
    if (old && !old.isFile()) return fs.writeFile(path, contents);
    const target = old ? await fs.realpath(path) : path;
    const temporary = `${target}.${Math.random()}.tmp`;
    try {
      await fs.writeFile(temporary, contents, { mode: old?.mode, flush: true });
      await fs.rename(temporary, target);
    } finally {
      await fs.rm(temporary, { force: true });
    }
  });
}
