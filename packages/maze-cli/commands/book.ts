import { extname } from "node:path";
import { OptionError } from "@clew/maze-core";
import { gradeMaze, refuse, seedText } from "@clew/maze-core/internal";
import { type BookletOptions, type SeededPuzzle, toBooklet } from "@clew/maze-draw";
import { BOOK_FLAGS, type BookArgs } from "../book/flags.ts";
import { loadPlan } from "../book/plan.ts";
import { createSections } from "../book/sections.ts";
import { PAPER } from "../input/flags.ts";
import type { Io } from "../io.ts";
import { loadFormatOptions, printWarnings } from "../output/format_options.ts";
import { Progress } from "../output/progress.ts";
import { reportSeed } from "../output/reports.ts";
import { defineCommand } from "./command.ts";

async function reserveOutput({ output, json }: BookArgs, io: Io): Promise<void> {
  if (output === undefined) throw new OptionError("clew book needs --output FILE.pdf");
  if (json && output === "-") {
    throw new OptionError("Cannot print both the book and --json: give --output FILE.pdf");
  }
  await io.reserve(output, "--output");
  if (!/^(\.pdf)?$/i.test(extname(output))) {
    refuse("output", output, "a .pdf; clew generate --count writes other formats");
  }
}

async function loadBookOptions(
  args: BookArgs,
  io: Io,
  warnings: string[],
): Promise<BookletOptions> {
  const { colors, cover, subtitle, answersPerPage, pageNumbers } = args;
  return {
    ...await loadFormatOptions(PAPER, args, io),
    ...{ colors, cover, subtitle, answersPerPage, pageNumbers },
    answersHeading: args.answersHeading ?? (args.heading === false ? "" : undefined),
    onWarning: printWarnings(io, warnings),
  };
}

/** What `--json` says of a puzzle. */
function describePuzzle({ maze, route, number, seed }: SeededPuzzle): object {
  const { name: shape, isRound, width, height, floors } = maze.shape;
  const sides = isRound
    ? { size: `${height}`, rings: height }
    : { size: `${width}x${height}`, width, height, ...floors > 1 && { floors } };
  return { number, seed, shape, ...sides, moves: route.length - 1, ...gradeMaze(maze) };
}

export const bookCommand = defineCommand({
  name: "book",
  operands: "[PLAN]",
  summary: "Print a book of mazes, with the solutions at the back, from flags or a plan in YAML",
  flags: BOOK_FLAGS,
  examples: [
    "clew book --count 12 --title Mazes --output book.pdf",
    "clew book --shape hex --size 8x10 --grow-to 24x30 --paper letter --output hex.pdf",
    "clew book --size 8 --grow-to 14 --difficulty rising --paper 6x9in --per-page 2 --output b.pdf",
    "clew book plan.yaml --output book.pdf",
  ],
  async run(flags, io, [file]): Promise<number> {
    const { book, book: { args }, sections: parts } = await loadPlan(file, flags, io);
    await book.within(() => reserveOutput(args, io));
    const [seed, warnings, puzzles] = [seedText(args.seed), [] as string[], [] as object[]];
    const options = await book.within(() => loadBookOptions(args, io, warnings));
    const progress = new Progress(io, "Mazes");
    const sections = await createSections(parts, {
      seed,
      onProgress: (share) => progress.show(share),
      onPuzzle: (puzzle) => args.json && puzzles.push(describePuzzle(puzzle)),
    }, io);

    // The booklet checks all its options before it asks for the first puzzle.
    const pdf = await toBooklet(sections, options).catch((error) => {
      throw (parts[error?.section] ?? book).locate(error);
    }).finally(() => progress.end());
    await io.write(args.output, pdf);
    reportSeed(seed, io);
    if (args.json) io.out.write(`${JSON.stringify({ seed, puzzles, warnings })}\n`);
    return 0;
  },
});
