import type { ReadOptions } from "@clew/maze-formats";
import { parseReadOption } from "@clew/maze-view/internal";
import type { ReadOption } from "@clew/maze-formats/internal/options";
import { withChanges, withFile } from "./changes.ts";
import { inFileWords, sentence } from "./labels.ts";
import type { PictureKind } from "./outline.ts";
import type { GivenFile } from "./setup.ts";
import type { Offer, Store } from "./store.ts";

/** What a studio does with the files that it is given. Each action resolves to whether it could be done. */
export class FileOpener {
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** The file that was refused, or else the one that is open. */
  get file(): GivenFile | undefined {
    return this.#store.refusedFile ?? this.#store.state.setup.file;
  }

  /**
   * Opens a maze, a saved run or a config. A picture that is none is offered as a mask or, if it is a
   * silhouette that `wasDropped`, becomes one.
   */
  open(file: GivenFile, wasDropped = false): Promise<boolean> {
    const open = (): Promise<void> =>
      this.#open(file).catch((error) => this.#refuse(file, error, wasDropped));
    return this.#store.act(() => this.#store.whileBusy(`Opening ${file.name}…`, open));
  }

  /** Opens the map among some files with the rest as its tilesets, templates and levels, or else the first. */
  async openAll(files: readonly GivenFile[], wasDropped = false): Promise<boolean> {
    const { groupFiles } = await import("./linked_files.ts");
    return await this.open(groupFiles(files, this.file), wasDropped);
  }

  /** Reads `file` again, with more options. */
  async reopen(options: ReadOptions): Promise<boolean> {
    const { file } = this;
    return !!file && await this.open({ ...file, options: { ...file.options, ...options } });
  }

  /** As `reopen`, with what was typed in the field of an option. */
  async reopenWith(name: ReadOption, typed: string): Promise<boolean> {
    try {
      return await this.reopen(parseReadOption(name, typed));
    } catch (error) {
      this.#store.tell(inFileWords(error));
      return false;
    }
  }

  /** Gives the maze the shape of a picture. */
  shapeAs(picture: GivenFile): Promise<boolean> {
    return this.#store.act(() =>
      this.#store.whileBusy(`Reading ${picture.name}…`, () => this.#shapeAs(picture))
    );
  }

  async #open(file: GivenFile): Promise<void> {
    const store = this.#store;
    const contents = await store.read(file);
    await store.apply(withFile(store.state?.setup ?? store.first, file, contents), {
      cause: "open",
      subject: contents.subject,
    });
    const other = contents.doubts?.find(({ other }) => other)?.other;
    const text = store.notice?.text;
    if (other) {
      store.tell(text!, { label: "Read it the other way", accept: () => this.reopen(other) });
    } else if (store.state.unplaced.length > 0 && await this.#kindOf(file) === "silhouette") {
      store.tell(text ?? `${file.name} is read as a map.`, this.#maskOffer(file));
    }
  }

  async #refuse(file: GivenFile, error: unknown, wasDropped: boolean): Promise<void> {
    const store = this.#store;
    if (!store.state) await store.apply([store.first, []], { cause: "visit" });
    const kind = await this.#kindOf(file);
    if (kind === "silhouette" && wasDropped) {
      await this.#shapeAs(file);
      const taken = `${file.name} could not be read as a maze, so it is used as the mask.`;
      store.tell(`${taken} ${store.notice?.text ?? ""}`.trim());
    } else {
      store.tell(sentence(`${file.name}: ${inFileWords(error)}`), kind && this.#maskOffer(file));
    }
    store.refusedFile = file;
  }

  async #shapeAs({ bytes }: GivenFile): Promise<void> {
    const outline = await this.#store.jobs.traceOutline(bytes);
    await this.#store.apply(
      withChanges(this.#store.state, { mask: { kind: "picture", outline } }),
      {
        cause: "change",
      },
    );
    this.#store.refusedFile = undefined;
  }

  async #kindOf({ bytes }: GivenFile): Promise<PictureKind | undefined> {
    // If it is no mask either, why it is no maze is the error to tell.
    return await this.#store.jobs.kindOfPicture(bytes).catch(() => undefined);
  }

  #maskOffer(picture: GivenFile): Offer {
    return { label: "Use it as a mask", accept: () => this.shapeAs(picture) };
  }
}
