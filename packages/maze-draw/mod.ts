/**
 * Pictures of mazes: SVG, PNG, PDF pages and booklets, a GIF of a run, files for lasers and 3D
 * printers, and masks in the shape of words.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { toSvg } from "@clew/maze-draw";
 *
 * assert.match(toSvg(Maze.parse("e.#\n#.x\n"), { route: [0, 1, 4, 5] }), /class="route"/);
 * ```
 *
 * @module
 */

export { toCutSvg } from "./make/cut.ts";
export type { CutOptions, StlOptions } from "./make/sizes.ts";
export { toStl } from "./make/stl.ts";
export { fitMask, type FittedMask } from "./masks/fit_mask.ts";
export { fitReveal, type FittedReveal } from "./masks/fit_reveal.ts";
export { maskFromText, type WordOptions } from "./masks/word.ts";
export { type Book, toBook, toBooklet } from "./pdf/booklet.ts";
export type {
  BookletOptions,
  BookOptions,
  CoverOptions,
  FigureOptions,
  PaperOptions,
  PdfOptions,
  PrintWarning,
  Puzzle,
  Section,
} from "./pdf/options.ts";
export {
  type FormatName,
  type MazeOrigin,
  type Output,
  type OutputFormat,
  outputFormats,
  type OutputOptions,
  type OutputSize,
} from "./output_formats.ts";
export { PuzzleSeries, type SeededPuzzle, type SeriesOptions } from "./pdf/puzzle_series.ts";
export { toPdf } from "./pdf/pdf.ts";
export type { Colors } from "./print/colors.ts";
export type { EndPicture, EndPictures } from "./print/end_picture.ts";
export { loadPicture } from "./raster/load_picture.ts";
export type { PictureOptions } from "./print/picture.ts";
export { type SvgOptions, toSvg } from "./print/svg.ts";
export { type BitmapOptions, toBitmap } from "./raster/bitmap.ts";
export { type GifOptions, type Recordable, toGif } from "./raster/gif.ts";
export { type LevelPictureOptions, levelToPng, levelToSvg } from "./print/level_picture.ts";
