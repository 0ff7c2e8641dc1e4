import type { OptionError } from "@clew/maze-core";
import { refuse } from "@clew/maze-core/internal";
import type { Difficulty } from "@clew/maze-gen";
import {
  type Flag,
  negation,
  outputPath,
  text,
  toggle,
  type Values,
  whole,
} from "../input/flag.ts";
import { BOARD, DRAWING, FIGURE, PAPER, size } from "../input/flags.ts";

/** A book's difficulty may also rise. */
const difficulty: Flag<Difficulty | "rising"> = {
  placeholder: "LEVEL",
  help: "easy, medium, hard, from 0 to 1, or rising: none easier than the one before",
  parse(text, key): Difficulty | "rising" {
    if (text.trim().toLowerCase() === "rising") return "rising";
    try {
      return BOARD.difficulty.parse(text, key);
    } catch (error) {
      return refuse(key, text, `rising or ${(error as OptionError).wanted}`);
    }
  },
};

/** The flags that each section of a plan may have for itself. */
export const SECTION_FLAGS = {
  count: whole("The number of mazes, up to 1000 (default 10)", 0, 1000),
  growTo: size("The size of the last maze; they grow to it from --size"),
  perPage: whole("Puzzles to a page (default 1)"),
  heading: {
    ...text("TEXT", "The line above a maze, with the fields of --caption (default: Maze {n})"),
    negated: { help: "Leave out that line, and the heading of the answers", value: false as const },
  } as Flag<string | false>,
  ...FIGURE,
  ...DRAWING,
  ...BOARD,
  difficulty,
};

/** The keys of a section that are not flags. */
export const SECTION_TEXTS = {
  chapter: text("TEXT", "The title of a chapter"),
  text: text("TEXT", "Paragraphs"),
};

export const BOOK_FLAGS = {
  output: outputPath("FILE.pdf", "Where to write it"),
  json: toggle("Print each puzzle's seed, size and difficulty, and any warnings"),
  ...PAPER,
  subtitle: text("TEXT", "The line below the title on the cover"),
  cover: negation("Start with the first puzzle"),
  pageNumbers: negation("Leave out the page numbers"),
  answersPerPage: whole("Answers to a page (default 4, or as many as can be read), or 0"),
  answersHeading: text("TEXT", "The heading of the answers (default Solutions)"),
  ...SECTION_FLAGS,
};

export type BookArgs = Values<typeof BOOK_FLAGS & typeof SECTION_TEXTS>;
