import { Maze, OptionError } from "@clew/maze-core";
import type { PlayerOptions } from "@clew/maze-view";
import { Watched } from "@clew/maze-view/internal";
import type { Jobs } from "../jobs.ts";
import { type Address, createAddress } from "./address.ts";
import type { Proposal } from "./changes.ts";
import { generated } from "./generated.ts";
import type { Write } from "./history.ts";
import { keep } from "./keep.ts";
import { inPageWords } from "./labels.ts";
import type { Contents } from "./open_file.ts";
import { MAZE_OPTIONS, type Settings } from "./settings.ts";
import type { GivenFile, Setup } from "./setup.ts";
import type { Stage } from "./stage.ts";
import { State } from "./state.ts";
import type { Subject } from "./subject.ts";
import { ChangeGroup } from "./change_group.ts";

/** What a studio needs of its page. */
export interface Page extends Pick<PlayerOptions, "requestFrame"> {
  /** The settings for all that a link leaves out. */
  readonly defaults: Settings;
  /** Whether nothing should move until it is asked to. */
  isCalm(): boolean;
  /** Records a setup and its address in the history. */
  remember(setup: Setup, fragment: string, write: Write): void;
  /** Does long work, preferably in a worker. */
  readonly jobs: Jobs;
}

/** How a new setup relates to the present one. */
export interface Transition {
  /**
   * - `"change"`: the user changed a setting, so their edits and their walk are carried over.
   * - `"open"`: the user opened something else, and is told what work that drops.
   * - `"undo"`: the user went back to another maze, with the work that it had.
   * - `"visit"`: the browser has gone to a link or to an entry of its history.
   */
  readonly cause: "change" | "open" | "undo" | "visit";
  /** The setup's maze, if the caller already has it. */
  readonly subject?: Subject;
  /** The options that the user has just set. One that cannot be used is an error, and is not set aside. */
  readonly requiredOptions?: readonly string[];
  /** The name of the `ChangeGroup` that it belongs to. */
  readonly group?: string;
  /** The state that the setup was derived from, if that is not the present one. */
  readonly base?: State;
}

/** Something that a person could do about a notice. */
export interface Offer {
  readonly label: string;
  accept(): unknown;
}

/** What the maze of a setup depends on. */
function formatRecipe({ settings }: Setup): string {
  const keys = ["generator", "field", ...MAZE_OPTIONS] as (keyof Settings)[];
  return JSON.stringify(keys.map((key) => settings[key]));
}

/**
 * Holds a page's state. `apply` is the only way to change the setup: it updates the stage, the
 * address, the browser's history and the notice together. `act` runs such changes one at a time.
 */
export class Store extends Watched {
  /** It is set by the first call of `apply`. */
  state!: State;
  address!: Address;
  /** The last error, or what the last change did that the user did not ask for. */
  notice: { readonly text: string; readonly offer?: Offer; readonly isError?: boolean } | undefined;
  /** What is being waited for, the oldest first. */
  busy: readonly { readonly text: string }[] = [];
  readonly jobs: Jobs;
  /** A file that did not open, kept so that it can be tried with other options. */
  refusedFile: GivenFile | undefined;
  /** A typed mask that is not in use, kept with the reason so that it can be corrected. */
  refusedMask: { readonly text: string; readonly fault: string } | undefined;
  readonly #page: Page;
  readonly #group = new ChangeGroup();
  #lastAction: Promise<boolean> = Promise.resolve(true);

  /** `first` is the setup that the page is launched with. */
  constructor(page: Page, readonly stage: Stage, readonly first: Setup) {
    super();
    [this.#page, this.jobs] = [page, page.jobs];
    stage.subscribe(() => this.#noteProgress());
  }

  /** Does an action after all those before it. If it fails, the notice says why until one succeeds. */
  act(action: () => Promise<void>): Promise<boolean> {
    return this.#lastAction = this.#lastAction.then(action).then(() => {
      if (this.notice?.isError) this.notice = undefined;
      return true;
    }, (error) => {
      this.notice = { text: inPageWords(error), isError: true };
      return false;
    }).finally(() => this.changed());
  }

  /** Does some work, and meanwhile says so. */
  async whileBusy<Result>(text: string, work: () => Promise<Result>): Promise<Result> {
    const task = { text };
    this.busy = [...this.busy, task];
    if (this.state) this.changed();
    try {
      return await work();
    } finally {
      this.busy = this.busy.filter((each) => each !== task);
      if (this.state) this.changed();
    }
  }

