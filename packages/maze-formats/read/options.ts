import { InvalidMazeError, type Place } from "@clew/maze-core";
import type { Layout } from "@clew/maze-core/internal";

/** How to read a maze file. All of these are needed only where the file does not say enough. */
export interface ReadOptions {
  /** The entrance, in place of the file's. Of several places, the one nearest to the exit. */
  from?: Place | Iterable<Place>;
  /** The exit, in place of the file's. Of several places, the one nearest by route. */
  to?: Place | Iterable<Place>;
  /**
   * What stands for a wall: in a matrix `1`, the default, or `0`; in a PNG `"black"`, the default,
   * or `"white"`; in a character grid, the characters that do.
   */
  wall?: string | number;
  /** The number of columns of a character grid whose right edge is open floor. */
  width?: number;
}

/** A file can be read in two ways. `option` names the one of {@linkcode ReadOptions} that decides. */
export class AmbiguousMazeError extends InvalidMazeError {
  /** The name of the error's class. */
  override name = "AmbiguousMazeError";

  /** Takes what is unclear, and the option that decides it. */
  constructor(doubt: string, readonly option: keyof ReadOptions) {
    super(`${doubt}; the "${option}" option decides`);
  }
}

/** The options, with one that only Clew's own pages give. */
export interface Reading extends ReadOptions {
  /** Gives a cell to stand in for an end that the file does not mark. */
  onNoEnd?(option: "from" | "to", layout: Layout): number;
}
