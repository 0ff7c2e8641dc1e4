// The library's messages name options. A page has labels.

import { OptionError } from "@clew/maze-core";
import type { ReadOptions } from "@clew/maze-formats";

/** The label of each option that a file can be read with, and an example of its value. */
export const READ_FIELDS = {
  wall: { label: "Walls are", hint: "0, white, #" },
  floor: { label: "Floor is", hint: "symbols" },
  entrance: { label: "Entrance is", hint: "a symbol" },
  exit: { label: "Exit is", hint: "a symbol" },
  from: { label: "Entrance at", hint: "x, y" },
  to: { label: "Exit at", hint: "x, y" },
  skip: { label: "Lines to skip", hint: "a number" },
  width: { label: "Columns", hint: "a number" },
} as const;

type Name = keyof typeof READ_FIELDS;

const labelOf = (name: string): string => `“${READ_FIELDS[name as Name]?.label ?? name}”`;

/** A message of the library's, with the labels of a page in place of the names of options. */
export function inPageWords(message: string): string {
  const where = /the "(?!bridge|font|cellSize)\w+"/.test(message)
    ? " (under “Open, save and share”)"
    : "";
  return message
    .replace('; the "bridge" option joins them', "; open a way between them")
    .replace(/; give the "(font|cellSize)".*/, "")
    .replace(
      /the "(\w+)"(?: and "(\w+)")? options?/g,
      (_, a, b) => `${labelOf(a)}${b ? ` and ${labelOf(b)}` : ""}`,
    )
    .replace(/\.?$/, (stop) => where + stop)
    .replace(/^Cannot use width (.*(triangles|wrap))/, "Cannot use “Width” $1")
    .replace(/^Cannot use height /, "Cannot use “Height” ")
    .replace(
      /Cannot use (\w+) /,
      (all, name) => Object.hasOwn(READ_FIELDS, name) ? `Cannot use ${labelOf(name)} ` : all,
    );
}

/** The text of an option's field. */
export function fieldText(options: ReadOptions | undefined, name: string): string {
  const value = options?.[name as Name] ?? "";
  return typeof value === "object" && "x" in value ? `${value.x}, ${value.y}` : `${value}`;
}

/** The option that the text of its field stands for. */
export function readOption(name: string, typed: string): ReadOptions {
  const [text, { hint }] = [typed.trim(), READ_FIELDS[name as Name]];
  const numbers =
    /^\(?(\d+)(?: *[, ] *(\d+))?\)?$/.exec(text)?.slice(1).filter(Boolean).map(Number) ?? [];
  if (text === "" || hint !== "x, y" && hint !== "a number") return { [name]: text || undefined };
  if (numbers.length !== hint.split(",").length) {
    throw new OptionError(`${labelOf(name)} must be ${hint}, not “${text}”.`);
  }
  return { [name]: numbers.length === 1 ? numbers[0] : { x: numbers[0], y: numbers[1] } };
}
