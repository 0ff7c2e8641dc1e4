import { type FileContents, OptionError } from "@clew/maze-core";
import type { Naming } from "@clew/maze-core/internal";
import { decodeText } from "@clew/maze-formats/internal";
import type { Host, StagedFile, Stream } from "./host.ts";

/** Contents that may be too large to hold at once come in pieces. */
export type Contents = FileContents | Iterable<string> | AsyncIterable<string>;

/** Pieces are written in batches of about this many characters. */
export const BATCH = 1 << 16;

async function* inBatches(contents: Contents): AsyncGenerator<FileContents> {
  if (typeof contents === "string" || contents instanceof Uint8Array) return yield contents;
  let batch = "";
  for await (const piece of contents) {
    batch += piece;
    if (batch.length < BATCH) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

/**
 * The input and output of one command. It remembers which files the command reads and writes, and
 * refuses to let an output replace an input or another output.
 */
export class Io {
  readonly out: Stream;
  readonly err: Stream;
  /** The path of each input, and the use of each output, by the identity of its file. */
  readonly #inputs = new Map<string, string>();
  readonly #outputs = new Map<string, string>();

  /** `nameOf` gives the flag that the command has for an option of the library. */
  constructor(readonly host: Host, readonly nameOf: Naming) {
    this.out = host.out;
    this.err = host.err;
  }

  async read(path: string): Promise<Uint8Array> {
    await this.#noteInput(path);
    return await this.host.read(path);
  }

  async readText(path: string): Promise<string> {
    return decodeText(await this.read(path));
  }

  /** Runs a module, and gives its exports. */
  async load(path: string): Promise<Record<string, unknown>> {
    await this.#noteInput(path);
    return await this.host.load(path);
  }

  /** Protects a file that the command reads. */
  async #noteInput(path: string): Promise<void> {
    const file = await this.host.identify(path);
    if (!file?.exists) return;
    this.#inputs.set(file.id, path);
    this.#checkNotBoth(file.id);
  }

  /** Lets an output replace a file that has been read. */
  async releaseInput(path: string): Promise<void> {
    this.#inputs.delete((await this.host.identify(path))?.id ?? "");
  }

  /** Notes that a file will be replaced or deleted. `use` is its flag, or says what it is. */
  async noteOutput(path: string, use: string): Promise<void> {
    const file = await this.host.identify(path);
    if (!file) return;
    const other = this.#outputs.get(file.id);
    if (other !== undefined && other !== use) {
      throw new OptionError(
        `Cannot write both ${other} and ${use} to ${path}: one would replace the other`,
      );
    }
    this.#outputs.set(file.id, use);
    this.#checkNotBoth(file.id);
  }

  /** As `noteOutput`, and also refuses a file that cannot be written, before any work is done for it. */
  async reserve(path: string | undefined, use: string): Promise<void> {
    if (path === undefined || path === "-") return;
    await this.noteOutput(path, use);
    await (await this.host.stage(path)).discard();
  }

  /** Writes a file under a temporary name. The caller commits it, and then discards it. */
  async stage(path: string, contents: Contents): Promise<StagedFile> {
    const file = await this.host.stage(path);
    try {
      for await (const batch of inBatches(contents)) await file.write(batch);
      await file.close();
      return file;
    } catch (error) {
      await file.discard();
      throw error;
    }
  }

  /** Writes some files. If one fails, all stay as they were. */
  async writeFiles(files: Iterable<readonly [path: string, contents: Contents]>): Promise<void> {
    const staged: StagedFile[] = [];
    try {
      for (const [path, contents] of files) staged.push(await this.stage(path, contents));
      for (const file of staged) file.commit();
    } finally {
      for (const file of staged) await file.discard();
    }
  }

  /** Writes to a reserved file, or to standard output if the path is `-` or is left out. */
  async write(path: string | undefined, contents: Contents): Promise<void> {
    if (path !== undefined && path !== "-") return await this.writeFiles([[path, contents]]);
    if (contents instanceof Uint8Array && this.out.terminal) {
      throw new OptionError("Cannot write a binary format to a terminal: give --output FILE");
    }
    for await (const batch of inBatches(contents)) {
      this.out.write(batch);
      await this.out.drain();
      if (this.out.isClosed) return;
    }
  }

  #checkNotBoth(id: string): void {
    const [path, use] = [this.#inputs.get(id), this.#outputs.get(id)];
    if (path === undefined || use === undefined) return;
    const input = path === "-" ? "the file on standard input" : path;
    throw new OptionError(
      `Cannot write ${use} over ${input}, which this command reads: choose another name`,
      { option: "output" },
    );
  }
}
