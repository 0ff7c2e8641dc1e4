// The map format of the Moving AI pathfinding benchmarks: https://movingai.com/benchmarks/formats.html

import { InvalidMazeError, InvalidTileError, RaggedMazeError } from "@clew/maze-core";
import { checkCellCount, resolveOpenCells, show, SOLID } from "@clew/maze-core/internal";
import { Draft } from "../draft.ts";
import { type Line, withoutTitles } from "../lines.ts";
import { namesOnlyFloor, type ReadOptions } from "../options.ts";
import type { Source } from "../source.ts";

function size(header: Line[], name: string): number {
  const value = header.map(({ text }) => new RegExp(`^\\s*${name}\\s+(\\d+)$`, "i").exec(text))
    .find(Boolean);
  if (value && Number(value[1]) > 0) return Number(value[1]);
  throw new InvalidMazeError(
    `the header of a Moving AI map needs a line "${name} N"`,
    header[0]!.number,
  );
}

/** Reads a Moving AI map. It marks no ends: its S is swamp and its G is ground. */
export function readMovingAi(source: Source, options: ReadOptions): Draft | undefined {
  const first = source.lines.slice(0, 8).findIndex(({ text }) => /^\s*type\s+octile$/i.test(text));
  if (first < 0) return undefined;
  const lines = source.lines.slice(first);
  const header = lines.slice(0, 4);
  const [width, height] = [size(header, "width"), size(header, "height")];
  checkCellCount(width * height);
  if (header[3]?.text.trim().toLowerCase() !== "map") {
    throw new InvalidMazeError(
      'the header of a Moving AI map ends with the line "map"',
      header.at(-1)!.number,
    );
  }
  const body = lines.slice(4, 4 + height).concat(withoutTitles(lines.slice(4 + height)));
  const [walls, floors] = [`${options.wall ?? ""}`, `${options.floor ?? ""}`];
  const rows = body.map(({ text, number }) => {
    const row = text.trim().replace(/[^.@]/g, (tile) => {
      if (walls.includes(tile)) return "@";
      if (floors.includes(tile)) return ".";
      return namesOnlyFloor(options) && !"GSW".includes(tile) ? "@" : tile;
    });
    const stray = /[^.GS@OTW]/.exec(row);
    if (stray) {
      throw new InvalidTileError(
        `${show(stray[0])} is not one of . G S @ O T W`,
        number,
        stray.index + 1,
      );
    }
    if (row.length === width) return row;
    throw new RaggedMazeError(`it has ${row.length} tiles, but the header says ${width}`, number);
  });
  if (rows.length !== height) {
    throw new RaggedMazeError(`the map has ${rows.length} rows, but the header says ${height}`);
  }

  // Water can be crossed, but not entered from land: a route is all on one or all on the other.
  const draft = new Draft({ width, height });
  const [start] = options.from === undefined
    ? []
    : resolveOpenCells(draft.layout, options.from, "from");
  const afloat = start !== undefined && rows[Math.floor(start / width)]![start % width] === "W";
  const passable = afloat ? "W" : ".GS";
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) {
      if (!passable.includes(row[x]!)) draft.layout.cells[y * width + x] = SOLID;
    }
  });
  return draft;
}
