/**
 * What Clew's other packages need from this one. It promises nothing: any release may change it.
 *
 * @module
 */

export * from "./board/cell_side.ts";
export { COLUMN_STEP, DOWN, ROW_STEP, UP } from "./board/direction.ts";
export { findNearest, listOfPlaces, resolveOpenCells, spread } from "./board/distances.ts";
export { editsSince, setSolid } from "./board/edits.ts";
export * from "./board/floors.ts";
export * from "./board/grade.ts";
export {
  blankLayout,
  cellOf,
  coordinateOf,
  endpoint,
  isOuterSide,
  type Layout,
  openAllSides,
  resolveOpenCell,
  SOLID,
} from "./board/layout.ts";
export { acrossMove, cellsOfRoute, routeIn } from "./board/routes.ts";
export { layoutOf, mazeOf } from "./board/maze.ts";
export { isRound, NEEDS } from "./board/shapes/abilities.ts";
export { createShape } from "./board/shapes/create_shape.ts";
export { type Grid, sizeOf } from "./board/shapes/grid.ts";
export { HALF_COLUMN_STEP, HEX_ROW_STEP } from "./board/shapes/hex.ts";
export { ringSize } from "./board/shapes/polar.ts";
export type { Square } from "./board/shapes/square.ts";
export * from "./board/sides.ts";
export { isCost, MAX_COST, Terrain } from "./board/terrain.ts";
export { createTile } from "./board/tile.ts";
export * from "./checks/names.ts";
export * from "./checks/options.ts";
export * from "./checks/phrase.ts";
export * from "./checks/values.ts";
export * from "./collections/disjoint_sets.ts";
export * from "./collections/either.ts";
export { mix } from "./collections/hash.ts";
export * from "./collections/int_list.ts";
export * from "./io/bits.ts";
export { forEachLine, LINE_ENDING } from "./io/decode.ts";
export * from "./io/files.ts";
export { parseSave, seal, unseal } from "./io/saves.ts";
export { MarkedText } from "./io/marked_text.ts";
export { measureRows } from "./io/text_rows.ts";
export { BOARD_OPTIONS } from "./options/board.ts";
export { checkChoices, type Choices, findConflict } from "./options/conflicts.ts";
export { GENERATION_OPTIONS } from "./options/generation.ts";
export type { Kind, Option } from "./options/option.ts";
export * from "./options/solve.ts";
export * from "./options/table.ts";
export * from "./options/text.ts";
export * from "./options/values.ts";
export { withFacts, WORKING_STATES } from "./run/algorithm.ts";
export * from "./run/engine.ts";
export * from "./run/custom_algorithm.ts";
export { seedText, Sfc32, shuffle } from "./run/random.ts";
export * from "./run/replay.ts";
export { engineOf, hasTerrain, terrainOf } from "./run/run.ts";
export { advanceAtOnce, takeSlice } from "./run/timeline.ts";
