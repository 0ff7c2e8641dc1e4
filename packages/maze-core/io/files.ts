import { ClewError, FileError } from "../checks/errors.ts";
import { checkFileSize, refuse } from "../checks/values.ts";

// The global is used because an import of node:process would break bundles for browsers.
const { process } = globalThis;

type FileSystem = typeof import("node:fs/promises");

/** A failure of the system as an error for users, such as `Cannot write a.txt: permission denied`. */
export function createFileError(verb: string, path: string, cause: unknown): ClewError {
  if (cause instanceof ClewError) return cause;
  const { errno = 0, message } = cause as NodeJS.ErrnoException;
  const [, reason = message] =
    process.getBuiltinModule("node:util").getSystemErrorMap().get(errno) ?? [];
  return new FileError(`Cannot ${verb} ${path}: ${reason}`, { cause });
}

/** Does work on the file system, which is fetched only now so that bundlers never see it. */
async function withFiles<T>(
  verb: string,
  path: string,
  work: (fs: FileSystem) => Promise<T>,
): Promise<T> {
  if (typeof path !== "string" && !((path as unknown) instanceof URL)) refuse("path", path, "text");
  try {
    return await work(process.getBuiltinModule("node:fs/promises"));
  } catch (cause) {
    throw createFileError(verb, path, cause);
  }
}

/** Reads a file, unless it is over the limit. */
export function readFile(path: string): Promise<Uint8Array> {
  return withFiles("read", path, async (fs) => {
    checkFileSize((await fs.stat(path)).size);
    return fs.readFile(path);
  });
}

/** Each path on the way from a name, through any links, to a file that need not exist yet. */
export async function followLinks(path: string): Promise<string[]> {
  const fs = process.getBuiltinModule("node:fs/promises");
  const { dirname, resolve } = process.getBuiltinModule("node:path");
  const paths = [path];
  while (paths.length <= 40) {
    const link = await fs.readlink(path).catch(() => undefined);
    if (link === undefined) break;
    paths.push(path = resolve(await fs.realpath(dirname(path)), link));
  }
  return paths;
}

/**
 * Writes a file under a temporary name and renames it, so that a failure leaves the old file whole.
 * The file keeps its mode, and a link to it stays a link.
 */
export function writeFile(path: string, text: string): Promise<void> {
  return withFiles("write", path, async (fs) => {
    const name = typeof path === "string"
      ? path
      : process.getBuiltinModule("node:url").fileURLToPath(path);
    const old = await fs.stat(name).catch((error) =>
      error.code === "ENOENT" ? undefined : Promise.reject(error)
    );
    if (old && !old.isFile()) {
      throw new Error(`it is ${old.isDirectory() ? "a folder" : "not a regular file"}`);
    }
    if (old && (old.mode & 0o222) === 0) throw new Error("it is write-protected");
    const { dirname, join } = process.getBuiltinModule("node:path");
    const target = (await followLinks(name)).at(-1)!;
    const temporary = join(dirname(target), `.clew-${crypto.randomUUID()}.tmp`);
    try {
      await fs.writeFile(temporary, text, { flag: "wx", mode: old?.mode, flush: true });
      if (old) await fs.chmod(temporary, old.mode & 0o7777);
      await fs.rename(temporary, target);
    } finally {
      await fs.rm(temporary, { force: true });
    }
  });
}
