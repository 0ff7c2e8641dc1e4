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
    ...text("NAME", `${names} (default ${fallback}), or ./FILE.ts for your own`),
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
    `${listWords("ends")}, or X,Y:X,Y ${showDefault("ends")}`,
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
  seed: option("seed", "S", "A number or a word that makes the run repeatable"),
};
export const JSON_FLAG = { json: toggle("Print one JSON object") };
export const ANIMATE = { animate: toggle("Watch it in the terminal") };
export const ORIGIN = {
  origin: word(
    "SIDE",
    "top or bottom: where y is 0, in places given and printed (default bottom)",
    ["top", "bottom"],
  ),
};
export const THREADS = {
  maxThreads: option(
    "maxThreads",
    "N",
    `For a threaded solver, the most threads at once, up to ${OPTIONS.maxThreads.max} ${
      showDefault("maxThreads")
    }`,
  ),
};

export const PAUSING = {
  steps: whole("Take N more steps, then pause", 0, Infinity),
  save: outputPath("FILE", "Save the run, for clew resume"),
};

export const SOLVING = {
  algorithm: algorithm(solvers, "bfs"),
  diagonals: toggle(
    "Allow moves across open corners, at √2 (astar, the default then, or dijkstra)",
  ),
  costs: path("FILE", "A matrix of what each cell costs to enter, with inf for a closed one"),
  decimal: word(
    "MARK",
    "point or comma: the decimal mark in that matrix, if it has values such as 1,000",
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
    `${listWords("difficulty")}, or from 0 to 1, among mazes of this kind and size`,
  ),
  ...SEED,
  shape: option("shape", "SHAPE", `${listWords("shape")} ${showDefault("shape")}`),
  braid: option("braid", "0..1", "The share of dead ends to open into loops"),
  weave: option(
    "weave",
    "0..1",
    "On squares, the share of possible crossings, where passages go over and under",
  ),
  wrap: option("wrap", "AXIS", "On squares, x, y or both: join the opposite edges"),
  floors: option("floors", "N", "On squares, N floors that stairs join"),
  stairs: option(
    "stairs",
    "N",
    "The possible stairs between two floors (default: the square root of a floor's cells)",
  ),
  ends: ends(),
  pick: {
    ...option(
      "pick",
      "RULE",
      `For growing_tree: ${listWords("pick")}, or weights as newest=3,random=1`,
    ),
    continues: isPair,
  },
  rooms: whole("On squares, open N rooms"),
  mask: path(
    "FILE",
    "The maze's shape: a picture, scaled to --size, or text of # (solid) and . (open), stretched to it",
  ),
  bridge: toggle("Join the separate pieces of a mask"),
  reveal: path("FILE", "A shape for the solution to fill: a picture or text, as for --mask"),
} satisfies Record<Exclude<keyof GeneratorOptions, WithoutFlag>, Flag<unknown>>;

export const BOARD = {
  algorithm: algorithm(generators, "dfs"),
  size: size("Columns by rows (default 20x20), or one number: both, or a polar board's rings"),
  ...GENERATION,
  invertMask: toggle("Use the background of the picture given to --mask or --reveal"),
  maskText: text("WORD", "Shape the maze as a word, with its letters joined; \\n starts a line"),
  revealText: text("WORD", "A word for the solution to spell; \\n starts a line"),
  maskFont: path("FILE", "A TrueType or OpenType font for --mask-text or --reveal-text"),
  roomSize: pattern(
    "MIN-MAX",
    "The sides of the rooms, in cells (default 3-7)",
    [/^(\d+)(?:\s*(?:[-–,:]|\.\.)\s*(\d+))?$/, "a side, or a range such as 3-7"],
    (min, max = min) => ({ min: +min!, max: +max! }),
  ),
  ...ORIGIN,
};

