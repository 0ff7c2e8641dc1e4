// The text format: # wall, . corridor, e entrance, x exit.

import { MAX_CELLS } from "../checks/values.ts";
import { decodeUtf8, type FileContents, forEachLine } from "./decode.ts";
import {
  InvalidMazeError,
  LimitError,
  MultipleEntranceError,
  MultipleExitError,
  NoEntranceError,
  NoExitError,
  OptionError,
} from "../checks/errors.ts";
import {
  blankLayout,
  type Endpoint,
  endpoint,
  type Layout,
  openAllSides,
  SOLID,
} from "../board/layout.ts";
import { createShape } from "../board/shapes/create_shape.ts";
import { measureRows } from "./text_rows.ts";

const WALL = 35; // #
const CORRIDOR = 46; // .
const ENTRANCE = 101; // e
const EXIT = 120; // x
const NEWLINE = 10;

/** Reads the text format. */
export function parseText(contents: FileContents): Layout {
  const text = decodeUtf8(contents, (fault) => new InvalidMazeError(fault));
  const { width, height, indent } = measureRows(text, "#.ex");
  if (height === 0) throw new NoEntranceError("the text is empty");
  const layout = blankLayout(createShape({ width, height }), "tiles");
  const { cells } = layout;
  let entrance: Endpoint | undefined;
  let exit: Endpoint | undefined;
  let first = 0;
  forEachLine(text, (line, number) => {
    for (let column = indent, cell = first; column < line.length; column++, cell++) {
      const code = line.charCodeAt(column);
      cells[cell] = +(code === WALL) * SOLID;
      if (code <= CORRIDOR) continue;
      if ((code | 32) === ENTRANCE) { // In either case.
        if (entrance) throw new MultipleEntranceError("a second entrance (e)", number, column + 1);
        entrance = endpoint(cell);
      } else {
        if (exit) throw new MultipleExitError("a second exit (x)", number, column + 1);
        exit = endpoint(cell);
      }
    }
    first += width;
  });
  if (!entrance) throw new NoEntranceError("there is no entrance (e)");
  if (!exit) throw new NoExitError("there is no exit (x)");
  openAllSides(layout);
  return { ...layout, entrance, exit };
}

/** A square maze drawn as characters, one a tile. */
export class TextPicture {
  /** The number of tiles in a row. */
  declare readonly width: number;
  /** The number of rows. */
  declare readonly height: number;
  /** The rows' character codes, with a newline after each row. */
  declare readonly codes: Uint8Array;
  declare protected readonly layout: Layout;
  /** 1 if walls are thin, so that cells are two tiles apart, and otherwise 0. */
  declare protected readonly thin: number;

  constructor(layout: Layout) {
    const { shape, cells } = this.layout = layout;
    if (!shape.can.text) {
      throw new OptionError(`Cannot write a ${shape.kind} maze as tiles: use JSON, SVG or PDF`);
    }
    const thin = this.thin = layout.walls === "thin" ? 1 : 0;
    const width = this.width = (shape.width << thin) + thin;
    const height = this.height = (shape.height << thin) + thin;
    if (width * height > MAX_CELLS) {
      throw new LimitError(`Cannot write more than ${MAX_CELLS} tiles: use JSON`);
    }
    const codes = this.codes = new Uint8Array((width + 1) * height).fill(WALL);
    for (let end = width; end < codes.length; end += width + 1) codes[end] = NEWLINE;
    for (let cell = 0; cell < cells.length; cell++) {
      const sides = cells[cell]!;
      if (sides === SOLID) continue;
      const index = this.indexOf(cell);
      codes[index] = CORRIDOR;
      if (thin === 0) continue;
      codes[index + 1] = WALL + (sides >> 1 & 1) * (CORRIDOR - WALL);
      codes[index + width + 1] = WALL + (sides >> 2 & 1) * (CORRIDOR - WALL);
    }
  }

  /** Where in `codes` a cell is or, given a gap, the tile beyond that side. */
  indexOf(cell: number, gap: number | null = null): number {
    const { shape } = this.layout;
    const thin = this.thin;
    const stride = this.width + 1;
    const index = (shape.rowOf(cell) * stride + shape.columnOf(cell) << thin) + thin * (stride + 1);
    return gap === null ? index : index + [-stride, 1, stride, -1][gap]!;
  }

  /** The text, with `e` and `x` on top of all else. */
  toString(): string {
    const { entrance, exit } = this.layout;
    this.codes[this.indexOf(exit.cell, exit.gap)] = EXIT;
    this.codes[this.indexOf(entrance.cell, entrance.gap)] = ENTRANCE;
    return new TextDecoder().decode(this.codes);
  }

  /** As `toString`, but refuses a text that would have lost its exit. */
  toMaze(): string {
    const text = `${this}`;
    if (text.includes("x")) return text;
    throw new OptionError("Cannot write the entrance and the exit on one tile: use JSON");
  }
}
