import { show } from "../checks/values.ts";
import { forEachLine } from "./decode.ts";
import { InvalidTileError, RaggedMazeError } from "../checks/errors.ts";

/** A rectangle of characters in a text. */
export interface TextRows {
  readonly width: number;
  readonly height: number;
  /** The width of the white space before each row. */
  readonly indent: number;
}

/** Checks that a text is a rectangle made of the characters in `tiles`, and measures it. */
export function measureRows(text: string, tiles: string): TextRows {
  const stray = new RegExp(`[^${tiles}]`, "iu");
  let indent = Infinity;
  let width = 0;
  let height = 0;
  let first = 0;
  forEachLine(text, (line) => indent = Math.min(indent, line.search(/\S/)));
  forEachLine(text, (line, number) => {
    const row = line.slice(indent);
    const fault = stray.exec(row);
    if (fault) {
      const message = `${show(fault[0])} is not one of ${[...tiles].join(" ")}`;
      throw new InvalidTileError(message, number, indent + fault.index + 1);
    }
    first ||= number;
    width ||= row.length;
    const expected = first + height++;
    const length = number === expected ? row.length : 0;
    if (length !== width) {
      const message = `row ${height} has ${length} tiles, but row 1 has ${width}`;
      throw new RaggedMazeError(message, expected, indent + Math.min(length, width) + 1);
    }
  });
  return { width, height, indent };
}
