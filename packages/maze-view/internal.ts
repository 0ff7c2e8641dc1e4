/**
 * What maze-studio shares with `<clew-maze>`. It promises nothing: any release may change it.
 *
 * @module
 */

export { colorOfTone, type Focus, type Handle } from "./board/marks.ts";
export { Commentary } from "./explain/commentary.ts";
export { eighthsApart, POINTERS, type Side, sidesOf } from "./input/directions.ts";
export type { Hand, Pointer } from "./input/gestures.ts";
export { playerKeys } from "./input/player_keys.ts";
export { apart, between } from "./input/points.ts";
export { findWinners, formatResult, formatStatus } from "./play/status.ts";
export { parseReadOption, readingText } from "./read_options.ts";
export { Watched } from "./watched.ts";
export { counted, figure, formatError, formatPlace, indentOf } from "./words.ts";
