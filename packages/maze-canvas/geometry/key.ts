import type { Maze } from "@clew/maze-core";

/** What a person must be told of a maze whose picture does not speak for itself. */
export function defaultKey(
  { shape: { floors, options: { wrap, crossings } }, walls, entrance, exit }: Maze,
  hasPictures = false,
): string {
  return [
    !hasPictures && walls === "thin" && entrance.gap === null && exit.gap === null &&
    "Go from the disc to the diamond.",
    wrap && "Doors with the same number are joined.",
    crossings && "Paths go over and under each other.",
    floors > 1 &&
    "Stairs with the same number are joined. A triangle points up or down to the next floor.",
  ].filter(Boolean).join(" ");
}
