// What a printer or a reader needs of a page, and the warnings about pages that fall short of it.

import { type Phrase, phrase, theOption } from "@clew/maze-core/internal";
import { inUnit } from "@clew/maze-formats/internal";
import type { PrintWarning } from "./options.ts";

/**
 * In points. Print-on-demand services ask for the line and the type. A digit is as tall as one in
 * such type, and a passage takes a fine pencil.
 */
export const LEAST = { line: 0.75, type: 7, digit: 4.9, passage: 3 };

export type Measure = keyof typeof LEAST;

const inPoints = (points: number): string => `${Math.floor(100 * points) / 100} pt`;
const inMillimetres = (points: number): string =>
  `${Math.floor(100 * inUnit(Math.max(0, points), "pt", "mm")) / 100} mm`;

type Fault = Measure | "cell";

const FAULTS: Record<Fault, (points: number) => string> = {
  line: (points) => `lines are as thin as ${inPoints(points)}, and printers ask for 0.75 pt`,
  type: (points) => `type is as small as ${inPoints(points)}, and printers ask for 7 pt`,
  digit: (points) => `doors or stairs have numbers only ${inMillimetres(points)} tall`,
  passage: (points) => `passages are as narrow as ${inMillimetres(points)}, too fine to follow`,
  cell: (points) => `cells are shrunk to ${inPoints(points)} to fit`,
};

/** What to do with each option that can help. */
const REMEDIES = {
  perPage: "fewer",
  answersPerPage: "fewer",
  paper: "a larger size, or print less on it",
  cellSize: "more, or leave it out",
  wallThickness: "another length, or leave it out",
};

export type Remedy = keyof typeof REMEDIES;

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

  list(): PrintWarning[] {
    return [...this.#kinds.values()].map(({ measure, remedy, least, pages }) => {
      const [first, ...others] = pages;
      const where = `page ${first}${others.length > 0 ? ` (and ${spans(others)})` : ""}`;
      const help = phrase`give ${theOption(remedy)} ${REMEDIES[remedy]}`;
      const text: Phrase = phrase`On ${where}, ${FAULTS[measure](least)}; ${help}`;
      return { pages: [...pages], option: remedy, message: `${text}`, worded: text.worded };
    });
  }
}
