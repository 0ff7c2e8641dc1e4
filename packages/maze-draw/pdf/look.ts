// The options that say how mazes are drawn on paper, once they are checked.

import { oneOf } from "@clew/maze-core/internal";
import { sizeIn } from "@clew/maze-formats/internal";
import { type Colors, resolveColors } from "../print/colors.ts";
import { checkPictures } from "../print/end_picture.ts";
import type { FigureOptions } from "./options.ts";

/** Lengths are in points. */
export interface Look extends FigureOptions {
  readonly colors: Required<Colors>;
  readonly cellSize?: number;
  readonly wallThickness?: number;
  /** In a small copy of a maze, the thickness of its walls as a fraction of a cell. */
  readonly wallShare?: number;
}

/** `colors` are the document's usual ones. */
export function resolveLook(options: FigureOptions, colors: Colors): Look {
  const [cellSize, wallThickness] = (["cellSize", "wallThickness"] as const).map((name) =>
    options[name] === undefined ? undefined : sizeIn("pt", name, options[name])
  );
  oneOf("style", options.style ?? "walls", ["walls", "tubes"]);
  checkPictures(options);
  // A label goes with an arrow. With none, the font need not have its letters.
  const labels = options.arrows ?? true ? {} : { startLabel: "", finishLabel: "" };
  const inks = resolveColors(options.colors, colors);
  return { ...options, ...labels, cellSize, wallThickness, colors: inks };
}