  /** What a file holds. The readers are loaded on the first call. */
  async read(file: GivenFile): Promise<Contents> {
    const { openFile } = await import("./open_file.ts");
    return await openFile(file, {
      readPicture: async (picture) => {
        const { maze, ...rest } = await this.jobs.readPicture(picture);
        return { ...rest, maze: Maze.fromJSON(maze) };
      },
    });
  }

  /** Resolves once all that has been asked for is on the board. */
  async settled(): Promise<void> {
    await this.#lastAction;
    await this.stage.ready;
  }

  tell(text: string, offer?: Offer): void {
    this.notice = text ? { text, offer } : undefined;
    this.changed();
  }

  /** Dismisses the notice and, with it, any file that it refuses. */
  dismiss(): void {
    this.refusedFile = undefined;
    this.tell("");
  }

  /** The state to derive a change from: the one before its group began, or else the present one. */
  baseFor(group: string | undefined): State {
    return this.#group.startOf(group) ?? this.state;
  }

  /** The maze of a setup, before its edits. It is made again only if what it depends on has changed. */
  async subjectOf(setup: Setup): Promise<Subject> {
    const old = this.state?.setup;
    const isSame = old && old.file === setup.file &&
      (setup.file || formatRecipe(old) === formatRecipe(setup));
    if (isSame) return this.state.subject;
    if (!setup.file) return await generated(setup.settings, this.jobs);
    const { subject } = await this.read(setup.file);
    if (subject) return subject;
    throw new OptionError(`${setup.file.name} holds no maze.`);
  }

  /** Shows a setup. If that fails, it throws and changes nothing. */
  async apply([setup, notices]: Proposal, transition: Transition): Promise<void> {
    const previous = this.state as State | undefined;
    const { cause, requiredOptions = [], base = previous } = transition;
    const subject = transition.subject ?? await this.subjectOf(setup);
    const carries = cause === "change" && setup.file === base!.setup.file;
    const [state, losses] = keep({
      before: cause === "visit" || cause === "undo" ? undefined : base,
      setup,
      subject,
      carries,
    });
    for (const [option, reason] of state.setAside) {
      // An option that was already set aside may be on its way to a value that fits.
      if (requiredOptions.includes(option) && !previous?.setAside.has(option)) {
        throw new OptionError(reason, { option });
      }
    }

    this.stage.show(state);
    this.state = state;
    this.address = createAddress(state.setup, subject);
    const write = this.#chooseHistoryWrite(transition, previous, losses.length > 0);
    this.#page.remember(state.setup, this.address.fragment, write);

    const surprises = cause === "change" ? [...notices, ...losses] : cause === "open" ? losses : [];
    const hint = previous && surprises.length > 0 ? ["Back undoes this."] : [];
    const text = [...notices, ...losses, ...hint].join(" ");
    this.notice = text ? { text } : undefined;
    if (!carries) this.refusedFile = undefined;
    if (!carries || setup.settings.mask !== previous!.setup.settings.mask) {
      this.refusedMask = undefined;
    }
  }

  /** Whether a transition gets a new entry in the browser's history, or replaces the present one. */
  #chooseHistoryWrite(
    { cause, group, base }: Transition,
    previous: State | undefined,
    losesWork: boolean,
  ): Write {
    if (group === undefined) this.#group.end();
    if (cause === "visit" || !previous) return "replace";
    // Work that was added within a group needs an entry before it is lost, or Back could not restore it.
    const needsOwnEntry = losesWork && (base ?? previous) === previous;
    if (this.#group.startOf(group) && !needsOwnEntry) return "replace";
    if (group !== undefined) this.#group.begin(group, previous);
    return "push";
  }

  /** Keeps the walk, and the step that the player is stopped at, for Back and for a reload. */
  #noteProgress(): void {
    const { setup, subject } = this.state;
    const { walker, player: { playing } } = this.stage;
    const progress = this.stage.progress ?? (setup.progress && { ...setup.progress, playing });
    const hasWalked = walker && walker.moves.length !== setup.walk.length;
    if (hasWalked || JSON.stringify(progress) !== JSON.stringify(setup.progress)) {
      const walk = hasWalked ? [...walker.moves] : setup.walk;
      this.state = new State({ ...setup, walk, progress }, subject);
      if (hasWalked) this.#group.end();
      this.#page.remember(this.state.setup, this.address.fragment, hasWalked ? "replace" : "soon");
    }
    this.changed();
  }
}
