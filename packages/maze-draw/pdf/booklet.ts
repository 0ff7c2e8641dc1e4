import { checkOptions, namesIn, wholeNumber } from "@clew/maze-core/internal";
import { BookPages } from "./book_pages.ts";
import {
  BOOKLET_OPTIONS,
  type BookletOptions,
  type Puzzle,
  type Section,
  SECTION_OPTIONS,
} from "./options.ts";
import { INKS, MAX_PER_PAGE, readSections } from "./sections.ts";
import { Typesetter } from "./typesetter.ts";

function defaultSubtitle(count: number, hasAnswers: boolean): string {
  if (count === 1) return hasAnswers ? "1 maze, with its solution" : "1 maze";
  return `${count} mazes${hasAnswers ? ", with solutions" : ""}`;
}

/**
 * A booklet as a PDF that a print shop takes: a cover, the puzzles, and their answers at the back,
 * in black ink alone and with the font embedded. Among the puzzles may be sections, which give it
 * chapters and pages of text. It takes up to 1000 puzzles, and stops reading them as soon as they
 * are too large.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { toBooklet } from "@clew/maze-draw";
 * import { generate } from "@clew/maze-gen";
 * import { solve } from "@clew/maze-solve";
 *
 * const maze = generate({ width: 10, height: 13 });
 * const puzzles = [{ maze, route: solve(maze).route, heading: "Warm up" }];
 * const pdf = await toBooklet(puzzles, { paper: "6x9in", bleed: "0.125in", cover: false });
 * assert.equal(new TextDecoder().decode(pdf.subarray(0, 4)), "%PDF");
 * ```
 *
 * @throws {OptionError} If the font cannot show a text, or a maze does not fit at `cellSize`. If a
 * section's option is at fault, the error's `section` is the index of that section in `puzzles`.
 */
export async function toBooklet(
  puzzles: Iterable<Puzzle | Section>,
  options: BookletOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  checkOptions("toBooklet", options, BOOKLET_OPTIONS, {
    "a section": namesIn(SECTION_OPTIONS),
    "a puzzle": ["route", "caption"],
  });
  const title = options.title ?? "Mazes";
  const hasAnswers =
    wholeNumber("answersPerPage", options.answersPerPage ?? 1, 0, MAX_PER_PAGE) > 0;
  const typesetter = await Typesetter.open({ ...options, title }, INKS, true);
  for (const name of ["title", "subtitle", "answersHeading"] as const) {
    typesetter.typeface.checked(options[name] ?? "", name);
  }
  const sections = readSections(puzzles, options, typesetter.typeface);
  const count = sections.reduce((sum, { puzzles }) => sum + puzzles.length, 0);

  const pages = new BookPages(typesetter, options);
  if (options.cover ?? true) {
    pages.cover(title, options.subtitle ?? defaultSubtitle(count, hasAnswers), sections);
  }
  const answers = sections.flatMap((section) => {
    pages.opening(section);
    return pages.puzzles(section);
  });
  while (hasAnswers && answers.length > 0) answers.splice(0, pages.answers(answers));
  return typesetter.save();
}
