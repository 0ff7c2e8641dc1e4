import type { OptionError } from "@clew/maze-core";
import { refuse } from "@clew/maze-core/internal";
import type { Difficulty } from "@clew/maze-gen";
import {
  type Flag,
  length,
  negation,
  outputPath,
  path,
  text,
  toggle,
  type Values,
  whole,
  word,
} from "../input/flag.ts";
import { BOARD, DRAWING, FIGURE, PAPER, size } from "../input/flags.ts";

/** A book's difficulty may also rise. */
const difficulty: Flag<Difficulty | "rising"> = {
  placeholder: "LEVEL",
  help:
    "easy, medium, hard, from 0 to 1, or rising, which makes each maze of a section at least as hard as the one before",
  parse(text, key): Difficulty | "rising" {
    if (text.trim().toLowerCase() === "rising") return "rising";
    try {
      return BOARD.difficulty.parse(text, key);
    } catch (error) {
      return refuse(key, text, `rising, ${(error as OptionError).wanted}`);
    }
  },
};

/** The flags that each section of a plan may have for itself. */
export const SECTION_FLAGS = {
  count: whole("The number of mazes, up to 1000 (default 10)", 0, 1000),
  growTo: size("The size of the last maze. The mazes grow from --size to this size"),
  perPage: whole("Puzzles on each page (default 1)"),
  heading: {
    ...text(
      "TEXT",
      "The heading above a maze, with the same fields as --caption (default: Maze {n})",
    ),
    negated: {
      help: "Leave out the headings of the mazes and of the answers",
      value: false as const,
    },
  } as Flag<string | false>,
  ...FIGURE,
  ...DRAWING,
  cellSize: length("LENGTH", "The size of a cell, such as 5mm. A bare number is in points"),
  ...BOARD,
  difficulty,
};

/** The keys of a section that are not flags. */
export const SECTION_TEXTS = {
  chapter: text("TEXT", "The title of a chapter"),
  text: text("TEXT", "Paragraphs"),
  align: word("SIDE", "How the paragraphs are aligned", ["left", "center", "right"]),
  textSize: length("LENGTH", "The type size of the paragraphs"),
  picture: path("FILE", "A picture above the paragraphs"),
  afterAnswers: toggle("Print the section after the answers"),
};

/** The flags that only a wraparound cover uses. */
export const COVER_FLAGS = {
  coverPicture: path("FILE", "A picture for the front cover (default: a maze)"),
  coverColor: text("COLOUR", "The cover's background, such as navy or #1a2b3c"),
  backText: text("TEXT", "Text for the back cover. \\n starts a new paragraph"),
  pageThickness: length(
    "LENGTH",
    "The thickness of one page, for the spine. A bare number is in inches (default 0.002252; cream paper is 0.0025)",
  ),
};

export const BOOK_FLAGS = {
  output: outputPath("FILE.pdf", "The file for the book's pages"),
  coverOutput: outputPath("FILE.pdf", "Also write a wraparound cover: back, spine and front"),
  ...COVER_FLAGS,
  json: toggle("Print each puzzle's seed, size and difficulty, and any warnings"),
  ...PAPER,
  title: text("TEXT", "The book's title, on the title page and the cover"),
  subtitle: text("TEXT", "The text below the title"),
  author: text("TEXT", "The author's name, on the title page and the cover"),
  cover: negation("Leave out the title page. It does not affect --cover-output"),
  pageNumbers: negation("Leave out the page numbers"),
  answersPerPage: whole(
    "Answers on each page (default 4, or fewer if they would be too small). 0 leaves them out",
  ),
  answersHeading: text("TEXT", "The heading of the answers (default Solutions)"),
  ...SECTION_FLAGS,
};

export type BookArgs = Values<typeof BOOK_FLAGS & typeof SECTION_TEXTS>;
