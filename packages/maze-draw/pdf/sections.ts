// From the parts that a booklet is given to its sections, checked, with their puzzles numbered.

import { LimitError, type Maze, OptionError } from "@clew/maze-core";
import {
  checkOptions,
  gradeMaze,
  layoutOf,
  namesIn,
  oneOf,
  type OptionTypes,
  refuse,
  wholeNumber,
} from "@clew/maze-core/internal";
import { sizeIn } from "@clew/maze-formats/internal";
import { checkPicture } from "../print/end_picture.ts";
import { checkBooklet, MAX_PUZZLES } from "../print/limits.ts";
import type { Typeface } from "../text/typeface.ts";
import { type Look, resolveLook } from "./look.ts";
import {
  BOOKLET_OPTIONS,
  type BookletOptions,
  type Puzzle,
  type Section,
  SECTION_OPTIONS,
} from "./options.ts";
import { PuzzleSeries, type SeededPuzzle } from "./puzzle_series.ts";

export const MAX_PER_PAGE = 36;
/** The most characters of a booklet's pages of text, in all. */
const MAX_TEXT = 200_000;
const MAX_TEXT_SIZE = 72;
/** A book is printed in black ink alone unless it is given colours. */
export const INKS = { wall: "black", route: "#777777", entrance: "black", exit: "black" };
const STARS = "{stars}";
const PARTS = "a list of { maze, route }, or of sections";

const PUZZLE_OPTIONS: OptionTypes<SeededPuzzle> = {
  maze: "checked later",
  route: "checked later",
  heading: "string",
  caption: "string",
  number: "number",
  seed: "checked later",
};

/** A section that is ready to print. A text that it lacks is `""`. */
export interface Contents extends Pick<Section, "align" | "picture" | "afterAnswers"> {
  /** In points. */
  readonly textSize?: number;
  readonly chapter: string;
  readonly heading: string;
  readonly text: string;
  readonly perPage: number;
  readonly look: Look;
  readonly puzzles: Required<Puzzle>[];
}

function checkSection(section: Section, book: BookletOptions, typeface: Typeface): Contents {
  checkOptions("a section", section, SECTION_OPTIONS, {
    "the whole booklet": namesIn(BOOKLET_OPTIONS),
  });
  const given = Object.entries(section).filter(([, value]) => value !== undefined);
  const options: BookletOptions = { ...book, ...Object.fromEntries(given) };
  const startLabel = options.startLabel ?? "Start";
  const finishLabel = options.finishLabel ?? "Finish";
  const look = resolveLook({ ...options, startLabel, finishLabel }, INKS);
  const { chapter = "", heading = "", text = "", puzzles } = section;
  const templates = puzzles instanceof PuzzleSeries ? puzzles.texts : {};
  for (const [name, words] of Object.entries({ chapter, heading, text, ...templates })) {
    typeface.checked(words, name);
  }
  for (const name of ["startLabel", "finishLabel", "key"] as const) {
    typeface.checked(look[name] ?? "", name);
  }
  const perPage = wholeNumber("perPage", options.perPage ?? 1, 1, MAX_PER_PAGE);
  const { align, picture, afterAnswers } = section;
  oneOf("align", align ?? "left", ["left", "center", "right"]);
  checkPicture("picture", picture);
  const textSize = section.textSize === undefined
    ? undefined
    : sizeIn("pt", "textSize", section.textSize);
  if (textSize! > MAX_TEXT_SIZE) refuse("textSize", section.textSize, `at most ${MAX_TEXT_SIZE}pt`);
  for (const name of text.trim() === "" ? ["align", "textSize"] as const : []) {
    if (section[name] !== undefined) refuse(name, section[name], "in a section that has text");
  }
  if (afterAnswers && puzzles && !(Array.isArray(puzzles) && puzzles.length === 0)) {
    const message =
      "Cannot put a section after the answers unless it has no puzzles: give it only text or a picture";
    throw new OptionError(message, { option: "afterAnswers", given: afterAnswers });
  }
  return {
    chapter,
    heading,
    text,
    align,
    textSize,
    picture,
    afterAnswers,
    perPage,
    look,
    puzzles: [],
  };
}

/** Checks a section, and notes its index on an `OptionError`, unless that is about a booklet's option. */
function checkSectionAt(
  index: number,
  section: Section,
  book: BookletOptions,
  typeface: Typeface,
): Contents {
  try {
    return checkSection(section, book, typeface);
  } catch (error) {
    if (!(error instanceof OptionError)) throw error;
    const option = error.option?.split(".")[0] ?? "";
    const isInherited = Reflect.get(section, option) === undefined &&
      Reflect.get(book, option) !== undefined;
    throw isInherited ? error : Object.assign(error, { section: index });
  }
}

/** From one star to five for each maze, by its place among the difficulties of all. */
function formatStars(mazes: readonly Maze[], typeface: Typeface): string[] {
  const [full, empty] = typeface.has("★") && typeface.has("☆") ? ["★", "☆"] : ["*", ""];
  const grades = mazes.map((maze) => gradeMaze(maze)?.difficulty ?? 0);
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
  formatStars(all.map(({ maze }) => maze), typeface).forEach((stars, index) => {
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
export function readSections(
  parts: Iterable<Puzzle | Section>,
  book: BookletOptions,
  typeface: Typeface,
): Contents[] {
  const cellCounts: number[] = [];
  const checked = (puzzle: Puzzle): Puzzle => {
    if (Object(puzzle).maze === undefined) refuse("puzzles", puzzle, PARTS);
    cellCounts.push(layoutOf(puzzle.maze).cells.length);
    checkBooklet(cellCounts, "its first");
    checkOptions("a puzzle", puzzle as SeededPuzzle, PUZZLE_OPTIONS);
    // A copy, since the caller may fill one object again for each puzzle.
    const { maze, route, heading, caption } = puzzle;
    return { maze, route, heading, caption };
  };
  const listOf = <Each>(list: Iterable<Each>): Iterable<Each> =>
    Symbol.iterator in Object(list) ? list : refuse("puzzles", list, PARTS);

  // Loose puzzles are checked as they come, and those of a section once all the sections have been.
  const sections: { contents: Contents; loose?: Puzzle[]; later?: Iterable<Puzzle> }[] = [];
  let characters = 0;
  let index = 0;
  for (const part of parts instanceof PuzzleSeries ? [{ puzzles: parts }] : listOf(parts)) {
    const { maze, chapter, text, picture, puzzles } = Object(part) as Partial<Puzzle> & Section;
    if (maze === undefined && (chapter ?? text ?? picture ?? puzzles) !== undefined) {
      const contents = checkSectionAt(index, part, book, typeface);
      sections.push({ contents, later: listOf(puzzles ?? []) });
    } else {
      if (!sections.at(-1)?.loose) {
        sections.push({ contents: checkSection({}, book, typeface), loose: [] });
      }
      sections.at(-1)!.loose!.push(checked(part as Puzzle));
    }
    index++;
    characters += maze === undefined ? text?.length ?? 0 : 0;
    if (sections.length > MAX_PUZZLES || characters > MAX_TEXT) {
      throw new LimitError(
        `Cannot print the booklet: the limit is ${MAX_PUZZLES} sections, and ${MAX_TEXT} characters of text`,
      );
    }
  }
  // A series knows its sizes, so a booklet that is too large is refused before any maze is made.
  const planned = sections.flatMap(({ later }) =>
    later instanceof PuzzleSeries ? later.cellCounts : []
  );
  if (planned.length > 0) checkBooklet(planned);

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
