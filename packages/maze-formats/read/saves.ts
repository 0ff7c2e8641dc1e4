import { InvalidMazeError, Maze, SaveError } from "@clew/maze-core";
import { layoutOf, parseSave, resolveOpenCells, unseal } from "@clew/maze-core/internal";
import type { ReadOptions } from "./options.ts";
import type { Source } from "./source.ts";
import { nearestEnds } from "./draft.ts";

/** Reads a saved maze, or the maze of a saved solve. */
export function readSave({ text }: Source, { from, to }: ReadOptions): Maze | undefined {
  if (!/^\s*\{/.test(text) || !text.includes('"clew-')) return undefined;
  const saved = parseSave(text);
  if (saved.format === "clew-generation") {
    throw new SaveError("foreign", "it is a generation that has not finished; resume it first");
  }
  const maze = saved.format === "clew-solve"
    ? unseal("clew-solve", saved, (run) => Maze.fromJSON(run.maze))
    : Maze.fromJSON(saved);
  const starts = resolveOpenCells(layoutOf(maze), from ?? maze.entrance.cell, "from");
  const goals = resolveOpenCells(layoutOf(maze), to ?? maze.exit.cell, "to");
  const [entrance, exit] = nearestEnds(maze, starts, goals);
  if (entrance !== maze.entrance.cell) maze.setEntrance(entrance);
  if (exit !== maze.exit.cell) maze.setExit(exit);
  return maze;
}

/** Refuses JSON in which no format has found a maze. */
export function refuseJson({ text }: Source): undefined {
  if (!/^\s*(\{|\[\s*[[{"\]])/.test(text)) return;
  if (text.trimStart()[0] === "{") parseSave(text); // It says if the file is cut short.
  throw new SaveError(
    "foreign",
    "it is JSON, but it is not a Clew save and has no array of rows",
  );
}

/** Refuses markup and binary data, which no format of text should try to read. */
export function refuseOthers({ text }: Source): undefined {
  if (/^\s*<(\?xml|!doctype|html)/i.test(text)) {
    throw new InvalidMazeError("it is XML or HTML, which Clew does not read");
  }
  // deno-lint-ignore no-control-regex
  if (/[\x00-\x08]/.test(text)) {
    throw new InvalidMazeError(
      "it is neither text nor a kind of picture that Clew reads. If it is UTF-16 with no byte order mark, save it as UTF-8. If it is a picture, save it as a PNG",
    );
  }
}
