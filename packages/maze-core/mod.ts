/**
 * The board that all of Clew works on: {@linkcode Maze}, its shapes and tiles, its text and JSON
 * formats, the config file, and the steps and runs that generators and solvers share.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { distances, Maze } from "@clew/maze-core";
 *
 * const maze = Maze.parse("e.#\n#.x\n");
 * assert.equal(distances(maze)[maze.exit.cell], 3);
 * ```
 *
 * @module
 */

export type { AlgorithmFacts, AlgorithmInfo, WorkingState } from "./algorithm.ts";
export type { GeneratorName, SolverName } from "./algorithm_names.generated.ts";
export { type Config, parseConfig } from "./config.ts";
export { Coordinate, type Place, type Point } from "./coordinate.ts";
export type { FileContents } from "./decode.ts";
export { Direction } from "./direction.ts";
export { distances } from "./distances.ts";
export {
  ClewError,
  ConfigError,
  FileError,
  InvalidMazeError,
  InvalidTileError,
  LimitError,
  MultipleEntranceError,
  MultipleExitError,
  NoEntranceError,
  NoExitError,
  OptionError,
  RaggedMazeError,
  SaveError,
  type SaveFault,
} from "./errors.ts";
export type { Endpoint, Walls } from "./layout.ts";
export { Maze, type MazeOptions } from "./maze.ts";
export type { Random, Seed } from "./random.ts";
export { Run } from "./run.ts";
export type { Saved } from "./saves.ts";
export { SHAPES } from "./shapes/create_shape.ts";
export type { Shape, ShapeName, ShapeOptions } from "./shapes/shape.ts";
export type { CellStep, EndpointStep, PassageStep, Step } from "./step.ts";
export { Tile, TileType } from "./tile.ts";
export { type Replayable, type StepListener, Timeline } from "./timeline.ts";
