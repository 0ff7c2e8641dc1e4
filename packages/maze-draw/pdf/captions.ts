// The texts above and below a printed maze, with their {fields} filled in.

import { type Maze, OptionError } from "@clew/maze-core";
import { checkType, gradeMaze, named, phrase, show, sizeOf } from "@clew/maze-core/internal";

/** What a text may say about a maze. */
export interface Subject {
  readonly maze: Maze;
  /** Its number in a book or a data set, from 1. */
  readonly number?: number;
  readonly seed?: string;
  readonly algorithm?: string;
}

const FIELDS: Record<string, (subject: Subject) => string | number | undefined> = {
  n: ({ number }) => number ?? 1,
  seed: ({ seed }) => seed,
  algorithm: ({ algorithm }) => algorithm,
  shape: ({ maze: { shape: { name, options: { crossings, wrap } } } }) =>
    [name, crossings && "weave", wrap && `wrap ${wrap}`].filter(Boolean).join(", "),
  size: ({ maze }) => sizeOf(maze.shape),
  difficulty: ({ maze }) => gradeMaze(maze)?.difficulty.toFixed(0),
};

const FIELD = /\{(\w+)\}/g;

/**
 * Refuses a text with an unknown field, and returns the part that is printed as it was typed. Only a
 * booklet has `{stars}`, which it fills in once it has all its mazes.
 */
export function checkFields(option: string, text: string, isInBooklet: boolean): string {
  checkType(option, text, "string");
  return text.replace(FIELD, (typed, name) => {
    if (Object.hasOwn(FIELDS, name) || isInBooklet && name === "stars") return "";
    const fields = Object.keys(FIELDS).map((each) => `{${each}}`).join(", ");
    throw new OptionError(
      phrase`Cannot use the field ${show(typed)} in ${
        named(option)
      }: it must be one of ${fields}, or in a book {stars}`,
      { option, given: text },
    );
  });
}

/** Replaces the fields of a checked text with their values. */
export function fillFields(text: string, subject: Subject): string {
  return text.replace(
    FIELD,
    (typed, name) => name === "stars" ? typed : `${FIELDS[name]!(subject) ?? ""}`,
  );
}
