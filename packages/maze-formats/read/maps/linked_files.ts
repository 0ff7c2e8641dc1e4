// The other files that a map refers to: tilesets, templates and levels.

import { InvalidMazeError, LimitError } from "@clew/maze-core";
import { advice, checkFileSize, type Phrase, phrase, refuse } from "@clew/maze-core/internal";
import { decodeText } from "../decode_text.ts";
import type { MapContents, MapOptions } from "../options.ts";
import type { Fields } from "./fields.ts";

const MAX_FILES = 1024;

export type FileKind = "tileset" | "template" | "level";

/** A file that could not be loaded. That is an error only if the result depends on the file. */
export class MissingFile {
  /** `cause` is what `load` threw, if it was called and threw. */
  constructor(
    readonly kind: FileKind,
    readonly path: string,
    readonly reason: Phrase | string,
    readonly cause?: unknown,
  ) {}

  refuse(): never {
    const { kind, path, reason, cause } = this;
    const fault = phrase`the map needs its ${kind} ${JSON.stringify(path)}${reason}`;
    throw Object.assign(new InvalidMazeError(fault), { cause });
  }
}

/** The text of a file, or its JSON if the caller has parsed it. */
export function decodeContents(name: string, contents: MapContents): string | Fields {
  const file = contents instanceof ArrayBuffer ? new Uint8Array(contents) : contents;
  if (typeof file === "string" || file instanceof Uint8Array) {
    return decodeText(file);
  }
  return Object.getPrototypeOf(Object(file)) === Object.prototype && file
    ? file as Fields
    : refuse(name, file, "text, bytes or parsed JSON");
}

/** The path of `target` from the map's folder, given the path of the file that refers to it. */
export function resolvePath(target: string, referrer = ""): string {
  const path = target.replaceAll("\\", "/");
  if (/^(\/|[a-z]*:)/i.test(path)) return path;
  const parts = referrer.split("/").slice(0, -1);
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

/** Loads the files of one map, within the limits for them all. */
export class LinkedFiles {
  readonly missing: MissingFile[] = [];
  readonly #load: MapOptions["load"];
  #count = 0;
  #size = 0;

  constructor(load: MapOptions["load"]) {
    this.#load = load;
  }

  async read(kind: FileKind, path: string): Promise<string | Fields | MissingFile> {
    if (++this.#count > MAX_FILES) {
      throw new LimitError(`Cannot read a map that refers to more than ${MAX_FILES} files`);
    }
    const load = this.#load;
    if (!load) {
      const help = advice(
        "load",
        phrase`; give the "load" option, a function that reads such files`,
      );
      return this.#note(new MissingFile(kind, path, phrase`, which is another file${help}`));
    }
    let contents: MapContents | undefined;
    try {
      contents = await load(path);
    } catch (error) {
      if (error instanceof LimitError) throw error;
      const reason = `: ${(error as Error)?.message ?? error}`;
      return this.#note(new MissingFile(kind, path, reason, error));
    }
    if (contents == null) return this.#note(new MissingFile(kind, path, ", which is missing"));
    const file = decodeContents(`the result of load(${JSON.stringify(path)})`, contents);
    if (typeof file === "string") checkFileSize(this.#size += file.length);
    return file;
  }

  #note(file: MissingFile): MissingFile {
    this.missing.push(file);
    return file;
  }
}

/** The error for a linked file that holds something else. It quotes nothing, since a map can name any file. */
export function wrongKind(kind: FileKind, path: string): InvalidMazeError {
  return new InvalidMazeError(
    `the map's ${kind} ${JSON.stringify(path)} is damaged, or is not a ${kind}`,
  );
}
