import { extname } from "node:path";
import { OptionError } from "@clew/maze-core";
import { gradeMaze, namesIn, refuse, seedText } from "@clew/maze-core/internal";
import {
  type Book,
  type BookOptions,
  type CoverOptions,
  type SeededPuzzle,
  toBook,
  toBooklet,
} from "@clew/maze-draw";
import { BOOK_FLAGS, type BookArgs, COVER_FLAGS } from "../book/flags.ts";
import { loadPlan } from "../book/plan.ts";
import { createSections } from "../book/sections.ts";
import { toFlagName } from "../input/flag.ts";
import { PAPER } from "../input/flags.ts";
import type { Io } from "../io.ts";
import { loadFormatOptions, loadPictureFile, printWarnings } from "../output/format_options.ts";
import { Progress } from "../output/progress.ts";
import { reportSeed } from "../output/reports.ts";
import { defineCommand } from "./command.ts";

async function reserveOutputs({ output, coverOutput, json }: BookArgs, io: Io): Promise<void> {
  if (output === undefined) throw new OptionError("clew book needs --output FILE.pdf");
  if (json && output === "-") {
    throw new OptionError("Cannot print both the book and --json: give --output FILE.pdf");
  }
  if (coverOutput === "-") refuse("coverOutput", coverOutput, "the name of a file");
  for (const [key, path] of Object.entries({ output, coverOutput })) {
    await io.reserve(path, `--${toFlagName(key)}`);
    if (/^(\.pdf)?$/i.test(extname(path ?? ""))) continue;
    refuse(
      key,
      path,
      `a .pdf${key === "output" ? "; clew generate --count writes other formats" : ""}`,
    );
  }
}

async function loadCoverOptions(args: BookArgs, io: Io): Promise<CoverOptions> {
  const { coverColor, backText, pageThickness } = args;
  const coverPicture = await loadPictureFile("coverPicture", args.coverPicture, io);
  return { coverPicture, coverColor, backText: backText?.replaceAll("\\n", "\n"), pageThickness };
}

async function loadBookOptions(
  args: BookArgs,
  io: Io,
  warnings: string[],
): Promise<BookOptions> {
  const { colors, cover, subtitle, author, answersPerPage, pageNumbers } = args;
  return {
    ...await loadFormatOptions(PAPER, args, io),
    ...{ colors, cover, subtitle, author, answersPerPage, pageNumbers },
    ...args.coverOutput !== undefined && await loadCoverOptions(args, io),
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
  summary: "Make a PDF book of mazes and their solutions, from flags or a YAML plan",
  flags: BOOK_FLAGS,
  examples: [
    "clew book --count 12 --title Mazes --output book.pdf",
    "clew book --shape hex --size 8x10 --grow-to 24x30 --paper letter --output hex.pdf",
    "clew book --size 8 --grow-to 14 --difficulty rising --paper 6x9in --per-page 2 --output b.pdf",
    "clew book plan.yaml --output book.pdf --cover-output cover.pdf",
  ],
  async run(flags, io, [file]): Promise<number> {
    const { book, book: { args }, sections: parts } = await loadPlan(file, flags, io);
    // A plan may describe a cover that is not written this time, but a flag is meant for this run.
    const idle = args.coverOutput === undefined && namesIn(COVER_FLAGS).find((key) => key in flags);
    if (idle) throw new OptionError(`Cannot use --${toFlagName(idle)} without --cover-output`);
    await book.within(() => reserveOutputs(args, io));
    const [seed, warnings, puzzles] = [seedText(args.seed), [] as string[], [] as object[]];
    const options = await book.within(() => loadBookOptions(args, io, warnings));
    const progress = new Progress(io, "Mazes");
    const sections = await createSections(parts, {
      seed,
      onProgress: (share) => progress.show(share),
      onPuzzle: (puzzle) => args.json && puzzles.push(describePuzzle(puzzle)),
    }, io);

    // The booklet checks all its options before it asks for the first puzzle.
    const printing: Promise<Pick<Book, "interior"> & Partial<Book>> = args.coverOutput === undefined
      ? toBooklet(sections, options).then((interior) => ({ interior }))
      : toBook(sections, options);
    const { interior, cover, pageCount, spine } = await printing.catch((error) => {
      throw (parts[error?.section] ?? book).locate(error);
    }).finally(() => progress.end());
    const covers = cover ? [[args.coverOutput!, cover] as const] : [];
    if (args.output === "-") await io.write(args.output, interior);
    await io.writeFiles(args.output === "-" ? covers : [[args.output!, interior], ...covers]);
    reportSeed(seed, io);
    if (cover) {
      io.err.write(
        `The cover is for ${pageCount} pages, with a spine of ${spine!.toFixed(3)} in.\n`,
      );
    }
    if (args.json) {
      io.out.write(`${JSON.stringify({ seed, puzzles, pageCount, spine, warnings })}\n`);
    }
    return 0;
  },
});
