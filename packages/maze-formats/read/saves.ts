import { InvalidMazeError, Maze, SaveError } from "@clew/maze-core";
import { layoutOf, nearestEnds, openCellsOf, parseSave, unseal } from "@clew/maze-core/internal";
import type { ReadOptions } from "./options.ts";
import type { Source } from "./source.ts";

const NO_TILED = "Clew writes Tiled maps, but does not read them; export the layer as CSV";

/** Reads a saved maze, or the maze of a saved solve. */
export function readSave({ text }: Source, { from, to }: ReadOptions): Maze | undefined {
  if (!/^\s*\{/.test(text) || !/"(clew-|tilesets")/.test(text)) return undefined;
  const saved = parseSave(text);
  if ("tilesets" in Object(saved)) throw new SaveError("foreign", NO_TILED);
  if (saved.format === "clew-generation") {
    throw new SaveError("foreign", "it is a maze still to be generated; resume it first");
  }
  const maze = saved.format === "clew-solve"
    ? unseal("clew-solve", saved, (run) => Maze.fromJSON(run.maze))
    : Maze.fromJSON(saved);
  const starts = openCellsOf(layoutOf(maze), from ?? maze.entrance.cell, "from");
  const goals = openCellsOf(layoutOf(maze), to ?? maze.exit.cell, "to");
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
    "it is JSON, but neither a save of Clew's nor one with an array of rows",
  );
}

/** Refuses files that are known not to be mazes that can be read. */
export function refuseOthers({ text }: Source): undefined {
  const start = text.slice(0, 2000);
  if (/^\s*</.test(start) && /<(map|tileset)\s/.test(start)) throw new InvalidMazeError(NO_TILED);
  if (/^\s*%PDF/.test(start) || /^\s*</.test(start) && /<svg/.test(start)) {
    throw new InvalidMazeError("Clew writes SVG and PDF, but does not read them; save it as a PNG");
  }
  if (/^\s*<(\?xml|!doctype|html)/i.test(start)) {
    throw new InvalidMazeError("it is XML or HTML, which Clew does not read");
  }
  // deno-lint-ignore no-control-regex
  if (/[\x00-\x08]/.test(text)) {
    throw new InvalidMazeError("it is neither text, a PNG nor a JPEG; save text as UTF-8");
  }
}
