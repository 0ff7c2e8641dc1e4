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
  /** Absent if the stream is a file or a pipe. */
  readonly terminal?: Terminal;
}

/** All that the commands touch of the world, so that tests can stand in for it. */
export interface Host {
  /** For results. */
  readonly out: Stream;
  /** For all else. */
  readonly err: Stream;
  /** Reads a file; `-` is standard input. */
  read(path: string): Promise<Uint8Array>;
  /** Runs a module, and gives its exports. */
  load(path: string): Promise<Record<string, unknown>>;
  /** Writes a file, whole or not at all. */
  write(path: string, contents: FileContents): Promise<void>;
}
