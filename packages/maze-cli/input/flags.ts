import { SHAPES } from "@clew/maze-core";
import { ENDS_RULES, generators } from "@clew/maze-gen";
import { solvers } from "@clew/maze-solve";

/** A flag: what its value is called, if it takes one, and what it does. */
export type Flag = readonly [value: string, help: string];

/** Flags by name, without the dashes. */
export type Flags = Readonly<Record<string, Flag>>;

const names = (list: readonly { name: string }[]): string =>
  list.map(({ name }) => name).join(", ");

/** The formats that a maze can be written in, with the extensions that imply each. */
export const FORMATS = {
  text: [".txt"],
  json: [".json"],
  ascii: [".asc"],
  csv: [".csv"],
  jsonl: [".jsonl", ".ndjson"],
  tiled: [".tmj", ".tiled.json"],
  png: [".png"],
  svg: [".svg"],
  pdf: [".pdf"],
} as const;

export const SEED: Flags = { seed: ["S", "A number or a word that makes the run repeatable"] };
export const JSON_FLAG: Flags = { json: ["", "Print one JSON object"] };
export const ANIMATE: Flags = { animate: ["", "Watch it in the terminal"] };
export const THREADS: Flags = {
  "max-threads": ["N", "The most threads at once, up to 1000 (default 8)"],
};
export const SOLVER: Flags = {
  algorithm: ["NAME", `${names(solvers)} (default bfs), or ./FILE.ts for your own`],
};

export const ORIGIN: Flags = {
  origin: ["SIDE", "top or bottom: where y is 0, in places given and printed (default bottom)"],
};

export const PAUSING: Flags = {
  steps: ["N", "Take N more steps, then pause"],
  save: ["FILE", "Save the run, for clew resume"],
};

export const BOARD: Flags = {
  algorithm: ["NAME", `${names(generators)} (default dfs), or ./FILE.ts for your own`],
  size: ["WxH", "Columns by rows (default 20x20), or one number: both, or a polar board's rings"],
  ...SEED,
  shape: ["SHAPE", `${SHAPES.join(", ")} (default square)`],
  mask: ["FILE", "Text of # (solid) and . (open) that shapes the maze; stretched to --size"],
  bridge: ["", "Join the separate pieces of a mask"],
  braid: ["0..1", "The share of dead ends to open into loops"],
  ends: ["RULE", `${ENDS_RULES.join(", ")}, or X,Y:X,Y (default opposite)`],
  ...ORIGIN,
  pick: ["RULE", "For growing_tree: newest, oldest, random, or weights as newest=3,random=1"],
};

export const READING: Flags = {
  from: ["X,Y", "The entrance, with 0,0 at the bottom left; repeat it to take the nearest"],
  to: ["X,Y", "The exit; repeat it to take the nearest"],
  ...ORIGIN,
  wall: ["W", "The symbols that are walls, such as 0 or #+; in a picture, black or white"],
  floor: ["SYMBOLS", "The symbols that are floor"],
  entrance: ["SYMBOLS", "The symbols that mark the entrance"],
  exit: ["SYMBOLS", "The symbols that mark the exit"],
  skip: ["N", "Leave out the first N lines"],
  width: ["N", "The columns of a picture, or of a character grid whose right edge is open"],
};

export const PAPER: Flags = {
  title: ["TEXT", "A heading (PDF), or the picture's name (SVG)"],
  paper: ["SIZE", "a4 or letter (PDF; default a4)"],
  font: ["FILE", "A TrueType or OpenType font, for text beyond Western European (PDF)"],
  colors: ["LIST", "Any of background, wall, route, entrance, exit, as wall=navy,route=#c00"],
  "heat-map": ["", "Shade cells by their distance from the entrance (SVG, PDF)"],
  "no-arrows": ["", "Leave out the start and finish markers (SVG, PDF)"],
};

export const WRITING: Flags = {
  format: ["FORMAT", `${Object.keys(FORMATS).join(", ")} (default: by the extension of --output)`],
  output: ["FILE", "Where to write, in place of standard output"],
  tiles: ["", "Add the rows of tiles, and the route through them (jsonl)"],
  solution: ["", "Draw a shortest route, or list it (jsonl)"],
  "cell-size": ["N", "Pixels (SVG, PNG, Tiled), or millimetres as 5mm (SVG)"],
  "wall-thickness": ["N", "In the unit of --cell-size (SVG)"],
  ...PAPER,
};

export const SET: Flags = {
  count: ["N", "Make N mazes: a line each as jsonl, or else numbered files in the folder --output"],
  first: ["N", "Start at the Nth maze of the set (default 1)"],
  distinct: ["", "Skip a maze whose walls an earlier one of this run had"],
};
