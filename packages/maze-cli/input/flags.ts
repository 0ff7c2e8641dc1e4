// The flags that several commands share, in groups.

import type { EndsRule, Point } from "@clew/maze-core";
import { type OptionName, OPTIONS, readOption } from "@clew/maze-core/internal";
import { outputFormats } from "@clew/maze-draw";
import { type GeneratorOptions, generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";
import type { ReadOption } from "@clew/maze-formats/internal/options";
import { isFileOfCode } from "./algorithms.ts";
import { FIELD_LIST, parseField } from "./fields.ts";
import {
  decimal,
  type Flag,
  isPair,
  length,
  list,
  negation,
  option,
  outputPath,
  pairs,
  path,
  pattern,
  places,
  repeatable,
  text,
  toggle,
  whole,
  word,
} from "./flag.ts";

/** A size as it was typed. One number has no height. */
export interface Size {
  readonly width: number;
  readonly height?: number;
}

const listWords = (name: OptionName): string => OPTIONS[name].words!.join(", ");
const showDefault = (name: OptionName): string => `(default ${OPTIONS[name].default})`;

function algorithm(known: readonly { name: string }[], fallback: string): Flag<string> {
  const names = known.map(({ name }) => name).join(", ");
  return {
    ...text("NAME", `${names} (default ${fallback}), or ./FILE.ts for your own algorithm`),
    isPath: isFileOfCode,
  };
}

export function size(help: string): Flag<Size> {
  const syntax: [RegExp, string] = [
    /^(\d+)(?:\s*[x×]\s*(\d+))?$/i,
    "columns by rows, such as 30x20, or one number",
  ];
  return pattern(
    "WxH",
    help,
    syntax,
    (width, height) => ({ width: +width!, height: height ? +height : undefined }),
  );
}

function ends(): Flag<EndsRule | Point[]> {
  const asPlaces = places(
    `Where the entrance and the exit are: ${listWords("ends")}, or X,Y:X,Y ${showDefault("ends")}`,
    "a rule, or X,Y:X,Y",
  );
  return {
    ...asPlaces,
    placeholder: "RULE",
    parse: (text, key, previous) =>
      /\d/.test(text)
        ? asPlaces.parse(text, key, Array.isArray(previous) ? previous : [])
        : readOption("ends", text) as EndsRule,
  };
}

export const SEED = {
  seed: option("seed", "S", "A number or a word. The same seed always gives the same result"),
};
export const JSON_FLAG = { json: toggle("Print one JSON object") };
export const ANIMATE = { animate: toggle("Show the run as an animation in the terminal") };
export const ORIGIN = {
  origin: word(
    "SIDE",
    "Count y from the top or the bottom (default), in all input and output",
    ["top", "bottom"],
  ),
};
export const THREADS = {
  maxThreads: option(
    "maxThreads",
    "N",
    `The most threads that a threaded solver uses at once, up to ${OPTIONS.maxThreads.max} ${
      showDefault("maxThreads")
    }`,
  ),
};

export const PAUSING = {
  steps: whole("Take N more steps, then pause", 0, Infinity),
  save: outputPath("FILE", "Save the run, so that clew resume can continue it"),
};

export const SOLVING = {
  algorithm: algorithm(solvers, "bfs"),
  diagonals: toggle(
    "Allow diagonal moves, which cost √2. Needs astar (then the default) or dijkstra",
  ),
  costs: path("FILE", "A matrix with the cost of entering each cell. inf closes a cell"),
  decimal: word(
    "MARK",
    "The decimal mark in the --costs file, point or comma. Needed for values such as 1,000",
    ["point", "comma"],
  ),
  ...THREADS,
};

/** `--size` gives the first three, `--weave` chooses the crossings, and `--stairs` the stairways. */
type WithoutFlag = "width" | "height" | "rings" | "crossings" | "stairways";

/** A flag for each option of a generation. The compiler reports any that is missing. */
const GENERATION = {
  difficulty: option(
    "difficulty",
    "LEVEL",
    `${
      listWords("difficulty")
    }, or a number from 0 to 1. It is relative to other mazes of the same kind and size`,
  ),
  ...SEED,
  shape: option("shape", "SHAPE", `${listWords("shape")} ${showDefault("shape")}`),
  braid: option("braid", "0..1", "The fraction of dead ends to open, which adds loops"),
  weave: option(
    "weave",
    "0..1",
    "The fraction of possible crossings where passages go over and under each other (squares only)",
  ),
  wrap: option("wrap", "AXIS", "Join the opposite edges of the board: x, y or both (squares only)"),
  floors: option("floors", "N", "The number of floors, which are joined by stairs (squares only)"),
  stairs: option(
    "stairs",
    "N",
    "The most stairs between two floors (default: the square root of the cells on a floor)",
  ),
  ends: ends(),
  pick: {
    ...option(
      "pick",
      "RULE",
      `Which cell growing_tree continues from: ${
        listWords("pick")
      }, or weights such as newest=3,random=1`,
    ),
    continues: isPair,
  },
  rooms: whole("The number of open rooms (squares only)"),
  mask: path(
    "FILE",
    "Give the maze the outline of a picture, or of a text file of # (solid) and . (open)",
  ),
  bridge: toggle("Join the separate pieces of a mask"),
  reveal: path(
    "FILE",
    "Make the solution fill the shape in a picture, or in a text file of # and .",
  ),
} satisfies Record<Exclude<keyof GeneratorOptions, WithoutFlag>, Flag<unknown>>;

export const BOARD = {
  algorithm: algorithm(generators, "dfs"),
  size: size(
    "Columns by rows (default 20x20). One number sets both, or the rings of a polar board",
  ),
  ...GENERATION,
  invertMask: toggle("Use the background of the --mask or --reveal picture, instead of its shape"),
  maskText: text("WORD", "Give the maze the outline of a word. \\n starts a new line"),
  revealText: text("WORD", "Make the solution spell a word. \\n starts a new line"),
  maskFont: path("FILE", "A TrueType or OpenType font for --mask-text or --reveal-text"),
  roomSize: pattern(
    "MIN-MAX",
    "The width and height of the rooms, in cells (default 3-7)",
    [/^(\d+)(?:\s*(?:[-–,:]|\.\.)\s*(\d+))?$/, "a side, or a range such as 3-7"],
    (min, max = min) => ({ min: +min!, max: +max! }),
  ),
  ...ORIGIN,
};

const READ_OPTIONS = {
  from: places(
    "The entrance, as X,Y or X,Y,FLOOR with 0,0 at the bottom left. Repeat it to start from whichever is nearest to the exit",
  ),
  to: places("The exit. Repeat it to end at whichever is nearest"),
  wall: text(
    "W",
    "The symbols or tile ids that are walls, such as 0, #+ or 2,5-9. For a picture, black or white",
  ),
  floor: text(
    "SYMBOLS",
    "The symbols or tile ids that are floor. Without --wall, all others are walls",
  ),
  entrance: text("SYMBOLS", "The symbols that mark the entrance"),
  exit: text("SYMBOLS", "The symbols that mark the exit"),
  layer: repeatable(
    "NAME",
    "A layer or group that holds a map's walls (repeatable), or the array to read in a file with several",
  ),
  wallProperty: text("NAME", "The property that marks a map's tiles as walls (default collides)"),
  floorProperty: text(
    "NAME",
    "The property that marks a map's tiles as floor. All other tiles are walls",
  ),
  costProperty: text("NAME", "The property that holds a tile's cost (default cost; '' for none)"),
  level: text("NAME", "The level to read from an LDtk project"),
  skip: whole("Ignore the first N lines of the file"),
  width: whole(
    "The number of columns in a picture, or in a text grid that has lost its trailing spaces",
  ),
} satisfies Record<ReadOption, Flag<unknown>>;

export const READING = { ...READ_OPTIONS, ...ORIGIN };

export const DRAWING = {
  style: word(
    "STYLE",
    "How to draw: walls (default), tubes (passages as pipes) or cut (SVG outlines for a laser cutter)",
    ["walls", "tubes", "cut"],
  ),
  cellSize: length(
    "N",
    "The size of a cell, such as 5mm, 0.2in or 14pt. A bare number is pixels, or points in a PDF, or mm in an STL or a cut",
  ),
  wallThickness: length("N", "The thickness of the walls, in the same units as --cell-size"),
  colors: pairs(
    "Colours for background, wall, route, entrance and exit, such as wall=navy,route=#c00",
  ),
  heatMap: toggle("Shade cells by their distance from the entrance"),
  arrows: negation("Leave out the start and finish markers"),
  startPicture: path("FILE", "A picture to draw at the entrance (PNG, JPEG, GIF, BMP or SVG)"),
  finishPicture: path("FILE", "A picture to draw at the exit"),
};

/** What goes with each maze on paper. */
export const FIGURE = {
  caption: {
    ...text(
      "TEXT",
      "The text below a maze (PDF). It can contain {n}, {seed}, {algorithm}, {shape}, {size}, {difficulty}, and in a book {stars}",
    ),
    negated: { help: "Leave out the caption", value: "" },
  },
  startLabel: text("TEXT", "A label at the entrance (PDF). The default in a book is Start"),
  finishLabel: text("TEXT", "A label at the exit (PDF). The default in a book is Finish"),
  key: text(
    "TEXT",
    "A line of instructions above a maze (PDF). Weaves, wrapped boards and floors have one by default",
  ),
  turn: negation("Do not rotate a wide maze to fit the page (PDF)"),
};

export const PAPER = {
  title: text("TEXT", "A heading (PDF), or the picture's name (SVG)"),
  paper: text(
    "SIZE",
    "The page size: a3, a4 (default), a5, letter, legal, or a size such as 6x9in or 148x210mm",
  ),
  margin: length("LENGTH", "All four margins, such as 0.5in"),
  insideMargin: length("LENGTH", "The margin at the spine"),
  outsideMargin: length("LENGTH", "The margin opposite the spine"),
  bleed: length("LENGTH", "Extra paper that the printer trims from each edge, such as 0.125in"),
  insideBleed: negation("Add no bleed at the spine"),
  font: path("FILE", "A TrueType or OpenType font in place of DejaVu Sans (PDF)"),
};

/** The flags that are options of some output format. */
export const FORMAT_OPTIONS = {
  dpi: decimal(
    "N",
    "The resolution of a PNG, in pixels per inch (default 300 if --cell-size is a length)",
  ),
  ...DRAWING,
  wallHeight: length("LENGTH", "The height of the walls above the base (STL; default half a cell)"),
  base: length("LENGTH", "The thickness of the base (STL; default 2mm)"),
  ...FIGURE,
  ...PAPER,
};

/** Where and as what a maze is written. */
export const DESTINATION = {
  format: text(
    "FORMAT",
    `${Object.keys(outputFormats).join(", ")}, jsonl (default: by the extension of --output)`,
  ),
  output: outputPath("FILE", "The file to write (default: standard output)"),
  corridor: whole(
    "Write the maze as tiles, with corridors N tiles wide and no pillars in rooms",
    1,
  ),
  wallTiles: whole("Write the maze as tiles, with walls N tiles thick", 1),
};

export const WRITING = {
  ...DESTINATION,
  tiles: toggle("Add the rows of tiles, and the route through them (jsonl)"),
  fields: list(
    `Keep only the seed and these fields (jsonl): ${FIELD_LIST.join(", ")}`,
    /^[a-z]+$/i,
    parseField,
  ),
  solution: toggle("Draw a shortest route, or list it (jsonl)"),
  ...FORMAT_OPTIONS,
};

export const RECORDING = {
  output: outputPath("FILE.gif", "Record the solver's run as an animated GIF"),
  cellSize: length("N", "The size of a cell in the animation: pixels, or a length such as 5mm"),
  colors: DRAWING.colors,
  startPicture: DRAWING.startPicture,
  finishPicture: DRAWING.finishPicture,
};
