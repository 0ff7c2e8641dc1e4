// The work that may take seconds. A page runs it in a worker, so every argument and result is plain
// data, and every error is already in the page's words.

import { type FileContents, Maze, type Saved } from "@clew/maze-core";
import * as draw from "@clew/maze-draw";
import type { GenerateOptions } from "@clew/maze-gen";
import { inFileWords, inPageWords } from "./model/labels.ts";
import { type MazeFile, readMazeFile } from "./model/maze_file.ts";
import { kindOfPicture, traceOutline } from "./model/outline.ts";
import type { GivenFile } from "./model/setup.ts";

/** What saving would give. */
export interface Written {
  readonly files: Record<string, FileContents>;
  readonly size?: draw.OutputSize;
  readonly warnings: string[];
}

/**
 * A file's width if none is asked for, and the range of its cells' size. A picture fills a screen or
 * a printed page, and an object fits the bed of a small printer.
 */
const DEFAULT_SIZES = {
  px: { width: 1600, least: 2, most: 400 },
  mm: { width: 180, least: 2, most: 10 },
};

/** The size of cell that gives a file some width. */
function cellSizeFor(
  format: draw.OutputFormat,
  maze: Maze,
  options: draw.OutputOptions,
  wanted: number | undefined,
): number {
  const measure = (cellSize: number): draw.OutputSize =>
    format.measure!(maze, { ...options, cellSize });
  const sample = measure(2);
  const { width, least, most } = DEFAULT_SIZES[sample.unit];
  const limit = (size: number): number =>
    wanted ? Math.max(sample.unit === "px" ? 1 : 0, size) : Math.min(most, Math.max(least, size));
  const estimate = limit(2 * (wanted ?? width) / sample.width);
  if (format.storesTiles?.(maze, options)) return Math.max(1, Math.floor(estimate));
  // The sample of a bitmap is rounded to whole pixels, so a larger one is measured too.
  return limit(estimate * (wanted ?? width) / measure(estimate).width);
}

function collectWarnings(warnings: string[]): (warning: draw.PrintWarning) => void {
  const labels: Record<string, string> = { startPicture: "the start", finishPicture: "the finish" };
  return (warning) => warnings.push(`${warning.worded((name) => labels[name] ?? "the paper")}.`);
}

async function writeMaze(
  saved: Saved,
  name: draw.FormatName,
  wanted: draw.OutputOptions,
  { width, isPreview }: { width?: number; isPreview?: boolean } = {},
): Promise<Written> {
  const [maze, format, warnings] = [Maze.fromJSON(saved), draw.outputFormats[name], [] as string[]];
  const all = { ...wanted, onWarning: collectWarnings(warnings) };
  const options: draw.OutputOptions = Object.fromEntries(
    format.options.map((key) => [key, all[key]]),
  );
  if (format.measure) options.cellSize = cellSizeFor(format, maze, options, width);
  // A preview shows an object from above, as a laser would cut it.
  const { contents, companion } =
    await (isPreview && name === "stl"
      ? draw.outputFormats.cut.write(maze, { cellSize: options.cellSize })
      : format.write(maze, options));
  const files = {
    [`maze${format.extensions[0]}`]: contents,
    ...companion && { [companion.name]: companion.contents },
  };
  return { files, size: format.measure?.(maze, options), warnings };
}

async function writeBooklet(
  boards: GenerateOptions[],
  series: draw.SeriesOptions,
  options: draw.BookletOptions,
): Promise<Written> {
  const [puzzles, warnings] = [new draw.PuzzleSeries(boards, series), [] as string[]];
  const pdf = await draw.toBooklet(puzzles, { ...options, onWarning: collectWarnings(warnings) });
  return { files: { "booklet.pdf": pdf }, warnings };
}

async function readPicture(file: GivenFile): Promise<Omit<MazeFile, "maze"> & { maze: Saved }> {
  const { maze, ...rest } = await readMazeFile(file);
  return { ...rest, maze: maze.toJSON() };
}

function createJob<Args extends unknown[], Result>(
  work: (...args: Args) => Result | Promise<Result>,
  inWords = inPageWords,
): (...args: Args) => Promise<Result> {
  return async (...args) => {
    try {
      return await work(...args);
    } catch (cause) {
      throw new Error(inWords(cause), { cause });
    }
  };
}

export const jobs = {
  writeMaze: createJob(writeMaze),
  writeBooklet: createJob(writeBooklet),
  loadPicture: createJob(draw.loadPicture),
  maskFromText: createJob(draw.maskFromText),
  fitMask: createJob(draw.fitMask),
  fitReveal: createJob(draw.fitReveal),
  traceOutline: createJob(traceOutline),
  kindOfPicture: createJob(kindOfPicture),
  readPicture: createJob(readPicture, inFileWords),
};

export type Jobs = typeof jobs;
