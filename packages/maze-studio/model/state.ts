import type { Maze } from "@clew/maze-core";
import {
  type Choices,
  findConflict,
  namesIn,
  type OptionName,
  optionsIn,
  SOLVE_OPTIONS,
} from "@clew/maze-core/internal";
import type { Solving } from "@clew/maze-view";
import { solvers as allSolvers } from "@clew/maze-solve";
import { optionReason } from "./constraints.ts";
import { altersMaze, edited, keyOf, movedEnds } from "./edits.ts";
import { reasonAgainst } from "./generated.ts";
import { MAZE_OPTIONS, type Settings } from "./settings.ts";
import type { Setup } from "./setup.ts";
import type { Subject } from "./subject.ts";
import { costsOf } from "./terrain.ts";
import type { End } from "../editor/handles.ts";

/** A setup with its subject, and all that follows from the two. */
export class State {
  readonly setup: Setup;
  readonly subject: Subject;
  readonly costs: Float64Array | undefined;
  #edited: Maze | undefined;

  /** It throws if the terrain does not fit. */
  constructor(setup: Setup, subject: Subject) {
    [this.setup, this.subject] = [setup, subject];
    this.costs = costsOf(setup.edits.terrain, subject.board.cellCount);
  }

  /** The whole maze with its edits, which is built here and now if need be. */
  get maze(): Maze {
    const { subject, setup: { edits } } = this;
    return altersMaze(edits) ? this.#edited ??= edited(subject.maze, edits) : subject.maze;
  }

  /** A maze with its board and its ends, which need not be built. */
  get board(): Maze {
    return altersMaze(this.setup.edits) ? this.maze : this.subject.board;
  }

  /** Why Edit cannot be used on this board, if it is the mode and cannot. */
  get editReason(): string | undefined {
    if (this.setup.settings.mode !== "edit" || this.subject.board.shape.floors === 1) {
      return undefined;
    }
    return `Edit takes one floor. ${
      this.setup.file ? "This file has several." : "Set “Floors” to 1, under “Maze settings”."
    }`;
  }

  /** The ends that a person has still to place. */
  get unplaced(): End[] {
    return this.subject.unplaced.filter((end) => !this.setup.edits[end]);
  }

  /** Whether another has the same walls and ends. */
  hasMazeOf(other: State): boolean {
    const [mine, theirs] = [this, other].map(({ setup }) => keyOf({ ...setup.edits, terrain: [] }));
    return mine === theirs &&
      (this.subject === other.subject || this.subject.key === other.subject.key);
  }

  /** The settings as the controls show them: with the size of the board, and what a file decides. */
  get settings(): Settings {
    const { setup: { settings, file }, subject: { board: { shape } } } = this;
    const size = shape.isRound
      ? { rings: shape.height }
      : { width: shape.width, height: shape.height };
    const unused = MAZE_OPTIONS.filter((name) => !["seed", "width", "height"].includes(name));
    const ofFile = file && {
      ...Object.fromEntries(unused.map((name) => [name, undefined])),
      ...shape.options,
    };
    return { ...settings, ...ofFile, shape: shape.name, ...size };
  }

  /** The board, and the options of a solve that can be used on it. */
  get choices(): Choices {
    const { subject: { options }, setup: { settings } } = this;
    const usable = namesIn(SOLVE_OPTIONS).filter((name) => !findConflict(name, options));
    const given = optionsIn(SOLVE_OPTIONS, { ...settings, costs: this.costs });
    return { ...options, ...Object.fromEntries(usable.map((name) => [name, given[name]])) };
  }

  /** Who solves the maze, and how. */
  get solving(): Solving {
    const { settings: { mode, solver, rivals, seed }, edits } = this.setup;
    // A walk needs no solver, but a player does.
    const solvers = mode === "race"
      ? rivals.filter((name) => name !== "")
      : [mode === "play" ? "astar" : solver];
    const ends = movedEnds(edits).length > 0 ? {} : this.subject.solving;
    const { maxThreads, ...terrain } = optionsIn(SOLVE_OPTIONS, this.choices);
    const hasThreads = allSolvers.some(({ name, threaded }) => threaded && solvers.includes(name));
    return { ...ends, ...terrain, ...hasThreads && { maxThreads }, solvers, seed };
  }

  /** Why an option cannot be used now, whatever its value. */
  reasonAgainst(name: OptionName): string | undefined {
    const { settings, file } = this.setup;
    if (!MAZE_OPTIONS.includes(name)) return optionReason(name, this.subject.options);
    if (!file) return reasonAgainst(name, settings, this.subject.options);
    return name === "seed"
      ? undefined
      : name === "ends"
      ? "Move them in Edit."
      : "The file decides.";
  }

  /** The options that are asked for but not used, each with why. */
  get setAside(): Map<OptionName, string> {
    const asked = optionsIn(SOLVE_OPTIONS, this.setup.settings);
    const ofSolve = namesIn(asked).flatMap((name) => {
      const reason = this.reasonAgainst(name);
      return reason ? [[name, reason] as const] : [];
    });
    return new Map([...this.subject.setAside, ...ofSolve]);
  }
}
