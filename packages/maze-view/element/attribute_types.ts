import type { EndsRule, GeneratorName, ShapeName, SolverName } from "@clew/maze-core";
import type { MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";

/** The attributes of `<clew-maze>`, for JSX. The manual's page on visualisers describes each one. */
export type ClewMazeAttributes =
  & {
    /** The name of one of Clew's generators, or a generator from `defineGenerator`. */
    generator?: GeneratorName | MazeGenerator;
    /** The name of one of Clew's solvers, or a solver from `defineSolver`. */
    solver?: SolverName | MazeSolver;
    /** The kind of board. */
    shape?: ShapeName;
    /** A rule, or two places such as `"0,0:3,4"`. */
    ends?: EndsRule | `${number},${string}`;
    /** The edges to join. */
    wrap?: "x" | "y" | "both" | "";
  }
  & { [Name in "controls" | "explain" | "paused" | "bridge" | "diagonals"]?: boolean | "" }
  & {
    [
      Name in
        | "width"
        | "height"
        | "rings"
        | "floors"
        | "stairs"
        | "rooms"
        | "braid"
        | "weave"
        | "difficulty"
        | "seed"
        | "speed"
        | "max-threads"
        | "skip"
        | "wall"
        | "floor"
    ]?: number | string;
  }
  & {
    [
      Name in
        | "src"
        | "mask"
        | "reveal"
        | "pick"
        | "crossings"
        | "stairways"
        | "from"
        | "to"
        | "entrance"
        | "exit"
        | "layer"
        | "level"
        | "wall-property"
        | "floor-property"
        | "cost-property"
    ]?: string;
  };
