// The formats that a maze can be saved in. The command line and the demo both read this table.

import { geometryFor } from "@clew/maze-canvas/internal";
import { type Abilities, type FileContents, type Maze, OptionError } from "@clew/maze-core";
import { checkOptions, layoutOf, namesIn } from "@clew/maze-core/internal";
import { type TiledOptions, toAscii, toCsv, toPng, toText, toTiled } from "@clew/maze-formats";
import { checkHolds, isOnPaper, pngTileSize, sizeInTiles } from "@clew/maze-formats/internal";
import type { GeneratorRun } from "@clew/maze-gen";
import { toCutSvg } from "./make/cut.ts";
import { CUT_OPTIONS, LIP, measureSolid, STL_OPTIONS, type StlOptions } from "./make/sizes.ts";
import { toStl } from "./make/stl.ts";
import { checkFields, fillFields } from "./pdf/captions.ts";
import { PDF_OPTIONS, type PdfOptions } from "./pdf/options.ts";
import { planPdf, toPdf } from "./pdf/pdf.ts";
import { sizeOfBox } from "./print/boxes.ts";
import { planSvg, SVG_OPTIONS, toSvg } from "./print/svg.ts";
import { BITMAP_OPTIONS, type BitmapOptions, planBitmap, toBitmap } from "./raster/bitmap.ts";
import { GIF_OPTIONS, planGif, toGif } from "./raster/gif.ts";

/** The options of all formats together. Each format lists those that it takes. */
export interface OutputOptions
  extends PdfOptions, BitmapOptions, StlOptions, Pick<TiledOptions, "image" | "rooms"> {}

/** Where a maze came from. */
export interface MazeOrigin {
  /** The run that generated it. A GIF records this, and a PDF's caption gives its seed. */
  readonly run?: GeneratorRun;
  /** Its number in a data set, for `{n}` in a caption. */
  readonly number?: number;
}

/** What a format writes. */
export interface Output {
  /** The contents of the file. */
  readonly contents: FileContents;
  /** A second file that belongs in the same folder: a Tiled map's tileset. */
  readonly companion?: { readonly name: string; readonly contents: Uint8Array };
}

/** How large a picture or an object is. */
export interface OutputSize {
  /** Its width. */
  readonly width: number;
  /** Its height or, for an object, its depth. */
  readonly height: number;
  /** Pixels or millimetres. */
  readonly unit: "px" | "mm";
}

/** The name of an output format. */
export type FormatName =
  | "text"
  | "json"
  | "svg"
  | "pdf"
  | "png"
  | "ascii"
  | "csv"
  | "tiled"
  | "gif"
  | "stl"
  | "cut";

/** A kind of file that a maze can be saved as. */
export interface OutputFormat {
  /** Its name in a menu. */
  readonly title: string;
  /** The file extensions of the format, with the default first. */
  readonly extensions: readonly string[];
  /** Whether it records the run that generated a maze, and so needs that run. */
  readonly recordsRun?: boolean;
  /** The ability that a board needs, if the format cannot hold every kind of board. */
  readonly needs?: keyof Abilities;
  /** The options that it takes. */
  readonly options: readonly (keyof OutputOptions)[];
  /** Whether it stores a square maze as a grid of tiles, with these options. */
  storesTiles?(maze: Maze, options: OutputOptions): boolean;
  /** The size of what it would write, if it is a picture or an object whose size follows `cellSize`. */
  measure?(board: Maze, options?: OutputOptions): OutputSize;
  /**
   * Throws if the options are wrong, or the board is too large for the format. The maze does not
   * have to be generated yet.
   */
  check(board: Maze, options?: OutputOptions): Promise<void>;
  /** Writes a maze. */
  write(maze: Maze, options?: OutputOptions, origin?: MazeOrigin): Promise<Output>;
}

/** A row of the table, whose functions may assume that they get only the format's own options. */
interface Row extends Omit<OutputFormat, "check" | "write"> {
  check(board: Maze, options: OutputOptions): unknown;
  write(
    maze: Maze,
    options: OutputOptions,
    origin: MazeOrigin,
  ): FileContents | Output | Promise<FileContents | Output>;
}

/** Whether a PNG is the picture that an SVG shows. Otherwise it has tiles, which programs can read. */
function isDrawn({ shape }: Maze, { route: _route, cellSize, ...others }: OutputOptions): boolean {
  return !shape.can.text || isOnPaper(cellSize) ||
    Object.values(others).some((each) => each !== undefined);
}

function measureSvg(board: Maze, options: OutputOptions = {}): OutputSize {
  const { picture, size, unit } = planSvg(board, options);
  const { width, height } = sizeOfBox(picture.box);
  return { width: width * size, height: height * size, unit };
}

function measurePng(board: Maze, options: OutputOptions = {}): OutputSize {
  if (isDrawn(board, options)) return { ...planBitmap(board, options).size, unit: "px" };
  const [[columns, rows], tile] = [sizeInTiles(board), pngTileSize(board, options.cellSize)];
  return { width: columns * tile, height: rows * tile, unit: "px" };
}

