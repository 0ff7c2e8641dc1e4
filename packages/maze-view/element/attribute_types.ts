import type { EndsRule, GeneratorName, ShapeName, SolverName } from "@clew/maze-core";
import type { MazeGenerator } from "@clew/maze-gen";
import type { MazeSolver } from "@clew/maze-solve";

/** The attributes of `<clew-maze>`, for JSX. The manual's page on the element describes each one. */
export type ClewMazeAttributes = Partial<
  & Record<"generator", GeneratorName | MazeGenerator>
  & Record<"solver", SolverName | MazeSolver>
  & Record<"shape", ShapeName>
  & Record<"ends", EndsRule | `${number},${string}`>
  & Record<"wrap", "x" | "y" | "both" | "">
  & Record<"controls" | "explain" | "paused" | "bridge" | "diagonals", boolean | "">
  & Record<"width" | "height" | "rings" | "floors" | "stairs" | "rooms" | "seed", number | string>
  & Record<"braid" | "weave" | "difficulty" | "speed" | "max-threads", number | string>
  & Record<"mask" | "reveal" | "pick" | "crossings" | "stairways" | "from" | "to", string>
  & Record<"skip" | "wall" | "floor" | "entrance" | "exit" | "layer" | "level", number | string>
  & Record<"src" | "wall-property" | "floor-property" | "cost-property", string>
>;
