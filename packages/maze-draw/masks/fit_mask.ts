import { geometryFor } from "@clew/maze-canvas/internal";
import { LimitError, OptionError, type ShapeName, type ShapeOptions } from "@clew/maze-core";
import {
  checkOptions,
  checkType,
  createShape,
  DisjointSets,
  GENERATION_OPTIONS,
  type Grid,
  IntList,
  isRound,
  namesIn,
  NONE,
  refuse,
  wholeNumber,
} from "@clew/maze-core/internal";

/** A board and its mask, as a generator's options. */
export interface FittedMask {
  /** The kind of board. */
  readonly shape: ShapeName;
  /** Its columns. */
  readonly width: number;
  /** Its rows. */
  readonly height: number;
  /** A character for each of its cells. */
  readonly mask: string;
  /**
   * The leftmost and the rightmost open cell. Pass them as `ends` to make the route cross the whole
   * shape.
   */
  readonly across: readonly [number, number];
}

/**
 * With no size given, a mask covers about this many square cells, and its shorter side no fewer
 * than these.
 */
const [DEFAULT_AREA, LEAST_SIDE] = [1200, 16];
/** But one that is no longer than this was drawn a cell at a time, and keeps its size. */
const PIXEL_ART = 64;
/** How many points of the mask are looked at, across each cell, at least and at most. */
const [FEWEST_SAMPLES, MOST_SAMPLES] = [4, 16];
const MAX_CELLS = 1 << 22;

/** The text of a mask, from whether each of its places is open, counted row by row. */
export function maskText(
  width: number,
  height: number,
  isOpen: (place: number) => boolean,
): string {
  const rowOf = (_: unknown, row: number): string =>
    Array.from({ length: width }, (_, column) => isOpen(row * width + column) ? "." : "#").join("");
  return Array.from({ length: height }, rowOf).join("\n");
}

/** The board of some size. A side that is not given follows from the mask's proportions on paper. */
function boardFor({ shape, width, height }: ShapeOptions, rows: string[]): Grid {
  if (width !== undefined && height !== undefined) return createShape({ shape, width, height });
  const { columnPitch, rowPitch } = geometryFor(createShape({ shape, width: 1, height: 1 }));
  const cells = (length: number, pitch: number): number => Math.max(1, Math.round(length / pitch));
  const aspect = rows[0]!.length / rows.length;
  const fallback = Math.max(rows[0]!.length, rows.length) <= PIXEL_ART
    ? rows.length
    : Math.max(Math.sqrt(DEFAULT_AREA / aspect), LEAST_SIDE / Math.min(1, aspect));
  const down = height !== undefined
    ? wholeNumber("height", height, 1) * rowPitch
    : width !== undefined
    ? wholeNumber("width", width, 1) * columnPitch / aspect
    : fallback;
  return createShape({
    shape,
    width: width ?? cells(down * aspect, columnPitch),
    height: height ?? cells(down, rowPitch),
  });
}

/** The fraction of each cell that is open, with the mask as large as fits in the middle of the board. */
function measureCover(rows: string[], board: Grid): Float32Array {
  const geometry = geometryFor(board);
  const [columns, { width, height }] = [rows[0]!.length, geometry];
  const scale = Math.max(columns / width, rows.length / height);
  const samples = Math.max(FEWEST_SAMPLES, Math.min(MOST_SAMPLES, Math.ceil(scale)));
  const [open, all] = [new Float32Array(board.cellCount), new Uint16Array(board.cellCount)];
  for (let y = 0.5 / samples; y < height; y += 1 / samples) {
    const row = rows[Math.floor((y - height / 2) * scale + rows.length / 2)] ?? "";
    for (let x = 0.5 / samples; x < width; x += 1 / samples) {
      const cell = geometry.cellAt(x, y);
      if (cell === NONE) continue;
      all[cell]!++;
      if (row[Math.floor((x - width / 2) * scale + columns / 2)] === ".") open[cell]!++;
    }
  }
  return open.map((count, cell) => count / all[cell]!);
}

/**
 * The cells that are at least half open, and enough that are partly open to keep in one piece what
 * was one piece. All regions spread through those at once, and two that meet open the way between.
 */
function openCells(cover: Float32Array, board: Grid): Uint8Array {
  const isOpen = Uint8Array.from(cover, (share) => +(share >= 0.5));
  const regions = new DisjointSets(cover.length);
  const cameFrom = new Int32Array(cover.length).fill(NONE);
  const reached = new IntList();
  isOpen.forEach((open, cell) => open && reached.push(cameFrom[cell] = cell));
  const neighboursOf = (cell: number): number[] =>
    Array.from({ length: board.sideCount }, (_, side) => board.neighbour(cell, side));
  for (const cell of reached.view()) {
    for (const next of neighboursOf(cell)) if (isOpen[next]) regions.join(cell, next);
  }
  for (let index = 0; index < reached.size; index++) {
    const cell = reached.at(index);
    for (const next of neighboursOf(cell)) {
      if (!cover[next] || !regions.join(cell, next)) continue;
      if (cameFrom[next] === NONE) {
        cameFrom[next] = cell;
        reached.push(next);
        continue;
      }
      for (let at of [cell, next]) for (; !isOpen[at]; at = cameFrom[at]!) isOpen[at] = 1;
    }
  }
  return isOpen;
}

/**
 * Scales a mask to a square, hex or triangle board, and keeps its proportions on paper. If only one
 * of `width` and `height` is given, or neither, the board takes those proportions too.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { fitMask } from "@clew/maze-draw";
 * import { generate } from "@clew/maze-gen";
 *
 * const maze = generate(fitMask(".#.\n...", { shape: "triangle", width: 30 }));
 * assert.equal(maze.height, 12);
 * ```
 *
 * @param mask Rows of `#` for solid and `.` for open, as from `maskFromText` or `maskFromPicture`.
 * @param options The board.
 * @throws {LimitError} If the board has more than 2^22 cells.
 */
export function fitMask(
  mask: string,
  options: Pick<ShapeOptions, "shape" | "width" | "height"> = {},
): FittedMask {
  checkType("mask", mask, "string");
  checkOptions("fitMask", options, {
    shape: "string",
    width: "checked later",
    height: "checked later",
  }, {
    generate: namesIn(GENERATION_OPTIONS),
  });
  if (isRound(options.shape)) {
    throw new OptionError("Cannot use the mask: a polar board has no rows and columns");
  }
  const rows = mask.trim().split(/\s+/);
  if (rows.some((row) => row.length !== rows[0]!.length || !/^[#.]+$/.test(row))) {
    refuse("mask", mask, "rows of # and . that are all of one length");
  }
  const board = boardFor(options, rows);
  if (board.cellCount > MAX_CELLS) {
    throw new LimitError(
      `Cannot fit a mask to ${board.cellCount} cells: the limit is ${MAX_CELLS}`,
    );
  }
  const isOpen = openCells(measureCover(rows, board), board);
  const { name: shape, width, height } = board;
  if (!isOpen.includes(1)) {
    throw new OptionError(
      `Cannot use the mask: at ${width} x ${height} it is too thin to fill a cell`,
    );
  }
  let [first, last] = [isOpen.indexOf(1), isOpen.indexOf(1)];
  isOpen.forEach((open, cell) => {
    if (open && cell % width < first % width) first = cell;
    if (open && cell % width >= last % width) last = cell;
  });
  const text = maskText(width, height, (cell) => isOpen[cell] === 1);
  return { shape, width, height, mask: text, across: [first, last] };
}