/** `lip` is how far a base stands out from the walls, in cells. */
function measureObject(board: Maze, options: OutputOptions = {}, lip = 0): OutputSize {
  const { cellSize, wallThickness } = measureSolid(board, options);
  const { width, height } = geometryFor(board.shape);
  const rim = 2 * lip * cellSize + (board.walls === "thin" ? wallThickness : 0);
  return { width: width * cellSize + rim, height: height * cellSize + rim, unit: "mm" };
}

const ROWS: Record<FormatName, Row> = {
  text: {
    title: "Text",
    extensions: [".txt"],
    needs: "text",
    options: ["route"],
    storesTiles: () => true,
    check: (board) => checkHolds("text", board),
    write: toText,
  },
  json: {
    title: "JSON",
    extensions: [".json"],
    options: [],
    check: () => {},
    write: (maze) => `${JSON.stringify(maze)}\n`,
  },
  svg: {
    title: "SVG",
    extensions: [".svg"],
    options: namesIn(SVG_OPTIONS),
    measure: measureSvg,
    check: planSvg,
    write: toSvg,
  },
  pdf: {
    title: "PDF",
    extensions: [".pdf"],
    options: namesIn(PDF_OPTIONS),
    check: (board, options) =>
      planPdf(board, { ...options, caption: checkFields("caption", options.caption ?? "", false) }),
    write(maze, options, { run, number }): Promise<Uint8Array> {
      const { caption = run ? "Seed {seed}" : "" } = options;
      checkFields("caption", caption, false);
      const subject = { maze, number, seed: run?.seed, algorithm: run?.algorithm.name };
      return toPdf(maze, { ...options, caption: fillFields(caption, subject) });
    },
  },
  png: {
    title: "PNG",
    extensions: [".png"],
    options: namesIn(BITMAP_OPTIONS),
    storesTiles: (maze, options) => !isDrawn(maze, options),
    measure: measurePng,
    check: (board, options) =>
      isDrawn(board, options)
        ? planBitmap(board, options)
        : checkHolds("png", board, options.cellSize),
    write: (maze, options) =>
      isDrawn(maze, options)
        ? toBitmap(maze, options)
        : toPng(maze, { route: options.route, tileSize: options.cellSize }),
  },
  ascii: {
    title: "Line art",
    extensions: [".asc"],
    needs: "text",
    options: ["route"],
    check: (board) => checkHolds("ascii", board),
    write: toAscii,
  },
  csv: {
    title: "CSV",
    extensions: [".csv"],
    needs: "text",
    options: [],
    storesTiles: () => true,
    check: (board) => checkHolds("csv", board),
    write: toCsv,
  },
  tiled: {
    title: "Tiled map",
    extensions: [".tmj", ".tiled.json"],
    needs: "tiles",
    options: ["route", "cellSize", "image", "rooms"],
    storesTiles: () => true,
    check: (board, { cellSize }) => checkHolds("tiled", board, cellSize),
    async write(maze, { cellSize, ...options }): Promise<Output> {
      const { map, image, tileset } = await toTiled(maze, { ...options, tileSize: cellSize });
      return { contents: map, companion: { name: image, contents: tileset } };
    },
  },
  gif: {
    title: "GIF, of the generation",
    extensions: [".gif"],
    recordsRun: true,
    options: namesIn(GIF_OPTIONS),
    check: planGif,
    write(_maze, options, { run }): Promise<Uint8Array> {
      if (run) return toGif(run, options);
      throw new OptionError(
        "Cannot write a finished maze as a GIF, which records a run: generate or solve one",
      );
    },
  },
  stl: {
    title: "STL, to print in 3D",
    extensions: [".stl"],
    options: namesIn(STL_OPTIONS),
    measure: (board, options) => measureObject(board, options, LIP),
    check: measureSolid,
    write: toStl,
  },
  cut: {
    title: "SVG, for a laser",
    extensions: [".cut.svg"],
    options: namesIn(CUT_OPTIONS),
    measure: measureObject,
    check: measureSolid,
    write: toCutSvg,
  },
};

function createFormat(name: string, row: Row): OutputFormat {
  const types = Object.fromEntries(row.options.map((option) => [option, "checked later" as const]));
  const checkArguments = (maze: Maze, options: object): void => {
    layoutOf(maze);
    checkOptions(`the format ${name}`, options, types);
  };
  return {
    ...row,
    async check(board, options = {}): Promise<void> {
      checkArguments(board, options);
      await row.check(board, options);
    },
    async write(maze, options = {}, origin = {}): Promise<Output> {
      checkArguments(maze, options);
      const written = await row.write(maze, options, origin);
      return typeof written === "string" || written instanceof Uint8Array
        ? { contents: written }
        : written;
    },
  };
}

/**
 * Every format that a maze can be saved in, by name, for a program whose user chooses one.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { Maze } from "@clew/maze-core";
 * import { outputFormats } from "@clew/maze-draw";
 *
 * const { contents } = await outputFormats.csv.write(Maze.parse("e.x"));
 * assert.equal(contents, "2,0,3\n");
 * ```
 */
export const outputFormats: Readonly<Record<FormatName, OutputFormat>> =
  /* @__PURE__ */ createTable();

function createTable(): Record<FormatName, OutputFormat> {
  const entries = Object.entries(ROWS).map(([name, row]) => [name, createFormat(name, row)]);
  return Object.fromEntries(entries);
}
