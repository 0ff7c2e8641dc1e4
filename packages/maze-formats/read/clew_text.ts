import { Maze } from "@clew/maze-core";
import { forEachLine, measureRows, SOLID } from "@clew/maze-core/internal";
import { Draft } from "./draft.ts";
import type { ReadOptions } from "./options.ts";

/** Reads Clew's own text, whose ends the options may replace. */
export function readClewText(text: string, options: ReadOptions): Maze {
  if (options.from === undefined && options.to === undefined) return Maze.parse(text);
  const { width, height, indent } = measureRows(text, "#.ex");
  const draft = new Draft(width, height);
  let cell = 0;
  forEachLine(text, (row, line) => {
    for (let index = indent; index < row.length; index++, cell++) {
      const tile = row[index]!;
      if (tile === "#") draft.layout.cells[cell] = SOLID;
      else if (tile !== ".") draft.mark(tile.toUpperCase(), { cell, line, column: index + 1 });
    }
  });
  return draft.finish(options);
}
