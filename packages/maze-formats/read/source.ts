import { InvalidMazeError } from "@clew/maze-core";
import { LINE_ENDING, show, wholeNumber } from "@clew/maze-core/internal";
import { type Line, splitLines, withoutEmptyRows, withoutTitles } from "./lines.ts";

/** A line of a few whole numbers, such as a size or a place. */
const FIGURES = /^\s*\(?\d{1,5}(?:\)?\s*[\s,;x×]\s*\(?\d{1,5}){0,5}\)?$/i;
const MAX_HEADER_LINES = 4;

/** How many tiles a line would be as a row: its values or, if it has only one, its characters. */
function lengthOf({ text }: Line, isNumeric: boolean): number {
  const values = text.trim().split(/[\s,;]+/).filter(Boolean).length;
  return isNumeric && values > 1 ? values : text.trim().length;
}

/** A text file, and the parts of it that the formats look at. Each is worked out when first wanted. */
export class Source {
  readonly text: string;
  /** Whether numbers that may be the places of its ends were left out of `body`. */
  hasPlaces = false;
  #lines: Line[] | undefined;
  #body: Line[] | undefined;

  /** The first `skip` lines are made blank, so that the others keep their numbers. */
  constructor(text: string, skip = 0) {
    wholeNumber("skip", skip, 0, 1 << 20);
    const endings = text.matchAll(new RegExp(LINE_ENDING, "g"));
    let start = 0;
    for (
      let line = 0;
      line < skip && start < text.length;
      line++
    ) {
      const ending = endings.next().value;
      start = ending ? ending.index + ending[0].length : text.length;
    }
    this.text = "\n".repeat(skip) + text.slice(start);
  }

  /** The lines that are not blank. */
  get lines(): Line[] {
    return this.#lines ??= splitLines(this.text);
  }

  /** The lines that are the maze: without titles, captions, sizes and places. There is at least one. */
  get body(): Line[] {
    this.#body ??= withoutTitles(this.#withoutFigures(withoutTitles(withoutEmptyRows(this.lines))));
    if (this.#body.length > 0) return this.#body;
    const [first] = this.lines;
    throw new InvalidMazeError(
      first ? `${show(first.text)} is not a row of a maze` : "it is empty",
      first?.number,
    );
  }

  /**
   * Lines of a few numbers above and below a grid are no rows of it if they have another length. In a
   * matrix they might be rows that are cut short, so there the first must also be its size.
   */
  #withoutFigures(lines: Line[]): Line[] {
    if (lines.length < 2) return lines;
    const near = lines.slice(1, 2 * MAX_HEADER_LINES);
    const widest = near.find(({ text }) => !FIGURES.test(text)) ??
      near.reduce((a, b) => b.text.length >= a.text.length ? b : a);
    const isNumeric = !/[#*%█]|\.\./.test(widest.text) && /\d/.test(widest.text);
    const width = lengthOf(widest, isNumeric);
    const isFigures = (line: Line): boolean =>
      FIGURES.test(line.text) &&
      (lengthOf(line, isNumeric) !== width ||
        /\d\D+\d/.test(line.text) !== /\d\D+\d/.test(widest.text) || !/\d/.test(widest.text));
    const first = lines.findIndex((line) => !isFigures(line));
    const last = lines.findLastIndex((line) => !isFigures(line));
    if (first < 0 || first > MAX_HEADER_LINES || lines.length - 1 - last > MAX_HEADER_LINES) {
      return lines;
    }
    const figures = [...lines.slice(0, first), ...lines.slice(last + 1)].flatMap(({ text }) =>
      text.match(/\d+/g)!.map(Number)
    );
    const sides = [width, last - first + 1].flatMap((side) => [side, (side - 1) / 2]);
    const isSize = first > 0 && last > first &&
      figures.slice(0, lines[0]!.text.match(/\d+/g)!.length).slice(0, 2).every((figure) =>
        sides.includes(figure)
      );
    if (isNumeric && !isSize) return lines;
    this.hasPlaces = figures.length > 3;
    return lines.slice(first, last + 1);
  }
}
