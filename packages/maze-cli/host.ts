import type { FileContents } from "@clew/maze-core";

/** A terminal that a stream leads to. */
export interface Terminal {
  readonly columns: number;
  readonly rows: number;
  readonly color: boolean;
}

/** Standard output or standard error. */
export interface Stream {
  write(contents: FileContents): void;
  /** Resolves when it is ready for more. */
  drain(): Promise<void>;
  /** Whether whoever was reading has gone. What is written then goes nowhere. */
  readonly isClosed: boolean;
  /** Absent if the stream is a file or a pipe. */
  readonly terminal?: Terminal;
}

/** A file that is being written under a temporary name. The real file is untouched until `commit`. */
export interface StagedFile {
  /** Where its contents can be read after `close`. */
  readonly temporary: string;
  write(contents: FileContents): Promise<void>;
  close(): Promise<void>;
  /** Replaces the real file. It does not wait, so no signal can come between two commits. */
  commit(): void;
  /** Deletes the temporary file, unless it has been committed. */
  discard(): Promise<void>;
}

/** What tells one file from another, whatever path leads to it. */
export interface FileIdentity {
  readonly id: string;
  readonly exists: boolean;
}

/** The files and streams that commands use, so that tests can replace them. Only `check` uses others. */
export interface Host {
  /** For results. */
  readonly out: Stream;
  /** For all else. */
  readonly err: Stream;
  /** Reads a file; `-` is standard input. */
  read(path: string): Promise<Uint8Array>;
  /** Reads a text file of any size, a line at a time. */
  readLines(path: string): AsyncIterable<string>;
  /** The names in a folder, in order; nothing if the path is not a folder. */
  list(path: string): Promise<string[] | undefined>;
  /** Runs a module, and gives its exports. */
  load(path: string): Promise<Record<string, unknown>>;
  /** A device or a pipe has no identity, since writing to it replaces nothing. */
  identify(path: string): Promise<FileIdentity | undefined>;
  /** Starts to write a file. It refuses one that could not be written. */
  stage(path: string): Promise<StagedFile>;
  /** Deletes a file, or a folder if that is empty. */
  remove(path: string): void;
  /** Makes a folder, and those above it, unless it is there. */
  makeFolder(path: string): Promise<void>;
  /** Does some work while no other run of Clew changes a folder. */
  withLock<T>(folder: string, work: () => Promise<T>): Promise<T>;
}
