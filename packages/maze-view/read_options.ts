// The options that a file is read with, as the text of fields and attributes.

import type { Point } from "@clew/maze-core";
import { readPlaces, refuse } from "@clew/maze-core/internal";
import type { ReadOptions } from "@clew/maze-formats";
import { READ_OPTIONS, type ReadOption } from "@clew/maze-formats/internal/options";

/** The option that some text stands for. Blank text leaves it out. */
export function parseReadOption(name: ReadOption, typed: string): ReadOptions {
  const [text, kind] = [typed.trim(), READ_OPTIONS[name]];
  if (text === "") return { [name]: undefined };
  if (kind === "places") return { [name]: readPlaces(text) ?? refuse(name, text, "x, y") };
  if (kind === "whole") {
    return { [name]: /^\d+$/.test(text) ? +text : refuse(name, text, "a number") };
  }
  return { [name]: text };
}

/** The text that `parseReadOption` reads as an option's value. */
export function readingText(options: ReadOptions | undefined, name: ReadOption): string {
  const value = options?.[name] ?? "";
  if (READ_OPTIONS[name] !== "places" || value === "") return [value].flat().join(", ");
  return ([value].flat() as Point[]).map(({ x, y }) => `${x}, ${y}`).join(": ");
}
