// The kinds of page in a booklet.

import type { Pixels } from "../print/end_picture.ts";
import { type Figure, lookOfCopy, measureFigure } from "./figure.ts";
import { slotsOf } from "./grid.ts";
import type { BookletOptions } from "./options.ts";
import { createOrnament } from "./ornament.ts";
import { type Frame, lowered } from "./paper.ts";
import { setParagraphs } from "./paragraphs.ts";
import type { Contents } from "./sections.ts";
import { BASELINE, LEADING, type Typesetter } from "./typesetter.ts";
import { LEAST, type Remedy } from "./warnings.ts";

/** How many answers share a page, if that is not given and they can be read. */
export const DEFAULT_ANSWERS = 4;

/** The most of a page's height that a picture takes from the text below it. */
const PICTURE_SHARE = 0.35;
/** The space above and below a picture, in points. */
const GAP = 12;

/** The words on a title page and on a cover. A missing one is `""`. */
export interface Titles {
  readonly title: string;
  readonly subtitle: string;
  readonly author: string;
}

/** The solved copy of a puzzle, and the line above it. */
export interface Answer extends Figure {
  readonly heading: string;
}

export class BookPages {
  readonly #setter: Typesetter;
  readonly #options: BookletOptions;

  constructor(typesetter: Typesetter, options: BookletOptions) {
    [this.#setter, this.#options] = [typesetter, options];
  }

  /** The first page, with a maze like the first of some sections. */
  titlePage({ title, subtitle, author }: Titles, sections: readonly Contents[]): void {
    const setter = this.#setter;
    const below = setter.text(title, this.#titleFrame(setter.page()), setter.sized(40), 4);
    const frame = setter.text(subtitle, below, setter.sized(14), 2);
    this.#ornament(sections, title, setter.footnote(author, frame, setter.sized(18)));
  }

  /** The pages that open a section: its chapter's title, on a right-hand page, its picture and its text. */
  opening(section: Contents, picture: Pixels | undefined): void {
    const [setter, { chapter, heading, text }] = [this.#setter, section];
    const [isChapter, hasText] = [chapter.trim() !== "", text.trim() !== ""];
    if (!isChapter && !hasText && !picture) return;
    if (isChapter && setter.pageCount % 2 === 1) setter.page();
    let frame = this.#page();
    if (isChapter) frame = setter.text(chapter, this.#titleFrame(frame), setter.sized(32), 3);
    frame = setter.text(heading, frame, setter.sized(isChapter ? 14 : 22), 2);
    if (!hasText && !picture) return this.#ornament([section], chapter, frame);
    if (isChapter) frame = lowered(frame, GAP);
    if (picture) {
      const space = { ...frame, height: (hasText ? PICTURE_SHARE : 1) * frame.height };
      frame = lowered(frame, setter.picture(picture, space, "picture", hasText ? 0 : 0.5) + GAP);
    }
    this.#prose(section, frame);
  }

  /** Prints the puzzles of a section, and gives their answers. */
  puzzles({ puzzles, perPage, look }: Contents): Answer[] {
    const setter = this.#setter;
    const [large, small] = (perPage > 1 ? [14, 8] : [22, 10]).map((size) => setter.sized(size));
    const spacing = { gap: setter.sized(14), text: 2 * (large! + small!) };
    const answers: Answer[] = [];
    for (let first = 0; first < puzzles.length; first += perPage) {
      const own = puzzles.slice(first, first + perPage);
      const figures = own.map(({ maze }) => ({ maze, look }));
      const space = this.#page(perPage > 1 ? "perPage" : "paper");
      const slots = slotsOf(space, perPage, figures, spacing);
      own.forEach(({ maze, route, heading, caption }, index) => {
        const below = setter.text(heading, slots[index]!, large!, 2);
        const fit = setter.maze(figures[index]!, setter.footnote(caption, below, small!));
        setter.inspect(fit, figures[index]!);
        // An answer with no heading is known by the page of its puzzle.
        heading ||= this.#options.pageNumbers ?? true ? `${setter.pageCount}` : "";
        answers.push({ maze, route, heading, look: lookOfCopy(look, fit.wallShare), isCopy: true });
      });
    }
    return answers;
  }

  /** Prints a page of the first of some answers, and says how many. */
  answers(waiting: readonly Answer[]): number {
    const [setter, { answersPerPage, answersHeading }] = [this.#setter, this.#options];
    const page = this.#page((answersPerPage ?? 1) > 1 ? "answersPerPage" : "paper");
    const space = setter.text(answersHeading ?? "Solutions", page, setter.sized(22));
    const size = setter.sized(12);
    const framed = (count: number): [Answer, Frame][] => {
      const own = waiting.slice(0, count);
      const slots = slotsOf(space, count, own, { gap: setter.sized(14), text: 2 * size });
      return own.map((answer, index) => [answer, slots[index]!]);
    };
    const isLegible = ([answer, slot]: [Answer, Frame]): boolean => {
      const frame = setter.below(answer.heading, slot, size);
      return Math.min(frame.width, frame.height) > 12 &&
        measureFigure(setter.fit(answer, frame)).every(([measure, least]) =>
          least >= LEAST[measure]
        );
    };
    let count = answersPerPage ?? DEFAULT_ANSWERS;
    while (!answersPerPage && count > 1 && !framed(count).every(isLegible)) count--;
    for (const [answer, slot] of framed(count)) {
      setter.inspect(setter.maze(answer, setter.text(answer.heading, slot, size), 0), answer);
    }
    return count;
  }

  /** Starts a page, and returns the space that its number leaves. */
  #page(remedy?: Remedy): Frame {
    const setter = this.#setter;
    const [space, number] = [setter.page(remedy), setter.pageCount];
    if (!(this.#options.pageNumbers ?? true)) return space;
    return setter.footnote(`${number}`, space, setter.sized(10), number % 2);
  }

  #titleFrame(space: Frame): Frame {
    return { ...space, y: space.y + 0.12 * space.height, height: 0.82 * space.height };
  }

  /** A maze in the style of the first puzzle of some sections. It is left out if it would be a blot. */
  #ornament(sections: readonly Contents[], name: string, { x, y, width, height }: Frame): void {
    const first = sections.find(({ puzzles }) => puzzles.length > 0);
    const frame = {
      x: x + 0.17 * width,
      y: y + 0.1 * height,
      width: 0.66 * width,
      height: 0.8 * height,
    };
    if (!first || frame.height <= 24) return;
    const look = {
      ...lookOfCopy(first.look, undefined),
      costs: undefined,
      arrows: false,
      turn: false,
    };
    const maze = createOrnament(sections.flatMap(({ puzzles }) => puzzles), name);
    const figure = { maze, look, isCopy: true };
    const { picture: { thinnest }, scale } = this.#setter.fit(figure, frame);
    if (thinnest * scale >= LEAST.line) this.#setter.maze(figure, frame);
  }

  /** Sets paragraphs from the top of a frame, and goes on to new pages as it needs them. */
  #prose({ text, align, textSize }: Contents, frame: Frame): void {
    const setter = this.#setter;
    const size = textSize ?? Math.max(10, setter.sized(12));
    const lines = setParagraphs(setter.typeface, text, { width: frame.width, size, align });
    for (const { line, indent, advance } of lines) {
      if (LEADING * size > frame.height) frame = this.#page();
      setter.line(line, { x: frame.x + indent, y: frame.y + BASELINE * size }, size, "textSize");
      frame = lowered(frame, advance);
    }
  }
}
