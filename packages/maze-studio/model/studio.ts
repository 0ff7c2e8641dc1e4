import type { Config } from "@clew/maze-core";
import { readFragment } from "./address.ts";
import {
  changedKeys,
  configured,
  isOneStep,
  isResizable,
  onSmallBoard,
  onSmallFloors,
  type Proposal,
  readableSide,
  withChanges,
  withQuickSolver,
} from "./changes.ts";
import { editsBetween, NO_EDITS } from "./edits.ts";
import { FileOpener } from "./file_opener.ts";
import { inPageWords } from "./labels.ts";
import { checked, newSeed, type Settings } from "./settings.ts";
import { firstSetup, type Setup, shifted, withEdits, withField } from "./setup.ts";
import { Stage } from "./stage.ts";
import { type Page, Store } from "./store.ts";
import type { Draft } from "../editor/draft.ts";
import { DEFAULT_PACE, speedAt } from "./pace.ts";

/**
 * The model of a page that generates, opens, solves, walks and edits mazes: a store, and all that a
 * person can do to it. Each action resolves to whether it could be done.
 */
export class Studio extends Store {
  readonly files: FileOpener;
  /** The place of the speed slider. */
  pace = DEFAULT_PACE;

  constructor(page: Page, config?: Config) {
    const stage = new Stage({
      ...page,
      speed: (normal) => speedAt(this.pace, normal),
      edit: (draft) => this.#edit(draft),
      undo: () => this.undo(),
      redo: () => this.redo(),
    });
    const settings = config ? configured(page.defaults, config) : page.defaults;
    super(page, stage, firstSetup(settings, config?.windowSize));
    this.files = new FileOpener(this);
  }

  /** Shows what a link asks for or, if that is not allowed, says why and shows the defaults. */
  followLink(fragment: string): Promise<boolean> {
    return this.#visit("This link is not valid", async () => {
      const { settings: given, edits, file } = readFragment(fragment);
      const setup = { ...this.first, settings: checked(given, this.first.settings), edits, file };
      const isOpen = { size: !given.width && !given.height, solver: !given.solver };
      return (await this.#suitedToMode(setup, isOpen))[0];
    });
  }

  /** Shows a setup again, as the history kept it. */
  restore(setup: Setup): Promise<boolean> {
    return this.#visit("This page cannot be shown again", () => setup);
  }

  change(changes: Partial<Settings>): Promise<boolean> {
    return this.act(() => this.#change(changes));
  }

  newMaze(): Promise<boolean> {
    return this.act(() =>
      this.#change({ seed: newSeed(), generator: this.state.settings.generator })
    );
  }

  /** Clears the board, to be drawn on. Undo brings back what was there. */
  emptyField(): Promise<boolean> {
    const { settings, file } = this.state.setup;
    if (settings.field && !file) return this.#rework((setup) => withEdits(setup, NO_EDITS));
    return this.act(() => {
      const field = withField(this.state.setup);
      return this.apply(onSmallBoard(field) ?? [field, []], { cause: "open" });
    });
  }

  undo(): Promise<boolean> {
    return this.#rework((setup) => shifted(setup, "undo"));
  }

  redo(): Promise<boolean> {
    return this.#rework((setup) => shifted(setup, "redo"));
  }

  walkAgain(): Promise<boolean> {
    return this.act(() => this.apply([{ ...this.state.setup, walk: [] }, []], { cause: "change" }));
  }

  typeMask(text: string): Promise<boolean> {
    return this.act(async () => {
      try {
        await this.#change({ mask: { kind: "typed", text: text.trim() ? text : "#" } });
      } catch (error) {
        this.refusedMask = { text, fault: inPageWords(error) };
      }
    });
  }

  #visit(failure: string, setupOf: () => Setup | Promise<Setup>): Promise<boolean> {
    return this.act(async () => {
      try {
        await this.apply([await setupOf(), []], { cause: "visit" });
      } catch (error) {
        await this.apply([this.first, []], { cause: "visit" });
        throw new Error(`${failure}, so the default settings are shown. ${inPageWords(error)}`);
      }
    });
  }

  async #change(changes: Partial<Settings>): Promise<void> {
    const keys = changedKeys(this.state, changes);
    if (Object.hasOwn(changes, "mask")) this.refusedMask = undefined;
    if (keys.length === 0) return;
    // Each press of a field's arrow counts from before the first, so a size that is passed crops nothing.
    const isArrow = keys.length === 1 && isOneStep(keys[0]!, this.state.settings, changes);
    const group = isArrow ? keys[0] : undefined;
    const base = this.baseFor(group);
    const [setup, notices] = withChanges(base, changes);
    const [{ width, height }, launched] = [setup.settings, this.first.settings];
    const entersMode = keys.includes("mode");
    // A size that the page chose is chosen again for another mode or another number of floors.
    const side = readableSide(launched.width, base.setup.settings.floors);
    const size = (entersMode || keys.includes("floors")) &&
      (width === launched.width && height === launched.height || width === side && height === side);
    const full = { ...setup.settings, width: launched.width, height: launched.height };
    const [suited, more] = await this.#suitedToMode(
      size && isResizable(setup) ? { ...setup, settings: full } : setup,
      { size, solver: entersMode },
    );
    const isNews = entersMode || suited.settings.width !== width;
    await this.apply([suited, [...notices, ...isNews ? more : []]], {
      cause: "change",
      requiredOptions: keys,
      group,
      base,
    });
  }

  /**
   * Gives Play, Edit and several floors a small board, if that sets nothing aside, and gives Edit a
   * quick solver. `isOpen` says which of those may be changed.
   */
  async #suitedToMode(given: Setup, isOpen: { size: boolean; solver: boolean }): Promise<Proposal> {
    const { mode, shape, floors = 1 } = given.settings;
    const [setup, notices] = mode === "edit" && isOpen.solver
      ? withQuickSolver(given)
      : [given, []];
    const small = isOpen.size &&
      (floors > 1 && shape === "square"
        ? onSmallFloors(setup, readableSide(this.first.settings.width, floors))
        : (mode === "play" || mode === "edit") && onSmallBoard(setup));
    if (!small) return [setup, notices];
    const { setAside } = await this.subjectOf(setup);
    const subject = await this.subjectOf(small[0]).catch(() => undefined);
    const isAsGood = subject && [...subject.setAside.keys()].every((name) => setAside.has(name));
    return isAsGood ? [small[0], [...small[1], ...notices]] : [setup, notices];
  }

  async #edit({ maze, costs, unplaced }: Draft): Promise<void> {
    const { subject } = this.state;
    const placed = subject.unplaced.filter((end) => !unplaced.includes(end));
    const edits = editsBetween(subject.maze, maze, costs, placed);
    const isKept = await this.#rework((setup) =>
      this.state.subject === subject ? withEdits(setup, edits) : setup
    );
    // The editor has drawn it already.
    if (!isKept) this.stage.show(this.state);
  }

  #rework(rework: (setup: Setup) => Setup): Promise<boolean> {
    return this.act(async () => {
      const [old, setup] = [this.state.setup, rework(this.state.setup)];
      if (setup === old) return;
      await this.apply([{ ...setup, progress: undefined }, []], {
        cause: setup.settings === old.settings ? "change" : "undo",
        group: "edits",
      });
    });
  }
}
