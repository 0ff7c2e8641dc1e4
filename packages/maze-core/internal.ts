/**
 * What Clew's other packages need from this one. It promises nothing: any release may change it.
 *
 * @module
 */

export { checkShape, withFacts } from "./algorithm.ts";
export * from "./bits.ts";
export * from "./cell_set.ts";
export * from "./checks.ts";
export { looksLikeConfig } from "./config.ts";
export { decodeText, forEachLine } from "./decode.ts";
export * from "./disjoint_sets.ts";
export { nearestEnds, nearestOf, openCellsOf, spread } from "./distances.ts";
export * from "./either.ts";
export * from "./engine.ts";
export * from "./files.ts";
export * from "./hash.ts";
export * from "./int_list.ts";
export * from "./layout.ts";
export { layoutOf, mazeOf } from "./maze.ts";
export * from "./names.ts";
export * from "./own_algorithm.ts";
export { seedText, Sfc32 } from "./random.ts";
export * from "./replay.ts";
export { engineOf } from "./run.ts";
export { parseSave, seal, unseal } from "./saves.ts";
export { createShape } from "./shapes/create_shape.ts";
export type { Grid } from "./shapes/grid.ts";
export { ringSize } from "./shapes/polar.ts";
export * from "./sides.ts";
export { TextPicture } from "./text.ts";
export * from "./text_rows.ts";
export { tileOf } from "./tile.ts";
export { advanceAtOnce } from "./timeline.ts";
