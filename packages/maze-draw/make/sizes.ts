// The measurements of a maze that a machine will make, and which mazes it can.

import { geometryFor } from "@clew/maze-canvas/internal";
import { LimitError, type Maze, OptionError } from "@clew/maze-core";
import { layoutOf, type OptionTypes, phrase, refuse, sizeOf } from "@clew/maze-core/internal";
import { sizeIn } from "@clew/maze-formats/internal";
import { checkPassable } from "../print/picture.ts";

/** The size of a maze to cut out. A length is a number of millimetres, or a text such as `"0.4in"`. */
export interface CutOptions {
  /** The distance between the centres of two neighbouring walls. The default is 10 millimetres. */
  cellSize?: number | string;
  /** The thickness of thin walls. The default is a fifth of a square cell. */
  wallThickness?: number | string;
  /** The drawing's name. */
  title?: string;
}

/** The size of a maze to print in 3D. */
export interface StlOptions extends Omit<CutOptions, "title"> {
  /** The height of the walls above the base. The default is half of `cellSize`. */
  wallHeight?: number | string;
  /** The thickness of the base. The default is 2 millimetres. */
  base?: number | string;
}

const SIZES = { cellSize: "checked later", wallThickness: "checked later" } as const;
export const CUT_OPTIONS: OptionTypes<CutOptions> = { ...SIZES, title: "string" };
export const STL_OPTIONS: OptionTypes<StlOptions> = {
  ...SIZES,
  wallHeight: "checked later",
  base: "checked later",
};

/** In cells: how far a plate reaches past its walls. */
export const LIP = 0.1;

/** In millimetres. */
export type Sizes = Record<keyof StlOptions, number>;

/** The time grows faster than the cells, and STL's numbers have only seven digits. */
const [MAX_CELLS, MAX_SIDE] = [1 << 16, 1 << 10];
/** In millimetres: the range of every length. */
const [SHORTEST, LONGEST] = [0.01, 10_000];
/** The thinnest wall and the narrowest passage, as a fraction of a cell. */
const FINEST = 0.01;

/** Checks that a board, carved or not, can be made, and gives its measurements. */
export function measureSolid(maze: Maze, options: StlOptions): Sizes {
  const { shape, walls } = layoutOf(maze);
  if (shape.options.crossings) {
    throw new OptionError(
      "Cannot cut or print a weave in 3D: its passages cross over each other, which a flat model cannot show",
    );
  }
  if (shape.cellCount > MAX_CELLS || Math.max(shape.width, shape.height) > MAX_SIDE) {
    const limit = `the limit is ${MAX_CELLS} cells, and ${MAX_SIDE} a side`;
    throw new LimitError(phrase`Cannot cut or print in 3D a maze of ${sizeOf(shape)}: ${limit}`);
  }
  const length = (name: keyof StlOptions, fallback: number): number => {
    if (options[name] === undefined) return fallback;
    const size = sizeIn("mm", name, options[name]);
    if (size >= SHORTEST && size <= LONGEST) return size;
    return refuse(name, options[name], `from ${SHORTEST}mm to ${LONGEST}mm`);
  };
  const cellSize = length("cellSize", 10);
  const width = 2 * geometryFor(shape).room * cellSize;
  const wallThickness = length("wallThickness", width / 5);
  if (walls === "thin") {
    checkPassable({ passage: width - wallThickness - FINEST * cellSize });
    if (wallThickness < FINEST * cellSize) {
      refuse("wallThickness", options.wallThickness, "at least a hundredth of a cell");
    }
  }
  const [wallHeight, base] = [length("wallHeight", cellSize / 2), length("base", 2)];
  return { cellSize, wallThickness, wallHeight, base };
}
