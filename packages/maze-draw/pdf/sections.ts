// From the parts that a booklet is given to its sections, checked, with their puzzles numbered.

import { LimitError, type Maze } from "@clew/maze-core";
import { checkOptional, gradeOf, layoutOf, refuse, wholeNumber } from "@clew/maze-core/internal";
import { checkBooklet, MAX_PUZZLES } from "../print/limits.ts";
import type { Typeface } from "../text/typeface.ts";
import { type Look, lookOf } from "./look.ts";
import type { BookletOptions, Puzzle, Section } from "./options.ts";

export const MAX_PER_PAGE = 36;
/** The most characters of a booklet's pages of text, in all. */
const MAX_TEXT = 200_000;
/** A book is printed in black ink alone unless it is given colours. */
export const INKS = { wall: "black", route: "#777777", entrance: "black", exit: "black" };
const STARS = "{stars}";
const PARTS = "a list of { maze, route }, or of sections";

/** A section that is ready to print. A text that it lacks is `""`. */
export interface Contents {
  readonly chapter: string;
  readonly heading: string;
  readonly text: string;
  readonly perPage: number;
  readonly look: Look;
  readonly puzzles: Required<Puzzle>[];
}

function contentsOf(section: Section, book: BookletOptions, typeface: Typeface): Contents {
  const options = { ...book, ...section };
  const startLabel = options.startLabel ?? "Start";
  const finishLabel = options.finishLabel ?? "Finish";
  const look = lookOf({ ...options, startLabel, finishLabel }, INKS);
  for (const name of ["chapter", "heading", "text"] as const) {
    checkOptional(name, section[name], "string");
  }
  const [chapter, heading, text] = [
    section.chapter ?? "",
    section.heading ?? "",
    section.text ?? "",
  ];
  for (const words of [chapter, heading, text, look.startLabel, look.finishLabel, look.key]) {
    typeface.checked(words ?? "");
  }
  const perPage = wholeNumber("perPage", options.perPage ?? 1, 1, MAX_PER_PAGE);
  return { chapter, heading, text, perPage, look, puzzles: [] };
}

/** From one star to five for each maze, by its place among the difficulties of all. */
function starsOf(mazes: readonly Maze[], typeface: Typeface): string[] {
  const [full, empty] = typeface.has("★") && typeface.has("☆") ? ["★", "☆"] : ["*", ""];
  const grades = mazes.map((maze) => gradeOf(maze)?.difficulty ?? 0);
  const sorted = grades.toSorted((a, b) => a - b);
  return grades.map((grade) => {
    const place = (sorted.indexOf(grade) + sorted.lastIndexOf(grade)) / 2;
    const share = mazes.length > 1 ? place / (mazes.length - 1) : 0.5;
    const count = Math.min(5, 1 + Math.floor(5 * share));
    return full!.repeat(count) + empty!.repeat(5 - count);
  });
}

function fillInStars(sections: readonly Contents[], typeface: Typeface): void {
  const all = sections.flatMap(({ puzzles }) => puzzles);
  if (!all.some(({ heading, caption }) => `${heading} ${caption}`.includes(STARS))) return;
  starsOf(all.map(({ maze }) => maze), typeface).forEach((stars, index) => {
    const puzzle = all[index]!;
    const [heading, caption] = [puzzle.heading, puzzle.caption].map((text) =>
      text.replaceAll(STARS, stars)
    );
    Object.assign(puzzle, { heading, caption });
  });
}

/**
 * Reads the parts of a booklet, and stops as soon as they are too large. It checks every section
 * before it asks one for its puzzles. Puzzles that stand by themselves, one after another, make a
 * section with the booklet's options.
 */
export function sectionsOf(
  parts: Iterable<Puzzle | Section>,
  book: BookletOptions,
  typeface: Typeface,
): Contents[] {
  const cellCounts: number[] = [];
  const checked = (puzzle: Puzzle): Puzzle => {
    if (Object(puzzle).maze === undefined) refuse("puzzles", puzzle, PARTS);
    cellCounts.push(layoutOf(puzzle.maze).cells.length);
    checkBooklet(cellCounts, "its first");
    wholeNumber("a number of puzzles of", cellCounts.length, 1, MAX_PUZZLES);
    for (const name of ["heading", "caption"] as const) checkOptional(name, puzzle[name], "string");
    // A copy, since the caller may fill one object again for each puzzle.
    const { maze, route, heading, caption } = puzzle;
    return { maze, route, heading, caption };
  };
  const listOf = <Each>(list: Iterable<Each>): Iterable<Each> =>
    Symbol.iterator in Object(list) ? list : refuse("puzzles", list, PARTS);

  const usual = contentsOf({}, book, typeface);
  // Loose puzzles are checked as they come, and those of a section once all the sections have been.
  const sections: { contents: Contents; loose?: Puzzle[]; later?: Iterable<Puzzle> }[] = [];
  let characters = 0;
  for (const part of listOf(parts)) {
    const { maze, chapter, text, puzzles } = Object(part) as Partial<Puzzle> & Section;
    if (maze === undefined && (chapter ?? text ?? puzzles) !== undefined) {
      sections.push({ contents: contentsOf(part, book, typeface), later: listOf(puzzles ?? []) });
    } else {
      if (!sections.at(-1)?.loose) {
        sections.push({ contents: { ...usual, puzzles: [] }, loose: [] });
      }
      sections.at(-1)!.loose!.push(checked(part as Puzzle));
    }
    characters += maze === undefined ? text?.length ?? 0 : 0;
    if (sections.length > MAX_PUZZLES || characters > MAX_TEXT) {
      throw new LimitError(
        `Cannot print the booklet: the limit is ${MAX_PUZZLES} sections, and ${MAX_TEXT} characters of text`,
      );
    }
  }
  let number = 0;
  const all = sections.map(({ contents, loose, later = [] }) => {
    for (const { maze, route, heading, caption } of loose ?? Array.from(later, checked)) {
      number++;
      const words = { heading: heading ?? `Maze ${number}`, caption: caption ?? "" };
      contents.puzzles.push({ maze, route, ...words });
    }
    return contents;
  });
  wholeNumber("a number of puzzles of", number, 1, MAX_PUZZLES);
  fillInStars(all, typeface);
  return all;
}
