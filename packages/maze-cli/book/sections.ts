// From a plan to the sections of a booklet. Every option is checked here, and no maze is generated.

import { LimitError } from "@clew/maze-core";
import { wholeNumber } from "@clew/maze-core/internal";
import { PuzzleSeries, type Section, type SeriesOptions } from "@clew/maze-draw";
import { type GenerateOptions, Generation } from "@clew/maze-gen";
import { type Boards, loadBoards } from "../input/boards.ts";
import { DRAWING, FIGURE } from "../input/flags.ts";
import type { Io } from "../io.ts";
import { loadFormatOptions, loadPictureFile } from "../output/format_options.ts";
import { type BookArgs, SECTION_TEXTS } from "./flags.ts";
import type { Part } from "./plan.ts";

const DEFAULT_COUNT = 10;
const MAX_COUNT = 1000;

/** A caption belongs to each puzzle, and not to a section's look. */
const { caption: _caption, ...LOOK } = { ...FIGURE, ...DRAWING };

/** A section of text has no mazes, unless it has some option for them. */
function countMazes({ args, ownKeys }: Part): number {
  const hasPage = ownKeys.includes("text") || ownKeys.includes("picture");
  const isText = hasPage &&
    ownKeys.every((key) => key === "heading" || Object.hasOwn(SECTION_TEXTS, key));
  const least = hasPage || ownKeys.includes("chapter") ? 0 : 1;
  return isText ? 0 : wholeNumber("count", args.count ?? DEFAULT_COUNT, least, MAX_COUNT);
}

/** The options of each of some mazes, whose sizes go evenly from `--size` to `--grow-to`. */
function* growBoards(
  boards: Boards,
  count: number,
  { size, growTo }: BookArgs,
): Generator<GenerateOptions> {
  const first = new Generation(boards(size)).maze;
  const last = growTo && boards(growTo, "growTo");
  for (let index = 0; index < count; index++) {
    const between = (start: number, end = start): number =>
      Math.round(start + (end - start) * index / Math.max(1, count - 1));
    yield boards(
      first.shape.isRound
        ? { width: between(first.height, last?.rings) }
        : { width: between(first.width, last?.width), height: between(first.height, last?.height) },
    );
  }
}

/** `shared` has the listeners, and the seed for the sections that have none. */
export async function createSections(
  parts: readonly Part[],
  shared: SeriesOptions,
  io: Io,
): Promise<Section[]> {
  const counts: number[] = [];
  for (const part of parts) counts.push(await part.within(() => countMazes(part)));
  const total = counts.reduce((a, b) => a + b, 0);
  if (total === 0 || total > MAX_COUNT) {
    throw new LimitError(`Cannot print ${total} mazes: a book has from 1 to ${MAX_COUNT}`);
  }

  const sections: Section[] = [];
  let first = 1;
  for (const [index, part] of parts.entries()) {
    const [count, { args }] = [counts[index]!, part];
    const {
      chapter,
      text,
      align,
      textSize,
      afterAnswers,
      perPage,
      difficulty,
      caption,
      seed = shared.seed,
    } = args;
    const heading = args.heading === false ? "" : args.heading;
    await part.within(async () => {
      // A section has its whole look, so that it can turn off what the top of the plan has.
      const section = {
        colors: {},
        ...await loadFormatOptions(LOOK, args, io),
        ...{ chapter, text, align, textSize, afterAnswers, perPage },
        picture: await loadPictureFile("picture", args.picture, io),
      };
      if (count === 0) {
        sections.push({
          ...section,
          heading: part.ownKeys.includes("heading") ? heading : undefined,
          puzzles: [],
        });
        return;
      }
      const boards = growBoards(await loadBoards(args, io), count, args);
      const puzzles = new PuzzleSeries(boards, {
        ...shared,
        seed,
        first,
        difficulty,
        heading,
        caption,
      });
      sections.push({ ...section, puzzles });
    });
    first += count;
  }
  return sections;
}
