// What a printer or a reader needs of a page, and the warnings about pages that fall short of it.

import { type Phrase, phrase, theOption } from "@clew/maze-core/internal";
import { inUnit } from "@clew/maze-formats/internal";
import type { PaperOptions, PrintWarning } from "./options.ts";
import { gutterFor, LEAST_MARGIN, type Paper } from "./paper.ts";

/**
 * In points. Print-on-demand services ask for the line and the type. A digit is as tall as one in
 * such type, and a passage takes a fine pencil.
 */
export const LEAST = { line: 0.75, type: 7, digit: 4.9, passage: 3 };

export type Measure = keyof typeof LEAST;

const inPoints = (points: number): string => `${Math.floor(100 * points) / 100} pt`;
const inMillimetres = (points: number): string =>
  `${Math.floor(100 * inUnit(Math.max(0, points), "pt", "mm")) / 100} mm`;

const inInches = (points: number): string => `${+(points / 72).toFixed(3)} in`;

/** The pixels to an inch that printers ask for. */
export const LEAST_PPI = 300;

type Fault = Measure | "cell" | "resolution";

const FAULTS: Record<Fault, (amount: number) => string> = {
  resolution: (ppi) =>
    `a picture has only ${Math.floor(ppi)} pixels per inch, and printers ask for ${LEAST_PPI}`,
  line: (points) => `lines are as thin as ${inPoints(points)}, and printers ask for 0.75 pt`,
  type: (points) => `type is as small as ${inPoints(points)}, and printers ask for 7 pt`,
  digit: (points) => `doors or stairs have numbers only ${inMillimetres(points)} tall`,
  passage: (points) => `passages are as narrow as ${inMillimetres(points)}, too fine to follow`,
  cell: (points) => `cells are shrunk to ${inPoints(points)} to fit`,
};

const reduce = (option: Phrase): Phrase => phrase`reduce ${option}`;
const increase = (option: Phrase): Phrase => phrase`increase ${option}, or leave it out`;
const sharpen = (option: Phrase): Phrase =>
  phrase`use a picture with more pixels, or an SVG, as ${option}`;
/** The advice for each option that can help. */
const REMEDIES = {
  perPage: reduce,
  answersPerPage: reduce,
  paper: (option: Phrase) => phrase`choose a larger size for ${option}, or print less on each page`,
  cellSize: increase,
  wallThickness: (option: Phrase) => phrase`change ${option}, or leave it out`,
  textSize: increase,
  startPicture: sharpen,
  finishPicture: sharpen,
  picture: sharpen,
  coverPicture: sharpen,
};
export type Remedy = keyof typeof REMEDIES;

export function createWarning(
  pages: readonly number[],
  option: string,
  text: Phrase,
): PrintWarning {
  return { pages, option, message: `${text}`, worded: text.worded };
}

/** The warnings about a bound book's margins, where the caller chose them. */
export function checkMargins(
  options: PaperOptions,
  { margins }: Paper,
  pageCount: number,
): PrintWarning[] {
  const pages = Array.from({ length: pageCount }, (_, index) => index + 1);
  const gutter = Math.max(gutterFor(pageCount), LEAST_MARGIN);
  const sides = [
    ["margin", "top and bottom margins are", margins.ends, LEAST_MARGIN, ""],
    ["outsideMargin", "outside margin is", margins.outside, LEAST_MARGIN, ""],
    [
      "insideMargin",
      "inside margin is",
      margins.inside,
      gutter,
      ` at ${pageCount} pages`,
    ],
  ] as const;
  // One warning about `margin` is enough: the last, which asks for the most.
  const warnings = new Map<string, PrintWarning>();
  for (const [name, subject, given, least, where] of sides) {
    const option = options[name] === undefined ? "margin" : name;
    if (options[option] === undefined || given > least - 0.01) continue;
    const fault = `The ${subject} ${inInches(given)}, and printers ask for ${
      inInches(least)
    }${where}`;
    const text = phrase`${fault}; ${increase(theOption(option))}`;
    warnings.set(option, createWarning(pages, option, text));
  }
  return [...warnings.values()];
}

/** Rising numbers as "2-5, 7". */
function spans(pages: readonly number[]): string {
  return pages.map((page, at) => {
    const [follows, leads] = [pages[at - 1] === page - 1, pages[at + 1] === page + 1];
    return !follows ? `${at > 0 ? ", " : ""}${page}` : leads ? "" : `-${page}`;
  }).join("");
}

/** Gathers the faults of a document, so that each kind is told once, with all its pages. */
export class Warnings {
  readonly #kinds = new Map<
    string,
    { measure: Fault; remedy: Remedy; least: number; pages: Set<number> }
  >();

  /** Takes the size of something on a page, in points. */
  note(page: number, measure: Measure, points: number, remedy: Remedy): void {
    if (points < LEAST[measure]) this.add(page, measure, points, remedy);
  }

  add(page: number, measure: Fault, points: number, remedy: Remedy): void {
    const key = `${measure} ${remedy}`;
    const kind = this.#kinds.get(key) ?? { measure, remedy, least: points, pages: new Set() };
    this.#kinds.set(key, { ...kind, least: Math.min(kind.least, points) });
    kind.pages.add(page);
  }

  /** `place` names a sheet that has no page number. */
  list(place?: string): PrintWarning[] {
    return [...this.#kinds.values()].map(({ measure, remedy, least, pages }) => {
      const [first, ...others] = pages;
      const where = `page ${first}${others.length > 0 ? ` (and ${spans(others)})` : ""}`;
      const help = REMEDIES[remedy](theOption(remedy));
      const text = phrase`On ${place ?? where}, ${FAULTS[measure](least)}; ${help}`;
      return createWarning(place ? [] : [...pages], remedy, text);
    });
  }
}
