import { Buffer } from "node:buffer";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { FileError } from "@clew/maze-core";
import { checkFileSize, readFile, writeFile } from "@clew/maze-core/internal";
import type { Host, Stream } from "./host.ts";

function streamTo(stream: NodeJS.WriteStream): Stream {
  // Whoever was reading has seen enough, as `head` does.
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "EPIPE") process.exit(0);
    if (stream !== process.stderr) {
      process.stderr.write(`clew: Cannot write the output: ${error.message}\n`);
    }
    process.exit(2);
  });
  const terminal = stream.isTTY
    ? { columns: stream.columns || 80, rows: stream.rows || 24, color: stream.hasColors() }
    : undefined;
  return { write: (contents) => void stream.write(contents), terminal };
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

async function load(path: string): Promise<Record<string, unknown>> {
  await readFile(path); // For its message, if there is no such file.
  try {
    return await import(pathToFileURL(path).href);
  } catch (cause) {
    const isTyped = (cause as NodeJS.ErrnoException)?.code === "ERR_UNKNOWN_FILE_EXTENSION";
    const reason = isTyped
      ? "this Node cannot run TypeScript; use a .mjs file, or Deno"
      : `${cause}`;
    throw new FileError(`Cannot run ${path}: ${reason}`, { cause });
  }
}

/** The real streams and files. */
export function processHost(): Host {
  return {
    out: streamTo(process.stdout),
    err: streamTo(process.stderr),
    read,
    load,
    write: writeFile,
  };
}
