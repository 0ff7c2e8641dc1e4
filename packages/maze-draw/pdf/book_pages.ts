// The kinds of page in a booklet.

import { type Figure, lookOfCopy, measureFigure } from "./figure.ts";
import { slotsOf } from "./grid.ts";
import type { BookletOptions } from "./options.ts";
import type { Frame } from "./paper.ts";
import type { Contents } from "./sections.ts";
import { BASELINE, LEADING, type Typesetter } from "./typesetter.ts";
import { LEAST, type Remedy } from "./warnings.ts";

/** How many answers share a page, if that is not given and they can be read. */
const DEFAULT_ANSWERS = 4;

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

  /** The first page, with the first maze of some sections. */
  cover(title: string, subtitle: string, sections: readonly Contents[]): void {
    const setter = this.#setter;
    const below = setter.text(title, this.#titleFrame(setter.page()), setter.sized(40), 4);
    this.#emblem(sections, setter.text(subtitle, below, setter.sized(14), 2));
  }

  /** The pages that open a section: its chapter's title, on a right-hand page, and its text. */
  opening(section: Contents): void {
    const [setter, { chapter, heading, text }] = [this.#setter, section];
    if (chapter.trim() === "") {
      if (text.trim() === "") return;
      return this.#prose(text, setter.text(heading, this.#page(), setter.sized(22), 2));
    }
    if (setter.pageCount % 2 === 1) setter.page();
    const title = setter.text(chapter, this.#titleFrame(this.#page()), setter.sized(32), 3);
    const below = setter.text(heading, title, setter.sized(14), 2);
    if (text.trim() === "") this.#emblem([section], below);
    else this.#prose(text, { ...below, y: below.y + 12, height: below.height - 12 });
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

  /** The first maze of some sections, as an ornament. It is left out if it would be a blot. */
  #emblem(sections: readonly Contents[], { x, y, width, height }: Frame): void {
    const first = sections.find(({ puzzles }) => puzzles.length > 0);
    const frame = {
      x: x + 0.17 * width,
      y: y + 0.1 * height,
      width: 0.66 * width,
      height: 0.8 * height,
    };
    if (!first || frame.height <= 24) return;
    const look = { ...lookOfCopy(first.look, undefined), arrows: false, turn: false };
    const figure = { maze: first.puzzles[0]!.maze, look, isCopy: true };
    const { picture: { thinnest }, scale } = this.#setter.fit(figure, frame);
    if (thinnest * scale >= LEAST.line) this.#setter.maze(figure, frame);
  }

  /** Sets paragraphs from the top of a frame, and goes on to new pages as it needs them. */
  #prose(text: string, frame: Frame): void {
    const setter = this.#setter;
    const size = Math.max(10, setter.sized(12));
    let y = frame.y;
    for (const paragraph of text.trim().split(/\r\n?|\n/)) {
      for (const line of setter.typeface.wrapped(paragraph, frame.width / size)) {
        if (y + LEADING * size > frame.y + frame.height) y = (frame = this.#page()).y;
        const x = frame.x + (line.isRightToLeft ? frame.width - line.width * size : 0);
        setter.line(line, { x, y: y + BASELINE * size }, size);
        y += 1.1 * LEADING * size;
      }
      y += 0.5 * size;
    }
  }
}
