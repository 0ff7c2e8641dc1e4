/**
 * What Clew's demo needs from this package. It promises nothing: any release may change it.
 *
 * @module
 */

export { Board } from "./board/board.ts";
export { type Entry, legendOf } from "./board/legend.ts";
export { type Brush, BRUSHES } from "./hands/brushes.ts";
export type { Editor } from "./hands/editor.ts";
export type { Walker } from "./hands/walker.ts";
export { toggle } from "./hands/player_hand.ts";
export { resultOf, winnersOf } from "./play/status.ts";
export { exportMaze, type Format, FORMATS } from "./studio/exports.ts";
export { fieldText, READ_FIELDS } from "./studio/labels.ts";
export { MASKS } from "./studio/masks.ts";
export * from "./studio/obstacles.ts";
export * from "./studio/settings.ts";
export { type Setup, Studio } from "./studio/studio.ts";
export * from "./words.ts";
