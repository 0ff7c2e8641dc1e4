import { Buffer } from "node:buffer";
import {
  createReadStream,
  fstatSync,
  lstatSync,
  readdirSync,
  rmdirSync,
  rmSync,
  type Stats,
} from "node:fs";
import { mkdir, readdir, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { checkFileSize, createFileError, readFile } from "@clew/maze-core/internal";
import type { FileIdentity, Host, Stream } from "../host.ts";
import { withFolderLock } from "./folder_lock.ts";
import { loadModule } from "./modules.ts";
import { findTarget, stageFile } from "./staged_file.ts";

/** A stream that goes quiet once it fails. `onFailure` hears of any failure but a reader that has gone. */
function streamTo(stream: NodeJS.WriteStream, onFailure: (error: Error) => void): Stream {
  let isClosed = false;
  let written = Promise.resolve();
  const fail = (error: unknown): void => {
    // Whoever was reading has seen enough, as `head` does.
    const hasReaderGone = /EPIPE|Broken ?pipe/i.test(
      `${(error as NodeJS.ErrnoException).code} ${error}`,
    );
    if (!isClosed && !hasReaderGone) onFailure(error as Error);
    isClosed = true;
  };
  stream.on("error", fail);
  return {
    terminal: stream.isTTY
      ? { columns: stream.columns || 80, rows: stream.rows || 24, color: stream.hasColors() }
      : undefined,
    get isClosed(): boolean {
      return isClosed;
    },
    write(contents): void {
      if (isClosed) return;
      written = new Promise<void>((resolve, reject) =>
        stream.write(contents, (error) => error ? reject(error) : resolve())
      ).catch(fail);
    },
    drain: () => written,
  };
}

/** Reads a stream whose size is not known beforehand, up to the limit. */
async function collect(stream: AsyncIterable<Uint8Array>): Promise<Uint8Array> {
  const parts: Uint8Array[] = [];
  let size = 0;
  for await (const part of stream) {
    checkFileSize(size += part.length);
    parts.push(part);
  }
  return Buffer.concat(parts);
}

async function read(path: string): Promise<Uint8Array> {
  if (path === "-") return collect(process.stdin);
  const entry = await stat(path).catch(() => undefined);
  return entry?.isFIFO() || entry?.isCharacterDevice()
    ? collect(createReadStream(path))
    : readFile(path);
}

async function* readLines(path: string): AsyncGenerator<string> {
  const input = createReadStream(path);
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } catch (cause) {
    throw createFileError("read", path, cause);
  } finally {
    input.destroy();
  }
}

function identifyExisting({ dev, ino }: Stats): FileIdentity {
  return { id: `${dev}:${ino}`, exists: true };
}

/** Standard input has an identity too, if the shell has opened a file for it. */
async function identify(path: string): Promise<FileIdentity | undefined> {
  if (path === "-") return fstatSync(0).isFile() ? identifyExisting(fstatSync(0)) : undefined;
  const target = await findTarget(path).catch(() => undefined);
  if (!target || target.old) return target?.old && identifyExisting(target.old);
  const folder = await realpath(dirname(target.path)).catch(() => resolve(dirname(target.path)));
  return { id: join(folder, basename(target.path)), exists: false };
}

function remove(path: string): void {
  try {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) rmSync(path, { force: true });
    else if (readdirSync(path).length === 0) rmdirSync(path);
  } catch (cause) {
    throw createFileError("delete", path, cause);
  }
}

async function makeFolder(path: string): Promise<void> {
  await mkdir(path, { recursive: true }).catch((cause) => {
    throw createFileError("make the folder", path, cause);
  });
}

async function list(folder: string): Promise<string[] | undefined> {
  if (!(await stat(folder).catch(() => undefined))?.isDirectory()) return undefined;
  const names = await readdir(folder).catch((cause) => {
    throw createFileError("read the folder", folder, cause);
  });
  return names.sort(new Intl.Collator("en", { numeric: true }).compare);
}

/** The real streams and files. If the output cannot be written, it says so and sets the exit status. */
export function processHost(): Host {
  const err = streamTo(process.stderr, () => {});
  const out = streamTo(process.stdout, ({ message }) => {
    err.write(`clew: Cannot write the output: ${message}\n`);
    process.exitCode = 2;
  });
  return {
    out,
    err,
    read,
    readLines,
    list,
    load: loadModule,
    identify,
    stage: stageFile,
    remove,
    makeFolder,
    withLock: (folder, work) => withFolderLock(folder, work, err),
  };
}
