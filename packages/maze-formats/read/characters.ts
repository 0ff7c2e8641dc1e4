// Grids of characters, one a tile, in other people's alphabets.

import { distances, InvalidTileError, type Maze, RaggedMazeError } from "@clew/maze-core";
import { LINE_ENDING, refuse, show, SOLID, wholeNumber } from "@clew/maze-core/internal";
import { Draft } from "./draft.ts";
import { indentOf, type Line, longestOf } from "./lines.ts";
import { AmbiguousMazeError, type ReadOptions } from "./options.ts";

const WALLS = "#*%█";
const MARKERS = "SEGFABPX";
const MAX_BLANK_ROWS = 1 << 16;

/** The characters that are walls in this grid. */
function wallsOf(body: string, { wall }: ReadOptions): string {
  if (wall !== undefined) {
    const used = [...`${wall}`].some((glyph) => glyph !== " " && body.includes(glyph));
    return used ? `${wall}` : refuse("wall", wall, "a character of this grid");
  }
  const used = [...WALLS].filter((glyph) => body.includes(glyph));
  // A letter that is all over a grid with no walls is no end, and read as floor it would lose them.
  const common = used.length === 0 &&
    [...MARKERS].find((letter) => letter !== "G" && body.toUpperCase().split(letter, 3).length > 2);
  if (common) throw new AmbiguousMazeError(`${common} could be a wall`, "wall");
  if (used.length < 2) return used.join("");
  throw new AmbiguousMazeError(
    `${used.join(" and ")} could all be walls, or one could be a route`,
    "wall",
  );
}

/** Some programs print a space between tiles. Read as floor, those would put holes in every wall. */
function withoutSpacing(lines: Line[]): Line[] {
  const indent = indentOf(lines);
  const spaced = lines.length > 2 && longestOf(lines) > indent + 2 &&
    lines.every(({ text }) =>
      [...text.slice(indent)].every((glyph, at) => at % 2 === 0 || glyph === " ")
    );
  if (!spaced) return lines;
  return lines.map(({ text, number }) => ({
    text: text.slice(indent).replace(/(.) /g, "$1"),
    number,
  }));
}

/** The rectangle of the text that is the maze. */
interface Frame {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

function draftOf(lines: Line[], frame: Frame, walls: string, pacMan: boolean): Draft {
  const width = frame.right - frame.left;
  const draft = new Draft(width, frame.bottom - frame.top + 1);
  for (const { text, number: line } of lines) {
    let cell = (line - frame.top) * width;
    for (let index = frame.left; index < text.length; index++, cell++) {
      const glyph = text[index]!;
      if (walls.includes(glyph)) draft.layout.cells[cell] = SOLID;
      else if (glyph === " " || glyph === "\u00a0" || WALLS.includes(glyph)) continue;
      else if (pacMan ? /[Go]/.test(glyph) : glyph === ".") continue; // Ghosts and capsules.
      else if (glyph === "." || MARKERS.includes(glyph.toUpperCase())) {
        draft.mark(glyph.toUpperCase(), { cell, line, column: index + 1 });
      } else {
        const fault = `${show(glyph)} in ${show(text.trim())} is not a wall, floor or an end`;
        throw new InvalidTileError(fault, line, index + 1);
      }
    }
  }
  return draft;
}

function checkRectangle(lines: Line[], left: number, shortRows: boolean): void {
  const width = lines[0]!.text.length - left;
  lines.forEach(({ text, number }, row) => {
    const line = lines[0]!.number + row;
    const length = number === line ? text.length - left : 0;
    if (length === width || shortRows && length > 0) return;
    throw new RaggedMazeError(`row ${row + 1} has ${length} tiles, but row 1 has ${width}`, line);
  });
}

/** Reads a character grid. `text` is the whole file, of which `lines` are the maze. */
export function readCharacters(text: string, allLines: Line[], options: ReadOptions): Maze {
  const lines = withoutSpacing(allLines);
  const body = lines.map((line) => line.text).join("\n");
  const walls = wallsOf(body, options);
  const [indent, longest] = [indentOf(lines), longestOf(lines)];
  const spaceFloor = lines.some((line) => /[ \u00a0]/.test(line.text.slice(indent))) ||
    !body.includes(".");
  const pacMan = body.includes("P") && (spaceFloor || body.includes("%")) && !/[SEFABX]/.test(body);
  const read = (frame: Frame): Maze => draftOf(lines, frame, walls, pacMan).finish(options);
  const frame = {
    top: lines[0]!.number,
    bottom: lines.at(-1)!.number,
    left: indent,
    right: longest,
  };

  /** Whether a column is an outer wall, perhaps with gaps, so that spaces beyond it are not floor. */
  const isBorder = (column: number): boolean => {
    const isFloor = lines.map((line) => (line.text[column] ?? " ") === " ");
    const gaps = isFloor.filter(Boolean).length;
    // In a small grid, only its corners tell a wall with gaps from an obstacle near the edge.
    return (isFloor[0] || isFloor.at(-1) ? 4 : 2) * gaps < lines.length;
  };
  const bordered = isBorder(longest - 1);
  if (!spaceFloor || bordered) {
    draftOf(lines, frame, walls, pacMan); // A stray character is a better message than its row's length.
    checkRectangle(lines, indent, spaceFloor);
  }
  if (!spaceFloor) return read(frame);
  if (!isBorder(indent) && !body.includes("\t")) frame.left = 0;
  if (options.width !== undefined) {
    return read({
      ...frame,
      right: frame.left + wholeNumber("width", options.width, longest - frame.left),
    });
  }
  if (bordered) return read(frame);

  // The right edge is open, so only the spaces at the ends of the rows say where it is.
  const raw = text.split(LINE_ENDING, frame.bottom + MAX_BLANK_ROWS);
  const isFloorRow = (row = ""): boolean => row.length >= longest && row.trim() === "";
  while (isFloorRow(raw[frame.top - 2])) frame.top--;
  while (isFloorRow(raw[frame.bottom])) frame.bottom++;
  const shortest = raw.slice(frame.top - 1, frame.bottom)
    .reduce((least, row) => Math.min(least, row.length), Infinity);
  if (shortest >= longest) return read({ ...frame, right: shortest });
  const [narrow, wide] = [read(frame), read({ ...frame, right: longest + 1 })];
  if (distances(narrow)[narrow.exit.cell] === distances(wide)[wide.exit.cell]) return narrow;
  const doubt =
    `its trailing spaces are gone, and its route depends on whether it is ${narrow.width} tiles wide or more`;
  throw new AmbiguousMazeError(doubt, "width");
}
