// What is on a page's boards, and who gets the keys and the pointer there.

import type { Scene, Theme } from "@clew/maze-canvas";
import { Generation } from "@clew/maze-gen";
import {
  colorOfTone,
  Commentary,
  type Focus,
  formatStatus,
  type Hand,
  playerKeys,
  Watched,
} from "@clew/maze-view/internal";
import type { Mark } from "@clew/maze-view/explain";
import { Player, type PlayerOptions } from "@clew/maze-view";
import { altersMaze } from "./edits.ts";
import type { Progress } from "./setup.ts";
import type { State } from "./state.ts";
import { Draft } from "../editor/draft.ts";
import { type EditListener, Editor } from "../editor/editor.ts";
import { Walker } from "../walker.ts";
import { createLegend, type Entry, entry } from "../legend.ts";

const NO_MARKS: readonly Mark[] = [];
/** A maze of up to this many cells is built for Play or Edit without waiting for a frame. */
const AT_ONCE = 10_000;

/** What a stage needs of its studio. */
export interface Hooks extends EditListener, Pick<PlayerOptions, "requestFrame"> {
  readonly speed: Player["speed"];
  /** Whether nothing should move until it is asked to. */
  isCalm(): boolean;
}

/** Shows a state in any mode. It always has a player, and may have a walker or an editor. */
export class Stage extends Watched {
  player!: Player;
  commentary!: Commentary;
  walker: Walker | undefined;
  editor: Editor | undefined;
  /** Resolves once the last state is all there, which a large maze may take time to be. */
  ready: Promise<void> = Promise.resolve();
  readonly #hooks: Hooks;
  #state!: State;
  #isReady = false;
  /** Listeners hear nothing while it is between two states. */
  #isChanging = false;
  /** It is kept from mode to mode, and with it its brush. */
  #editor: Editor | undefined;

  constructor(hooks: Hooks) {
    super();
    this.#hooks = hooks;
  }

  get scenes(): Scene[] {
    const own = (this.walker ?? this.editor)?.scene;
    return own ? [own] : this.player.lanes.map(({ scene }) => scene);
  }

  get marks(): readonly Mark[] {
    return (this.walker ?? this.editor ?? this.commentary.explanation)?.marks ?? NO_MARKS;
  }

  /** The solid cells that are to be shaded: all of them in Edit, and elsewhere those that were drawn. */
  get solids(): readonly number[] | undefined {
    if (this.#state.board.walls === "tiles") return undefined;
    return this.editor?.solids ?? this.#state.setup.edits.filled;
  }

  /** What a zoomed view follows. */
  get focus(): Focus | undefined {
    return this.walker?.place ?? this.commentary.explanation;
  }

  get hand(): Hand {
    return this.walker ?? this.editor ?? playerKeys(this.player);
  }

  get status(): string {
    const [end] = this.#state.unplaced;
    if (end) return `This file marks no ${end}. Press the cell where it should be.`;
    return this.#state.editReason ?? this.walker?.status ?? formatStatus(this.player);
  }

  /** Where the player is, if it is being watched and has come to rest. */
  get progress(): Progress | undefined {
    const { phase, position: step, playing, seeking } = this.player;
    const isAtRest = this.#isReady && !this.walker && !this.editor && !playing && !seeking;
    return isAtRest ? { phase, step } : undefined;
  }

  legend(theme: Theme): Entry[] {
    const { walker, editor, player, scenes, marks } = this;
    if (walker) return walker.legend(theme);
    if (!editor) {
      return createLegend(scenes, theme, { generating: player.phase === "build", marks });
    }
    const solved = this.#state.unplaced.length > 0
      ? []
      : createLegend([player.lanes[0]!.scene], theme);
    const cursor = entry("ring", colorOfTone("next", theme), "Where the keys are");
    return marks.length > 0 ? [...solved, cursor] : solved;
  }

  /** Shows a state. If it cannot, it throws, and the last one stays. */
  show(state: State): void {
    this.#isChanging = true;
    try {
      this.#change(state);
    } finally {
      this.#isChanging = false;
    }
  }

  close(): void {
    this.commentary?.close();
    this.player?.close();
  }

  #change(state: State): void {
    const [before, old] = [this.#state as State | undefined, this.player as Player | undefined];
    const { settings: { mode }, edits, progress } = state.setup;
    const { subject, solving } = state;
    const isByHand = mode === "play" || mode === "edit" && !state.editReason ||
      state.unplaced.length > 0;
    const isWhole = altersMaze(edits) ||
      isByHand && (!!subject.built || subject.board.cellCount <= AT_ONCE);
    const source = isWhole ? state.maze : subject.source;
    const isSameMaze = !!before && state.hasMazeOf(before);
    const wasGoing = !old || old.playing || old.finished;
    const wasSolving = isSameMaze && old!.phase === "solve";
    if (isSameMaze && old!.canBuild === source instanceof Generation) old!.solveWith(solving);
    else this.#load(new Player(source, { ...solving, requestFrame: this.#hooks.requestFrame }));
    [this.#state, this.#isReady, this.walker, this.editor] = [state, false, undefined, undefined];

    // Another solver, or another maze in a race, does not end a pause.
    const keepsPause = before?.setup.settings.mode === mode && (isSameMaze || mode === "race");
    const isCalm = this.#hooks.isCalm();
    const plays = !isByHand && !isCalm && (progress ? progress.playing : wasGoing || !keepsPause);
    const skipsBuild = mode !== "watch" || wasSolving || isCalm && !isSameMaze;
    const start = progress ??
      (skipsBuild && this.player.phase === "build"
        ? { phase: "solve" as const, step: 0 }
        : undefined);
    if (plays) this.player.play();
    else this.player.pause();
    const arrival = isByHand
      ? this.#handOver(state, isWhole)
      : start && this.player.show(start.phase, start.step);
    this.ready = Promise.resolve(arrival).then(() => {
      this.#isReady ||= state === this.#state;
      this.changed();
    });
  }

  /** Gives the board to a walker or an editor, once the maze is whole. */
  async #handOver(state: State, isWhole: boolean): Promise<void> {
    const { player } = this;
    if (!isWhole) {
      await player.show("solve");
      if (state !== this.#state || player.error) return;
      state.subject.built ??= await player.finish();
      if (state !== this.#state) return;
    }
    const { maze, costs, unplaced, setup: { settings, walk } } = state;
    if (settings.mode === "play" && unplaced.length === 0) {
      this.walker = this.#watched(new Walker(maze, costs, walk));
      return;
    }
    const draft = new Draft({ maze, costs, unplaced });
    this.editor = this.#editor ??= this.#watched(new Editor(draft, this.#hooks));
    this.editor.load(draft);
    if (unplaced.length === 0) await player.seek(Infinity);
  }

  #load(player: Player): void {
    this.close();
    this.player = this.#watched(Object.assign(player, { speed: this.#hooks.speed }));
    const isWanted = (): boolean =>
      this.#state.setup.settings.mode === "watch" && Commentary.isReadable(player);
    this.commentary = this.#watched(new Commentary(player, isWanted));
  }

  #watched<Part extends Watched>(part: Part): Part {
    part.subscribe(() => this.#isChanging || this.changed());
    return part;
  }
}
