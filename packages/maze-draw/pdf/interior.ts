// The pages of a book, from its title page to whatever follows the answers.

import { wholeNumber } from "@clew/maze-core/internal";
import type { Size } from "../print/boxes.ts";
import type { EndPicture, Pixels } from "../print/end_picture.ts";
import { type Answer, BookPages, DEFAULT_ANSWERS, type Titles } from "./book_pages.ts";
import type { BookletOptions, Puzzle, Section } from "./options.ts";
import { gutterFor } from "./paper.ts";
import { type Contents, INKS, MAX_PER_PAGE, readSections } from "./sections.ts";
import { Typesetter } from "./typesetter.ts";
import { checkMargins, LEAST_PPI } from "./warnings.ts";

export const DEFAULT_TITLE = "Mazes";

export interface Interior {
  readonly pdf: Uint8Array<ArrayBuffer>;
  readonly pageCount: number;
  readonly titles: Titles;
  readonly sections: readonly Contents[];
}

function defaultSubtitle(count: number, hasAnswers: boolean): string {
  if (count === 1) return hasAnswers ? "1 maze, with its solution" : "1 maze";
  return `${count} mazes${hasAnswers ? ", with solutions" : ""}`;
}

/** A picture with enough pixels to be printed as large as fits a size in points. */
export async function sharpenFor(picture: EndPicture, { width, height }: Size): Promise<Pixels> {
  const { withDetail } = await import("../raster/decode.ts");
  const scale = Math.min(width / picture.width, height / picture.height) * LEAST_PPI / 72;
  return await withDetail(picture, 1.01 * scale * Math.max(picture.width, picture.height));
}

/** Checks the options before it asks for the first puzzle. */
export async function printInterior(
  puzzles: Iterable<Puzzle | Section>,
  options: BookletOptions,
): Promise<Interior> {
  const { title = DEFAULT_TITLE, author = "", answersPerPage = DEFAULT_ANSWERS } = options;
  const hasAnswers = wholeNumber("answersPerPage", answersPerPage, 0, MAX_PER_PAGE) > 0;
  const open = (pageCount: number): Promise<Typesetter> =>
    Typesetter.open({ ...options, title }, { colors: INKS, author, pageCount });
  const { typeface, paper } = await open(1);
  for (const name of ["title", "subtitle", "author", "answersHeading"] as const) {
    typeface.checked(options[name] ?? "", name);
  }
  const sections = readSections(puzzles, options, typeface);
  const count = sections.reduce((sum, { puzzles }) => sum + puzzles.length, 0);
  const titles = {
    title,
    subtitle: options.subtitle ?? defaultSubtitle(count, hasAnswers),
    author,
  };
  const pictures = new Map<EndPicture | undefined, Pixels>();
  for (const { picture } of sections) {
    if (!picture || pictures.has(picture)) continue;
    pictures.set(picture, await sharpenFor(picture, paper.page(1).space));
  }

  const printPages = (typesetter: Typesetter): void => {
    const pages = new BookPages(typesetter, options);
    const printSections = (isAfter: boolean): Answer[] =>
      sections.filter(({ afterAnswers = false }) => afterAnswers === isAfter).flatMap((section) => {
        pages.opening(section, pictures.get(section.picture));
        return pages.puzzles(section);
      });
    if (options.cover ?? true) pages.titlePage(titles, sections);
    const answers = printSections(false);
    while (hasAnswers && answers.length > 0) answers.splice(0, pages.answers(answers));
    printSections(true);
  };

  // The inside margin depends on the number of pages, which depends on the margin in turn.
  let pageCount = sections.reduce(
    (sum, { puzzles, perPage }) => sum + Math.ceil(puzzles.length / perPage),
    hasAnswers ? Math.ceil(count / answersPerPage) : 0,
  );
  while (true) {
    const [typesetter, gutter] = [await open(pageCount), gutterFor(pageCount)];
    printPages(typesetter);
    ({ pageCount } = typesetter);
    if (gutterFor(pageCount) > gutter) continue;
    const pdf = await typesetter.save();
    for (const warning of checkMargins(options, typesetter.paper, pageCount)) {
      options.onWarning?.(warning);
    }
    return { pdf, pageCount, titles, sections };
  }
}
