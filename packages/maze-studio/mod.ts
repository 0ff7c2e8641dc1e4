// What the demo's page needs to show a studio. Saving and opening files are loaded when first used.

export {
  counted,
  figure,
  findWinners,
  formatError,
  formatResult,
  indentOf,
  readingText,
} from "@clew/maze-view/internal";
export { BRUSHES } from "./brushes.ts";
export type { Entry } from "./legend.ts";
export type { Editor } from "./editor/editor.ts";
export { solverReason } from "./model/constraints.ts";
export { movedEnds } from "./model/edits.ts";
export { generatorOf } from "./model/generated.ts";
export { HistoryWriter } from "./model/history.ts";
export { inPageWords, LABELS, READ_FIELDS } from "./model/labels.ts";
export { MASKS } from "./model/masks.ts";
export * from "./model/settings.ts";
export type { GivenFile, Setup } from "./model/setup.ts";
export { Studio } from "./model/studio.ts";
export type { Walker } from "./walker.ts";