const READ_OPTIONS = {
  from: places(
    "The entrance, from 0,0 at the bottom left, or X,Y,FLOOR; repeat it to take the nearest",
  ),
  to: places("The exit; repeat it to take the nearest"),
  wall: text(
    "W",
    "The symbols or tile ids that are walls, such as 0, #+ or 2,5-9; in a picture, black or white",
  ),
  floor: text(
    "SYMBOLS",
    "The symbols or tile ids that are floor; without --wall, the rest are walls",
  ),
  entrance: text("SYMBOLS", "The symbols that mark the entrance"),
  exit: text("SYMBOLS", "The symbols that mark the exit"),
  layer: repeatable(
    "NAME",
    "A layer or group of a map that holds walls (repeat it for several), or which of several arrays is the maze",
  ),
  wallProperty: text("NAME", "The property that marks a map's tiles as walls (default collides)"),
  floorProperty: text("NAME", "The property that marks a map's tiles as floor; the rest are walls"),
  costProperty: text("NAME", "The property that holds a tile's cost (default cost; '' for none)"),
  level: text("NAME", "The level of an LDtk project"),
  skip: whole("Leave out the first N lines"),
  width: whole("The columns of a picture, or of a character grid whose right edge is open"),
} satisfies Record<ReadOption, Flag<unknown>>;

export const READING = { ...READ_OPTIONS, ...ORIGIN };

export const DRAWING = {
  style: word(
    "STYLE",
    "walls (default); tubes, the passages as pipes; or cut, outlines for a laser (SVG)",
    ["walls", "tubes", "cut"],
  ),
  cellSize: length(
    "N",
    "Pixels (points in a PDF, mm in an STL or a cut), or a length such as 5mm, 0.2in or 14pt",
  ),
  wallThickness: length("N", "A length, or a number in the unit of --cell-size"),
  colors: pairs("Any of background, wall, route, entrance, exit, as wall=navy,route=#c00"),
  heatMap: toggle("Shade cells by their distance from the entrance"),
  arrows: negation("Leave out the start and finish markers"),
  startPicture: path("FILE", "A PNG, JPEG, GIF, BMP or SVG to stand at the entrance"),
  finishPicture: path("FILE", "A picture for the exit"),
};

/** What goes with each maze on paper. */
export const FIGURE = {
  caption: {
    ...text(
      "TEXT",
      "The line below a maze (PDF); it may hold {n}, {seed}, {algorithm}, {shape}, {size}, {difficulty}, and in a book {stars}",
    ),
    negated: { help: "Leave that line out", value: "" },
  },
  startLabel: text("TEXT", "A word at the entrance (PDF; in a book, Start)"),
  finishLabel: text("TEXT", "A word at the exit (PDF; in a book, Finish)"),
  key: text(
    "TEXT",
    "A line of instructions above a maze (PDF; by default, where its board needs one)",
  ),
  turn: negation("Do not turn a wide maze on its side (PDF)"),
};

export const PAPER = {
  title: text("TEXT", "A heading (PDF), or the picture's name (SVG)"),
  paper: text("SIZE", "a3, a4 (default), a5, letter, legal, or WxH in in, mm or pt, as 6x9in"),
  margin: length("LENGTH", "Every margin, as 0.5in"),
  insideMargin: length("LENGTH", "The margin at the spine"),
  outsideMargin: length("LENGTH", "The margin opposite the spine"),
  bleed: length("LENGTH", "What the printer will cut off each edge, as 0.125in"),
  insideBleed: negation("Add no bleed at the spine"),
  font: path("FILE", "A TrueType or OpenType font in place of DejaVu Sans (PDF)"),
};

/** The flags that are options of some output format. */
export const FORMAT_OPTIONS = {
  dpi: decimal("N", "The pixels to an inch, which a PNG stores (with a size in mm, default 300)"),
  ...DRAWING,
  wallHeight: length("LENGTH", "How far the walls stand above the base (STL; default half a cell)"),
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
  output: outputPath("FILE", "Where to write, in place of standard output"),
  corridor: whole("Write the maze as tiles, with corridors N wide and no pillars in rooms", 1),
  wallTiles: whole("As --corridor, with walls N tiles thick", 1),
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
  output: outputPath("FILE.gif", "Record the solving as an animation"),
  cellSize: length("N", "The size of a cell in the animation: pixels, or a length such as 5mm"),
  colors: DRAWING.colors,
  startPicture: DRAWING.startPicture,
  finishPicture: DRAWING.finishPicture,
};
