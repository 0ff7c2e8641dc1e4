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

export type { AlgorithmFacts, AlgorithmInfo, WorkingState } from "./run/algorithm.ts";
export type { GeneratorName, SolverName } from "./run/algorithm_names.generated.ts";
export { type Config, parseConfig } from "./io/config.ts";
export { type AnyPlace, Coordinate, type Point, type RowAndColumn } from "./board/coordinate.ts";
export type { FileContents } from "./io/decode.ts";
export { Direction } from "./board/direction.ts";
export { distances } from "./board/distances.ts";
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
} from "./checks/errors.ts";
export type { Endpoint, Walls } from "./board/layout.ts";
export { Maze, type MazeOptions } from "./board/maze.ts";
export type {
  Difficulty,
  EndsRule,
  GeneratorOptions,
  Mask,
  PickRule,
  RoomOptions,
  Seed,
} from "./options/generation.ts";
export type { Random } from "./run/random.ts";
export { Run } from "./run/run.ts";
export type { Saved } from "./io/saves.ts";
export { type Abilities, type ShapeName, SHAPES } from "./board/shapes/abilities.ts";
export type { Shape } from "./board/shapes/shape.ts";
export type { ShapeOptions } from "./options/board.ts";
export type { CellStep, EndpointStep, PassageStep, Step } from "./run/step.ts";
export type { Costs, TerrainOptions } from "./board/terrain.ts";
export { stack } from "./board/stack.ts";
export { Tile, TileType } from "./board/tile.ts";
export { type Replayable, type StepListener, Timeline } from "./run/timeline.ts";
