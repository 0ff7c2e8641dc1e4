import type { Maze } from "@clew/maze-core";
import type { OptionName, Options } from "@clew/maze-core/internal";
import { Generation } from "@clew/maze-gen";
import type { End } from "../editor/handles.ts";

/** What is known of a subject, besides its maze. */
export interface Details {
  /** The options that it is made with. Those of a file are its board's. */
  readonly options: Options;
  /** The options that were asked for but are not used, each with why. */
  readonly setAside?: ReadonlyMap<OptionName, string>;
  /** The ends that its file does not mark. */
  readonly unplaced?: readonly End[];
  /** Where a saved solve starts and ends, if not at its maze's own ends. */
  readonly solving?: { readonly from: number; readonly to: number[] };
  /** A save that gives this subject when it is opened. The default is the save of its source. */
  readonly key?: string;
}

/** A copy of a maze with the ends of a solve, for whoever edits, walks or saves it. */
function withEnds(original: Maze, { from, to }: NonNullable<Details["solving"]>): Maze {
  const maze = original.clone();
  if (from !== maze.entrance.cell) maze.setEntrance(from);
  if (!to.includes(maze.exit.cell)) maze.setExit(to[0]!);
  return maze;
}

/** The maze that a setup asks for, before any edit: one that is whole, or a generation of it. */
export class Subject implements Details {
  readonly source: Maze | Generation;
  readonly options: Options;
  readonly setAside: ReadonlyMap<OptionName, string>;
  readonly unplaced: readonly End[];
  readonly solving: Details["solving"];
  /** The whole maze, once it has been built. */
  built: Maze | undefined;
  #key: string | undefined;

  constructor(source: Maze | Generation, details: Details) {
    this.source = source;
    this.built = source instanceof Generation ? undefined : source;
    this.options = details.options;
    this.setAside = details.setAside ?? new Map();
    this.unplaced = details.unplaced ?? [];
    this.solving = details.solving;
    if (this.built && this.solving) this.built = withEnds(this.built, this.solving);
    this.#key = details.key;
  }

  /** A maze on its board, which may have no passages yet. */
  get board(): Maze {
    return this.source instanceof Generation ? this.source.maze : this.source;
  }

  /** The whole maze, which is built here and now if need be. */
  get maze(): Maze {
    return this.built ??= (this.source as Generation).restarted().run();
  }

  /** A text that only subjects with the same maze share. */
  get key(): string {
    return this.#key ??= JSON.stringify(this.source);
  }
}
