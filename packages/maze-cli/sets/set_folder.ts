// A folder holds one data set. New files are staged, and take their places only when all are written.

import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { LimitError, OptionError } from "@clew/maze-core";
import { listed, show } from "@clew/maze-core/internal";
import { decodeText } from "@clew/maze-formats/internal";
import type { StagedFile } from "../host.ts";
import type { Io } from "../io.ts";
import {
  type Entry,
  formatManifest,
  listFiles,
  type Manifest,
  MANIFEST_NAME,
  MAX_MAZES,
  parseManifest,
  type SetOptions,
} from "./manifest.ts";
import { mergeLines } from "./merge_lines.ts";

const USE = "the data set";
const NUMBERED = /^maze-\d+\./;
const COMMON_SPLITS = /^(train|test|val|valid|validation|dev)\.jsonl$/;

/** A file that belongs to a set, in a folder that has no manifest. */
async function findOrphan(
  folder: string,
  names: string[],
  writesLines: boolean,
  io: Io,
): Promise<string | undefined> {
  for (const name of names) {
    if (NUMBERED.test(name) || (writesLines ? /\.jsonl$/ : COMMON_SPLITS).test(name)) return name;
    const inner = (await io.host.list(join(folder, name)).catch(() => undefined)) ?? [];
    // A folder with a manifest of its own is another set, and not a split.
    const numbered = !inner.includes(MANIFEST_NAME) && inner.find((each) => NUMBERED.test(each));
    if (numbered) return join(name, numbered);
  }
}

function checkSameOptions(folder: string, old: SetOptions, options: SetOptions): void {
  const differences = Object.keys({ ...old, ...options }).filter((name) =>
    !isDeepStrictEqual(old[name], options[name])
  );
  if (differences.length === 0) return;
  const values = differences.map((name) =>
    old[name] === undefined ? `no ${name}` : `${name} ${show(old[name])}`
  );
  throw new OptionError(
    `Cannot add to ${folder}: it holds a set with other options (${
      listed(values, "and")
    }). Give --replace to delete that set, or choose another folder`,
  );
}

export class SetFolder {
  /** The new files, by their paths within the folder. */
  readonly #staged = new Map<string, StagedFile>();
  readonly #entries: Entry[] = [];

  constructor(
    readonly path: string,
    private readonly writesLines: boolean,
    private readonly replaces: boolean,
    private readonly io: Io,
  ) {}

  /** The manifest that the folder has now. It refuses a folder that has a set's files but no manifest. */
  async readManifest(): Promise<Manifest | undefined> {
    const { path, io: { host } } = this;
    return await host.list(path) && await host.withLock(path, () => this.#readManifest());
  }

  /** Refuses to mix two sets. */
  checkAdds(old: Manifest | undefined, options: SetOptions): void {
    if (old && !this.replaces) checkSameOptions(this.path, old.options, options);
  }

  /** Starts a new file. The caller closes it. */
  async open(file: string): Promise<StagedFile> {
    const path = join(this.path, file);
    await this.io.host.makeFolder(dirname(path));
    await this.io.noteOutput(path, USE);
    const staged = await this.io.host.stage(path);
    this.#staged.set(file, staged);
    return staged;
  }

  add(entry: Entry): void {
    this.#entries.push(entry);
  }

  /** Puts the new files in place. Another run may have added to the folder since this one began. */
  async commit(options: SetOptions): Promise<void> {
    const { io } = this;
    await io.host.withLock(this.path, async () => {
      const old = await this.#readManifest();
      this.checkAdds(old, options);
      const numbers = new Set(this.#entries.map(({ number }) => number));
      const kept = this.replaces
        ? []
        : old?.mazes.filter(({ number }) => !numbers.has(number)) ?? [];
      const manifest = {
        options,
        mazes: [...kept, ...this.#entries].sort((a, b) => a.number - b.number),
      };
      if (manifest.mazes.length > MAX_MAZES) {
        throw new LimitError(`Cannot add to ${this.path}: a folder holds up to ${MAX_MAZES} mazes`);
      }

      const [before, after] = [old ? listFiles(old) : new Set<string>(), listFiles(manifest)];
      await this.#checkOnlyReplaces(before);
      const obsolete = [...before].filter((file) => !after.has(file)).map((file) =>
        join(this.path, file)
      );
      for (const path of obsolete) await io.noteOutput(path, USE);
      if (this.writesLines && kept.length > 0) await this.#mergeLines(old!);
      this.#staged.set(
        MANIFEST_NAME,
        await io.stage(join(this.path, MANIFEST_NAME), formatManifest(manifest)),
      );

      for (const file of this.#staged.values()) file.commit();
      for (const path of new Set([...obsolete, ...obsolete.map(dirname)])) io.host.remove(path);
    });
  }

  /** Deletes whatever has not been committed, and any folder of a split that this leaves empty. */
  async close(): Promise<void> {
    for (const file of this.#staged.values()) await file.discard();
    const folders = new Set(
      [...this.#staged.keys()].map(dirname).filter((folder) => folder !== "."),
    );
    for (const folder of folders) {
      if ((await this.io.host.list(join(this.path, folder)))?.length === 0) {
        this.io.host.remove(join(this.path, folder));
      }
    }
  }

  async #readManifest(): Promise<Manifest | undefined> {
    const { path, io } = this;
    const names = await io.host.list(path) ?? [];
    const file = join(path, MANIFEST_NAME);
    if (names.includes(MANIFEST_NAME)) {
      return parseManifest(decodeText(await io.host.read(file)), file);
    }
    const orphan = await findOrphan(path, names, this.writesLines, io);
    if (orphan === undefined) return undefined;
    throw new OptionError(
      `Cannot write a set to ${path}: it has ${orphan} but no ${MANIFEST_NAME}, so Clew cannot tell which files are its own. Delete them, or choose another folder`,
    );
  }

  async #checkOnlyReplaces(listedFiles: Set<string>): Promise<void> {
    for (const file of this.#staged.keys()) {
      const path = join(this.path, file);
      if (listedFiles.has(file) || !(await this.io.host.identify(path))?.exists) continue;
      throw new OptionError(
        `Cannot write ${path}: a file that the manifest does not list has that name`,
      );
    }
  }

  /** Replaces each staged `.jsonl` file with one that has the earlier lines as well. */
  async #mergeLines(old: Manifest): Promise<void> {
    const { io } = this;
    for (const [file, staged] of this.#staged) {
      const [path, inFile] = [join(this.path, file), (entry: Entry) => entry.file === file];
      const lines = mergeLines(
        { path, entries: old.mazes.filter(inFile) },
        { path: staged.temporary, entries: this.#entries.filter(inFile) },
        io.host,
      );
      this.#staged.set(file, await io.stage(path, lines));
      await staged.discard();
    }
  }
}
